//! Which targets each hand reaches, and the work in parts that finds out.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use sumsmith_core::words::grouped;
use sumsmith_core::{Budget, Error, Result};
use sumsmith_kit::Workers;

/// The most hands times targets.
const MAX_GAMES: usize = 1 << 30;

/// A bit for each hand and target. The work only sets bits, so its order cannot change
/// the result, and any part may skip a target that another has reached.
pub(super) struct Reach {
    words: usize,
    bits: Vec<AtomicU64>,
}

impl Reach {
    /// Nothing reached yet.
    pub fn new(hands: usize, targets: usize) -> Result<Self> {
        let words = targets.div_ceil(64);
        if hands.saturating_mul(64 * words) > MAX_GAMES {
            let most = grouped(MAX_GAMES);
            return Err(Error::bad_input(format!("a census has at most {most} games")));
        }
        // Bits past the last target count as reached.
        let spare = |word: usize| u64::MAX.unbounded_shl((targets - word % words * 64) as u32);
        Ok(Self { words, bits: (0..hands * words).map(|word| spare(word).into()).collect() })
    }

    fn row(&self, hand: usize) -> &[AtomicU64] {
        &self.bits[hand * self.words..][..self.words]
    }

    /// Puts in `missing` the targets that `hand` has not reached, and tells whether there are any.
    #[inline]
    pub fn missing(&self, hand: usize, missing: &mut Vec<u64>) -> bool {
        missing.clear();
        missing.extend(self.row(hand).iter().map(|word| !word.load(Relaxed)));
        missing.iter().fold(0, |any, word| any | word) != 0
    }

    pub fn has(&self, hand: usize, target: usize) -> bool {
        self.row(hand)[target / 64].load(Relaxed) >> (target % 64) & 1 == 1
    }

    /// Notes that `hand` reaches `target`.
    pub fn add(&self, hand: usize, target: usize) {
        if !self.has(hand, target) {
            self.row(hand)[target / 64].fetch_or(1 << (target % 64), Relaxed);
        }
    }

    /// Takes back a target, once all the work is done.
    pub fn remove(&self, hand: usize, target: usize) {
        self.row(hand)[target / 64].fetch_and(!(1 << (target % 64)), Relaxed);
    }

    /// Notes that `hand` reaches every target but those `missing`.
    #[inline]
    pub fn reach_all_but(&self, hand: usize, missing: &[u64]) {
        for (word, missing) in self.row(hand).iter().zip(missing) {
            if !missing & !word.load(Relaxed) != 0 {
                word.fetch_or(!missing, Relaxed);
            }
        }
    }
}

/// The places of the set bits of a word.
#[inline]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// Rounds of work on hands, with one measure of progress.
pub(super) struct Job<'a> {
    pub workers: &'a dyn Workers,
    pub budget: &'a Budget,
    pub done: usize,
    pub total: usize,
}

impl Job<'_> {
    /// Does `work` on the hands from 0 to `count`, a stretch at a time, and gives `take` the
    /// results in order.
    pub fn round<T: Send + 'static>(
        &mut self,
        count: usize,
        work: impl Fn(Range<usize>, &mut Budget) -> Result<T> + Sync,
        mut take: impl FnMut(T) -> Result<()> + Send,
    ) -> Result<()> {
        let stretch = count.div_ceil(64).clamp(1, 512);
        let (workers, budget, mut outcome) = (self.workers, self.budget, Ok(()));
        let end = self.done + count;
        let do_part = |part: u64| {
            let first = part as usize * stretch;
            let mut budget = budget.clone();
            // Enough to hear a stop signal, however short the part.
            budget.spend(1024)?;
            work(first..count.min(first + stretch), &mut budget)
        };
        workers.each(count.div_ceil(stretch) as u64, do_part, |result| {
            outcome = result.and_then(&mut take);
            self.done = end.min(self.done + stretch);
            workers.progress(self.done as u64, self.total as u64);
            outcome.is_ok()
        });
        outcome
    }
}
