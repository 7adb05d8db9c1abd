//! The candidates of a grid whose clues come and go.
//!
//! Each run logs the digits that it strikes out, with the time. A clue is withdrawn by undoing its
//! run's log, and whatever the crossing runs did after seeing those strikes. Every technique is
//! monotone, so filtering those runs again gives exactly what solving from nothing would.

use super::memo::Memo;
use crate::kakuro::filter::{MAX_RUN, is_single};
use crate::kakuro::{Direction, Mask, Puzzle};
use std::collections::VecDeque;
use std::ops::Range;
use sumsmith_core::{DigitSet, Grade};

/// The candidates of one run's cells.
pub(super) type Line = [u16; MAX_RUN];

/// A cell, seen from one of its runs.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub cell: u16,
    /// The cell's other run.
    pub crossing: u16,
}

#[derive(Clone, Copy, Default)]
struct Strike {
    time: u32,
    link: Link,
    digits: u16,
}

#[derive(Clone, Copy, Default)]
struct RunState {
    first_link: u32,
    length: u8,
    /// Zero while the run has no clue.
    sum: u16,
    clued_at: u32,
    /// The run's part of the log.
    log_start: u32,
    log_end: u32,
    queued: bool,
    touched: bool,
}

impl RunState {
    fn log(self) -> Range<usize> {
        self.log_start as usize..self.log_end as usize
    }
}

/// What a board's runs held when they were last saved.
pub(super) struct Saved {
    runs: Vec<RunState>,
    candidates: Vec<u16>,
    log: Vec<Strike>,
}

/// A mask with clues on some of its runs, filtered by the techniques of one rung.
pub(super) struct Board {
    blank: Puzzle,
    rung: Grade,
    runs: Vec<RunState>,
    links: Vec<Link>,
    /// By the cell's index in the puzzle.
    candidates: Vec<u16>,
    log: Vec<Strike>,
    clock: u32,
    queue: VecDeque<u16>,
    touched: Vec<u16>,
    undoing: Vec<(u16, u32)>,
    pub memo: Memo,
}

impl Board {
    /// A board with no clues. No run of the mask may be longer than there are digits.
    pub fn new(mask: &Mask, base: u8, rung: Grade) -> Self {
        let blank = mask.blank_grid(base);
        let lines = blank.runs();
        let mut runs_at = vec![[0; 2]; blank.cells.len()];
        for (index, line) in lines.iter().enumerate() {
            line.cells().for_each(|cell| runs_at[cell][line.direction as usize] = index as u16);
        }
        let digits = u32::from(base - 1);
        let mut links = Vec::with_capacity(2 * blank.cells.len());
        let mut runs = Vec::with_capacity(lines.len());
        for line in &lines {
            let (first_link, length) = (links.len() as u32, line.length as u8);
            let (log_start, log_end) = (first_link * digits, first_link * digits);
            runs.push(RunState { first_link, length, log_start, log_end, ..RunState::default() });
            let other = usize::from(line.direction == Direction::Across);
            let link = |cell: usize| Link { cell: cell as u16, crossing: runs_at[cell][other] };
            links.extend(line.cells().map(link));
        }
        let all = DigitSet::nonzero(base).bits();
        Self {
            candidates: vec![all; blank.cells.len()],
            log: vec![Strike::default(); links.len() * digits as usize],
            clock: 0,
            queue: VecDeque::with_capacity(runs.len()),
            touched: Vec::with_capacity(runs.len()),
            undoing: Vec::new(),
            memo: Memo::default(),
            blank,
            rung,
            runs,
            links,
        }
    }

    /// Every digit of the base.
    pub fn digits(&self) -> u16 {
        DigitSet::nonzero(self.blank.base).bits()
    }

    pub fn rung(&self) -> Grade {
        self.rung
    }

    pub fn run_count(&self) -> usize {
        self.runs.len()
    }

    pub fn white_count(&self) -> usize {
        self.links.len() / 2
    }

    #[inline]
    pub fn links(&self, run: usize) -> &[Link] {
        let RunState { first_link, length, .. } = self.runs[run];
        &self.links[first_link as usize..][..usize::from(length)]
    }

    /// The run's clue, if it has one.
    #[inline]
    pub fn sum(&self, run: usize) -> Option<u16> {
        Some(self.runs[run].sum).filter(|&sum| sum != 0)
    }

    #[inline]
    pub fn candidates(&self, link: Link) -> u16 {
        self.candidates[usize::from(link.cell)]
    }

    /// The candidates of every cell, by its index in the puzzle.
    pub fn all_candidates(&self) -> &[u16] {
        &self.candidates
    }

    /// The run's cells that still have a choice of digits.
    #[inline]
    pub fn open_links(&self, run: usize) -> impl Iterator<Item = Link> {
        self.links(run).iter().copied().filter(|&link| !is_single(self.candidates(link)))
    }

    #[inline]
    pub fn is_settled(&self, run: usize) -> bool {
        self.open_links(run).next().is_none()
    }

    /// A run whose clue or candidates may have changed since it was last handed out.
    #[inline]
    pub fn next_touched(&mut self) -> Option<usize> {
        let run = usize::from(self.touched.pop()?);
        self.runs[run].touched = false;
        Some(run)
    }

    /// Gives a clue to a run that has none, and follows it through. A clue that leads to a
    /// contradiction leaves no trace, and the answer is false.
    pub fn try_clue(&mut self, run: usize, sum: u16) -> bool {
        self.set_clue(run, sum);
        let holds = self.propagate();
        if !holds {
            self.take_back(run);
        }
        holds
    }

    /// Undoes the last thing done, which must be the giving of this run's clue.
    pub fn take_back(&mut self, run: usize) {
        self.withdraw(run);
        self.clear_queue();
    }

    /// Gives a clue to a run that has none. [`Self::propagate`] must follow.
    pub fn set_clue(&mut self, run: usize, sum: u16) {
        self.clock += 1;
        (self.runs[run].sum, self.runs[run].clued_at) = (sum, self.clock);
        self.wake(run as u16);
    }

    /// Removes a run's clue and all that came of it. [`Self::propagate`] must follow.
    pub fn withdraw(&mut self, run: usize) {
        if std::mem::take(&mut self.runs[run].sum) != 0 {
            self.undo(run as u16, self.runs[run].clued_at);
        }
    }

    /// The board as it is, with no run waiting or touched.
    pub fn saved(&self) -> Saved {
        Saved {
            runs: self.runs.clone(),
            candidates: self.candidates.clone(),
            log: self.log.clone(),
        }
    }

    /// Brings a saved board up to date. `runs` are all that were touched since.
    pub fn save(&self, runs: &[usize], saved: &mut Saved) {
        for &run in runs {
            let (state, log) = (self.runs[run], self.runs[run].log());
            saved.runs[run] = state;
            saved.log[log.clone()].copy_from_slice(&self.log[log]);
            for cell in self.links(run).iter().map(|link| usize::from(link.cell)) {
                saved.candidates[cell] = self.candidates[cell];
            }
        }
    }

    /// Goes back to a saved board, far sooner than by changing the clues back.
    pub fn restore(&mut self, runs: &[usize], saved: &Saved) {
        for &run in runs {
            let (state, log) = (saved.runs[run], saved.runs[run].log());
            self.runs[run] = state;
            self.log[log.clone()].copy_from_slice(&saved.log[log]);
            for link in &self.links[state.first_link as usize..][..state.length.into()] {
                self.candidates[usize::from(link.cell)] = saved.candidates[usize::from(link.cell)];
            }
        }
    }

    /// Puts a digit in one of a run's cells, unless that leads to a contradiction. No clue may be
    /// withdrawn afterwards.
    pub fn try_digit(&mut self, run: usize, link: Link, digit: usize) -> bool {
        self.clock += 1;
        let time = self.clock;
        self.strike(run, link, self.candidates(link) & !(1 << digit));
        self.wake(run as u16);
        let holds = self.propagate();
        if !holds {
            self.undo(run as u16, time);
            self.clear_queue();
        }
        holds
    }

    /// Filters the runs that are waiting until nothing changes. False at a contradiction.
    pub fn propagate(&mut self) -> bool {
        while let Some(run) = self.queue.pop_front() {
            let run = usize::from(run);
            self.runs[run].queued = false;
            let RunState { first_link, length, sum, .. } = self.runs[run];
            let mut line = self.line(run, &self.candidates);
            // The higher rungs find next to nothing more in a run with no clue.
            let rung = if sum == 0 { Grade::Easy } else { self.rung };
            if !self.narrow(rung, run, &mut line) {
                return false;
            }
            self.clock += 1;
            for (offset, &kept) in line[..usize::from(length)].iter().enumerate() {
                let link = self.links[first_link as usize + offset];
                if kept != self.candidates(link) {
                    self.strike(run, link, self.candidates(link) ^ kept);
                }
            }
        }
        true
    }

    /// A run's cells, read from the board's own candidates or from others.
    #[inline]
    pub fn line(&self, run: usize, candidates: &[u16]) -> Line {
        let mut line = Line::default();
        for (slot, link) in line.iter_mut().zip(self.links(run)) {
            *slot = candidates[usize::from(link.cell)];
        }
        line
    }

    /// Filters a copy of a run's cells by its clue. False if they cannot be filled.
    #[inline]
    pub fn narrow(&mut self, rung: Grade, run: usize, line: &mut Line) -> bool {
        let length = usize::from(self.runs[run].length);
        self.memo.narrow(rung, self.sum(run), self.digits(), line, length)
    }

    /// The grid with a digit wherever only one is left, and the sums of those digits.
    pub fn solution(&self) -> Puzzle {
        self.filled(&self.candidates)
    }

    /// The same for other candidates.
    pub fn filled(&self, candidates: &[u16]) -> Puzzle {
        self.blank
            .with_digits(|cell| DigitSet::from_bits(candidates[cell]).only())
            .with_sums_read_off()
    }

    #[inline]
    fn strike(&mut self, run: usize, link: Link, digits: u16) {
        self.candidates[usize::from(link.cell)] ^= digits;
        self.log[self.runs[run].log_end as usize] = Strike { time: self.clock, link, digits };
        self.runs[run].log_end += 1;
        // The easy rung, and so a run with no clue, sees nothing of a cell until it is placed.
        let sees_more = self.rung > Grade::Easy && self.sum(usize::from(link.crossing)).is_some();
        if sees_more || is_single(self.candidates(link)) {
            self.wake(link.crossing);
        } else {
            self.touch(link.crossing);
        }
    }

    /// Undoes a run's strikes from a time on, and every strike that may rest on them.
    fn undo(&mut self, run: u16, since: u32) {
        self.undoing.push((run, since));
        while let Some((run, since)) = self.undoing.pop() {
            self.wake(run);
            let state = &mut self.runs[usize::from(run)];
            while state.log_end > state.log_start {
                let strike = self.log[state.log_end as usize - 1];
                if strike.time < since {
                    break;
                }
                state.log_end -= 1;
                self.candidates[usize::from(strike.link.cell)] |= strike.digits;
                self.undoing.push((strike.link.crossing, strike.time));
            }
        }
    }

    #[inline]
    fn wake(&mut self, run: u16) {
        let state = &mut self.runs[usize::from(run)];
        if !std::mem::replace(&mut state.queued, true) {
            self.queue.push_back(run);
            self.touch(run);
        }
    }

    #[inline]
    fn touch(&mut self, run: u16) {
        if !std::mem::replace(&mut self.runs[usize::from(run)].touched, true) {
            self.touched.push(run);
        }
    }

    fn clear_queue(&mut self) {
        while let Some(run) = self.queue.pop_front() {
            self.runs[usize::from(run)].queued = false;
        }
    }
}
