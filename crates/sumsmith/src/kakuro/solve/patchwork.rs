//! Solutions of a large, loosely clued grid, found a tile at a time.
//!
//! A search of the whole grid spends its time going back over ground that had nothing to do with
//! the last dead end. Here each tile is filled with the earlier ones held fixed, but for a margin
//! that widens until the tile fits. This can fail, and so proves nothing when it does.

use super::balance::Balance;
use super::board::{Board, Cause};
use super::search::{Outcome, Search};
use sumsmith_core::{Budget, Grade, OutOfBudget};

/// With no more open cells than this, a search of the whole grid is quick enough.
pub(super) const SMALL_GRID: usize = 400;
const TILE: usize = 8;
/// For each attempt at a tile, its margin and the dead ends that it may meet.
const ATTEMPTS: [(usize, u64); 8] =
    [(2, 50), (4, 100), (6, 200), (8, 400), (5, 2000), (11, 2000), (7, 10_000), (14, 20_000)];

struct Patchwork<'a> {
    root: &'a Board,
    columns: usize,
    balance: Balance,
    /// The digit of each cell that has been filled, as a set, and otherwise 0.
    filled: Vec<u16>,
    tried: &'a mut u64,
}

/// Two solutions, if they can be found this way. The hard rung must have settled on `root`.
pub(super) fn two_solutions(
    root: &Board,
    columns: usize,
    tried: &mut u64,
    budget: &mut Budget,
) -> Result<Option<[Board; 2]>, OutOfBudget> {
    let size = root.candidates.len();
    let corners =
        (0..size).step_by(TILE * columns).flat_map(|row| (row..row + columns).step_by(TILE));
    let mut work =
        Patchwork { root, columns, balance: Balance::new(root), filled: vec![0; size], tried };
    for corner in corners.clone() {
        if !work.fill_tile(corner, budget)? {
            return Ok(None);
        }
    }
    for corner in corners {
        let (margin, patience) = ATTEMPTS[1];
        let mut search = work.search(&work.window(corner, margin), budget)?;
        let mut next = || {
            let outcome = search.advance(patience, work.tried, budget)?;
            Ok((outcome == Outcome::Found).then(|| search.board.clone()))
        };
        if let Some(first) = next()?
            && let Some(second) = next()?
        {
            return Ok(Some([first, second]));
        }
    }
    Ok(None)
}

impl Patchwork<'_> {
    fn fill_tile(&mut self, corner: usize, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let tile = self.window(corner, 0);
        if tile.is_empty() {
            return Ok(true);
        }
        for (margin, patience) in ATTEMPTS {
            let window = self.window(corner, margin);
            // The margin's new cells are filled too, to show that the tile leaves them a way.
            let mut search = self.search(&window, budget)?;
            if search.advance(patience, self.tried, budget)? == Outcome::Found {
                for cell in window {
                    if self.filled[cell] != 0 || tile.contains(&cell) {
                        self.filled[cell] = search.board.candidates[cell];
                    }
                }
                self.balance = search.balance;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The cells open at the root in a tile and its margin, of which at most two rows and columns
    /// lie ahead of the tile unless they are filled.
    fn window(&self, corner: usize, margin: usize) -> Vec<usize> {
        let (top, left) = (corner / self.columns, corner % self.columns);
        let within = |n: usize, start: usize, by: usize| n + by >= start && n < start + TILE + by;
        let near = |&cell: &usize| {
            let by = if self.filled[cell] == 0 { margin.min(2) } else { margin };
            within(cell / self.columns, top, by) && within(cell % self.columns, left, by)
        };
        let first = top.saturating_sub(margin) * self.columns;
        let end = self.filled.len().min((top + TILE + margin) * self.columns);
        (first..end).filter(|&cell| self.root.is_open(cell)).filter(near).collect()
    }

    /// A search of the window, with the filled cells outside it held fixed.
    fn search(&self, window: &[usize], budget: &mut Budget) -> Result<Search, OutOfBudget> {
        let mut board = self.root.clone();
        for (cell, &digit) in self.filled.iter().enumerate() {
            if digit != 0 && window.binary_search(&cell).is_err() {
                board.restrict(cell, digit, Cause::Choice);
            }
        }
        let stuck = board.settle(Grade::Hard, budget)?;
        debug_assert!(stuck.is_none(), "these digits stood together when the last tile was filled");
        Ok(Search::new(board, self.balance.clone(), window, self.filled.clone()))
    }
}
