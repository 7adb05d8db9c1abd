//! Its sizes, its text and its rules in words.

use crate::latin::{Look, Rules, cage_text};
use sumsmith_core::Result;
use sumsmith_core::say;
use sumsmith_engine::Model;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Killer;

impl Rules for Killer {
    const NAME: &'static str = "killer";
    const SIDES: &'static [usize] = &[4, 6, 9];
    const LOOK: Look = Look::BoxesAndSums;
    const LEGEND: &'static str =
        "The grid names each cell's cage. Each line below it gives a cage's sum.";

    fn read(text: &str) -> Result<Model> {
        cage_text::read::<Self>(text)
    }

    fn write(model: &Model) -> String {
        cage_text::write(model)
    }

    fn more_rules(_: &Model) -> String {
        say!(
            "killer-rules",
            "The digits in each dashed cage add up to its number, and none is repeated there."
        )
    }
}
