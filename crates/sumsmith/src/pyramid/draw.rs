//! The picture.

use super::puzzle::{Puzzle, position};
use sumsmith_core::scene::{Ink, Item, Pen, Scene, Text};

const TALL: f32 = 30.0;
const MARGIN: f32 = 1.0;

impl Puzzle {
    fn brick_width(&self) -> f32 {
        let digits = self.givens.iter().flatten().max().map_or(1, |it| it.to_string().len());
        let usual = if self.is_product { 22.0 + 10.0 * self.rows as f32 } else { 42.0 };
        usual.max(digits as f32 * 8.0 + 10.0)
    }

    pub(super) fn area(&self, at: usize) -> [f32; 4] {
        let ([row, place], wide) = (position(at), self.brick_width());
        let left = (place as f32 + (self.rows - 1 - row) as f32 / 2.0) * wide;
        [MARGIN + left, MARGIN + row as f32 * TALL, wide, TALL]
    }

    pub(super) fn wall(&self, solution: Option<&Vec<u64>>, is_key: bool) -> Scene {
        let [wide, tall] =
            [self.brick_width(), TALL].map(|side| side * self.rows as f32 + 2.0 * MARGIN);
        let mut scene = Scene::new(wide, tall, if is_key { 0.4 } else { 0.7 });
        for (at, given) in self.givens.iter().enumerate() {
            let area @ [x, y, wide, _] = self.area(at);
            let (fill, pen) = (given.map(|_| Ink::Pale), Some(Pen::new(Ink::Black, 1.2)));
            scene.items.push(Item::Rect { area, corner: 3.0, fill, pen });
            let text = |number: u64| {
                Text::new(number, [x + wide / 2.0, y + TALL / 2.0], 16.0).within(wide - 6.0)
            };
            match (given, solution) {
                (Some(given), _) => scene.write(text(*given).bold()),
                (_, Some(all)) => scene.write(text(all[at]).ink(Ink::Answer)),
                _ => {}
            }
        }
        if self.is_product {
            scene.write(Text::new('×', [10.0, TALL / 2.0], 18.0).bold());
        }
        scene
    }
}
