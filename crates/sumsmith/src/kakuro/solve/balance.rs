//! Whether all the sums can be met at once, if digits were allowed to repeat.
//!
//! Every cell adds to one across and one down sum, so meeting the sums is a flow between runs.
//! Single runs cannot see that a whole region is short by one, and a search would try every way of
//! filling it before it found out. The flow sees it at once, and names the cells round its edge.

use super::board::Board;
use sumsmith_core::{Budget, OutOfBudget};

/// A value for each cell between its least and greatest candidates, mended as those close in.
#[derive(Clone)]
pub(super) struct Balance {
    value: Vec<u8>,
    /// By how much each run's values are over its sum. Always zero for a run without one.
    surplus: Vec<i32>,
    /// Holds every run whose surplus is not zero.
    unsettled: Vec<usize>,
    /// For each run that the current path search has reached, the cell it came by.
    came_by: Vec<Option<u16>>,
    reached: Vec<usize>,
}

impl Balance {
    pub fn new(board: &Board) -> Self {
        let middle = |&set: &u16| (set.trailing_zeros() + set.checked_ilog2().unwrap_or(0)) / 2;
        let value: Vec<u8> = board.candidates.iter().map(|set| middle(set) as u8).collect();
        let surplus = board.runs.iter().map(|run| {
            let total: i32 = run.cells().map(|cell| i32::from(value[cell])).sum();
            run.sum.map_or(0, |sum| total - i32::from(sum))
        });
        Self {
            surplus: surplus.collect(),
            value,
            unsettled: (0..board.runs.len()).collect(),
            came_by: vec![None; board.runs.len()],
            reached: Vec::new(),
        }
    }

    pub fn value(&self, cell: usize) -> u8 {
        self.value[cell]
    }

    /// Brings a white cell's value back within its candidates.
    pub fn follow(&mut self, board: &Board, cell: usize) {
        let (set, value) = (board.candidates[cell], i32::from(self.value[cell]));
        let change = value.clamp(set.trailing_zeros() as i32, set.ilog2() as i32) - value;
        if change != 0 {
            self.shift(board, cell, change);
            self.unsettled.extend(board.runs_through(cell));
        }
    }

    /// Meets every sum again. If that cannot be done, gives cells with digits, one of which would
    /// have to come back for it to be.
    pub fn mend(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Vec<(usize, u16)>>, OutOfBudget> {
        while let Some(&run) = self.unsettled.last() {
            if self.surplus[run] == 0 {
                self.unsettled.pop();
                continue;
            }
            let edge = (!self.pass_on(board, run)).then(|| self.edge(board, run));
            let work = self.reached.len() as u64;
            self.reached.drain(..).for_each(|run| self.came_by[run] = None);
            budget.spend(1 + work / 8)?;
            if edge.is_some() {
                return Ok(edge);
            }
        }
        Ok(None)
    }

    /// How a cell of `run` must change to help `start`: runs that go its way shed what it sheds.
    fn step(&self, board: &Board, start: usize, run: usize) -> i32 {
        let shed = -self.surplus[start].signum();
        if board.runs[run].direction == board.runs[start].direction { shed } else { -shed }
    }

    /// Passes one unit of the surplus of `start`, by the shortest path, to a run that can take it.
    fn pass_on(&mut self, board: &Board, start: usize) -> bool {
        self.came_by[start] = Some(0);
        self.reached.push(start);
        let mut next = 0;
        while let Some(&run) = self.reached.get(next) {
            next += 1;
            let step = self.step(board, start, run);
            for cell in board.runs[run].cells() {
                let crossing = board.crossing(run, cell);
                if board.candidates[cell] & self.beyond(cell, step) == 0
                    || self.came_by[crossing].is_some()
                {
                    continue;
                }
                self.came_by[crossing] = Some(cell as u16);
                self.reached.push(crossing);
                if board.runs[crossing].sum.is_none() || self.surplus[crossing] * step < 0 {
                    let (mut run, mut step) = (crossing, step);
                    while let Some(cell) = self.came_by[run].filter(|_| run != start) {
                        self.shift(board, cell.into(), step);
                        (run, step) = (board.crossing(run, cell.into()), -step);
                    }
                    return true;
                }
            }
        }
        false
    }

    /// The cells that join the reached runs to the rest, with the digits that would let a unit by.
    fn edge(&self, board: &Board, start: usize) -> Vec<(usize, u16)> {
        let mut edge = Vec::new();
        for &run in &self.reached {
            let step = self.step(board, start, run);
            let leads_out = |&cell: &usize| self.came_by[board.crossing(run, cell)].is_none();
            let cells = board.runs[run].cells().filter(leads_out);
            edge.extend(cells.map(|cell| (cell, self.beyond(cell, step))));
        }
        edge
    }

    /// The digits above a cell's value, or for a negative step those below it.
    fn beyond(&self, cell: usize, step: i32) -> u16 {
        if step > 0 { !1 << self.value[cell] } else { (1 << self.value[cell]) - 1 }
    }

    fn shift(&mut self, board: &Board, cell: usize, change: i32) {
        self.value[cell] = (i32::from(self.value[cell]) + change) as u8;
        for run in board.runs_through(cell) {
            self.surplus[run] += board.runs[run].sum.map_or(0, |_| change);
        }
    }
}
