//! Judging a player's digits by the rules alone. Nothing here is shared with the solver.

use super::{Cell, Place, Puzzle, Run};
use sumsmith_core::words::{counted, list};
use sumsmith_core::{Error, Result, digit_char};
use sumsmith_kit::Fault;

/// The rules that a full or part-filled grid breaks.
pub(super) fn faults(filled: &Puzzle) -> Vec<Fault> {
    let of_run = |run: Run| repeats(filled, &run).into_iter().chain(wrong_sum(filled, &run));
    filled.runs().into_iter().flat_map(of_run).chain(stray_sums(filled)).collect()
}

impl Puzzle {
    /// The digits of an answer, which may leave out sums. One with other cells or sums is an error.
    pub(super) fn digits_of(&self, answer: &Puzzle) -> Result<Vec<Option<u8>>> {
        let shape = |grid: &Puzzle| {
            let (rows, columns) = (counted(grid.rows(), "row"), counted(grid.columns, "cell"));
            format!("{rows} of {columns} in base {}", grid.base)
        };
        if (self.columns, self.rows(), self.base) != (answer.columns, answer.rows(), answer.base) {
            let (ours, theirs) = (shape(self), shape(answer));
            return Err(Error::bad_input(format!(
                "the answer has {theirs}, but the puzzle has {ours}"
            )));
        }
        let differs = |(ours, theirs): (&Cell, &Cell)| {
            ours.is_white() != theirs.is_white()
                || (!ours.is_white() && ours != theirs && *theirs != Cell::BLOCK)
        };
        if let Some(index) = self.cells.iter().zip(&answer.cells).position(differs) {
            let place = self.place(index);
            return Err(Error::bad_input(format!("it is for another grid: {place} differs")));
        }
        Ok(answer.cells.iter().map(|cell| cell.digit()).collect())
    }
}

fn name(grid: &Puzzle, run: &Run) -> String {
    let sum = run.sum.map_or("run".to_owned(), |sum| sum.to_string());
    format!("{sum} {} from {}", run.direction, grid.place(run.start))
}

fn repeats(grid: &Puzzle, run: &Run) -> Vec<Fault> {
    let repeat = |digit: u8| {
        let holders = run.cells().filter(|&cell| grid.cells[cell].digit() == Some(digit));
        (holders.clone().count() > 1).then(|| {
            let cells: Vec<Place> = holders.map(|cell| grid.place(cell)).collect();
            let (digit, places) = (digit_char(digit), list(&cells, "and"));
            let text = format!("{digit} is repeated in the {}: at {places}.", name(grid, run));
            Fault::new("repeat", cells, text)
        })
    };
    (1..grid.base).filter_map(repeat).collect()
}

fn wrong_sum(grid: &Puzzle, run: &Run) -> Option<Fault> {
    let sum = u32::from(run.sum?);
    let digits: Vec<u8> = run.cells().filter_map(|cell| grid.cells[cell].digit()).collect();
    let total: u32 = digits.iter().copied().map(u32::from).sum();
    let open = run.length - digits.len();
    let unused: Vec<u32> = (1..grid.base).filter(|d| !digits.contains(d)).map(u32::from).collect();
    if sum.checked_sub(total).is_some_and(|left| can_make(left, open, &unused)) {
        return None;
    }
    let (name, cells) = (name(grid, run), counted(open, "empty cell"));
    let written = digits.iter().map(|&d| digit_char(d).to_string()).collect::<Vec<_>>().join(" + ");
    let text = if open == 0 {
        format!("The {name} adds up to {total}, not {sum}: {written}.")
    } else if total >= sum {
        format!("The {name} already adds up to {total}, with {cells} to go.")
    } else {
        format!("The {name} needs {} from {cells}, which no unused digits make.", sum - total)
    };
    Some(Fault::new("sum", run.cells().map(|cell| grid.place(cell)), text))
}

/// Whether some `count` of `digits` add up to `sum`.
fn can_make(sum: u32, count: usize, digits: &[u32]) -> bool {
    match digits.split_first() {
        _ if count == 0 => sum == 0,
        Some((&first, rest)) if first <= sum && count <= digits.len() => {
            can_make(sum - first, count - 1, rest) || can_make(sum, count, rest)
        }
        _ => false,
    }
}

/// Sums that face no white cell, which nothing can make.
fn stray_sums(grid: &Puzzle) -> impl Iterator<Item = Fault> {
    let sides = (0..grid.cells.len())
        .flat_map(|index| [(index, super::Direction::Down), (index, super::Direction::Across)]);
    sides.filter_map(|(index, direction)| {
        let sum =
            grid.cells[index].sum(direction).filter(|_| !grid.faces_white(index, direction))?;
        let place = grid.place(index);
        let text = format!("The {sum} {direction} at {place} has no white cell to add up.");
        Some(Fault::new("sum", [place], text))
    })
}
