//! The number of combinations against sum and length.

use crate::kakuro::Clue;
use sumsmith_core::scene::{Anchor, Ink, Scene, Text};

const WIDE: f32 = 17.0;
const TALL: f32 = 20.0;
const LEFT: f32 = 40.0;
const TOP: f32 = 46.0;

/// A table with a row for each length and a column for each sum, shaded by its counts.
pub(in crate::kakuro) fn chart(clues: &[Clue]) -> Scene {
    let range = |of: fn(&Clue) -> usize| {
        clues.iter().map(of).min().unwrap_or(0)..=clues.iter().map(of).max().unwrap_or(0)
    };
    let (sums, lengths) = (range(|clue| clue.sum.into()), range(|clue| clue.length));
    let most = *range(|clue| clue.combinations.len()).end();
    let x = |sum: usize| LEFT + (sum - sums.start()) as f32 * WIDE;
    let y = |length: usize| TOP + (length - lengths.start()) as f32 * TALL;
    let (right, bottom) = (x(sums.end() + 1), y(lengths.end() + 1));

    let mut scene = Scene::new(right.max(330.0) + 2.0, bottom + 36.0, 0.0);
    let start = |text: &str, at, size| Text::new(text, at, size).anchor(Anchor::Start);
    scene.write(start("Combinations by sum and length", [0.0, 9.0], 14.0).bold());
    scene.write(start("A framed clue has only one combination.", [0.0, 27.0], 9.0).ink(Ink::Grey));
    scene.write(start("cells", [0.0, (TOP + bottom) / 2.0], 9.0).ink(Ink::Grey));
    scene.write(Text::new("sum", [(LEFT + right) / 2.0, bottom + 27.0], 9.0).ink(Ink::Grey));
    for length in lengths.clone() {
        let at = [LEFT - 5.0, y(length) + TALL / 2.0];
        scene.write(Text::new(length, at, 9.0).anchor(Anchor::End));
    }
    for sum in sums.clone() {
        scene.write(Text::new(sum, [x(sum) + WIDE / 2.0, bottom + 11.0], 9.0).within(WIDE - 2.0));
    }
    scene.line([LEFT, bottom + 2.0], [right, bottom + 2.0], Ink::Black, 0.8);
    for clue in clues {
        let (x, y, count) = (x(clue.sum.into()), y(clue.length), clue.combinations.len());
        let area = [x + 1.0, y + 1.0, WIDE - 2.0, TALL - 2.0];
        scene.fill(area, Ink::Heat((count * 255 / most) as u8));
        if count == 1 {
            scene.frame(area, 0.0, Ink::Black, 0.8);
        }
        scene.write(Text::new(count, [x + WIDE / 2.0, y + TALL / 2.0], 9.0).within(WIDE - 3.0));
    }
    scene
}
