//! A job's puzzles in order, graded and ready to store.

use crate::{Fill, Row};
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::SyncSender;
use sumsmith::registry::{Difficulty, Generator, Made, Workers};
use sumsmith::{Budget, Error, ErrorKind, Result};
use sumsmith_core::Rng;

/// A seed's puzzle with the index after it, or a listed one with none; or why there is no more.
pub(crate) type Delivery = Result<(Row, Option<u64>)>;

/// Repeats among themselves after which a run of known puzzles shows that few others exist.
const REPEATS_BEFORE_LISTING: u64 = 300;
const REPEATS_BEFORE_ENDING: u64 = 5000;
/// Seeds in a row that may give up, or give a puzzle that could not be restored.
const MOST_GIVING_UP: u64 = 20;

/// The puzzles since the last new one. Only one that comes twice is a sign of running dry: a long
/// run of different known puzzles is merely a job that was stored before.
#[derive(Default)]
pub(crate) struct Drought {
    seen: HashSet<u128>,
    repeats: u64,
}

impl Drought {
    pub(crate) fn note(&mut self, fingerprint: u128, is_new: bool) {
        match is_new {
            true if self.seen.is_empty() => {}
            true => *self = Self::default(),
            false => self.repeats += u64::from(!self.seen.insert(fingerprint)),
        }
    }

    pub(crate) fn length(&self) -> u64 {
        self.seen.len() as u64 + self.repeats
    }

    pub(crate) fn is_dry(&self, can_list: impl FnOnce() -> bool) -> bool {
        (self.repeats >= REPEATS_BEFORE_LISTING && can_list())
            || self.repeats >= REPEATS_BEFORE_ENDING
    }
}

pub(crate) struct Supply<'a> {
    pub(crate) fill: &'a Fill,
    /// The options other than size and grade.
    pub(crate) options: String,
    pub(crate) generator: &'a dyn Generator,
    pub(crate) workers: &'a dyn Workers,
    pub(crate) budgets: &'a (dyn Fn() -> Budget + Sync),
    pub(crate) seed: u64,
    /// Set when the writer needs no more, so that searches under way end.
    pub(crate) is_enough: Arc<AtomicBool>,
}

impl Supply<'_> {
    fn budget(&self) -> Budget {
        let is_enough = self.is_enough.clone();
        (self.budgets)().stop_when(move || is_enough.load(Relaxed))
    }

    fn row(&self, made: &Made) -> Result<Row> {
        let (family, puzzle, grade) = (self.fill.family, made.puzzle.as_ref(), made.grade);
        let mut row = Row::of(family, puzzle, Difficulty { grade, score: 0 });
        row.admit(&self.options, self.budget()).map_err(|error| match error.kind() {
            ErrorKind::BadInput => error.within("a bank cannot hold what these options make"),
            _ => error,
        })?;
        row.score = puzzle.difficulty(&mut self.budget())?.score;
        Ok(row)
    }

    /// Sends the puzzle of each of the shard's indices from `position` on.
    pub(crate) fn by_seed(&self, position: u64, sender: SyncSender<Delivery>) {
        let [shard, shards] = self.fill.shard.map(u64::from);
        let first = position + (shard - 1 + shards - position % shards) % shards;
        let make = |step: u64| {
            let index = first + step * shards;
            let made = self.generator.make(Rng::derive(self.seed, index), &mut self.budget())?;
            Ok((self.row(&made)?, Some(index + 1)))
        };
        let mut giving_up = 0;
        self.workers.each(self.fill.most_attempts, make, |delivery: Delivery| {
            let gave_up = delivery.as_ref().is_err_and(|error| {
                matches!(error.kind(), ErrorKind::GaveUp | ErrorKind::BadInput)
            });
            giving_up = if gave_up { giving_up + 1 } else { 0 };
            (1..MOST_GIVING_UP).contains(&giving_up) || sender.send(delivery).is_ok()
        });
    }

    /// Sends every puzzle that the generator can make.
    pub(crate) fn by_listing(&self, parts: u64, sender: SyncSender<Delivery>) {
        let part = |index| -> Result<Vec<Row>> {
            self.generator
                .part(index, &mut self.budget())?
                .iter()
                .map(|made| self.row(made))
                .collect()
        };
        self.workers.each(parts, part, |rows: Result<Vec<Row>, Error>| match rows {
            Ok(rows) => rows.into_iter().all(|row| sender.send(Ok((row, None))).is_ok()),
            Err(error) => sender.send(Err(error)).is_ok(),
        });
    }
}
