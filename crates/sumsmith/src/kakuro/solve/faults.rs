//! Plain reasons why a puzzle has no solution.

use crate::kakuro::filter;
use crate::kakuro::{Direction, Puzzle, Run};
use sumsmith_core::words::{counted, number};
use sumsmith_core::{DigitSet, digit_char};

/// A run as a sentence names it: `the 12 across at r3c2`. The place is that of its first cell.
pub(in crate::kakuro) fn run_name(puzzle: &Puzzle, run: &Run) -> String {
    let sum = run.sum.map_or_else(|| "run".to_owned(), |sum| sum.to_string());
    format!("the {sum} {} at {}", run.direction, puzzle.place(run.start))
}

/// Whether some sum faces no white cell.
pub(in crate::kakuro) fn has_stray_sum(puzzle: &Puzzle) -> bool {
    stray_sum(puzzle).is_some()
}

/// The first sum that faces no white cell, in words.
fn stray_sum(puzzle: &Puzzle) -> Option<String> {
    for (index, cell) in puzzle.cells.iter().enumerate() {
        for (direction, stride) in [(Direction::Across, 1), (Direction::Down, puzzle.columns)] {
            let Some(sum) = cell.sum(direction) else { continue };
            let faces_white = puzzle.cells.get(index + stride).is_some_and(|next| next.is_white());
            let wraps = direction == Direction::Across && (index + 1) % puzzle.columns == 0;
            if wraps || !faces_white {
                let place = puzzle.place(index);
                return Some(format!("the sum {sum} {direction} in {place} faces no white cell"));
            }
        }
    }
    None
}

/// A fault that can be seen without solving: in one clue, one crossing or one region's totals.
pub(super) fn plain_fault(puzzle: &Puzzle) -> Option<String> {
    let runs = puzzle.runs();
    stray_sum(puzzle)
        .or_else(|| runs.iter().find_map(|run| run_fault(puzzle, run)))
        .or_else(|| unequal_totals(puzzle, &runs))
        .or_else(|| crossing_fault(puzzle, &runs))
}

fn run_fault(puzzle: &Puzzle, run: &Run) -> Option<String> {
    let digits = DigitSet::nonzero(puzzle.base);
    let (name, length) = (|| run_name(puzzle, run), run.length);
    if length > digits.len() {
        let most = number(digits.len());
        return Some(format!("{} has {length} cells, but there are only {most} digits", name()));
    }
    let least = (length * (length + 1) / 2) as u16;
    let most = length as u16 * u16::from(puzzle.base) - least;
    if run.sum.is_some_and(|sum| sum < least || sum > most) {
        let range = if least == most { least.to_string() } else { format!("{least} to {most}") };
        let cells = match length {
            1 => "one digit makes".to_owned(),
            _ => format!("{} different digits make", number(length)),
        };
        return Some(format!("{} cannot be made: {cells} {range}", name()));
    }
    let mut holder = [None; 16];
    let mut cells = Vec::with_capacity(length);
    for cell in run.cells() {
        let given = puzzle.cells[cell].digit();
        cells.push(given.map_or(digits, DigitSet::single).bits());
        if let Some(digit) = given
            && let Some(first) = holder[usize::from(digit)].replace(cell)
        {
            let (digit, a, b) = (digit_char(digit), puzzle.place(first), puzzle.place(cell));
            return Some(format!("{} has {digit} twice, in {a} and {b}", name()));
        }
    }
    (!filter::hard(run.sum, digits.bits(), &mut cells))
        .then(|| format!("{} cannot be made with the digits given in it", name()))
}

fn crossing_fault(puzzle: &Puzzle, runs: &[Run]) -> Option<String> {
    let digits = DigitSet::nonzero(puzzle.base).bits();
    let mut first_run = vec![None; puzzle.cells.len()];
    for run in runs {
        let possible = filter::reach(run.sum, run.length, digits, 0).possible;
        for cell in run.cells() {
            if let Some((other, allowed)) = first_run[cell].replace((run, possible))
                && allowed & possible == 0
            {
                let (a, b) = (run_name(puzzle, other), run_name(puzzle, run));
                let place = puzzle.place(cell);
                return Some(format!("{a} and {b} cross at {place}, but share no digit"));
            }
        }
    }
    None
}

/// A connected region whose across sums and down sums, which add the same digits, disagree.
fn unequal_totals(puzzle: &Puzzle, runs: &[Run]) -> Option<String> {
    let mut runs_of = vec![[0; 2]; puzzle.cells.len()];
    for (index, run) in runs.iter().enumerate() {
        run.cells().for_each(|cell| runs_of[cell][run.direction as usize] = index);
    }
    let mut seen = vec![false; runs.len()];
    for first in 0..runs.len() {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let (mut totals, mut cells, mut due) = ([Some(0u32); 2], 0, vec![first]);
        while let Some(run) = due.pop().map(|index| &runs[index]) {
            let side = run.direction as usize;
            totals[side] = totals[side].zip(run.sum).map(|(all, sum)| all + u32::from(sum));
            cells += run.length * side;
            let crossing = run.cells().map(|cell| runs_of[cell][1 - side]);
            due.extend(crossing.filter(|&run| !std::mem::replace(&mut seen[run], true)));
        }
        if let [Some(across), Some(down)] = totals
            && across != down
        {
            let (cells, place) = (counted(cells, "cell"), puzzle.place(runs[first].start));
            return Some(format!(
                "in the region of {cells} that starts at {place}, the across sums total {across} \
                 but the down sums total {down}"
            ));
        }
    }
    None
}
