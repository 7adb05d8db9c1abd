//! A plot of Grundy values against heaps.

use sumsmith_core::scene::{Anchor, Ink, Scene, Text};
use sumsmith_core::words::grouped;

const LEFT: f32 = 54.0;
const TOP: f32 = 39.6;
const WIDTH: f32 = 432.0;
const HEIGHT: f32 = 216.0;
const LABEL: f32 = 9.0;
/// Heaps or values that fall in one cell of this grid share a mark, which bounds the picture's size.
const COLUMNS: u64 = 300;
const ROWS: u64 = 150;

/// Round numbers from 0 to `most`, at most nine of them.
fn ticks(most: u64) -> impl Iterator<Item = u64> {
    let steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let step = steps.into_iter().find(|step| most / step <= 8).unwrap_or(most);
    (0..=most / step).map(move |tick| tick * step)
}

/// A mark for each heap's value. Where marks crowd, a deeper colour stands for more heaps.
pub(in crate::nim) fn plot(title: &str, values: &[u64]) -> Scene {
    let (heaps, levels) = (values.len() as u64, values.iter().max().map_or(1, |most| most + 1));
    let (per_column, per_row) = (heaps.div_ceil(COLUMNS), levels.div_ceil(ROWS));
    let (columns, rows) = (heaps.div_ceil(per_column), levels.div_ceil(per_row));
    let (wide, high) = (WIDTH / columns as f32, HEIGHT / rows as f32);
    let x = |heap: u64| LEFT + (heap as f32 + 0.5) / per_column as f32 * wide;
    let y = |value: u64| TOP + HEIGHT - (value as f32 + 0.5) / per_row as f32 * high;
    let (right, bottom) = (LEFT + WIDTH, TOP + HEIGHT);

    let mut scene = Scene::new(right + 28.8, bottom + 43.2, 0.8);
    scene.write(Text::new(title, [LEFT + WIDTH / 2.0, 16.2], 13.5).bold().within(WIDTH));
    for value in ticks(levels - 1) {
        scene.line([LEFT, y(value)], [right, y(value)], Ink::Pale, 0.5);
        scene.write(Text::new(grouped(value), [LEFT - 5.4, y(value)], LABEL).anchor(Anchor::End));
    }
    for heap in ticks(heaps - 1) {
        scene.line([x(heap), bottom], [x(heap), bottom + 3.6], Ink::Black, 0.7);
        scene.write(Text::new(grouped(heap), [x(heap), bottom + 12.6], LABEL));
    }

    let mut counts = vec![0_u32; (columns * rows) as usize];
    for (heap, value) in (0..).zip(values) {
        counts[(value / per_row * columns + heap / per_column) as usize] += 1;
    }
    let fullest = counts.iter().copied().max().unwrap_or(1);
    let dot = wide.min(high).clamp(2.2, 7.2) * 0.9;
    let [across, up] = if per_column == 1 { [dot, dot] } else { [wide, high.min(5.4)] };
    for (cell, &count) in (0..).zip(&counts).filter(|&(_, &count)| count > 0) {
        let middle = LEFT + ((cell % columns) as f32 + 0.5) * wide;
        let level = bottom - ((cell / columns) as f32 + 0.5) * high;
        let depth = 120.0 + 135.0 * (count as f32 / fullest as f32).sqrt();
        let ink = if fullest == 1 { Ink::Answer } else { Ink::Heat(depth as u8) };
        scene.fill([middle - across / 2.0, level - up / 2.0, across, up], ink);
    }

    scene.line([LEFT, TOP], [LEFT, bottom], Ink::Black, 0.7);
    scene.line([LEFT, bottom], [right, bottom], Ink::Black, 0.7);
    scene.write(Text::new("value", [LEFT - 5.4, TOP - 10.8], LABEL).anchor(Anchor::End).bold());
    scene.write(Text::new("heap", [LEFT + WIDTH / 2.0, bottom + 28.8], LABEL).bold());
    if fullest > 1 {
        let note = Text::new("A deeper colour is more heaps.", [right, bottom + 28.8], LABEL);
        scene.write(note.anchor(Anchor::End).ink(Ink::Grey));
    }
    scene
}
