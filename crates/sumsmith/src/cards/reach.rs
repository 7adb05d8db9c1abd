//! A picture of which targets a hand reaches, and with how few cards.

use super::{Number, Op, Puzzle, Values};
use std::collections::BTreeSet;
use std::iter::successors;
use sumsmith_core::scene::{Anchor, Ink, Item, Scene, Text};
use sumsmith_core::words::{counted, grouped};

/// The most targets in a picture.
const MAX_TARGETS: usize = 2000;
const WIDE: f32 = 26.0;
const TALL: f32 = 22.0;
const TOP: f32 = 42.0;
/// The width of an entry of the legend.
const ENTRY: f32 = 86.0;

/// The fewest cards for each whole number in a range.
pub(super) struct Reach {
    hand: String,
    held: usize,
    targets: Vec<Number>,
    fewest: Vec<Option<usize>>,
    is_complete: bool,
    is_cut: bool,
}

impl Reach {
    pub fn new(puzzle: &Puzzle, found: &Values, first: &Number, last: &Number) -> Self {
        let ceiling = first.negated().floor().negated();
        let mut range = successors(Some(ceiling), |target| target.apply(Op::Add, &1.into()).ok())
            .take_while(|target| target <= last);
        let targets: Vec<Number> = range.by_ref().take(MAX_TARGETS).collect();
        let fewest = |target: &Number| {
            let place = found.values.binary_search_by(|(value, _)| value.cmp(target));
            place.ok().map(|place| found.values[place].1)
        };
        let cards: Vec<String> = puzzle.cards().iter().map(ToString::to_string).collect();
        Self {
            hand: cards.join(", "),
            held: cards.len(),
            fewest: targets.iter().map(fewest).collect(),
            targets,
            is_complete: found.complete,
            is_cut: range.next().is_some(),
        }
    }

    pub fn draw(&self) -> Scene {
        let columns = if self.fewest.len() > 200 { 25 } else { 10 };
        let (width, per_row) = (columns as f32 * WIDE, (columns as f32 * WIDE / ENTRY) as usize);
        let kinds: BTreeSet<Option<usize>> = self.fewest.iter().copied().collect();
        let bottom = TOP + self.fewest.len().div_ceil(columns) as f32 * TALL + 10.0;
        let height = bottom + kinds.len().div_ceil(per_row) as f32 * (TALL + 2.0);
        let mut scene = Scene::new(width, height, 0.0);
        let line = |text: String, at, size| Text::new(text, at, size).anchor(Anchor::Start);
        scene.write(
            line(format!("Targets from {}", self.hand), [1.0, 9.0], 14.0).bold().within(width),
        );
        scene.write(line(self.summary(), [1.0, 28.0], 9.0).ink(Ink::Grey).within(width));
        for (index, &used) in self.fewest.iter().enumerate() {
            let corner = [(index % columns) as f32 * WIDE, TOP + (index / columns) as f32 * TALL];
            self.cell(&mut scene, corner, &self.targets[index].to_string(), used);
        }
        let reached_first =
            kinds.iter().flatten().map(|&used| Some(used)).chain(kinds.get(&None).copied());
        for (index, used) in reached_first.enumerate() {
            let x = (index % per_row) as f32 * ENTRY;
            let y = bottom + (index / per_row) as f32 * (TALL + 2.0);
            self.cell(&mut scene, [x, y], "", used);
            let missing = if self.is_complete { "impossible" } else { "not found" };
            let label = used.map_or(missing.into(), |used| counted(used, "card"));
            scene.write(line(label, [x + WIDE + 3.0, y + TALL / 2.0], 9.0));
        }
        scene
    }

    fn summary(&self) -> String {
        let (reached, all) = (self.fewest.iter().flatten().count(), self.fewest.len());
        let least = if self.is_complete { "" } else { "At least " };
        let first = if self.is_cut { "the first " } else { "" };
        let (reached, all) = (grouped(reached), grouped(all));
        format!("{least}{reached} of {first}{all} reached. Dots show the fewest cards.")
    }

    /// The dots repeat the shade, so that the picture can be read without colour.
    fn cell(&self, scene: &mut Scene, [x, y]: [f32; 2], label: &str, used: Option<usize>) {
        let area = [x + 1.0, y + 1.0, WIDE - 2.0, TALL - 2.0];
        match used {
            Some(used) => scene.fill(area, Ink::Heat((used * 255 / self.held) as u8)),
            None => scene.frame(area, 0.0, Ink::Grey, 0.3),
        }
        if !label.is_empty() {
            let ink = if used.is_some() { Ink::Black } else { Ink::Grey };
            scene.write(
                Text::new(label, [x + WIDE / 2.0, y + 9.0], 9.0).ink(ink).within(WIDE - 4.0),
            );
        }
        let dots = used.unwrap_or(0);
        let pitch = ((WIDE - 4.0) / self.held as f32).min(3.4);
        for dot in 0..dots {
            let left = x + (WIDE - dots as f32 * pitch) / 2.0 + (dot as f32 + 0.2) * pitch;
            let area = [left, y + TALL - 6.0, pitch * 0.6, pitch * 0.6];
            scene.items.push(Item::Rect {
                area,
                corner: pitch * 0.3,
                fill: Some(Ink::Black),
                pen: None,
            });
        }
    }
}
