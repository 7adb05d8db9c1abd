//! A batch: the first so many distinct puzzles, in the order of their indices.

use crate::{Generator, Made, Split, Workers};
use std::collections::HashSet;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Error, ErrorKind, Result, Rng};

/// Repeats in a row after which listing every puzzle is tried.
const REPEATS_BEFORE_LISTING: u64 = 300;
/// Repeats in a row after which a batch that cannot be listed ends.
const REPEATS_BEFORE_ENDING: u64 = 5000;
/// A seed that gave up counts as this many repeats, since it took far longer.
const GAVE_UP_WEIGHT: u64 = 250;

/// Why a batch ended without an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It gave all that was asked.
    Complete,
    /// The taker wanted no more.
    Stopped,
}

/// A run of a generator that never gives the same puzzle twice.
pub struct Batch<'a> {
    pub(crate) generator: &'a dyn Generator,
    pub(crate) workers: &'a dyn Workers,
    pub(crate) budget: &'a (dyn Fn() -> Budget + Sync),
    pub(crate) place: Place,
}

/// Which batch it is, and how far it has got.
#[derive(Default)]
pub(crate) struct Place {
    seed: u64,
    split: Option<Split>,
    next_index: u64,
    seen: HashSet<u128>,
    /// Whether chance has stopped finding new puzzles, so that they come from the list of all.
    pub is_listing: bool,
}

impl Place {
    pub fn new(seed: u64, split: Option<Split>) -> Self {
        Self { seed, split, ..Self::default() }
    }
}

/// A puzzle's fingerprint and what is made of it, unless it is in the other split.
fn kept<T>(made: Made, split: Option<Split>, prepare: &impl Fn(Made) -> T) -> Option<(u128, T)> {
    let is_wanted = split.is_none_or(|split| split == Split::of(made.puzzle.as_ref()));
    is_wanted.then(|| (made.puzzle.fingerprint(), prepare(made)))
}

impl<'a> Batch<'a> {
    /// A batch from a seed. `budget` gives the bound for each puzzle.
    pub fn new(
        generator: &'a dyn Generator,
        seed: u64,
        workers: &'a dyn Workers,
        budget: &'a (dyn Fn() -> Budget + Sync),
    ) -> Self {
        Self { generator, workers, budget, place: Place::new(seed, None) }
    }

    /// Never gives the puzzles with these fingerprints.
    #[must_use]
    pub fn without(mut self, fingerprints: impl IntoIterator<Item = u128>) -> Self {
        self.place.seen.extend(fingerprints);
        self
    }

    /// Gives only the puzzles of one split, if one is named.
    #[must_use]
    pub fn within(mut self, split: Option<Split>) -> Self {
        self.place.split = split;
        self
    }

    /// Gives `take` the next `count` puzzles, each after `prepare`, which runs on the workers.
    ///
    /// If there are not so many, those that exist are given first, and the error is
    /// [`ErrorKind::Impossible`] where that is proved and [`ErrorKind::GaveUp`] where not.
    pub fn take<T: Send + 'static>(
        &mut self,
        count: u64,
        prepare: impl Fn(Made) -> T + Sync,
        mut take: impl FnMut(T) -> bool + Send,
    ) -> Result<Ending> {
        let (generator, workers, split) = (self.generator, self.workers, self.place.split);
        let mut given = 0;
        let mut give = |item: T, given: &mut u64| {
            *given += 1;
            workers.progress(*given, count);
            if take(item) {
                (*given == count).then_some(Ending::Complete)
            } else {
                Some(Ending::Stopped)
            }
        };
        let mut misses = Misses::default();
        let mut may_list = true;
        while given < count {
            let patience = if may_list { REPEATS_BEFORE_LISTING } else { REPEATS_BEFORE_ENDING };
            let mut ending = None;
            let (first, seed, budget) = (self.place.next_index, self.place.seed, self.budget);
            let make = |offset| {
                let made = generator.make(Rng::derive(seed, first + offset), &mut budget());
                made.map(|made| kept(made, split, &prepare))
            };
            // Asking for no more than is needed leaves no thread making a puzzle to be thrown away.
            let wanted =
                if self.place.is_listing { 0 } else { (count - given).max(misses.repeats) };
            workers.each(wanted, make, |made| {
                self.place.next_index += 1;
                match made {
                    Ok(Some((fingerprint, item))) if self.place.seen.insert(fingerprint) => {
                        misses = Misses::default();
                        ending = give(item, &mut given).map(Ok);
                    }
                    Ok(_) => misses.repeats += 1,
                    Err(error) if error.kind() == ErrorKind::GaveUp => misses.add(error),
                    Err(error) => ending = Some(Err(error)),
                }
                ending.is_none() && misses.weight() < patience
            });
            if let Some(ending) = ending {
                return ending;
            }
            if self.place.is_listing || misses.weight() >= patience {
                if !std::mem::take(&mut may_list) {
                    return Err(misses.into_error(given));
                }
                match self.list(&prepare, |item| give(item, &mut given)) {
                    Ok(Some(ending)) => {
                        self.place.is_listing = true;
                        return Ok(ending);
                    }
                    Ok(None) => return Err(misses.advising(ran_out(self.place.seen.len()))),
                    Err(error) if error.kind() == ErrorKind::GaveUp => {
                        self.place.is_listing = false
                    }
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(Ending::Complete)
    }

    /// Gives `take` every puzzle that the generator can list and has not given yet.
    pub fn take_all<T: Send + 'static>(
        &mut self,
        prepare: impl Fn(Made) -> T + Sync,
        mut take: impl FnMut(T) -> bool + Send,
    ) -> Result<Ending> {
        let ending = self.list(&prepare, |item| (!take(item)).then_some(Ending::Stopped))?;
        match ending {
            None if self.place.seen.is_empty() => Err(ran_out(0)),
            _ => Ok(ending.unwrap_or(Ending::Complete)),
        }
    }

    /// Goes through the generator's list until `give` names an ending.
    fn list<T: Send + 'static>(
        &mut self,
        prepare: &(impl Fn(Made) -> T + Sync),
        mut give: impl FnMut(T) -> Option<Ending> + Send,
    ) -> Result<Option<Ending>> {
        let (generator, workers, budget) = (self.generator, self.workers, self.budget);
        let parts = generator.parts().ok_or_else(|| {
            Error::new(ErrorKind::GaveUp, "there are too many such puzzles to list")
        })?;
        let split = self.place.split;
        let part = |index| -> Result<Vec<_>> {
            let made = generator.part(index, &mut budget())?.into_iter();
            Ok(made.filter_map(|made| kept(made, split, prepare)).collect())
        };
        let (mut ending, mut done) = (Ok(None), 0);
        workers.each(parts, part, |part| {
            ending = part.map(|items| {
                let mut unseen = items.into_iter().filter(|(key, _)| self.place.seen.insert(*key));
                unseen.find_map(|(_, item)| give(item))
            });
            done += 1;
            workers.progress(done, parts);
            matches!(ending, Ok(None))
        });
        ending
    }
}

/// The seeds since the last new puzzle.
#[derive(Default)]
struct Misses {
    repeats: u64,
    gave_up: u64,
    last_cause: Option<Error>,
}

impl Misses {
    fn add(&mut self, cause: Error) {
        self.gave_up += 1;
        self.last_cause = Some(cause);
    }

    fn weight(&self) -> u64 {
        self.repeats + self.gave_up * GAVE_UP_WEIGHT
    }

    /// The error with what the generator advised, if it gave up.
    fn advising(self, error: Error) -> Error {
        let advice = self.last_cause.as_ref().and_then(|it| it.message().split_once(": "));
        advice.into_iter().fold(error, |error, (_, advice)| error.advised(advice))
    }

    fn into_error(self, given: u64) -> Error {
        let seeds = counted(self.repeats + self.gave_up, "seed");
        let message = match self.last_cause {
            Some(cause) if self.repeats == 0 => format!("{} (with {seeds})", cause.message()),
            _ => format!(
                "after {}, {seeds} in a row gave nothing new: these options seem to have run out",
                counted(given, "puzzle")
            ),
        };
        Error::new(ErrorKind::GaveUp, message)
    }
}

fn ran_out(total: usize) -> Error {
    let message = match total {
        0 => "no such puzzle exists".to_owned(),
        _ => format!(
            "these options have run out: they allow only {}",
            counted(total, "distinct puzzle")
        ),
    };
    Error::new(ErrorKind::Impossible, message)
}
