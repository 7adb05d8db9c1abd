//! Making sums of words that have exactly one solution.
//!
//! Addends are chosen one by one among the words that keep the letters within the base (`pool`), at
//! random or in every way (`plan`). A sum that passes the `sieve` is solved as a puzzle and graded.

mod list;
mod options;
mod plan;
mod pool;
mod sieve;
#[cfg(test)]
mod tests;

pub(super) use list::read_list;
pub use options::{MAX_ADDENDS, Options};

use super::{Generated, Puzzle, numerals, rate, solve, topics};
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
            return Ok(Self { pools: pools(&options)?, options, plans: OnceLock::new() });
        };
        Err(Error::bad_input(cause))
    }

    fn sizes(&self) -> std::ops::RangeInclusive<usize> {
        let (least, most) = self.options.sizes().into_inner();
        least.max(self.options.phrase.len())..=most
    }

    /// The puzzle of a seed.
    pub(super) fn draw(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let mut rng = Rng::new(seed);
        let mut sieves: Vec<Sieve<'_>> = self.pools.iter().map(Sieve::new).collect();
        let (least, most) = self.sizes().into_inner();
        let (mut next, start) = (Partial::default(), budget.spent());
        let patience = PATIENCE * if self.options.grade.is_some() { 4 } else { 1 };
        let is_gentle = self.options.grade.is_some_and(|grade| grade <= Grade::Medium);
        while budget.spent() - start < patience {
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
                return Ok(found);
            }
        }
        let cause = "no such puzzle was found: try more words, or another number of addends";
        Err(Error::new(ErrorKind::GaveUp, cause))
    }

    /// The sum as a puzzle, if it has one solution and a grade that is wanted.
    fn finish(
        &self,
        pool: &Pool,
        sum: &Partial,
        with_beyond: bool,
        budget: &mut Budget,
    ) -> Result<Option<Generated>> {
        let puzzle = Puzzle::sum(&pool.words(sum), pool.rules)?;
        let mut solved = solve(&puzzle, budget);
        let solution = match solved.status {
            Status::Unique => solved.solutions.swap_remove(0),
            Status::Unknown => return Err(OutOfBudget.into()),
            Status::Multiple | Status::None => return Ok(None),
        };
        let grade = rate(&puzzle, budget)?.grade;
        let suits =
            self.options.grade.map_or(with_beyond || grade != Grade::Beyond, |it| it == grade);
        Ok(suits.then_some(Generated::new(puzzle, solution, grade)))
    }

    fn plans(&self) -> &[(usize, Plan)] {
        let of_size = |size| self.pools.iter().map(move |pool| Plan::new(pool, size)).enumerate();
        self.plans.get_or_init(|| self.sizes().flat_map(of_size).collect())
    }

    /// Whether listing them all would take too long to be done unasked.
    pub(super) fn is_vast(&self) -> bool {
        self.plans().iter().any(|(_, plan)| plan.is_vast())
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
