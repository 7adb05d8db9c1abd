//! Finding and counting solutions.

mod agenda;
mod balance;
mod board;
mod brute;
mod count;
mod faults;
mod patchwork;
mod search;
#[cfg(test)]
mod tests;

pub(super) use board::{Board, Cause};
pub use brute::{count_brute, solve_brute};
pub use count::{Counted, count};
pub(super) use faults::{has_stray_sum, run_name};

use super::Puzzle;
use balance::Balance;
use search::{Outcome, Search};
use sumsmith_core::{Budget, Grade, OutOfBudget, Status};

/// The reason when only a search shows that there is no solution.
const NO_FILLING: &str = "every way of filling the grid breaks some run";

/// What a search for solutions found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// How many solutions there are.
    pub status: Status,
    /// The solution, or two of several. If the budget ran out, the one found by then, if any.
    pub solutions: Vec<Puzzle>,
    /// Why there is no solution, when there is none.
    pub reason: Option<String>,
    /// How many digits the search tried. Zero if reasoning on single runs was enough.
    pub tried: u64,
}

impl Solved {
    fn new(
        solutions: Vec<Puzzle>,
        end: Result<(), OutOfBudget>,
        tried: u64,
        reason: impl FnOnce() -> String,
    ) -> Self {
        let status = match (solutions.len(), end) {
            (2.., _) => Status::Multiple,
            (_, Err(OutOfBudget)) => Status::Unknown,
            (1, Ok(())) => Status::Unique,
            (0, Ok(())) => Status::None,
        };
        Self { status, solutions, reason: (status == Status::None).then(reason), tried }
    }
}

/// Finds a solution, and either proves it the only one or finds a second.
///
/// ```
/// use sumsmith::kakuro::{Puzzle, solve};
/// use sumsmith::{Budget, Status};
///
/// let puzzle: Puzzle = "X 4\\ 11\\\n\\3 . .\n\\12 . .".parse()?;
/// let solved = solve(&puzzle, &mut Budget::unlimited());
/// assert_eq!(solved.status, Status::Unique);
/// assert_eq!(solved.solutions[0].cells()[4].digit(), Some(1));
/// # Ok::<(), sumsmith::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Solved {
    let (mut solutions, mut tried, mut stuck) = (Vec::new(), 0, None);
    let mut find_two = || {
        let Some(mut board) = Board::new(puzzle).filter(|_| !has_stray_sum(puzzle)) else {
            return Ok(());
        };
        stuck = board.settle(Grade::Hard, budget)?.map(|run| board.runs[run]);
        if stuck.is_some() {
            return Ok(());
        }
        if board.open_cells().next().is_none() {
            solutions.push(board.grid(puzzle));
            return Ok(());
        }
        let open: Vec<usize> = board.open_cells().collect();
        if open.len() > patchwork::SMALL_GRID
            && let Some(two) = patchwork::two_solutions(&board, puzzle.columns, &mut tried, budget)?
        {
            solutions.extend(two.map(|board| board.grid(puzzle)));
            return Ok(());
        }
        let balance = Balance::new(&board);
        let mut search = Search::new(board, balance, &open, vec![0; puzzle.cells.len()]);
        while solutions.len() < 2 && search.advance(u64::MAX, &mut tried, budget)? == Outcome::Found
        {
            solutions.push(search.board.grid(puzzle));
        }
        Ok(())
    };
    let end = find_two();
    Solved::new(solutions, end, tried, || match (faults::plain_fault(puzzle), stuck) {
        (Some(fault), _) => fault,
        (None, Some(run)) => {
            format!("the other clues leave no way to fill {}", run_name(puzzle, &run))
        }
        (None, None) => NO_FILLING.to_owned(),
    })
}
