//! Counting solutions without listing them.
//!
//! Open cells that share no run, directly or through others, are independent *parts*, and their
//! counts multiply. Each guess may split a part further, and a part met before is looked up.

use super::{Board, Cause};
use crate::kakuro::{Counted, Puzzle, filter, solve};
use dashu_int::UBig;
use std::collections::HashMap;
use sumsmith_core::{Budget, Grade, OutOfBudget, Status};

/// The bytes that remembered parts may take before they are all forgotten.
const MEMORY: usize = 64 << 20;
/// Larger parts are too unlikely to come again to be worth remembering.
const LARGEST_REMEMBERED: usize = 256;

/// Counts the solutions exactly, or as many as the budget allows.
pub(in crate::kakuro) fn count(puzzle: &Puzzle, budget: &mut Budget) -> Counted {
    let solved = solve(puzzle, budget);
    let is_exact = solved.status != Status::Unknown;
    let mut counted = Counted::new(solved.solutions.len(), is_exact, solved.reason, solved.tried);
    if solved.status == Status::Multiple
        && let Some(board) = Board::new(puzzle)
    {
        let known = solved.solutions[0].cells.iter().map(|cell| 1 << cell.digit().unwrap_or(0));
        let mut counter = Counter {
            known: known.collect(),
            visited: vec![0; board.runs.len()],
            visit: 0,
            board,
            stack: Vec::new(),
            remembered: HashMap::new(),
            bytes: 0,
            tried: 0,
        };
        let total = counter.run(budget);
        counted.exact = total.is_ok();
        counted.count = total.unwrap_or_else(|_| counter.lower_bound().max(counted.count));
        counted.tried += counter.tried;
    }
    counted
}

/// A part whose count is under way: one of its cells takes each of its digits in turn.
struct Frame {
    cells: Vec<u16>,
    key: Option<Box<[u16]>>,
    pivot: usize,
    untried: u16,
    /// The length of the trail before the pivot was set.
    mark: usize,
    /// The count over the digits that are done with.
    total: UBig,
    /// For the present digit: the product over the smaller parts done, and those still to do.
    product: UBig,
    parts: Vec<Vec<u16>>,
    /// Whether the known solution agrees with every guess so far, the present digit included.
    /// Each part still to do then has at least one solution.
    follows_known: bool,
}

/// The search keeps its own stack, since it can be as deep as the grid has cells.
struct Counter {
    board: Board,
    /// One solution.
    known: Vec<u16>,
    stack: Vec<Frame>,
    remembered: HashMap<Box<[u16]>, UBig>,
    bytes: usize,
    /// The last visit that reached each run.
    visited: Vec<u64>,
    visit: u64,
    tried: u64,
}

impl Counter {
    fn run(&mut self, budget: &mut Budget) -> Result<UBig, OutOfBudget> {
        self.board.settle(Grade::Hard, budget)?;
        let open: Vec<u16> = self.board.open_cells().map(|cell| cell as u16).collect();
        let parts = self.split(&open);
        let mut frame = Frame { product: UBig::ONE, parts, follows_known: true, ..self.frame() };
        loop {
            if let Some(part) = frame.parts.pop().filter(|_| !frame.product.is_zero()) {
                let key = self.key(&part);
                if let Some(count) = key.as_ref().and_then(|key| self.remembered.get(key)) {
                    frame.product *= count;
                    continue;
                }
                let pivot = self.pivot(&part);
                let untried = self.board.candidates[pivot];
                let inner = Frame { cells: part, key, pivot, untried, ..self.frame() };
                self.stack.push(std::mem::replace(&mut frame, inner));
            }
            frame.total += std::mem::take(&mut frame.product);
            self.board.undo(frame.mark);
            if frame.untried != 0 {
                if let Err(stop) = self.try_next_digit(&mut frame, budget) {
                    self.stack.push(frame);
                    return Err(stop);
                }
                continue;
            }
            let Some(outer) = self.stack.pop() else { return Ok(frame.total) };
            let done = std::mem::replace(&mut frame, outer);
            frame.product *= &done.total;
            if let Some(key) = done.key {
                self.remember(key, done.total);
            }
        }
    }

    fn frame(&self) -> Frame {
        Frame {
            cells: Vec::new(),
            key: None,
            pivot: 0,
            untried: 0,
            mark: self.board.trail.len(),
            total: UBig::ZERO,
            product: UBig::ZERO,
            parts: Vec::new(),
            follows_known: false,
        }
    }

    fn try_next_digit(
        &mut self,
        frame: &mut Frame,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let known = frame.untried & self.known[frame.pivot];
        let digit = if known != 0 { known } else { frame.untried & frame.untried.wrapping_neg() };
        frame.untried &= !digit;
        frame.follows_known = known != 0 && self.stack.last().is_some_and(|f| f.follows_known);
        self.tried += 1;
        budget.spend(1 + frame.cells.len() as u64 / 16)?;
        self.board.restrict(frame.pivot, digit, Cause::Choice);
        if self.board.settle(Grade::Hard, budget)?.is_none() {
            frame.product = UBig::ONE;
            frame.parts = self.split(&frame.cells);
        }
        Ok(())
    }

    /// The solutions proved by the time the search was stopped.
    fn lower_bound(&self) -> UBig {
        let mut inner = UBig::ZERO;
        for frame in self.stack.iter().rev() {
            if frame.follows_known {
                inner = inner.max(UBig::ONE);
            } else if !frame.parts.is_empty() {
                inner = UBig::ZERO;
            }
            inner = &frame.total + &frame.product * inner;
        }
        inner
    }

    /// The open ones among `cells`, in parts, the smallest last. Each part is in reading order.
    fn split(&mut self, cells: &[u16]) -> Vec<Vec<u16>> {
        let board = &self.board;
        let first_visit = self.visit + 1;
        let (mut parts, mut due) = (Vec::<Vec<u16>>::new(), Vec::new());
        for cell in cells.iter().map(|&cell| usize::from(cell)).filter(|&n| board.is_open(n)) {
            let [across, _] = board.runs_through(cell);
            if self.visited[across] < first_visit {
                self.visit += 1;
                self.visited[across] = self.visit;
                parts.push(Vec::new());
                due.push(across);
                while let Some(run) = due.pop().map(|run| &board.runs[run]) {
                    for cell in run.cells().filter(|&cell| board.is_open(cell)) {
                        let crossing = board.runs_through(cell)[1 - run.direction as usize];
                        if std::mem::replace(&mut self.visited[crossing], self.visit) < first_visit
                        {
                            due.push(crossing);
                        }
                    }
                }
            }
            parts[(self.visited[across] - first_visit) as usize].push(cell as u16);
        }
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        parts
    }

    /// All that a part's count depends on: its cells, their candidates and what is left of their
    /// sums. Placed digits are already gone from the candidates.
    fn key(&mut self, part: &[u16]) -> Option<Box<[u16]>> {
        if part.len() > LARGEST_REMEMBERED {
            return None;
        }
        self.visit += 1;
        let mut key = Vec::with_capacity(4 * part.len() + 1);
        key.push(part.len() as u16);
        key.extend(part);
        for &cell in part {
            key.push(self.board.candidates[usize::from(cell)]);
            for index in self.board.runs_through(cell.into()) {
                let run = &self.board.runs[index];
                if std::mem::replace(&mut self.visited[index], self.visit) != self.visit {
                    key.extend(run.sum.map(|_| filter::digit_sum(self.board.placed(run))));
                }
            }
        }
        Some(key.into())
    }

    fn remember(&mut self, key: Box<[u16]>, count: UBig) {
        self.bytes += 2 * key.len() + 96;
        if self.bytes > MEMORY {
            self.remembered.clear();
            self.bytes = 0;
        }
        self.remembered.insert(key, count);
    }

    /// The first cell along the part's longer side. Sweeping that way keeps the border between
    /// done and undone short, so that the same remainders come up again.
    fn pivot(&self, part: &[u16]) -> usize {
        let cells = part.iter().map(|&cell| usize::from(cell));
        let (first, last) = (usize::from(part[0]), usize::from(part[part.len() - 1]));
        let columns = self.board.runs[self.board.runs_through(first)[1]].stride;
        let leftmost = cells.clone().min_by_key(|cell| cell % columns).unwrap_or(first);
        let width = cells.map(|cell| cell % columns - leftmost % columns).max().unwrap_or(0);
        if width > last / columns - first / columns { leftmost } else { first }
    }
}
