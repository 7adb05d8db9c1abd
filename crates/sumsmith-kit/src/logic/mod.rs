//! Puzzles that should have one solution, which reasoning finds.

mod count;
mod explain;
mod mistake;
mod solve;
mod tier;

pub(crate) use count::answer_count;
pub use count::{Counted, count, count_by_search};
pub use explain::{Explanation, explain, hint};
pub(crate) use explain::{answer_explain, answer_grade};
pub use solve::{Solved, find, if_unique, solutions};
pub(crate) use solve::{answer_solve, differences};
pub use tier::Logical;

use crate::answer::Remarks;
use crate::cells::{Cells, SoFar};
use crate::options::Opt;
use crate::puzzle::Shown;
use crate::reports::Rating;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Difficulty, Grade, OutOfBudget, Result, Status, Step};

/// A puzzle with a solver that searches, and one that reasons.
pub trait Logic: Cells {
    /// How many solutions `solve` lists, without and with `--all`.
    const LISTED: [usize; 2] = [20, 100_000];
    /// Whether any one of several solutions will do as its key.
    const ANY_KEY: bool = true;
    /// What the verdict of `solve` starts with after a solution, so that its output can be read back.
    const COMMENT: &'static str = "";
    /// An option of `solve` that chooses how [`Logic::show`] writes.
    const FORMAT: Option<Opt> = None;

    /// Gives `visit` each solution, until it returns false.
    fn search(
        &self,
        search: Search<'_, Self::Value>,
        budget: &mut Budget,
        visit: Visit<'_, Self::Solution>,
    ) -> Result<Searched>;

    /// Reasons as a person would from these entries, which are empty or hold the givens too.
    /// Unless the puzzle has no solution, they are part of one.
    fn deduce(
        &self,
        from: &[Option<Self::Value>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Self::Solution>>;

    /// The lowest rung that finishes it, and its score.
    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty>;

    /// The grade alone, for a family that finds that faster.
    fn grade(&self, budget: &mut Budget) -> Result<Grade> {
        Ok(self.difficulty(budget)?.grade)
    }

    /// Its difficulty, with the techniques that it needs.
    fn rate(&self, budget: &mut Budget) -> Result<Rating> {
        let Trail { steps, rating, .. } = self.deduce(&[], Until::End, budget)?;
        rating.map_or_else(|| Ok(Rating::of_steps(self.difficulty(budget)?, &steps)), Ok)
    }

    /// Puts solutions in the order that people expect, where the search does not.
    fn sort(_solutions: &mut [Self::Solution]) {}

    /// Counts its solutions, for a family that need not visit each.
    fn count(&self, is_brute: bool, budget: &mut Budget) -> Result<Counted> {
        count_by_search(self, is_brute, budget)
    }

    /// The reason that goes with a status, given the one that the search had at hand.
    fn reason(
        &self,
        _status: Status,
        at_hand: Option<String>,
        _budget: &mut Budget,
    ) -> Option<String> {
        at_hand
    }

    /// Why a slot cannot hold a value that breaks no rule, if one look at the `right` entries shows it.
    fn objection(
        &self,
        _right: &[Option<Self::Value>],
        _slot: usize,
        _value: &Self::Value,
    ) -> Option<String> {
        None
    }

    /// The bare puzzle, if this one's givens are really a player's entries and so may be wrong.
    fn bare(&self, _budget: &mut Budget) -> Option<Self> {
        None
    }

    /// Solutions as a person reads them. `format` is the value of [`Logic::FORMAT`].
    fn show(&self, solutions: &[Self::Solution], _format: &str) -> Result<String> {
        let shown = solutions.iter().map(|solution| self.sketch(Shown::Key(solution)));
        Ok(shown.collect::<Result<Vec<_>>>()?.join("\n\n"))
    }

    /// A sentence on what brute force tried.
    fn effort(&self, tried: u64) -> String {
        format!("Brute force tried {}.", counted(tried, "candidate"))
    }

    /// What else `solve` says.
    fn remarks_on_solved(&self, _solved: &Solved<Self::Solution>) -> Remarks {
        Remarks::default()
    }

    /// What else `explain` says.
    fn remarks_on_steps(&self, _explanation: &Explanation<Self::Solution>) -> Remarks {
        Remarks::default()
    }
}

/// Takes a way to make a solution, which counting never calls, and says whether to go on.
pub type Visit<'a, S> = &'a mut dyn FnMut(&dyn Fn() -> S) -> bool;

/// What a search is for.
#[derive(Debug)]
pub struct Search<'a, V> {
    /// Entries that each solution must have. Where this is not empty, it holds the givens too.
    pub from: &'a [Option<V>],
    /// Whether to run the plain textbook search.
    pub is_brute: bool,
    /// The visitor will stop at so many.
    pub most: usize,
}

/// How a search ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Searched {
    /// Whether it stopped before it had seen all, though the visitor would have gone on.
    pub gave_up: bool,
    /// Whether those visited are some of infinitely many.
    pub is_endless: bool,
    /// How many candidates it tried.
    pub tried: u64,
    /// Why there is no solution, or no end of them, or why it gave up, as a clause.
    pub reason: Option<String>,
}

impl Searched {
    /// A search that ended so, after so many candidates.
    pub fn new(end: Result<(), OutOfBudget>, tried: u64) -> Self {
        Self { gave_up: end.is_err(), tried, ..Self::default() }
    }

    /// With a reason, if there is one.
    #[must_use]
    pub fn because(self, reason: Option<String>) -> Self {
        Self { reason, ..self }
    }
}

/// How far to reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// Until one more slot is filled.
    Placed,
    /// As far as the techniques go.
    End,
}

/// Why reasoning stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// Every slot is filled.
    Finished,
    /// It went as far as was asked.
    Paused,
    /// No technique gives more.
    Stuck,
    /// There are several solutions, of which this sentence tells.
    Several(String),
    /// There is no solution, for the reason in this clause.
    Dead(String),
}

/// The steps that reasoning took.
#[derive(Clone, Debug)]
pub struct Trail<S> {
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Why there are no more.
    pub end: End,
    /// The rating, if it came with the steps.
    pub rating: Option<Rating>,
    /// Where the steps lead, if that came with them.
    pub reached: Option<S>,
}

impl<S> Trail<S> {
    /// The steps alone.
    pub fn new(steps: Vec<Step>, end: End) -> Self {
        Self { steps, end, rating: None, reached: None }
    }
}

/// The slots in which two fillings both have a value, and differ.
fn differing<P: Cells>(one: &SoFar<P>, other: &SoFar<P>) -> Vec<usize> {
    let differ =
        |&slot: &usize| one[slot].is_some() && other[slot].is_some() && one[slot] != other[slot];
    (0..one.len().min(other.len())).filter(differ).collect()
}

/// The names of some slots, each once.
fn names<P: Cells>(puzzle: &P, slots: &[usize]) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    slots.iter().map(|&slot| puzzle.slot_name(slot)).filter(|it| seen.insert(it.clone())).collect()
}
