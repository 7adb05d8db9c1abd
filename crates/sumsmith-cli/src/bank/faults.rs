//! Naming the puzzles of a bank that cannot be used, while the rest go on.

use crate::threads::Threads;
use crate::{job, output};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use sumsmith::registry::Outcome;
use sumsmith::{Error, ErrorKind};
use sumsmith_bank::{Examiner, Stored};
use sumsmith_core::words::{counted, list, quoted};

/// The puzzles of one bank that were left out.
pub struct LeftOut<'a> {
    bank: &'a str,
    faulty: AtomicU64,
    out_of_time: AtomicU64,
}

/// A puzzle as a message names it.
pub fn named(stored: &Stored) -> String {
    let uses = list(stored.uses.iter().map(|name| quoted(name)), "and");
    let uses = if uses.is_empty() { uses } else { format!(", used for {uses}") };
    format!("puzzle {} ({}{uses})", stored.id, stored.row.code)
}

impl<'a> LeftOut<'a> {
    pub fn of(bank: &'a str) -> Self {
        Self { bank, faulty: 0.into(), out_of_time: 0.into() }
    }

    pub fn add(&self, stored: &Stored, error: &Error) {
        let is_late = error.kind() == ErrorKind::OutOfBudget;
        if is_late { &self.out_of_time } else { &self.faulty }.fetch_add(1, Relaxed);
        output::remark(&format!("warning: {}: left out {}: {error}", self.bank, named(stored)));
    }

    /// Runs work whose puzzles are solved on these threads, each within the time.
    pub fn examining<T>(
        &self,
        threads: &Threads,
        timeout: Duration,
        work: impl FnOnce(&Examiner<'_>) -> T,
    ) -> T {
        let on_fault = &|stored: &Stored, error: &Error| self.add(stored, error);
        work(&Examiner { workers: threads, budgets: &|| job::budget_for(timeout), on_fault })
    }

    pub fn count(&self) -> u64 {
        self.faulty.load(Relaxed) + self.out_of_time.load(Relaxed)
    }

    /// Says what to do about them, and gives the status of a run that was to take every puzzle.
    pub fn report(&self) -> Outcome {
        let mut outcome = Outcome::Answered;
        if let faulty @ 1.. = self.faulty.load(Relaxed) {
            let (bank, faulty) = (self.bank, counted(faulty, "faulty puzzle"));
            output::remark(&format!("note: left out {faulty}: see `bank remove {bank} --faulty`"));
            outcome = Outcome::BadInput;
        }
        if let late @ 1.. = self.out_of_time.load(Relaxed) {
            let late = counted(late, "puzzle");
            output::remark(&format!("note: {late} ran out of time (--timeout allows more)"));
            outcome = Outcome::Unknown;
        }
        outcome
    }
}
