//! How much work a search may do.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

/// Nodes between two looks at the stop signal, which may be as slow as reading a clock.
pub const POLL_INTERVAL: u64 = 512;

/// A bound on a search: a number of nodes, a time, a stop signal from outside, or none.
///
/// A node is a small piece of work, a microsecond or less. The library has no clock of its own, so
/// a time limit comes with the caller's.
///
/// ```
/// # use sumsmith_core::Budget;
/// use std::time::{Duration, Instant};
///
/// let start = Instant::now();
/// let mut budget = Budget::timed(Duration::from_secs(5), move || start.elapsed());
/// assert!(budget.spend(1).is_ok());
/// assert!(Budget::nodes(10).spend(11).is_err());
/// ```
#[derive(Clone)]
pub struct Budget {
    spent: u64,
    limit: u64,
    next_look: u64,
    tried: u64,
    clock: Option<Arc<dyn Fn() -> Duration + Send + Sync>>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

/// A search stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

impl Budget {
    /// No bound at all.
    pub fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// At most `limit` nodes: the same bound on every machine.
    pub fn nodes(limit: u64) -> Self {
        Self {
            spent: 0,
            limit,
            next_look: limit.min(POLL_INTERVAL),
            tried: 0,
            clock: None,
            stop: None,
        }
    }

    /// A bound in time, by the caller's clock: `elapsed` gives the time since the search began.
    pub fn timed(limit: Duration, elapsed: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        let clock = Arc::new(elapsed);
        Self { clock: Some(clock.clone()), ..Self::unlimited() }.stop_when(move || clock() >= limit)
    }

    /// Also stop once `signal` returns true.
    #[must_use]
    pub fn stop_when(mut self, signal: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.stop = Some(match self.stop.take() {
            Some(earlier) => Arc::new(move || earlier() || signal()),
            None => Arc::new(signal),
        });
        self
    }

    /// Pays for `nodes` of work. Once this has failed, it keeps failing.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), OutOfBudget> {
        self.spent = self.spent.saturating_add(nodes);
        if self.spent <= self.next_look { Ok(()) } else { self.look() }
    }

    /// The nodes paid for so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts candidates that a fast search tried, for `compare`.
    #[inline]
    #[doc(hidden)]
    pub fn tally(&mut self, candidates: u64) {
        self.tried = self.tried.saturating_add(candidates);
    }

    #[doc(hidden)]
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// The time by its clock, if it has one.
    #[doc(hidden)]
    pub fn elapsed(&self) -> Option<Duration> {
        self.clock.as_ref().map(|clock| clock())
    }

    /// The same bounds, and at most this much longer. Without a clock, a node is a microsecond.
    #[doc(hidden)]
    pub fn share(&self, time: Duration) -> Self {
        let share = Self { tried: 0, ..self.clone() };
        let Some(clock) = self.clock.clone() else {
            let limit = self.limit.min(self.spent.saturating_add(time.as_micros() as u64));
            return Self { limit, next_look: self.next_look.min(limit), ..share };
        };
        let end = clock() + time;
        share.stop_when(move || clock() >= end)
    }

    /// Whether a search has run into the bound.
    #[doc(hidden)]
    pub fn has_run_out(&self) -> bool {
        self.spent > self.limit
    }

    #[cold]
    fn look(&mut self) -> Result<(), OutOfBudget> {
        if self.spent > self.limit || self.stop.as_ref().is_some_and(|stop| stop()) {
            self.limit = 0;
            return Err(OutOfBudget);
        }
        self.next_look = self.limit.min(self.spent.saturating_add(POLL_INTERVAL));
        Ok(())
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::unlimited()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("spent", &self.spent)
            .field("limit", &self.limit)
            .finish_non_exhaustive()
    }
}

impl fmt::Display for OutOfBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search ran out of time before it had an answer")
    }
}

impl std::error::Error for OutOfBudget {}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicBool, Ordering};

    #[test]
    fn a_node_limit_is_exact() {
        let mut budget = Budget::nodes(2000);
        assert_eq!((0..3000).take_while(|_| budget.spend(1).is_ok()).count(), 2000);
    }

    #[test]
    fn a_stop_is_heard_soon_and_for_good() {
        let stopped = Arc::new(AtomicBool::new(true));
        let signal = Arc::clone(&stopped);
        let mut budget = Budget::unlimited().stop_when(move || signal.load(Ordering::Relaxed));
        assert!(budget.spend(POLL_INTERVAL + 1).is_err());
        stopped.store(false, Ordering::Relaxed);
        assert!(budget.spend(1).is_err());
    }
}
