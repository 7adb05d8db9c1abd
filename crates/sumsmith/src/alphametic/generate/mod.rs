//! Making sums of words that have exactly one solution.
//!
//! Addends are chosen one by one among the words that keep the letters within the base (`pool`), at
//! random or in every way (`plan`). A sum that passes the `sieve` is solved as a puzzle and graded.

mod everyday;
mod list;
mod options;
mod plan;
mod pool;
mod sieve;
#[cfg(test)]
mod tests;

pub(super) use list::read_list;
pub use options::{MAX_ADDENDS, Options};

use super::explain::{is_fit_to_print, is_within};
use super::{Generated, Puzzle, Rules, numerals, rate, solve, topics};
use everyday::Everyday;
use options::Words;
use plan::Plan;
use pool::{Partial, Pool};
use sieve::Sieve;
use std::sync::OnceLock;
use sumsmith_core::words::{grouped, list, quoted};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, OutOfBudget, Result, Rng, Status};

/// The most words in a list.
pub const MAX_LIST: usize = 500_000;
/// The nodes that one seed may spend, or four times as many on a chosen grade.
const PATIENCE: u64 = 4_000_000;
/// Looking at this many candidates costs about a node.
const CANDIDATES_TO_A_NODE: u64 = 32;

/// Makes a sum with exactly one solution. The same options and seed always give the same puzzle.
///
/// The error is [`ErrorKind::GaveUp`] if a fixed amount of work finds none.
///
/// ```
/// use sumsmith::alphametic::{self, Options};
/// use sumsmith::Budget;
///
/// let options = Options::default().words(["send", "more", "money", "cash"]).addends(2..=2);
/// let made = alphametic::generate(&options.total("money"), 1, &mut Budget::unlimited())?;
/// assert_eq!(made.puzzle.to_string(), "SEND + MORE = MONEY");
/// # Ok::<(), sumsmith::Error>(())
/// ```
pub fn generate(options: &Options, seed: u64, budget: &mut Budget) -> Result<Generated> {
    Source::new(options.clone())?.draw(seed, budget)
}

/// All the puzzles that some options allow.
pub(super) struct Source {
    pub(super) options: Options,
    pools: Vec<Pool>,
    /// Where no words are asked for, those that the lower grades are made of.
    everyday: Option<Everyday>,
    /// Each pool's index with its plan for each size, once they are asked for.
    plans: OnceLock<Vec<(usize, Plan)>>,
}

impl Source {
    pub(super) fn new(options: Options) -> Result<Self> {
        Puzzle::blank(options.rules)?;
        let (least, most) = options.sizes().into_inner();
        let cause = if options.grade == Some(Grade::Beyond) {
            "the grade must be easy, medium, hard or expert".to_owned()
        } else if options.phrase.len() > most {
            format!("the phrase has more words than the {most} addends allowed")
        } else if least < 2 || least > most || most > MAX_ADDENDS {
            format!("the addends must number from 2 to {MAX_ADDENDS}, the smaller number first")
        } else {
            let is_free = options.words == Words::AnyTopic
                && options.phrase.is_empty()
                && options.total.is_none();
            let everyday = (is_free && options.rules == Rules::default() && least <= 3)
                .then(Everyday::new)
                .flatten();
            return Ok(Self { pools: pools(&options)?, everyday, options, plans: OnceLock::new() });
        };
        Err(Error::bad_input(cause))
    }

    fn sizes(&self) -> std::ops::RangeInclusive<usize> {
        let (least, most) = self.options.sizes().into_inner();
        least.max(self.options.phrase.len())..=most
    }

    /// The puzzle of a seed. With no grade asked for it aims at one, and settles if that is rare.
    pub(super) fn draw(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let rng = &mut Rng::new(seed);
        let aim = self.options.grade.unwrap_or(Grade::LADDER[rng.index(Grade::LADDER.len())]);
        let found = match self.everyday.as_ref().filter(|_| aim < Grade::Expert) {
            Some(words) => self.of_everyday_words(words, aim, rng, budget)?,
            None => self.of_pools(aim, rng, budget)?,
        };
        let cause = "no such puzzle was found: a sum has no more different letters than there are \
                     digits, and few sums have one solution, so try some dozens of words";
        found.ok_or_else(|| Error::new(ErrorKind::GaveUp, cause))
    }

    fn of_everyday_words(
        &self,
        words: &Everyday,
        aim: Grade,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Generated>> {
        let ((least, most), start) = (self.sizes().into_inner(), budget.spent());
        while budget.spent() - start < PATIENCE {
            budget.spend(8)?;
            let count = if least == 3 || most > 2 && rng.chance(1, 4) { 3 } else { 2 };
            let Some(addends) = words.addends(count, rng) else { continue };
            let Some(total) = (0..8).find_map(|_| words.total(&addends, rng)) else { continue };
            let sum = Vec::from_iter(
                addends.iter().chain([&total]).map(|it| String::from_utf8_lossy(it)),
            );
            let found = self.graded(Puzzle::sum(&sum, self.options.rules)?, Some(aim), budget)?;
            if let Some(found) = found
                && is_fit_to_print(&found.puzzle, budget)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn of_pools(
        &self,
        aim: Grade,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Generated>> {
        let mut sieves: Vec<Sieve<'_>> = self.pools.iter().map(Sieve::new).collect();
        let (least, most) = self.sizes().into_inner();
        let (mut next, start, mut second_best) = (Partial::default(), budget.spent(), None);
        let patience = |has_any: bool| match self.options.grade {
            Some(_) => 4 * PATIENCE,
            None if has_any => PATIENCE / 50,
            None => PATIENCE,
        };
        let is_gentle = aim <= Grade::Medium;
        while budget.spent() - start < patience(second_best.is_some()) {
            let index = rng.index(self.pools.len());
            // Few long sums are easy.
            let draws = (0..if is_gentle { 3 } else { 1 }).map(|_| rng.index(most - least + 1));
            let (pool, size) = (&self.pools[index], least + draws.min().unwrap_or(0));
            budget.spend(4 + (pool.entries.len() * size) as u64 / CANDIDATES_TO_A_NODE)?;
            let total = pool.totals.get(rng.index(pool.totals.len()));
            let Some(mut sum) = total.and_then(|&total| pool.start(total, size)) else { continue };
            while !sum.candidates.is_empty() {
                pool.extend_freely(&sum, rng.index(sum.candidates.len()), &mut next);
                std::mem::swap(&mut sum, &mut next);
            }
            if sum.missing == 0
                && sieves[index].passes(&sum, budget)?
                && let Some(found) = self.finish(pool, &sum, false, budget)?
            {
                if found.grade == aim {
                    return Ok(Some(found));
                }
                let miss = |it: &Generated| (it.grade as u8).abs_diff(aim as u8);
                second_best = second_best.into_iter().chain([found]).min_by_key(miss);
            }
        }
        Ok(second_best)
    }

    /// The sum as a puzzle, if it has one solution and a grade that is wanted. Unless every sum is
    /// to be listed, a person must also be able to follow its steps.
    fn finish(
        &self,
        pool: &Pool,
        sum: &Partial,
        is_listing: bool,
        budget: &mut Budget,
    ) -> Result<Option<Generated>> {
        let found =
            self.graded(Puzzle::sum(&pool.words(sum), pool.rules)?, self.options.grade, budget)?;
        let Some(found) = found else { return Ok(None) };
        let is_fit =
            is_listing || found.grade != Grade::Beyond && is_fit_to_print(&found.puzzle, budget)?;
        Ok(is_fit.then_some(found))
    }

    fn graded(
        &self,
        puzzle: Puzzle,
        wanted: Option<Grade>,
        budget: &mut Budget,
    ) -> Result<Option<Generated>> {
        let mut solved = solve(&puzzle, budget);
        let solution = match solved.status {
            Status::Unique => solved.solutions.swap_remove(0),
            Status::Unknown => return Err(OutOfBudget.into()),
            Status::Multiple | Status::None => return Ok(None),
        };
        if let Some(top) = wanted.filter(|&it| it < Grade::Expert)
            && !is_within(&puzzle, top, budget)?
        {
            return Ok(None);
        }
        let grade = rate(&puzzle, budget)?.grade;
        Ok(wanted.is_none_or(|it| it == grade).then(|| Generated::new(puzzle, solution, grade)))
    }

    fn plans(&self) -> &[(usize, Plan)] {
        let of_size = |size| self.pools.iter().map(move |pool| Plan::new(pool, size)).enumerate();
        self.plans.get_or_init(|| self.sizes().flat_map(of_size).collect())
    }

    /// Whether listing them all would take too long to be done unasked.
    pub(super) fn is_vast(&self) -> bool {
        self.everyday.is_some() || self.plans().iter().any(|(_, plan)| plan.is_vast())
    }

    /// Into how many parts the list of them all falls.
    pub(super) fn parts(&self) -> u64 {
        let parts = self.plans().iter().map(|(pool, plan)| plan.parts(&self.pools[*pool]));
        parts.fold(0, u64::saturating_add)
    }

    /// One part of that list.
    pub(super) fn part(
        &self,
        mut index: u64,
        with_beyond: bool,
        budget: &mut Budget,
    ) -> Result<Vec<Generated>> {
        let mut found = Vec::new();
        for (pool, plan) in self.plans() {
            let pool = &self.pools[*pool];
            if let Some(later) = index.checked_sub(plan.parts(pool)) {
                index = later;
                continue;
            }
            let Some(partial) = plan.part(pool, index) else { break };
            let mut sieve = Sieve::new(pool);
            let scratch = &mut vec![Partial::default(); partial.missing];
            each_sum(pool, &partial, scratch, &mut |sum| {
                if sieve.passes(sum, budget)? {
                    found.extend(self.finish(pool, sum, with_beyond, budget)?);
                }
                Ok(())
            })?;
            break;
        }
        Ok(found)
    }
}

/// Visits every way to finish a sum. `scratch` has room for each missing addend.
fn each_sum(
    pool: &Pool,
    partial: &Partial,
    scratch: &mut [Partial],
    visit: &mut impl FnMut(&Partial) -> Result<()>,
) -> Result<()> {
    let Some((next, scratch)) = scratch.split_first_mut() else { return visit(partial) };
    (0..partial.candidates.len()).try_for_each(|pick| {
        pool.extend(partial, pick, next);
        each_sum(pool, next, scratch, visit)
    })
}

fn pools(options: &Options) -> Result<Vec<Pool>> {
    let plain = |words: Vec<&str>| Pool::new(words.into_iter().map(|word| (word, 0)), options);
    let unknown = |name: &str, names: &[&str]| {
        Error::bad_input(format!("{} is not one of {}", quoted(name), list(names, "or")))
    };
    let every_topic = || topics::NAMES.into_iter().filter_map(topics::words);
    let pool = match &options.words {
        Words::AnyTopic if options.phrase.is_empty() && options.total.is_none() => {
            return every_topic().map(plain).collect();
        }
        Words::AnyTopic => plain(every_topic().flatten().collect()),
        Words::Topic(name) => {
            plain(topics::words(name).ok_or_else(|| unknown(name, &topics::NAMES))?)
        }
        Words::List(words) if words.len() > MAX_LIST => {
            Err(Error::bad_input(format!("a list has at most {} words", grouped(MAX_LIST))))
        }
        Words::List(words) => plain(words.iter().map(String::as_str).collect()),
        Words::Numbers(name) => {
            let words = numerals::words(name).ok_or_else(|| unknown(name, &numerals::LANGUAGES))?;
            let words = words.iter().map(|(value, word)| (word.as_str(), *value));
            Pool::new(words.filter(|&(_, value)| value > 0), options)
        }
    };
    Ok(vec![pool?])
}
