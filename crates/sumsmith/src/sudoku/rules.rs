//! Its sizes, its text and its rules in words.

use crate::latin::{Look, Rules, game_id, rows};
use sumsmith_core::Result;
use sumsmith_core::text::tidy;
use sumsmith_engine::Model;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku;

impl Rules for Sudoku {
    const NAME: &'static str = "sudoku";
    const SIDES: &'static [usize] = &[4, 6, 8, 9, 12, 16];
    const LOOK: Look = Look::Boxes;
    const LEGEND: &'static str = "In the grid, . is an empty cell.";

    fn read(text: &str) -> Result<Model> {
        if text.contains([':', '#'])
            && let [(_, line)] = rows::lines(&tidy(text))[..]
            && rows::one_line(line).is_none()
            && game_id::is_one(line)
        {
            return game_id::read::<Self>(line);
        }
        let (side, givens) = rows::read(text)?;
        Ok(Model { givens, ..Model::new(Self::shape(side)?) })
    }

    fn write(model: &Model) -> String {
        match model.shape.side {
            9 => model
                .givens
                .iter()
                .map(|&digit| if digit == 0 { '.' } else { char::from(b'0' + digit) })
                .collect(),
            side => rows::write(side, &model.givens),
        }
    }

    fn more_rules(_: &Model) -> String {
        String::new()
    }
}
