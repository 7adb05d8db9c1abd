//! Pictures, and the board for play.

use super::construct::Square;
use super::puzzle::{Line, Puzzle};
use sumsmith_core::say;
use sumsmith_core::scene::{Ink, Scene, Text};
use sumsmith_kit::Layout;

const MARGIN: f32 = 1.0;
const FONT: f32 = 16.0;
/// The largest order whose board lists the ways to make a line.
const MAX_LISTED_ORDER: usize = 4;

/// Square cells, wide enough for their longest number.
pub(super) struct Squares {
    order: usize,
    side: f32,
}

impl Squares {
    pub(super) fn new(order: usize, longest: usize) -> Self {
        Self { order, side: (longest as f32 * FONT * 0.7 + 8.0).max(40.0) }
    }

    pub(super) fn area(&self, cell: usize) -> [f32; 4] {
        let [x, y] =
            [cell % self.order, cell / self.order].map(|it| MARGIN + it as f32 * self.side);
        [x, y, self.side, self.side]
    }

    pub(super) fn grid(&self) -> Scene {
        let length = self.order as f32 * self.side;
        let mut scene = Scene::new(length + 2.0 * MARGIN, length + 2.0 * MARGIN, 0.6);
        for at in (1..self.order).map(|index| MARGIN + index as f32 * self.side) {
            scene.line([at, MARGIN], [at, MARGIN + length], Ink::Black, 0.75);
            scene.line([MARGIN, at], [MARGIN + length, at], Ink::Black, 0.75);
        }
        scene.frame([MARGIN, MARGIN, length, length], 0.0, Ink::Black, 2.0 * MARGIN);
        scene
    }

    pub(super) fn text(&self, cell: usize, number: impl ToString) -> Text {
        let [x, y, ..] = self.area(cell);
        Text::new(number, [x, y].map(|it| it + self.side / 2.0), FONT).within(self.side - 4.0)
    }
}

impl Square {
    pub(super) fn picture(&self) -> Scene {
        let cells = self.rows.concat();
        let longest = cells.iter().map(|it| it.to_string().len()).max().unwrap_or(1);
        let layout = Squares::new(self.rows.len(), longest);
        let mut scene = layout.grid();
        cells.iter().enumerate().for_each(|(cell, number)| scene.write(layout.text(cell, number)));
        scene
    }
}

/// Each choice of `count` of the values with this sum.
fn choices(values: &[i64], count: usize, sum: i64) -> Vec<Vec<i64>> {
    if count == 0 {
        return if sum == 0 { vec![Vec::new()] } else { Vec::new() };
    }
    let ending_at = |(index, &value): (usize, &i64)| {
        let mut found = choices(&values[..index], count - 1, sum - value);
        found.iter_mut().for_each(|choice| choice.push(value));
        found
    };
    values.iter().enumerate().flat_map(ending_at).collect()
}

impl Puzzle {
    pub(super) fn longest_number(&self) -> usize {
        self.numbers_in_play().map(|it| it.len()).max().unwrap_or(1)
    }

    fn numbers_in_play(&self) -> impl Iterator<Item = String> {
        let solved = self.by_sums.iter().flat_map(|it| it.grids()).flatten();
        let values = self.values.iter().chain(self.givens.iter().flatten()).chain(solved);
        values.map(|&value| self.unit.write(value))
    }

    /// The grid with its givens, any other numbers of `grid`, and perhaps its rules in brief.
    pub(super) fn picture(&self, grid: &[Option<i64>], has_caption: bool) -> Scene {
        let layout = Squares::new(self.order, self.longest_number());
        let mut scene = layout.grid();
        for (cell, value) in grid.iter().enumerate() {
            let Some(value) = *value else { continue };
            let text = layout.text(cell, self.unit.write(value));
            scene.write(if self.givens[cell].is_some() {
                text.bold()
            } else {
                text.ink(Ink::Answer)
            });
        }
        if has_caption {
            let total = self.total_in_words(&self.givens);
            let total = match self.has_diagonals {
                true => say!("magic-total", "Total: {total}", total = total),
                false => {
                    say!("magic-semi-total", "Total: {total} (not the diagonals)", total = total)
                }
            };
            let numbers =
                say!("magic-numbers", "Numbers: {numbers}", numbers = self.printed_numbers());
            scene.height += 5.0;
            scene.append_prose(&format!("{numbers}\n{total}"), 11.0, Ink::Black);
        }
        scene
    }

    pub(super) fn to_layout(&self) -> Layout {
        let (length, written) = (self.longest_number(), String::from_iter(self.numbers_in_play()));
        let boxes =
            (0..self.givens.len()).map(|cell| (cell, Squares::new(self.order, length).area(cell)));
        let symbols = ('0'..='9').chain("-/.".chars().filter(|&sign| written.contains(sign)));
        let total = self.total_in_words(&self.givens);
        let group = |line: Line| {
            (format!("{total} in {}", line.name), line.cells.clone(), self.ways_to_fill(&line))
        };
        let groups = self.lines().into_iter().map(group).collect();
        let mut values = Vec::from_iter(self.values.iter().map(|&it| self.unit.write(it)));
        values.dedup();
        let is_each_once = !values.is_empty() && values.len() == self.values.len();
        let houses = Vec::from_iter(is_each_once.then(|| (0..self.givens.len()).collect()));
        let layout = Layout::new(self.picture(&self.givens, true), boxes, symbols);
        Layout { groups, houses, values, length, ..layout }
    }

    fn ways_to_fill(&self, line: &Line) -> Vec<Vec<String>> {
        let open = line.cells.iter().filter(|&&cell| self.givens[cell].is_none()).count();
        let mut options = Vec::new();
        if self.order <= MAX_LISTED_ORDER && self.uses_every_number() {
            let given: i64 = line.cells.iter().filter_map(|&cell| self.givens[cell]).sum();
            let mut unused = self.values.clone();
            unused.retain(|&value| !self.givens.contains(&Some(value)));
            for choice in choices(&unused, open, self.total() - given) {
                let mut written: Vec<_> = choice.iter().map(|&it| self.unit.write(it)).collect();
                written.sort();
                options.push(written);
            }
        }
        options
    }
}
