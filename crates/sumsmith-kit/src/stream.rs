//! A batch with no end, taken a puzzle at a time.

use crate::batch::{Batch, Place};
use crate::{Generator, Made, OneThread, Split};
use std::collections::VecDeque;
use std::mem;
use sumsmith_core::{Budget, Result};

/// How many are taken at once from the list of all puzzles, which starts afresh each time.
const LISTED_AT_ONCE: u64 = 512;

/// The puzzles of a [`Batch`], in the same order, for a caller that cannot hold a borrow.
pub struct Stream {
    generator: Box<dyn Generator>,
    place: Place,
    ready: VecDeque<Made>,
}

impl Stream {
    /// The puzzles of a seed, or those of them that are in one split.
    pub fn new(generator: Box<dyn Generator>, seed: u64, split: Option<Split>) -> Self {
        Self { generator, place: Place::new(seed, split), ready: VecDeque::new() }
    }

    /// The next puzzle. Once there is proved to be no other, the error is
    /// [`Impossible`](sumsmith_core::ErrorKind::Impossible).
    pub fn take(&mut self, budget: &(dyn Fn() -> Budget + Sync)) -> Result<Made> {
        if let Some(made) = self.ready.pop_front() {
            return Ok(made);
        }
        let count = if self.place.is_listing { LISTED_AT_ONCE } else { 1 };
        let (generator, ready) = (self.generator.as_ref(), &mut self.ready);
        let mut batch =
            Batch { generator, workers: &OneThread, budget, place: mem::take(&mut self.place) };
        let keep = |made| {
            ready.push_back(made);
            true
        };
        let ending = batch.take(count, |made| made, keep);
        self.place = batch.place;
        ready.pop_front().ok_or_else(|| ending.expect_err("a batch that gives nothing says why"))
    }
}
