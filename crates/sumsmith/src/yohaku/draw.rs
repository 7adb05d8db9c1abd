//! Pictures, and the board to play on.

use super::puzzle::{Grid, Puzzle};
use sumsmith_core::Budget;
use sumsmith_core::scene::{Ink, Scene, Text};
use sumsmith_kit::Layout;

const CELL: f32 = 46.0;
const MARGIN: f32 = 1.0;

pub(super) fn area(row: usize, column: usize) -> [f32; 4] {
    [MARGIN + column as f32 * CELL, MARGIN + row as f32 * CELL, CELL, CELL]
}

/// Text in a cell, at a size that fits it.
fn label(text: String, [x, y, ..]: [f32; 4]) -> Text {
    let size = (CELL * 1.35 / text.chars().count() as f32).min(20.0);
    Text::new(text, [x + CELL / 2.0, y + CELL / 2.0], size).within(CELL - 9.0)
}

impl Puzzle {
    /// The grid with these cells filled. A key leaves out the totals and the rules.
    pub(super) fn picture(&self, grid: &Grid, is_key: bool) -> Scene {
        let n = self.size;
        let (inner, outer) = (n as f32 * CELL, (n + usize::from(!is_key)) as f32 * CELL);
        let side = outer + 2.0 * MARGIN;
        let mut scene = Scene::new(side, side, if is_key { 0.4 } else { 0.6 });
        for (cell, value) in grid.iter().enumerate() {
            let area = area(cell / n, cell % n);
            if self.regions.iter().any(|region| region.cells.contains(&cell)) {
                scene.fill(area, Ink::Pale);
            }
            scene.frame(area, 0.0, Ink::Black, 0.75);
            if let Some(value) = value {
                let ink = if self.givens[cell].is_some() { Ink::Black } else { Ink::Answer };
                scene.write(label(self.write(value), area).ink(ink));
            }
        }
        scene.frame([MARGIN, MARGIN, inner, inner], 0.0, Ink::Black, 2.0);
        if is_key {
            return scene;
        }
        for (line, total) in self.totals.iter().enumerate() {
            let area = if line < n { area(line, n) } else { area(n, line - n) };
            scene.write(label(self.write_or(total, "?"), area).bold());
        }
        let [x, y, ..] = area(n, n);
        scene.frame(
            [x + 8.0, y + 8.0, CELL - 16.0, CELL - 16.0],
            CELL / 2.0 - 8.0,
            Ink::Black,
            1.0,
        );
        scene.write(label(if self.is_product { "×" } else { "+" }.into(), area(n, n)).bold());
        self.caption().iter().for_each(|note| scene.append_prose(note, 9.8, Ink::Black));
        scene
    }

    pub(super) fn to_layout(&self, budget: &mut Budget) -> Layout {
        let boxes = (0..self.cells()).map(|at| (at, area(at / self.size, at % self.size)));
        let labels = self
            .reasoning(budget)
            .map(|it| Vec::from_iter(it.values.iter().map(|value| self.write(value))))
            .ok();
        let is_needed = |sign: &char| {
            labels.as_ref().is_none_or(|labels| labels.iter().any(|it| it.contains(*sign)))
        };
        let symbols = ('0'..='9').chain(['-', '.', '/'].into_iter().filter(is_needed));
        let group = |(line, total)| {
            (
                format!("{} makes {}", self.line_name(line), self.write(total)),
                self.line(line).collect(),
                Vec::new(),
            )
        };
        let length = labels.iter().flatten().map(String::len).max().unwrap_or(8);
        let layout = Layout::new(self.picture(&self.givens, false), boxes, symbols);
        Layout { groups: self.clues().map(group).collect(), length, ..layout }
    }
}
