//! `solve`.

use super::{Logic, Search, differing, names};
use crate::answer::{Answer, Outcome};
use crate::options::Opt;
use crate::verb::Request;
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt;
use sumsmith_core::words::{grouped, list, sentence};
use sumsmith_core::{Budget, Result, Status};

/// A sentence names no more cells than this. The JSON has them all.
const MOST_NAMED: usize = 12;

/// What a search for solutions found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved<S> {
    /// How many solutions there are.
    pub status: Status,
    /// Those that were found.
    pub solutions: Vec<S>,
    /// Whether there are proved to be no others.
    pub complete: bool,
    /// Whether there is no end of others.
    pub infinite: bool,
    /// Why there is no solution, or why the search stopped, as a clause.
    pub reason: Option<String>,
    /// How many candidates the search tried.
    pub tried: u64,
}

/// The solutions that a search asks for, with any reason that it had at hand.
pub fn find<P: Logic>(
    puzzle: &P,
    search: Search<'_, P::Value>,
    budget: &mut Budget,
) -> Result<Solved<P::Solution>> {
    let (most, mut solutions) = (search.most, Vec::new());
    let searched = puzzle.search(search, budget, &mut |solution| {
        solutions.extend((most > 0).then(solution));
        solutions.len() < most
    })?;
    P::sort(&mut solutions);
    let infinite = searched.is_endless;
    let complete = !searched.gave_up && !infinite && solutions.len() < most;
    let status = match solutions.len() {
        _ if infinite => Status::Multiple,
        2.. => Status::Multiple,
        _ if !complete => Status::Unknown,
        1 => Status::Unique,
        0 => Status::None,
    };
    Ok(Solved {
        status,
        solutions,
        complete,
        infinite,
        reason: searched.reason,
        tried: searched.tried,
    })
}

fn with_reason<P: Logic>(
    puzzle: &P,
    most: usize,
    is_brute: bool,
    budget: &mut Budget,
) -> Result<Solved<P::Solution>> {
    let solved = find(puzzle, Search { from: &[], is_brute, most }, budget)?;
    Ok(Solved { reason: puzzle.reason(solved.status, solved.reason, budget), ..solved })
}

/// Up to `most` solutions. A puzzle that is past the solver's limits is unknown, with the reason.
pub fn solutions<P: Logic>(
    puzzle: &P,
    most: usize,
    is_brute: bool,
    budget: &mut Budget,
) -> Solved<P::Solution> {
    with_reason(puzzle, most, is_brute, budget).unwrap_or_else(|error| Solved {
        status: Status::Unknown,
        solutions: Vec::new(),
        complete: false,
        infinite: false,
        reason: Some(error.to_string()),
        tried: 0,
    })
}

/// The puzzle, if it is proved to have one solution.
pub fn if_unique<P: Logic>(puzzle: P, budget: &mut Budget) -> Option<P> {
    let solved = find(&puzzle, Search { from: &[], is_brute: false, most: 2 }, budget).ok()?;
    (solved.status == Status::Unique).then_some(puzzle)
}

/// The cells in which the first two solutions differ.
pub(crate) fn differences<P: Logic>(puzzle: &P, solutions: &[P::Solution]) -> Result<Vec<String>> {
    let [first, second, ..] = solutions else { return Ok(Vec::new()) };
    Ok(names(puzzle, &differing::<P>(&puzzle.values(first)?, &puzzle.values(second)?)))
}

struct SolveReport<P: Logic> {
    puzzle: P,
    solved: Solved<P::Solution>,
    /// Where the first two solutions differ.
    differences: Vec<String>,
    format: String,
    is_brute: bool,
}

pub(crate) fn answer_solve<P: Logic>(puzzle: &P, request: &mut Request<'_>) -> Result<Answer> {
    let (is_brute, wants_all) = (request.args.is_brute(), request.args.flag(Opt::ALL.name));
    let listed = P::LISTED[usize::from(wants_all)];
    // One more tells whether the list is whole. A family that lists two finds a third costly.
    let mut solved =
        with_reason(puzzle, listed + usize::from(listed > 2), is_brute, &mut request.budget)?;
    solved.solutions.truncate(listed);
    let format = P::FORMAT.and_then(|option| request.args.text(option.name));
    // A format that cannot hold the solution is refused now, and not while printing.
    if format != P::FORMAT.and_then(|option| option.default) {
        puzzle.show(&solved.solutions, format.unwrap_or_default())?;
    }
    let differences = differences(puzzle, &solved.solutions)?;
    let is_cut_short = wants_all && !solved.complete && !solved.infinite;
    let outcome = if is_cut_short { Outcome::Unknown } else { solved.status.into() };
    let (remarks, tried) = (puzzle.remarks_on_solved(&solved), solved.tried);
    let format = format.unwrap_or_default().to_owned();
    let report = SolveReport { puzzle: puzzle.clone(), solved, differences, format, is_brute };
    let answer = Answer::new(outcome, report).with(remarks);
    Ok(if tried > 0 { answer.after(tried) } else { answer })
}

impl<P: Logic> Serialize for SolveReport<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Solved { status, solutions, complete, infinite, reason, tried } = &self.solved;
        let spelt: Vec<_> = solutions.iter().map(|solution| self.puzzle.spell(solution)).collect();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("status", status)?;
        spelt.iter().take(1).try_for_each(|first| map.serialize_entry("solution", first))?;
        map.serialize_entry("solutions", &spelt)?;
        map.serialize_entry("complete", complete)?;
        if *infinite {
            map.serialize_entry("infinite", infinite)?;
        }
        if !self.differences.is_empty() {
            map.serialize_entry("differences", &self.differences)?;
        }
        reason.iter().try_for_each(|reason| map.serialize_entry("reason", reason))?;
        if self.is_brute {
            map.serialize_entry("tried", &tried.to_string())?;
        }
        map.end()
    }
}

impl<P: Logic> fmt::Display for SolveReport<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Solved { status, solutions, complete, infinite, reason, tried } = &self.solved;
        if !solutions.is_empty() {
            let shown = self.puzzle.show(solutions, &self.format).map_err(|_| fmt::Error)?;
            write!(f, "{shown}\n\n{}", P::COMMENT)?;
        }
        let count = grouped(solutions.len());
        match status {
            Status::Unique => write!(f, "This is the only solution."),
            Status::Multiple if *infinite => write!(f, "There is no end of solutions."),
            Status::Multiple if *complete => write!(f, "There are {count} solutions."),
            Status::Multiple => {
                write!(f, "These are {count} of the solutions: `count` says how many there are.")
            }
            Status::None => write!(f, "No solution."),
            Status::Unknown if reason.is_some() => write!(f, "The search was not complete."),
            Status::Unknown if solutions.is_empty() => {
                write!(f, "Out of time: no solution was found, and none was ruled out.")
            }
            Status::Unknown => write!(f, "Out of time: there may be other solutions."),
        }?;
        if !self.differences.is_empty() {
            let rest = self.differences.len().checked_sub(MOST_NAMED).filter(|&rest| rest > 0);
            let named = self.differences.iter().take(MOST_NAMED).cloned();
            let named = list(named.chain(rest.map(|rest| format!("{rest} more"))), "and");
            let which = if solutions.len() == 2 { "They" } else { "The first two" };
            write!(f, " {which} differ at {named}.")?;
        }
        reason.iter().try_for_each(|reason| write!(f, " {}", sentence(reason)))?;
        if self.is_brute { write!(f, " {}", self.puzzle.effort(*tried)) } else { Ok(()) }
    }
}
