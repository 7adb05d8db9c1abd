//! The square as it is printed.

use super::puzzle::{PRETTY, Puzzle};
use sumsmith_core::scene::{Ink, Scene, Text};

const BOX: f32 = 30.0;
const GAP: f32 = 20.0;
const STEP: f32 = BOX + GAP;

impl Puzzle {
    pub(super) fn number_area(&self, cell: usize) -> [f32; 4] {
        [1.0 + (cell % self.side) as f32 * STEP, 1.0 + (cell / self.side) as f32 * STEP, BOX, BOX]
    }

    /// The place after a line's `at`th number.
    pub(super) fn sign_area(&self, line: usize, at: usize) -> [f32; 4] {
        let [x, y, ..] = self.number_area(self.cell_of(line, at));
        let ([along, across], side) = ([BOX + 1.5, (BOX - GAP) / 2.0 + 1.5], GAP - 3.0);
        if line < self.side {
            [x + along, y + across, side, side]
        } else {
            [x + across, y + along, side, side]
        }
    }

    pub(super) fn result_area(&self, line: usize) -> [f32; 4] {
        let ([x, y, ..], far) = (self.number_area(self.cell_of(line, 0)), self.side as f32 * STEP);
        if line < self.side { [far, y + 5.0, 44.0, 20.0] } else { [x - 1.0, far, BOX + 2.0, 20.0] }
    }

    pub(super) fn slot_area(&self, slot: usize) -> [f32; 4] {
        if self.wants_signs() {
            self.sign_area(slot / (self.side - 1), slot % (self.side - 1))
        } else {
            self.number_area(slot)
        }
    }

    /// The picture, with what only `filled` has drawn as answers.
    pub(super) fn picture(&self, filled: &Self) -> Scene {
        self.picture_with(filled, &Vec::from_iter(self.results.iter().copied().map(Some)))
    }

    /// The same with only these results.
    pub(super) fn picture_with(&self, filled: &Self, results: &[Option<i64>]) -> Scene {
        let far = self.side as f32 * STEP;
        let mut scene = Scene::new(far + 44.0, far + 20.0, 0.65);
        let text = |text: String, [x, y, wide, tall]: [f32; 4], is_given: bool| {
            let text = Text::new(text, [x + wide / 2.0, y + tall / 2.0], 16.0).within(wide - 2.0);
            if is_given { text } else { text.ink(Ink::Answer) }
        };
        for (cell, number) in filled.numbers.iter().enumerate() {
            scene.frame(self.number_area(cell), 3.0, Ink::Black, 1.2);
            number.inspect(|it| {
                scene.write(text(
                    it.to_string(),
                    self.number_area(cell),
                    self.numbers[cell].is_some(),
                ))
            });
        }
        for (line, result) in results.iter().enumerate() {
            for (at, slot) in self.signs_of(line).enumerate() {
                let (area, is_given) = (self.sign_area(line, at), self.signs[slot].is_some());
                if !is_given {
                    scene.frame(area, 8.0, Ink::Grey, 0.8);
                }
                filled.signs[slot]
                    .inspect(|&it| scene.write(text(PRETTY[it as usize].into(), area, is_given)));
            }
            scene.write(text("=".into(), self.sign_area(line, self.side - 1), true));
            let area = self.result_area(line);
            scene.fill(area, Ink::Pale);
            result.inspect(|it| {
                scene.write(text(it.to_string().replace('-', "−"), area, true).bold())
            });
        }
        scene
    }
}
