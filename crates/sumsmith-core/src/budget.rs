//! How much work a search may do.

use std::fmt;
use std::sync::Arc;

/// Nodes between two looks at the stop signal, which may be as slow as reading a clock.
const POLL_INTERVAL: u64 = 512;

/// A bound on a search: a number of nodes, a stop signal from outside, both or neither.
///
/// A node is a small piece of work, a microsecond or less. The library never reads a clock, so a
/// time limit is a stop signal that does.
///
/// ```
/// # use sumsmith_core::Budget;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(5);
/// let mut budget = Budget::unlimited().stop_when(move || Instant::now() >= deadline);
/// assert!(budget.spend(1).is_ok());
/// assert!(Budget::nodes(10).spend(11).is_err());
/// ```
#[derive(Clone)]
pub struct Budget {
    spent: u64,
    limit: u64,
    next_look: u64,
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
        Self { spent: 0, limit, next_look: limit.min(POLL_INTERVAL), stop: None }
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
