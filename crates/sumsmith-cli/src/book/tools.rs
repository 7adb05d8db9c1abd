//! The threads, the clock and the progress that a whole book shares.

use crate::threads::Threads;
use crate::{job, progress};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use sumsmith::Budget;
use sumsmith::registry::{Parcel, Workers};

pub struct Tools {
    pub threads: Threads,
    timeout: Duration,
    done: AtomicU64,
    total: AtomicU64,
}

impl Tools {
    pub fn new(threads: Threads, timeout: Duration) -> Self {
        Self { threads, timeout, done: 0.into(), total: 0.into() }
    }

    /// The bound for a search that starts now.
    pub fn budget(&self) -> Budget {
        job::budget_for(self.timeout)
    }

    /// Starts the count of puzzles again, towards a total if that is known.
    pub fn expect(&self, total: Option<usize>) {
        self.done.store(0, Relaxed);
        self.total.store(total.unwrap_or(0) as u64, Relaxed);
        progress::set(0, 0);
    }

    pub fn count_one(&self) {
        progress::set(self.done.fetch_add(1, Relaxed) + 1, self.total.load(Relaxed));
    }
}

/// The threads without their own report of progress, which would start again at each section.
impl Workers for Tools {
    fn run(
        &self,
        parts: u64,
        work: &(dyn Fn(u64) -> Parcel + Sync),
        take: &mut (dyn FnMut(Parcel) -> bool + Send),
    ) {
        self.threads.run(parts, work, take);
    }
}
