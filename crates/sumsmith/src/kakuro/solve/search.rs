//! A search that learns from its dead ends.
//!
//! Plain backtracking drowns on a large grid: a wrong guess in one corner is undone only after
//! every guess made since, anywhere, has been tried both ways. So each dead end is traced back to
//! the few lost candidates that caused it, and becomes a *clause*: a list of cells, one of which
//! must take a digit from the set beside it. The search then jumps back to where that first bites.
//! A dead end is a run with no filling, a clause with no cell left, or a [`Balance`] past mending.

use super::agenda::Agenda;
use super::balance::Balance;
use super::board::{Board, Cause};
use crate::kakuro::filter::{self, bits, is_single};
use std::cmp::Reverse;
use sumsmith_core::{Budget, Grade, OutOfBudget};

/// Clauses kept before the less useful half is first dropped.
const FIRST_CLAUSE_LIMIT: usize = 4000;
/// The limit grows to this, which bounds the memory.
const LAST_CLAUSE_LIMIT: usize = 100_000;

/// "This cell takes one of these digits."
#[derive(Clone, Copy)]
struct Term {
    cell: u16,
    digits: u16,
}

/// At least one term holds. The first two are watched.
struct Clause {
    terms: Vec<Term>,
    /// How many guesses it ties together: the fewer the more useful. Zero is never dropped.
    spread: usize,
}

/// How a turn of the search ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    /// The board holds a solution not given before.
    Found,
    NoMore,
    GaveUp,
}

/// Finds the solutions of a board one after another.
pub(super) struct Search {
    pub board: Board,
    pub balance: Balance,
    /// Where each standing guess is on the trail. A *level* is a number of guesses.
    guesses: Vec<usize>,
    /// How much of the trail the clauses have seen.
    seen: usize,
    /// The level at which each cell lost each digit.
    lost_at: Vec<[u16; 16]>,
    /// The candidates before any guess.
    root: Vec<u16>,
    /// The digit that each cell last held, tried first so that a jump loses little work.
    last_held: Vec<u16>,
    clauses: Vec<Clause>,
    clause_limit: usize,
    /// For each cell, the clauses that watch it, with the digits of their term.
    watchers: Vec<Vec<(u32, u16)>>,
    /// The clause being worked out: the lost digits of each cell that are to blame.
    blamed: Vec<u16>,
    suspects: Vec<usize>,
    agenda: Agenda,
    restarts: u64,
    dead_ends: u64,
    at_solution: bool,
}

impl Search {
    /// Starts from a board on which the hard rung has settled. A solution fills `cells`, and
    /// `last_held` gives the digits to try first.
    pub fn new(
        mut board: Board,
        mut balance: Balance,
        cells: &[usize],
        last_held: Vec<u16>,
    ) -> Self {
        board.trail.clear();
        let white = (0..board.candidates.len()).filter(|&cell| board.candidates[cell] != 0);
        white.for_each(|cell| balance.follow(&board, cell));
        let size = board.candidates.len();
        Self {
            guesses: Vec::new(),
            seen: 0,
            lost_at: vec![[0; 16]; size],
            root: board.candidates.clone(),
            last_held,
            clauses: Vec::new(),
            clause_limit: FIRST_CLAUSE_LIMIT,
            watchers: vec![Vec::new(); size],
            blamed: vec![0; size],
            suspects: Vec::new(),
            agenda: Agenda::new(size, cells),
            restarts: 0,
            dead_ends: 0,
            at_solution: false,
            board,
            balance,
        }
    }

    /// Looks for the next solution, through at most `allowance` dead ends. Adds its guesses to
    /// `tried`.
    pub fn advance(
        &mut self,
        mut allowance: u64,
        tried: &mut u64,
        budget: &mut Budget,
    ) -> Result<Outcome, OutOfBudget> {
        if std::mem::take(&mut self.at_solution) {
            for level in 0..self.guesses.len() {
                let cell = usize::from(self.board.trail[self.guesses[level]].cell);
                self.blame(cell, !self.board.candidates[cell]);
            }
            if !self.learn(true, budget)? {
                return Ok(Outcome::NoMore);
            }
        }
        loop {
            if !self.propagate(budget)? {
                self.dead_ends += 1;
                if !self.learn(false, budget)? {
                    return Ok(Outcome::NoMore);
                }
                let Some(left) = allowance.checked_sub(1) else { return Ok(Outcome::GaveUp) };
                allowance = left;
            } else if self.dead_ends >= self.patience() {
                self.restart();
            } else if let Some(cell) = self.agenda.first(|cell| self.board.is_open(cell)) {
                *tried += 1;
                self.guesses.push(self.board.trail.len());
                self.board.restrict(cell, self.likely_digit(cell), Cause::Choice);
            } else {
                self.at_solution = true;
                return Ok(Outcome::Found);
            }
        }
    }

    /// The digit last held, or else the one that upsets the balance least.
    fn likely_digit(&self, cell: usize) -> u16 {
        let candidates = self.board.candidates[cell];
        if candidates & self.last_held[cell] != 0 {
            return self.last_held[cell];
        }
        let aim = usize::from(self.balance.value(cell));
        bits(candidates).min_by_key(|digit| digit.abs_diff(aim)).map_or(0, |digit| 1 << digit)
    }

    /// Applies runs, clauses and the balance until none has more. At a dead end, lays the blame.
    fn propagate(&mut self, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        loop {
            let stuck = self.board.settle(Grade::Hard, budget)?;
            let fresh = self.seen..self.board.trail.len();
            self.note_losses();
            if let Some(run) = stuck {
                self.blame_run(run, None, budget)?;
                return Ok(false);
            }
            if fresh.is_empty() {
                let Some(edge) = self.balance.mend(&self.board, budget)? else { return Ok(true) };
                edge.into_iter().for_each(|(cell, digits)| self.blame(cell, digits));
                return Ok(false);
            }
            for change in fresh {
                let cell = usize::from(self.board.trail[change].cell);
                budget.spend(self.watchers[cell].len() as u64 / 16)?;
                if let Some(clause) = self.visit_watchers(cell) {
                    self.note_losses();
                    self.blame_clause(clause, None);
                    return Ok(false);
                }
            }
        }
    }

    fn note_losses(&mut self) {
        for change in &self.board.trail[self.seen..] {
            let cell = usize::from(change.cell);
            for digit in bits(change.before & !self.board.candidates[cell]) {
                self.lost_at[cell][digit] = self.guesses.len() as u16;
            }
            self.balance.follow(&self.board, cell);
            if self.guesses.is_empty() {
                self.root[cell] = self.board.candidates[cell];
            }
        }
        self.seen = self.board.trail.len();
    }

    /// Finds new terms to watch for the clauses that `cell` has let down, or enforces their last.
    /// Gives a clause that has no term left.
    fn visit_watchers(&mut self, cell: usize) -> Option<u32> {
        let mut next = 0;
        while let Some(&(clause, digits)) = self.watchers[cell].get(next) {
            next += 1;
            let candidates = &self.board.candidates;
            if candidates[cell] & digits != 0 {
                continue;
            }
            let terms = &mut self.clauses[clause as usize].terms;
            if usize::from(terms[0].cell) == cell {
                terms.swap(0, 1);
            }
            let other = terms[0];
            let left = candidates[usize::from(other.cell)];
            if left & !other.digits == 0 {
                continue;
            }
            let is_alive = |term: Term| candidates[usize::from(term.cell)] & term.digits != 0;
            if let Some(alive) = (2..terms.len()).find(|&n| is_alive(terms[n])) {
                terms.swap(1, alive);
                self.watchers[usize::from(terms[1].cell)].push((clause, terms[1].digits));
                next -= 1;
                self.watchers[cell].swap_remove(next);
            } else if left & other.digits == 0 {
                return Some(clause);
            } else {
                self.board.restrict(other.cell.into(), other.digits, Cause::Clause(clause));
            }
        }
        None
    }

    fn blame(&mut self, cell: usize, lost: u16) {
        let lost = lost & self.root[cell];
        if lost != 0 && self.blamed[cell] == 0 && !self.suspects.contains(&cell) {
            self.suspects.push(cell);
        }
        self.blamed[cell] |= lost;
    }

    fn blame_clause(&mut self, clause: u32, except: Option<usize>) {
        for n in 0..self.clauses[clause as usize].terms.len() {
            let Term { cell, digits } = self.clauses[clause as usize].terms[n];
            if Some(cell.into()) != except {
                self.blame(cell.into(), digits);
            }
        }
    }

    /// Blames the losses that leave a run no filling, or none with these digits in this cell. A
    /// candidate that would not help if it came back is not to blame.
    fn blame_run(
        &mut self,
        run: usize,
        assumed: Option<(usize, u16)>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let run = self.board.runs[run];
        budget.spend(run.length as u64)?;
        let mut cells = self.board.read(&run);
        let mut others = Vec::with_capacity(run.length);
        for (place, cell) in run.cells().enumerate() {
            match assumed {
                Some((subject, digits)) if subject == cell => cells[place] = digits,
                _ if cells[place] != self.root[cell] => others.push((place, cell)),
                _ => {}
            }
        }
        // The latest losses are excused first, so that the jump is long.
        others.sort_by_key(|&(place, cell)| {
            Reverse(self.level_of(cell, self.root[cell] & !cells[place]))
        });
        for (place, cell) in others {
            cells[place] = self.root[cell];
            let mut trial = cells;
            let fits = filter::hard(run.sum, self.board.digits, &mut trial[..run.length]);
            let helpful = if fits { trial[place] } else { 0 };
            cells[place] &= !helpful;
            self.blame(cell, helpful);
        }
        Ok(())
    }

    /// The level at which the last of these digits was lost.
    fn level_of(&self, cell: usize, lost: u16) -> usize {
        bits(lost).map(|digit| self.lost_at[cell][digit]).max().unwrap_or(0).into()
    }

    /// Traces the blame back until one cell bears all that is left of it at the latest level, then
    /// jumps back and enforces the clause. False if no guess is to blame.
    fn learn(&mut self, keep: bool, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let mut levels = Vec::new();
        loop {
            budget.spend(1 + self.suspects.len() as u64 / 16)?;
            levels.clear();
            let blamed = self.suspects.iter().filter(|&&cell| self.blamed[cell] != 0);
            levels.extend(blamed.map(|&cell| (self.level_of(cell, self.blamed[cell]), cell)));
            let Some(&(latest @ 1.., _)) = levels.iter().max() else { return Ok(false) };
            if levels.iter().filter(|&&(level, _)| level == latest).count() == 1 {
                break;
            }
            self.trace_last_loss(budget)?;
        }
        levels.sort_unstable_by_key(|&entry| Reverse(entry));
        let term =
            |&(_, cell): &(usize, usize)| Term { cell: cell as u16, digits: self.blamed[cell] };
        let terms: Vec<Term> = levels.iter().map(term).collect();
        self.suspects.iter().for_each(|&cell| self.blamed[cell] = 0);
        self.agenda.promote(&mut self.suspects);
        self.suspects.clear();
        self.jump_back(levels.get(1).map_or(0, |&(level, _)| level));
        let cause = Cause::Clause(self.clauses.len() as u32);
        self.board.restrict(terms[0].cell.into(), terms[0].digits, cause);
        if terms.len() > 1 {
            levels.dedup_by_key(|&mut (level, _)| level);
            self.add(Clause { terms, spread: if keep { 0 } else { levels.len() } });
        }
        Ok(true)
    }

    /// Undoes changes up to the last one that is blamed, and passes its blame to its cause.
    fn trace_last_loss(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        while let Some((cell, cause)) = self.undo_last() {
            let digits = self.blamed[cell] & self.board.candidates[cell];
            if digits != 0 {
                self.blamed[cell] &= !digits;
                match cause {
                    Cause::Run(run) => self.blame_run(run.into(), Some((cell, digits)), budget)?,
                    Cause::Clause(clause) => self.blame_clause(clause, Some(cell)),
                    Cause::Choice => unreachable!("a guess is the first change of its level"),
                }
                break;
            }
        }
        Ok(())
    }

    fn undo_last(&mut self) -> Option<(usize, Cause)> {
        let change = self.board.trail.pop()?;
        let cell = usize::from(change.cell);
        let held = std::mem::replace(&mut self.board.candidates[cell], change.before);
        if is_single(held) {
            self.last_held[cell] = held;
            self.agenda.reopen(cell);
        }
        Some((cell, change.cause))
    }

    fn jump_back(&mut self, level: usize) {
        let Some(&length) = self.guesses.get(level) else { return };
        while self.board.trail.len() > length {
            self.undo_last();
        }
        self.board.undo(length);
        self.guesses.truncate(level);
        self.seen = length;
    }

    fn add(&mut self, clause: Clause) {
        for term in &clause.terms[..2] {
            self.watchers[usize::from(term.cell)].push((self.clauses.len() as u32, term.digits));
        }
        self.clauses.push(clause);
    }

    /// Dead ends before the next restart: 1, 2, 1, 4, 1, 2, 1, 8… times a unit.
    fn patience(&self) -> u64 {
        100 << (self.restarts + 1).trailing_zeros().min(8)
    }

    /// Takes back every guess, so that the cells that have given trouble are guessed first.
    fn restart(&mut self) {
        self.jump_back(0);
        self.restarts += 1;
        self.dead_ends = 0;
        if self.clauses.len() > self.clause_limit {
            let mut clauses = std::mem::take(&mut self.clauses);
            clauses.reverse();
            clauses.sort_by_key(|clause| clause.spread);
            let permanent = clauses.partition_point(|clause| clause.spread == 0);
            clauses.truncate(permanent + self.clause_limit / 2);
            self.watchers.iter_mut().for_each(Vec::clear);
            clauses.into_iter().rev().for_each(|clause| self.add(clause));
            self.clause_limit = LAST_CLAUSE_LIMIT.min(self.clause_limit + self.clause_limit / 10);
        }
    }
}
