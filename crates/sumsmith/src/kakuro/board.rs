//! A grid as a board to play on.

use super::{Puzzle, Run, clues, draw};
use std::collections::BTreeMap;
use sumsmith_core::words::grouped;
use sumsmith_core::{DigitSet, Error, Result, digit_char};
use sumsmith_kit::Layout;

/// The most combinations of all the runs together. Only a vast grid in a high base has more.
const MAX_COMBINATIONS: usize = 100_000;

/// The combinations of each sum and length.
type Combinations = BTreeMap<(u16, usize), Vec<DigitSet>>;

pub(super) fn layout(puzzle: &Puzzle) -> Result<Layout> {
    let white = (0..puzzle.cells.len()).filter(|&cell| puzzle.cells[cell].is_white());
    let boxes = white.map(|cell| (cell, draw::area(puzzle, cell)));
    let mut layout =
        Layout::new(draw::grid(puzzle, puzzle), boxes, (1..puzzle.base).map(digit_char));
    let all = clues(puzzle.base, |_| true)?.into_iter();
    let all: Combinations = all.map(|it| ((it.sum, it.length), it.combinations)).collect();
    let mut listed = 0;
    for run in puzzle.runs() {
        let options = options(puzzle, &run, &all);
        listed += options.len();
        if listed > MAX_COMBINATIONS {
            let most = grouped(MAX_COMBINATIONS);
            return Err(Error::bad_input(format!(
                "the grid is too large to play: its runs have more than {most} combinations"
            )));
        }
        layout.houses.push(run.cells().collect());
        let sum = run.sum().map_or("any sum".to_owned(), |sum| sum.to_string());
        layout.groups.push((format!("{sum} {}", run.direction()), run.cells().collect(), options));
    }
    Ok(layout)
}

/// A run's combinations, less its given digits.
fn options(puzzle: &Puzzle, run: &Run, all: &Combinations) -> Vec<Vec<String>> {
    let given = run.cells().filter_map(|cell| puzzle.cells[cell].digit());
    let given = given.fold(DigitSet::EMPTY, |set, digit| set | DigitSet::single(digit));
    let sets = run.sum().and_then(|sum| all.get(&(sum, run.length))).into_iter().flatten();
    sets.filter(|&&set| given.is_subset(set))
        .map(|&set| (set - given).iter().map(|digit| digit_char(digit).to_string()).collect())
        .collect()
}
