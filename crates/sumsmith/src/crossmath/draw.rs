//! The picture.

use super::puzzle::{Puzzle, Square, Supply};
use sumsmith_core::scene::{Ink, Item, Pen, Scene, Text};

const CELL: f32 = 27.0;
const MARGIN: f32 = 1.0;
const TILE: [f32; 2] = [27.0, 22.0];
const TILE_GAP: f32 = 3.0;

impl Puzzle {
    pub(super) fn area(&self, at: usize) -> [f32; 4] {
        let [column, row] = [at % self.width, at / self.width].map(|it| MARGIN + it as f32 * CELL);
        [column, row, CELL, CELL]
    }

    pub(super) fn grid(&self, solution: Option<&Vec<u64>>, is_key: bool) -> Scene {
        let [wide, tall] =
            [self.width, self.squares.len() / self.width].map(|it| it as f32 * CELL + 2.0 * MARGIN);
        let mut scene = Scene::new(wide, tall, if is_key { 0.4 } else { 0.75 });
        let text = |text: String, [x, y, wide, tall]: [f32; 4]| {
            Text::new(text, [x + wide / 2.0, y + tall / 2.0], 14.0).within(wide - 3.5)
        };
        for (at, square) in self.filled(&self.givens).into_iter().enumerate() {
            let (area, pen) = (self.area(at), Some(Pen::new(Ink::Black, 0.9)));
            let answer = || Some(solution?[self.places.binary_search(&at).ok()?]);
            let (fill, written) = match square {
                Square::Void => continue,
                Square::Number(None) => {
                    (None, answer().map(|it| text(it.to_string(), area).ink(Ink::Answer)))
                }
                Square::Number(Some(given)) => {
                    (Some(Ink::Pale), Some(text(given.to_string(), area).bold()))
                }
                Square::Sign(sign) => (Some(Ink::Pale), Some(text(sign.printed().into(), area))),
                Square::Equals => (Some(Ink::Pale), Some(text("=".into(), area))),
            };
            scene.items.push(Item::Rect { area, corner: 0.0, fill, pen });
            scene.items.extend(written.map(Item::Text));
        }
        if let (Supply::Bank(bank), false) = (&self.supply, is_key) {
            let across = (((wide + TILE_GAP) / (TILE[0] + TILE_GAP)) as usize).max(1);
            scene.height += 6.0;
            for row in bank.chunks(bank.len().div_ceil(bank.len().div_ceil(across).max(1)).max(1)) {
                let left = (wide + TILE_GAP - row.len() as f32 * (TILE[0] + TILE_GAP)) / 2.0;
                for (at, number) in row.iter().enumerate() {
                    let area = [
                        left + at as f32 * (TILE[0] + TILE_GAP),
                        scene.height + TILE_GAP,
                        TILE[0],
                        TILE[1],
                    ];
                    scene.frame(area, 7.0, Ink::Grey, 0.9);
                    scene.write(text(number.to_string(), area));
                }
                scene.height += TILE[1] + TILE_GAP + MARGIN;
            }
        }
        scene
    }
}
