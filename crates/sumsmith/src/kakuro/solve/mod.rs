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
pub(super) use brute::search_brute;
pub(super) use count::count;
pub(super) use faults::{has_stray_sum, run_name};

use super::Puzzle;
use balance::Balance;
use search::{Outcome, Search};
use sumsmith_core::{Budget, Grade};
use sumsmith_kit::{Searched, Visit};

/// The reason when only a search shows that there is no solution.
const NO_FILLING: &str = "every way of filling the grid breaks some run";

/// Visits the solutions. Where no more than two are wanted, a large grid has a shorter way.
pub(super) fn search(
    puzzle: &Puzzle,
    most: usize,
    budget: &mut Budget,
    visit: Visit<'_, Puzzle>,
) -> Searched {
    let (mut tried, mut stuck, mut has_none) = (0, None, true);
    let mut visit = |board: &Board| {
        has_none = false;
        visit(&|| board.grid(puzzle))
    };
    let mut visit_all = || {
        let Some(mut board) = Board::new(puzzle).filter(|_| !has_stray_sum(puzzle)) else {
            return Ok(());
        };
        stuck = board.settle(Grade::Hard, budget)?.map(|run| board.runs[run]);
        if stuck.is_some() {
            return Ok(());
        }
        if board.open_cells().next().is_none() {
            visit(&board);
            return Ok(());
        }
        let open: Vec<usize> = board.open_cells().collect();
        if open.len() > patchwork::SMALL_GRID
            && most <= 2
            && let Some(two) = patchwork::two_solutions(&board, puzzle.columns, &mut tried, budget)?
        {
            two.iter().all(&mut visit);
            return Ok(());
        }
        let balance = Balance::new(&board);
        let mut search = Search::new(board, balance, &open, vec![0; puzzle.cells.len()]);
        while search.advance(u64::MAX, &mut tried, budget)? == Outcome::Found
            && visit(&search.board)
        {}
        Ok(())
    };
    let end = visit_all();
    let reason = || match (faults::plain_fault(puzzle), stuck) {
        (Some(fault), _) => fault,
        (None, Some(run)) => {
            format!("the other clues leave no way to fill {}", run_name(puzzle, &run))
        }
        (None, None) => NO_FILLING.to_owned(),
    };
    Searched::new(end, tried).because((has_none && end.is_ok()).then(reason))
}
