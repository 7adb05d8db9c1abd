//! The techniques of a higher rung on one part of a board whose solution is known.
//!
//! Grading the whole puzzle after each small change would make large grids quadratic.

use super::board::{Board, Link};
use crate::kakuro::filter::{MAX_RUN, bits, count, is_single};
use crate::kakuro::ladder::ROUNDS;
use sumsmith_core::{Budget, Grade, OutOfBudget};

/// Scratch space, kept from one question to the next.
pub(super) struct WhatIf {
    rung: Grade,
    candidates: Vec<u16>,
    /// The runs that the next round filters.
    frontier: Vec<u16>,
    /// What this round has found, held back until the round is over.
    narrowed: Vec<(Link, u16)>,
    /// Cells as they were before the assumption.
    trail: Vec<(u16, u16)>,
}

impl WhatIf {
    pub fn new(rung: Grade) -> Self {
        Self { rung, candidates: vec![], frontier: vec![], narrowed: vec![], trail: vec![] }
    }

    /// Whether the rung settles these runs and all the open runs joined to them. A yes is certain;
    /// a no may only mean that it would have been slow to tell.
    pub fn settles(
        &mut self,
        board: &mut Board,
        runs: &[usize],
        solution: &[u16],
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let mut open = open_cells_joined_to(board, runs);
        board.all_candidates().clone_into(&mut self.candidates);
        if self.rung < Grade::Expert {
            self.frontier.extend(runs.iter().map(|&run| run as u16));
            self.spread(board, usize::MAX);
            self.trail.clear();
            return Ok(open
                .iter()
                .all(|(_, link)| is_single(self.candidates[usize::from(link.cell)])));
        }
        // Assumptions about cells with more than two digits are slow to follow, and seldom fail. Only a
        // tiny grid, where few changes raise the grade, needs them.
        let widest = if board.white_count() <= 16 { MAX_RUN } else { 2 };
        while !open.is_empty() {
            // Cells with few candidates give way soonest.
            open.sort_by_key(|(_, link)| count(self.candidates[usize::from(link.cell)]));
            let mut progress = false;
            for &(run, link) in &open {
                let cell = usize::from(link.cell);
                if count(self.candidates[cell]) > widest {
                    continue;
                }
                for digit in bits(self.candidates[cell] & !solution[cell]) {
                    if self.candidates[cell] >> digit & 1 == 0 {
                        continue;
                    }
                    budget.spend(1)?;
                    let assumed = 1 << digit;
                    let refuted = !self.follow(board, run, link, assumed, ROUNDS);
                    while let Some((cell, before)) = self.trail.pop() {
                        self.candidates[usize::from(cell)] = before;
                    }
                    if refuted {
                        self.follow(board, run, link, self.candidates[cell] ^ assumed, usize::MAX);
                        self.trail.clear();
                        progress = true;
                    }
                }
            }
            if !progress {
                return Ok(false);
            }
            open.retain(|(_, link)| !is_single(self.candidates[usize::from(link.cell)]));
        }
        Ok(true)
    }

    /// Narrows a cell, then applies rounds of the hard technique. False at a contradiction.
    fn follow(&mut self, board: &mut Board, run: u16, link: Link, to: u16, rounds: usize) -> bool {
        self.frontier.clear();
        self.frontier.push(run);
        self.narrow_cell(link, to);
        self.spread(board, rounds)
    }

    fn spread(&mut self, board: &mut Board, rounds: usize) -> bool {
        for _ in 0..rounds {
            if self.frontier.is_empty() {
                break;
            }
            self.narrowed.clear();
            while let Some(run) = self.frontier.pop() {
                let run = usize::from(run);
                let mut line = board.line(run, &self.candidates);
                if !board.narrow(self.rung, run, &mut line) {
                    return false;
                }
                let held = |link: &Link| self.candidates[usize::from(link.cell)];
                let cells = board.links(run).iter().copied().zip(line);
                self.narrowed.extend(cells.filter(|(link, kept)| *kept != held(link)));
            }
            for index in 0..self.narrowed.len() {
                let (link, kept) = self.narrowed[index];
                if !self.narrow_cell(link, kept) {
                    return false;
                }
            }
        }
        true
    }

    fn narrow_cell(&mut self, link: Link, to: u16) -> bool {
        let cell = &mut self.candidates[usize::from(link.cell)];
        self.trail.push((link.cell, *cell));
        *cell &= to;
        if !self.frontier.contains(&link.crossing) {
            self.frontier.push(link.crossing);
        }
        *cell != 0
    }
}

/// The open cells that can be reached from these runs, each once, with one of its runs.
fn open_cells_joined_to(board: &Board, runs: &[usize]) -> Vec<(u16, Link)> {
    let mut seen = vec![false; board.run_count()];
    let (mut waiting, mut cells) = (runs.to_vec(), Vec::new());
    while let Some(run) = waiting.pop() {
        if !std::mem::replace(&mut seen[run], true) {
            for link in board.open_links(run).filter(|link| !seen[usize::from(link.crossing)]) {
                cells.push((run as u16, link));
                waiting.push(usize::from(link.crossing));
            }
        }
    }
    cells
}
