//! Its sizes, its text and its rules in words.

use crate::latin::{Look, Rules, cage_text};
use sumsmith_core::Result;
use sumsmith_core::say;
use sumsmith_engine::Model;
use sumsmith_engine::Op;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calcudoku;

impl Rules for Calcudoku {
    const NAME: &'static str = "calcudoku";
    const SIDES: &'static [usize] = &[3, 4, 5, 6, 7, 8, 9];
    const LOOK: Look = Look::Cages;
    const LEGEND: &'static str = "The grid names each cell's cage. Each line below it gives a cage's clue \
        and its sign: * multiplies, / divides, and ? is a sign that is not told.";

    fn read(text: &str) -> Result<Model> {
        cage_text::read::<Self>(text)
    }

    fn write(model: &Model) -> String {
        cage_text::write(model)
    }

    fn more_rules(model: &Model) -> String {
        let cages = match model.cages.iter().any(|cage| cage.op == Op::Hidden) {
            true => say!(
                "calcudoku-hidden",
                "The digits in each cage make its number by one of +, −, × and ÷, which you must find."
            ),
            false => {
                say!("calcudoku-rules", "The digits in each cage make its number by its sign.")
            }
        };
        [
            cages,
            say!(
                "calcudoku-more",
                "For − and ÷, start from the largest. A digit may be repeated in a cage."
            ),
        ]
        .join(" ")
    }
}
