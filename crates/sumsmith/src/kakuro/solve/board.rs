//! A puzzle's candidates, narrowed run by run, with a trail for taking changes back.

use crate::kakuro::filter::{self, MAX_RUN, is_single};
use crate::kakuro::{Cell, Puzzle, Run};
use std::collections::VecDeque;
use sumsmith_core::{Budget, DigitSet, Grade, OutOfBudget};

/// Why a cell lost candidates.
#[derive(Clone, Copy, Debug)]
pub(in crate::kakuro) enum Cause {
    /// The caller chose so.
    Choice,
    /// The filter of this run.
    Run(u16),
    /// This learned clause.
    Clause(u32),
}

/// One narrowing of one cell.
#[derive(Clone, Copy, Debug)]
pub(in crate::kakuro) struct Change {
    pub cell: u16,
    pub before: u16,
    pub cause: Cause,
}

/// The state of a solve. Cells have the indices of [`Puzzle::cells`].
#[derive(Clone)]
pub(in crate::kakuro) struct Board {
    /// Every digit of the base.
    pub digits: u16,
    /// Each cell's candidates. A black cell has none.
    pub candidates: Vec<u16>,
    pub runs: Vec<Run>,
    /// The across and the down run of each white cell.
    pub runs_of: Vec<[u16; 2]>,
    pub trail: Vec<Change>,
    /// The runs to look at, short and long. The short ones go first: they are cheap, and leave
    /// the long ones less to do.
    waiting: [VecDeque<u16>; 2],
    is_waiting: Vec<bool>,
}

impl Board {
    /// Every cell with the digits that both its clues allow. Nothing, if that leaves a cell empty,
    /// so no run of a board is longer than its base allows.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let digits = DigitSet::nonzero(puzzle.base).bits();
        let start = |cell: &Cell| match *cell {
            Cell::White(given) => given.map_or(digits, |digit| 1 << digit),
            Cell::Black { .. } => 0,
        };
        let mut candidates: Vec<u16> = puzzle.cells.iter().map(start).collect();
        let mut runs_of = vec![[0; 2]; candidates.len()];
        let runs = puzzle.runs();
        for (index, run) in runs.iter().enumerate() {
            let possible = filter::reach(run.sum, run.length, digits, 0).possible;
            for cell in run.cells() {
                runs_of[cell][run.direction as usize] = index as u16;
                candidates[cell] &= possible;
                if candidates[cell] == 0 {
                    return None;
                }
            }
        }
        let mut board = Self {
            digits,
            trail: Vec::with_capacity(2 * candidates.len()),
            candidates,
            runs_of,
            waiting: [(); 2].map(|()| VecDeque::with_capacity(runs.len())),
            is_waiting: vec![false; runs.len()],
            runs,
        };
        board.wake_all();
        Some(board)
    }

    /// Whether the cell has more than one candidate.
    #[inline]
    pub fn is_open(&self, cell: usize) -> bool {
        self.candidates[cell] & self.candidates[cell].wrapping_sub(1) != 0
    }

    /// The cells with more than one candidate, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.candidates.len()).filter(|&cell| self.is_open(cell))
    }

    /// The cell's two runs.
    #[inline]
    pub fn runs_through(&self, cell: usize) -> [usize; 2] {
        self.runs_of[cell].map(usize::from)
    }

    /// The run that crosses `run` at `cell`.
    #[inline]
    pub fn crossing(&self, run: usize, cell: usize) -> usize {
        let [across, down] = self.runs_through(cell);
        across + down - run
    }

    /// A run's candidates, followed by zeros.
    #[inline]
    pub fn read(&self, run: &Run) -> [u16; MAX_RUN] {
        let mut cells = [0; MAX_RUN];
        for (slot, cell) in cells.iter_mut().zip(run.cells()) {
            *slot = self.candidates[cell];
        }
        cells
    }

    /// The digits placed in a run.
    pub fn placed(&self, run: &Run) -> u16 {
        let sets = run.cells().map(|cell| self.candidates[cell]);
        sets.fold(0, |all, set| if is_single(set) { all | set } else { all })
    }

    /// `puzzle` with the placed digits written in.
    pub fn grid(&self, puzzle: &Puzzle) -> Puzzle {
        puzzle.with_digits(|cell| DigitSet::from_bits(self.candidates[cell]).only())
    }

    /// Leaves a cell only those of its candidates that are in `kept`, which must be some.
    pub fn restrict(&mut self, cell: usize, kept: u16, cause: Cause) {
        self.record(cell, self.candidates[cell] & kept, cause);
        self.runs_of[cell].into_iter().for_each(|run| self.wake(run));
    }

    /// Has the next [`settle`](Self::settle) look at every run, as a higher rung must.
    pub fn wake_all(&mut self) {
        (0..self.runs.len()).for_each(|run| self.wake(run as u16));
    }

    /// Applies the filter of `rung` until no run has more to say. Gives the run that cannot be
    /// filled, if it meets one.
    pub fn settle(
        &mut self,
        rung: Grade,
        budget: &mut Budget,
    ) -> Result<Option<usize>, OutOfBudget> {
        // A long run in a large base has hundreds of combinations to go through.
        let cost = if self.digits < 1 << 10 { 1 } else { 8 };
        while let Some(index) = self.waiting.iter_mut().find_map(VecDeque::pop_front) {
            self.is_waiting[usize::from(index)] = false;
            budget.spend(cost)?;
            let run = self.runs[usize::from(index)];
            let before = self.read(&run);
            let mut cells = before;
            if !filter::narrow(rung, run.sum, self.digits, &mut cells[..run.length]) {
                return Ok(Some(usize::from(index)));
            }
            // Finding the changed cells all at once saves an unpredictable branch on each.
            let changed =
                (0..MAX_RUN).fold(0, |set, n| set | u16::from(cells[n] != before[n]) << n);
            for place in filter::bits(changed) {
                let (cell, kept) = (run.start + place * run.stride, cells[place]);
                self.record(cell, kept, Cause::Run(index));
                // The easy rung sees nothing of a crossing cell until it is placed.
                if rung > Grade::Easy || is_single(kept) {
                    self.wake(self.runs_of[cell][1 - run.direction as usize]);
                }
            }
        }
        Ok(None)
    }

    /// Returns to the settled state in which the trail had this length.
    pub fn undo(&mut self, length: usize) {
        for change in self.trail.drain(length..).rev() {
            self.candidates[usize::from(change.cell)] = change.before;
        }
        for run in self.waiting.iter_mut().flat_map(|runs| runs.drain(..)) {
            self.is_waiting[usize::from(run)] = false;
        }
    }

    #[inline]
    fn record(&mut self, cell: usize, kept: u16, cause: Cause) {
        let before = std::mem::replace(&mut self.candidates[cell], kept);
        self.trail.push(Change { cell: cell as u16, before, cause });
    }

    #[inline]
    fn wake(&mut self, run: u16) {
        if !std::mem::replace(&mut self.is_waiting[usize::from(run)], true) {
            let is_long = self.runs[usize::from(run)].length > 3;
            self.waiting[usize::from(is_long)].push_back(run);
        }
    }
}
