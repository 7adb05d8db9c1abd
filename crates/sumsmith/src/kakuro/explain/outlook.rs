//! Everything that each rung could rule out, worked out ahead of what the reader is told.
//!
//! Most eliminations never lead anywhere. So each rung above easy runs ahead on its own copy of the
//! candidates and logs its moves, until some cell is down to one digit. Only the moves which that
//! cell rests on are then told.

use super::sheet::Sheet;
use crate::kakuro::filter::{self, bits, count, is_single};
use crate::kakuro::ladder::{ROUNDS, Trial};
use crate::kakuro::solve::Board;
use sumsmith_core::{Budget, Grade, OutOfBudget};

/// The rungs that have a layer.
pub(super) const RUNGS: [Grade; 3] = [Grade::Medium, Grade::Hard, Grade::Expert];
const MEDIUM: usize = 0;
const HARD: usize = 1;
pub(super) const EXPERT: usize = 2;

/// A move's place in the logs. A move rests only on moves with smaller keys.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(u32);

impl Key {
    const NEVER: Self = Self(u32::MAX);

    fn new(layer: usize, index: usize) -> Self {
        Self((layer << 28 | index) as u32)
    }
}

/// How a move took candidates from its cell.
#[derive(Clone, Copy)]
pub(super) enum Move {
    /// No filling of the run uses them.
    Unused { run: usize },
    /// The run needs another digit, which only this cell can hold.
    Needed { run: usize, digit: u16 },
    /// Assuming the digit fails, starting from this one of the `snapshots`.
    Refuted { snapshot: usize },
}

/// The candidates as far as one rung, and those below it, have got.
#[derive(Clone, Default)]
struct Layer {
    candidates: Vec<u16>,
    due: Vec<usize>,
    is_due: Vec<bool>,
    /// Cells that are down to one digit here, the latest last. Some have since been placed.
    found: Vec<usize>,
    log: Vec<(usize, Move)>,
}

impl Layer {
    fn narrow(&mut self, board: &Board, cell: usize, kept: u16) {
        if self.candidates[cell] & !kept != 0 {
            self.candidates[cell] &= kept;
            self.wake(board, cell);
            if is_single(self.candidates[cell]) {
                self.found.push(cell);
            }
        }
    }

    fn wake(&mut self, board: &Board, cell: usize) {
        for run in board.runs_through(cell) {
            if !std::mem::replace(&mut self.is_due[run], true) {
                self.due.push(run);
            }
        }
    }
}

pub(super) struct Outlook {
    /// The medium and hard layers last. The expert layer is there only while it is in use.
    layers: Vec<Layer>,
    /// The first move that takes each digit from each cell.
    lost_by: Vec<[Key; 16]>,
    pub snapshots: Vec<Board>,
}

impl Outlook {
    /// Starts from a sheet on which no easy step is left.
    pub fn new(sheet: &Sheet) -> Self {
        let runs = sheet.board.runs.len();
        let layer = Layer {
            candidates: sheet.board.candidates.clone(),
            due: (0..runs).rev().collect(),
            is_due: vec![true; runs],
            ..Layer::default()
        };
        let lost_by = vec![[Key::NEVER; 16]; layer.candidates.len()];
        Self { layers: vec![layer.clone(), layer], lost_by, snapshots: Vec::new() }
    }

    /// Takes in what the reader has learned since the last call.
    pub fn follow(&mut self, sheet: &mut Sheet) {
        if self.layers.len() > EXPERT {
            for (cell, _) in self.layers.remove(EXPERT).log {
                let stale = self.lost_by[cell].iter_mut().filter(|k| **k >= Key::new(EXPERT, 0));
                stale.for_each(|key| *key = Key::NEVER);
            }
            self.snapshots.clear();
        }
        for cell in sheet.changed.drain(..) {
            for layer in &mut self.layers {
                layer.narrow(&sheet.board, cell, sheet.board.candidates[cell]);
                if !sheet.is_empty[cell] {
                    layer.wake(&sheet.board, cell);
                }
            }
        }
    }

    /// Up to `most` empty cells that a layer brings down to one digit, with that digit, the latest
    /// first. The layers below must have found none.
    pub fn find(
        &mut self,
        layer: usize,
        sheet: &Sheet,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<(usize, u16)>, OutOfBudget> {
        if layer == EXPERT {
            self.layers.push(Layer { log: Vec::new(), ..self.layers[HARD].clone() });
        }
        loop {
            for run in std::mem::take(&mut self.layers[layer].due) {
                budget.spend(1)?;
                self.layers[layer].is_due[run] = false;
                self.examine(layer, sheet, run);
            }
            let Layer { found, candidates, due, .. } = &mut self.layers[layer];
            found.retain(|&cell| sheet.is_empty[cell]);
            if !found.is_empty() {
                let latest = found.iter().rev().take(most);
                return Ok(latest.map(|&cell| (cell, candidates[cell])).collect());
            }
            if due.is_empty() && !(layer == EXPERT && self.try_assumptions(sheet, most, budget)?) {
                return Ok(Vec::new());
            }
        }
    }

    /// The move that first takes `digit` from `cell`.
    pub fn lost_by(&self, cell: usize, digit: usize) -> Key {
        self.lost_by[cell][digit]
    }

    /// A move and its cell.
    pub fn logged(&self, Key(key): Key) -> (usize, Move) {
        self.layers[key as usize >> 28].log[key as usize % (1 << 28)]
    }

    /// Those of a cell's `candidates` that the moves before `key` leave it.
    pub fn left_before(&self, key: Key, cell: usize, candidates: u16) -> u16 {
        let left = bits(candidates).filter(|&digit| self.lost_by[cell][digit] >= key);
        left.fold(0, |all, digit| all | 1 << digit)
    }

    fn examine(&mut self, layer: usize, sheet: &Sheet, run: usize) {
        let rest = sheet.rest[run];
        let mut cells = [0; filter::MAX_RUN];
        let cells = &mut cells[..count(rest.open)];
        let (mut once, mut twice) = (0, 0);
        for (slot, cell) in cells.iter_mut().zip(sheet.open_cells(run)) {
            *slot = self.layers[layer].candidates[cell];
            if is_single(*slot) {
                // The run waits until the reader has been told of this digit.
                return;
            }
            twice |= once & *slot;
            once |= *slot;
        }
        if layer > MEDIUM || (cells.len() == 2 && rest.sum.is_some()) {
            filter::hard(rest.sum, sheet.board.digits, cells);
            for (cell, &kept) in sheet.open_cells(run).zip(&*cells) {
                self.log(layer, sheet, cell, kept, Move::Unused { run });
            }
        } else {
            for (cell, &candidates) in sheet.open_cells(run).zip(&*cells) {
                let digit = candidates & rest.reach.needed & !twice;
                if digit != 0 {
                    self.log(layer, sheet, cell, digit, Move::Needed { run, digit });
                }
            }
        }
    }

    /// Logs the candidates that fail when assumed. False if none does.
    fn try_assumptions(
        &mut self,
        sheet: &Sheet,
        most: usize,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let mut board = sheet.board.clone();
        board.candidates.clone_from(&self.layers[EXPERT].candidates);
        let mut open: Vec<usize> = board.open_cells().collect();
        open.sort_by_key(|&cell| count(board.candidates[cell]));
        let (mut trial, logged) = (Trial::default(), self.layers[EXPERT].log.len());
        let refuted = Move::Refuted { snapshot: self.snapshots.len() };
        for cell in open {
            let found = self.layers[EXPERT].found.len();
            if found >= most || (found > 0 && count(board.candidates[cell]) > 2) {
                break;
            }
            for digit in bits(board.candidates[cell]) {
                if trial.refutes(&mut board, cell, digit, ROUNDS, budget)? {
                    self.log(EXPERT, sheet, cell, !(1 << digit), refuted);
                }
            }
        }
        self.snapshots.push(board);
        Ok(self.layers[EXPERT].log.len() > logged)
    }

    fn log(&mut self, layer: usize, sheet: &Sheet, cell: usize, kept: u16, how: Move) {
        let lost = self.layers[layer].candidates[cell] & !kept;
        if lost != 0 {
            let key = Key::new(layer, self.layers[layer].log.len());
            bits(lost).for_each(|digit| self.lost_by[cell][digit] = key);
            self.layers[layer].log.push((cell, how));
            self.layers[layer..].iter_mut().for_each(|up| up.narrow(&sheet.board, cell, kept));
        }
    }
}
