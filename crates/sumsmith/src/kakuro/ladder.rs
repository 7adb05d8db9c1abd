//! The ladder of techniques, and the grade that it gives.

use super::Puzzle;
use super::filter::{self, bits};
use super::solve::{Board, Cause, has_stray_sum};
use sumsmith_core::{Budget, Grade, OutOfBudget};

/// How many rounds the expert rung follows an assumption for.
pub(super) const ROUNDS: usize = 3;

/// The lowest rung whose techniques, with those below, finish the puzzle.
///
/// A puzzle that the ladder does not finish is [`Grade::Beyond`], and that includes every puzzle
/// with no solution or several. Any other grade proves that there is exactly one.
pub(super) fn grade(puzzle: &Puzzle, budget: &mut Budget) -> Result<Grade, OutOfBudget> {
    let Some(mut board) = Board::new(puzzle).filter(|_| !has_stray_sum(puzzle)) else {
        return Ok(Grade::Beyond);
    };
    for rung in [Grade::Easy, Grade::Medium, Grade::Hard] {
        board.wake_all();
        if board.settle(rung, budget)?.is_some() {
            return Ok(Grade::Beyond);
        }
        if board.open_cells().next().is_none() {
            return Ok(rung);
        }
    }
    Ok(if finish_as_expert(&mut board, budget)? { Grade::Expert } else { Grade::Beyond })
}

/// Whether the expert rung finishes a board on which the hard rung has settled.
fn finish_as_expert(board: &mut Board, budget: &mut Budget) -> Result<bool, OutOfBudget> {
    let mut trial = Trial::default();
    let mut open: Vec<usize> = board.open_cells().collect();
    loop {
        let changes = board.trail.len();
        // Cells with few candidates first: they are quick to try and most likely to be settled.
        open.sort_by_key(|&cell| filter::count(board.candidates[cell]));
        for &cell in &open {
            for digit in bits(board.candidates[cell]) {
                if board.is_open(cell)
                    && board.candidates[cell] >> digit & 1 == 1
                    && trial.refutes(board, cell, digit, ROUNDS, budget)?
                {
                    board.restrict(cell, !(1 << digit), Cause::Choice);
                    if board.settle(Grade::Hard, budget)?.is_some() {
                        return Ok(false);
                    }
                }
            }
        }
        open.retain(|&cell| board.is_open(cell));
        if open.is_empty() || board.trail.len() == changes {
            return Ok(open.is_empty());
        }
    }
}

/// What one run did to one cell in the course of a trial.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effect {
    pub round: usize,
    pub run: usize,
    pub cell: usize,
    /// The cell's candidates when the round began.
    pub before: u16,
    pub kept: u16,
}

/// How a trial failed.
#[derive(Clone, Copy, Debug)]
pub(super) enum Failure {
    /// This run has no filling.
    Run(usize),
    /// This cell's two runs leave it no digit in common.
    Cell(usize),
}

/// Follows an assumption for a few rounds, and keeps the record of the last one.
#[derive(Default)]
pub(super) struct Trial {
    pub effects: Vec<Effect>,
    /// The failure and its round, counted from 0.
    pub failure: Option<(Failure, usize)>,
    due: Vec<usize>,
}

impl Trial {
    /// Whether `digit` in `cell` empties some cell within so many rounds. The hard rung must have
    /// settled on the board, which is left as it was.
    pub fn refutes(
        &mut self,
        board: &mut Board,
        cell: usize,
        digit: usize,
        rounds: usize,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        self.effects.clear();
        self.due.clear();
        self.due.extend(board.runs_through(cell));
        let before = std::mem::replace(&mut board.candidates[cell], 1 << digit);
        let mut work = 0;
        self.failure = (0..rounds).find_map(|round| {
            work += self.due.len() as u64;
            self.play(board, round).map(|failure| (failure, round))
        });
        for effect in self.effects.iter().rev() {
            board.candidates[effect.cell] = effect.before;
        }
        board.candidates[cell] = before;
        budget.spend(work)?;
        Ok(self.failure.is_some())
    }

    /// One round: every run sees the candidates as they were when it began.
    fn play(&mut self, board: &mut Board, round: usize) -> Option<Failure> {
        let first = self.effects.len();
        for index in self.due.drain(..) {
            let run = &board.runs[index];
            let mut cells = board.read(run);
            if !filter::hard(run.sum, board.digits, &mut cells[..run.length]) {
                return Some(Failure::Run(index));
            }
            for (cell, &kept) in run.cells().zip(&cells) {
                let before = board.candidates[cell];
                if kept != before {
                    self.effects.push(Effect { round, run: index, cell, before, kept });
                }
            }
        }
        for &Effect { run, cell, kept, .. } in &self.effects[first..] {
            board.candidates[cell] &= kept;
            if board.candidates[cell] == 0 {
                return Some(Failure::Cell(cell));
            }
            let crossing = board.crossing(run, cell);
            if !self.due.contains(&crossing) {
                self.due.push(crossing);
            }
        }
        None
    }
}
