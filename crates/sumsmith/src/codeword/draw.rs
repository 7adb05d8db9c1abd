//! The grid, and beneath it the key to fill in and the alphabet to cross off.

use super::Puzzle;
use sumsmith_core::grid::{CELL, Marks};
use sumsmith_core::scene::{Anchor, Ink, Scene, Text};

const KEY_WIDTH: usize = 13;
const GAP: f32 = 10.0;
/// Large enough that the smallest grid fits a page of large print.
const SMALL: f32 = 11.5;

pub(super) fn corner(number: usize, [x, y, ..]: [f32; 4]) -> Text {
    Text::new(number + 1, [x + 1.2, y + 5.5], SMALL).anchor(Anchor::Start)
}

impl Puzzle {
    /// The numbers that the key shows.
    pub(super) fn key_numbers(&self) -> std::ops::Range<usize> {
        0..self.numbers.iter().max().map_or(0, |it| it + 1)
    }

    pub(super) fn key_area(&self, number: usize) -> [f32; 4] {
        let across = if self.grid.width() > 10 { KEY_WIDTH } else { self.grid.width().max(5) };
        let top = self.grid.height() as f32 * CELL + GAP;
        [1.0 + (number % across) as f32 * CELL, top + (number / across) as f32 * CELL, CELL, CELL]
    }

    pub(super) fn picture(&self, solution: Option<&Marks>) -> Scene {
        let mut scene =
            self.grid.picture(&self.marks(&self.givens), solution.map(|it| &it[..]), false);
        for cell in self.grid.white_cells() {
            scene.write(corner(self.numbers[cell], self.grid.cell_area(cell)));
        }
        let found = solution.map(|it| self.key_of(it)).unwrap_or_default();
        for number in self.key_numbers() {
            let area @ [x, y, ..] = self.key_area(number);
            scene.frame(area, 0.0, Ink::Black, 0.75);
            scene.write(corner(number, area));
            let letter = |letter| Text::new(letter, [x + CELL * 0.52, y + CELL * 0.6], 15.0);
            let given = self.givens[number].map(|it| letter(it).bold());
            given
                .or(found[number].map(|it| letter(it).ink(Ink::Answer)))
                .into_iter()
                .for_each(|it| scene.write(it));
            (scene.width, scene.height) = (scene.width.max(x + CELL + 1.0), y + CELL + 1.0);
        }
        let across = if scene.width > 10.0 * CELL { 26 } else { 13 };
        let pitch = scene.width / across as f32;
        for (at, letter) in ('A'..='Z').enumerate() {
            let [x, y] = [
                ((at % across) as f32 + 0.5) * pitch,
                scene.height + 10.0 + (at / across) as f32 * 14.0,
            ];
            scene.write(Text::new(letter, [x, y], SMALL));
            if self.givens.contains(&Some(letter)) {
                scene.line([x - 5.0, y + 4.0], [x + 5.0, y - 4.0], Ink::Black, 1.0);
            }
        }
        scene.height += 4.0 + (26 / across) as f32 * 14.0;
        scene
    }
}
