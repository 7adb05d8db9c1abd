//! How fast one socket may send.

use crate::limits::{MESSAGE_BURST, MESSAGES_A_SECOND};
use std::time::{Duration, Instant};

/// Each message books a slice of time, and only a burst's worth may be booked ahead.
pub struct Pace {
    booked_until: Instant,
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        Self { booked_until: now }
    }

    pub fn allows(&mut self, now: Instant) -> bool {
        let slice = Duration::from_secs(1) / MESSAGES_A_SECOND;
        let booked_until = self.booked_until.max(now) + slice;
        let is_allowed = booked_until <= now + slice * MESSAGE_BURST;
        if is_allowed {
            self.booked_until = booked_until;
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_a_steady_rate() {
        let start = Instant::now();
        let mut pace = Pace::new(start);
        let mut allowed_at = |seconds| {
            (0..100).filter(|_| pace.allows(start + Duration::from_secs(seconds))).count() as u32
        };
        assert_eq!(
            [0, 1, 500].map(&mut allowed_at),
            [MESSAGE_BURST, MESSAGES_A_SECOND, MESSAGE_BURST]
        );
    }
}
