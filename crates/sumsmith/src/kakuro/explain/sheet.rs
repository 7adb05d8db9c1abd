//! What the reader of an explanation knows so far.
//!
//! A cell's candidates are the digits that both its runs can still use, which anyone can read off
//! the grid, less those that a step has ruled out.

use super::reason::{Deduction, Reason};
use crate::kakuro::Puzzle;
use crate::kakuro::filter::{self, Reach, bits, count, is_single};
use crate::kakuro::solve::Board;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What is left of a run.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    pub sum: Option<u16>,
    /// The positions of its empty cells.
    pub open: u16,
    pub placed: u16,
    pub reach: Reach,
}

pub(super) struct Sheet {
    pub board: Board,
    pub rest: Vec<Rest>,
    /// Whether each cell is white and still empty.
    pub is_empty: Vec<bool>,
    /// The cells that have changed, for whoever follows the sheet to take away.
    pub changed: Vec<usize>,
    /// Cells with one candidate: the easiest to see first, and then the nearest to the last step.
    ready: BinaryHeap<(Reverse<u8>, u16, Reverse<u16>)>,
    placements: u16,
}

impl Sheet {
    /// The sheet of a puzzle that has a solution.
    pub fn new(puzzle: &Puzzle, board: Board) -> Self {
        let is_empty = puzzle.cells.iter().map(|cell| cell.is_white() && cell.digit().is_none());
        let mut sheet = Self {
            rest: Vec::new(),
            is_empty: is_empty.collect(),
            changed: Vec::new(),
            ready: BinaryHeap::new(),
            placements: 0,
            board,
        };
        sheet.rest = (0..sheet.board.runs.len()).map(|run| sheet.rest_of(run)).collect();
        (0..sheet.rest.len()).for_each(|run| sheet.narrow_to_rest(run));
        sheet
    }

    /// The empty cells of a run.
    pub fn open_cells(&self, run: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let line = self.board.runs[run];
        bits(self.rest[run].open).map(move |place| line.start + place * line.stride)
    }

    /// The easiest digit that can be placed with no further reasoning.
    pub fn next_easy(&mut self) -> Option<Deduction> {
        loop {
            let cell = usize::from(self.ready.pop()?.2.0);
            if self.is_empty[cell] {
                let kept = self.board.candidates[cell];
                return Some(Deduction { cell, kept, reason: self.why_single(cell).0 });
            }
        }
    }

    /// Writes a deduction down.
    pub fn apply(&mut self, &Deduction { cell, kept, .. }: &Deduction) {
        self.board.candidates[cell] = kept;
        self.changed.push(cell);
        if is_single(kept) {
            self.is_empty[cell] = false;
            self.placements += 1;
            for run in self.board.runs_through(cell) {
                self.rest[run] = self.rest_of(run);
                self.narrow_to_rest(run);
            }
        }
    }

    /// Why a cell has one candidate, and how hard that is to see.
    fn why_single(&self, cell: usize) -> (Reason, u8) {
        let runs = self.board.runs_through(cell);
        let is_last = |&run: &usize| is_single(self.rest[run].open) && self.rest[run].sum.is_some();
        let last = runs.into_iter().filter(is_last).min_by_key(|&run| self.board.runs[run].length);
        let [across, down] = runs.map(|run| self.rest[run].reach.possible);
        match last {
            Some(run) => (Reason::LastCell { run }, 0),
            None if is_single(across & down) => (Reason::Crossing, count(across | down) as u8),
            None => (Reason::LastCandidate, 16),
        }
    }

    fn rest_of(&self, run: usize) -> Rest {
        let line = &self.board.runs[run];
        let (mut open, mut placed) = (0, 0);
        for (place, cell) in line.cells().enumerate() {
            if self.is_empty[cell] {
                open |= 1 << place;
            } else {
                placed |= self.board.candidates[cell];
            }
        }
        let sum = line.sum.map(|sum| sum - filter::digit_sum(placed));
        let reach = filter::reach(line.sum, line.length, self.board.digits, placed);
        Rest { sum, open, placed, reach }
    }

    fn narrow_to_rest(&mut self, run: usize) {
        for cell in self.open_cells(run) {
            let kept = self.board.candidates[cell] & self.rest[run].reach.possible;
            if std::mem::replace(&mut self.board.candidates[cell], kept) != kept {
                self.changed.push(cell);
            }
            if is_single(kept) {
                let effort = self.why_single(cell).1;
                self.ready.push((Reverse(effort), self.placements, Reverse(cell as u16)));
            }
        }
    }
}
