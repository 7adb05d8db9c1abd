//! What `solve`, `explain` and `check` say.

use super::{ANSWER, METHOD};
use crate::column::{self, Fault, Method, Puzzle, Solved, Working};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;
use sumsmith_core::registry::{Answer, AnyPuzzle, Request};
use sumsmith_core::reports::{CheckReport, ExplainReport, GradeReport, HintReport};
use sumsmith_core::words::{counted, grouped};
use sumsmith_core::{Error, Result, Status};

/// What `check` takes as the right answer.
pub(super) fn solution(puzzle: &Puzzle, working: &Working) -> String {
    if puzzle.has_result { working.equation() } else { working.answer().plain() }
}

#[derive(Serialize)]
struct SolveReport {
    status: Status,
    answer: Option<String>,
    solution: Option<String>,
    tried: String,
    /// False where `tried` was found by arithmetic.
    ran: bool,
    #[serde(skip)]
    solutions: Vec<Working>,
    #[serde(skip)]
    has_result: bool,
    #[serde(skip)]
    method: Method,
}

pub(super) fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let method = match request.args.text(METHOD.name) {
        Some("brute") => Method::Brute,
        Some("digits") => Method::Digits,
        _ => Method::Fast,
    };
    let Solved { status, solutions, tried, was_run } =
        column::solve_by(puzzle, method, &mut request.budget)?;
    let report = SolveReport {
        status,
        answer: solutions.first().map(|working| working.answer().plain()),
        solution: solutions.first().map(|working| solution(puzzle, working)),
        tried,
        ran: was_run,
        solutions,
        has_result: puzzle.has_result,
        method,
    };
    Ok(Answer::new(status, report))
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.solutions[..] {
            [] => f.write_str("No digits make this true."),
            [only] if self.has_result => write!(f, "{only}\nThis is the only solution."),
            [only] => write!(f, "{only}"),
            [first, other, ..] => write!(
                f,
                "{first}\nThere is more than one solution. Another is {}.",
                other.pretty_equation()
            ),
        }?;
        match self.method {
            Method::Fast => Ok(()),
            Method::Digits => {
                write!(f, "\nTrying 0 to 9 in each place tried {}.", counted(&self.tried, "digit"))
            }
            Method::Brute if self.ran => {
                write!(f, "\nCounting up tried {}.", counted(&self.tried, "number"))
            }
            Method::Brute => write!(
                f,
                "\nCounting up was not run. By arithmetic it would try {} numbers, which takes {} at a million a second.",
                grouped(&self.tried),
                duration(&self.tried)
            ),
        }
    }
}

/// How long so many millionths of a second last.
fn duration(steps: &str) -> String {
    const UNITS: [(u128, &str); 4] =
        [(31_557_600, "year"), (86_400, "day"), (3600, "hour"), (60, "minute")];
    let Some(seconds) =
        steps.parse::<u128>().ok().filter(|_| steps.len() <= 24).map(|it| it / 1_000_000)
    else {
        return "longer than the age of the universe".to_owned();
    };
    let (unit, name) =
        UNITS.into_iter().find(|&(unit, _)| seconds >= 2 * unit).unwrap_or((1, "second"));
    format!("about {}", counted((seconds + unit / 2) / unit, name))
}

pub(super) fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (args, budget) = (request.args, &mut request.budget);
    if args.flag("hint") {
        return Ok(HintReport::answer(column::hint(puzzle, args.text(ANSWER.name), budget)?));
    }
    let (steps, difficulty) = (column::explain(puzzle, budget)?, puzzle.difficulty(budget)?);
    let mut uses = BTreeMap::new();
    for step in steps.iter().filter(|step| !["set out", "answer"].contains(&step.technique)) {
        *uses.entry(step.technique).or_insert(0) += 1;
    }
    Ok(ExplainReport::answer(
        steps,
        true,
        GradeReport::new(difficulty.grade, difficulty.score, uses),
    ))
}

pub(super) fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = request.args.text(ANSWER.name);
    let answer =
        answer.ok_or_else(|| Error::bad_input("give the answer to check with `--answer`"))?;
    let checked = column::check(puzzle, answer)?;
    let left = (checked.empty > 0).then(|| counted(checked.empty, "digit"));
    let faults = Vec::from_iter(checked.fault);
    Ok(CheckReport::answer(
        faults,
        |fault: &Fault| &fault.text,
        left,
        "Correct: every column is right.",
    ))
}
