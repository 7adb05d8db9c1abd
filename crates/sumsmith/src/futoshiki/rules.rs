//! Its sizes, its text and its rules in words.

use super::text;
use crate::latin::{Look, Rules, game_id, rows};
use sumsmith_core::Result;
use sumsmith_core::say;
use sumsmith_core::text::tidy;
use sumsmith_engine::Model;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Futoshiki;

impl Rules for Futoshiki {
    const NAME: &'static str = "futoshiki";
    const SIDES: &'static [usize] = &[4, 5, 6, 7, 8, 9];
    const LOOK: Look = Look::Signs;
    const LEGEND: &'static str = "In the grid, . is an empty cell, and - stands between two cells that have \
        no sign. Between rows, ^ says that the upper cell is the smaller, and v that the lower is.";

    fn read(text: &str) -> Result<Model> {
        let text = tidy(text);
        match &rows::lines(&text)[..] {
            [(_, line)] if game_id::is_one(line) => game_id::read::<Self>(line),
            lines => text::read(lines, Self::shape),
        }
    }

    fn write(model: &Model) -> String {
        text::write(model)
    }

    fn more_rules(_: &Model) -> String {
        say!("futoshiki-rules", "Each sign points at the smaller of its two numbers.")
    }
}
