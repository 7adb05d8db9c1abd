//! `count`.

use super::{Logic, Search};
use crate::answer::{Answer, Outcome};
use crate::verb::Request;
use dashu_int::UBig;
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt;
use sumsmith_core::words::{counted, grouped, sentence};
use sumsmith_core::{Budget, Result, Status};

/// How many solutions there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counted {
    /// The number of solutions; if not `exact`, a number that there are proved to be at least.
    pub count: UBig,
    /// False if the search stopped first, or there is no end of them.
    pub exact: bool,
    /// Whether there is no end of them.
    pub infinite: bool,
    /// How many there are if turns and mirrors count as one, in a family that tells.
    pub distinct: Option<UBig>,
    /// Why there is no solution, or why the search stopped, as a clause.
    pub reason: Option<String>,
    /// How many candidates the search tried.
    pub tried: u64,
}

impl Counted {
    /// A count or a lower bound, with a reason if there is one.
    #[doc(hidden)]
    pub fn new(count: impl Into<UBig>, exact: bool, reason: Option<String>, tried: u64) -> Self {
        Self { count: count.into(), exact, reason, tried, ..Self::default() }
    }

    /// The answer of `count`, with a sentence on what brute force tried, if it ran.
    #[doc(hidden)]
    pub fn answer(self, effort: Option<String>) -> Answer {
        let outcome = match self.exact || self.infinite {
            false => Outcome::Unknown,
            true if self.exact && self.count.is_zero() => Outcome::No,
            true => Outcome::Answered,
        };
        Answer::new(outcome, CountReport { counted: self, effort })
    }
}

/// Counts the solutions by visiting each.
pub fn count_by_search<P: Logic>(
    puzzle: &P,
    is_brute: bool,
    budget: &mut Budget,
) -> Result<Counted> {
    let (mut count, search) = (0u64, Search { from: &[], is_brute, most: usize::MAX });
    let searched = puzzle.search(search, budget, &mut |_| {
        count += 1;
        true
    })?;
    let (infinite, exact) = (searched.is_endless, !searched.gave_up && !searched.is_endless);
    let reason = match count == 0 && exact {
        true => puzzle.reason(Status::None, searched.reason, budget),
        false => searched.reason,
    };
    Ok(Counted { infinite, ..Counted::new(count, exact, reason, searched.tried) })
}

/// Counts the solutions. A puzzle that is past the solver's limits has at least none, with the reason.
pub fn count<P: Logic>(puzzle: &P, is_brute: bool, budget: &mut Budget) -> Counted {
    let refusal =
        |error: sumsmith_core::Error| Counted::new(0u8, false, Some(error.to_string()), 0);
    puzzle.count(is_brute, budget).unwrap_or_else(refusal)
}

struct CountReport {
    counted: Counted,
    /// What brute force tried, if it ran.
    effort: Option<String>,
}

pub(crate) fn answer_count<P: Logic>(puzzle: &P, request: &mut Request<'_>) -> Result<Answer> {
    let counted = puzzle.count(request.args.is_brute(), &mut request.budget)?;
    let effort = request.args.is_brute().then(|| puzzle.effort(counted.tried));
    Ok(counted.answer(effort))
}

impl Serialize for CountReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Counted { count, exact, infinite, distinct, reason, tried } = &self.counted;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("exact", &(*exact || *infinite))?;
        if *infinite {
            map.serialize_entry("count", "infinite")?;
            map.serialize_entry("infinite", infinite)?;
        } else {
            // A bound has a field of its own, so that it is never taken for the count.
            map.serialize_entry(if *exact { "count" } else { "at_least" }, &count.to_string())?;
        }
        distinct.iter().try_for_each(|it| map.serialize_entry("distinct", &it.to_string()))?;
        reason.iter().try_for_each(|reason| map.serialize_entry("reason", reason))?;
        self.effort.iter().try_for_each(|_| map.serialize_entry("tried", &tried.to_string()))?;
        map.end()
    }
}

impl fmt::Display for CountReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Counted { count, exact, infinite, distinct, reason, .. } = &self.counted;
        match (exact, reason) {
            _ if *infinite => write!(f, "There is no end of solutions."),
            (true, _) => write!(f, "{}.", counted(count, "solution")),
            (_, Some(_)) => write!(f, "At least {}.", grouped(count)),
            (_, None) => write!(
                f,
                "Out of time. Solutions found so far: {}. A longer --timeout may finish the count.",
                grouped(count)
            ),
        }?;
        let distinct = distinct.as_ref().filter(|&distinct| distinct != count);
        let distinct =
            distinct.map(|it| format!("Turns and mirrors aside, that is {}.", grouped(it)));
        let notes = [distinct, reason.as_deref().map(sentence), self.effort.clone()];
        notes.iter().flatten().try_for_each(|note| write!(f, " {note}"))
    }
}
