//! What `solve`, `explain` and `check` say.

use super::METHOD;
use crate::column::check::judge;
use crate::column::draw::MAX_COLUMNS;
use crate::column::explain::hint_after;
use crate::column::{self, Fault, Method, Puzzle, Solved, Working};
use serde::Serialize;
use std::fmt;
use sumsmith_core::words::{counted, grouped};
use sumsmith_core::{Error, Result, Status};
use sumsmith_kit::reports::{self, CheckReport};
use sumsmith_kit::{Answer, Cells, Outcome, Rating, Request, Worked, cells, hint};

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

pub fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let method = match request.args.text(METHOD.name) {
        Some("brute") => Method::Brute,
        Some("digits") => Method::Digits,
        _ => Method::Fast,
    };
    let Solved { status, solutions, tried, was_run } =
        column::solve_by(puzzle, method, &mut request.budget)?;
    // A count too long to be worth reading is past any comparison too.
    let effort = Some(&tried)
        .filter(|it| it.len() < 10_000)
        .and_then(|it| it.parse::<dashu_int::UBig>().ok());
    let report = SolveReport {
        status,
        answer: solutions.first().map(|working| working.answer().plain()),
        solution: solutions.first().map(|working| column::written(puzzle, working)),
        tried,
        ran: was_run,
        solutions,
        has_result: puzzle.has_result,
        method,
    };
    Ok(effort.into_iter().fold(Answer::new(status, report), Answer::after).reckoned(!was_run))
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

/// The puzzle as the player has filled it in, on the board or in the option `answer`.
fn filled(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Option<Puzzle>> {
    match request.entries {
        Some(_) if puzzle.room() > MAX_COLUMNS => {
            Err(Error::bad_input("it is too wide for a board"))
        }
        Some(_) => Ok(cells::so_far(puzzle, request)?.map(|it| puzzle.filled_with(&it))),
        None => request.answer().ok().map(|it| puzzle.answered(it)).transpose(),
    }
}

pub fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    if hint::is_asked(request.args) {
        let steps = hint_after(puzzle, filled(puzzle, request)?, &mut request.budget)?;
        return Ok(hint::answer(Outcome::Answered, steps, request.args));
    }
    let steps = column::explain(puzzle, &mut request.budget)?;
    let mut rating = Rating::of_steps(puzzle.difficulty(&mut request.budget)?, &steps);
    rating.techniques.retain(|(name, _)| !["set out", "answer"].contains(name));
    Ok(reports::Explained::finished(steps, rating, request))
}

pub fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let checked = judge(puzzle, &filled(puzzle, request)?.ok_or_else(Request::no_answer)?);
    let left = (checked.empty > 0).then(|| counted(checked.empty, "digit"));
    let (faults, praise) = (Vec::from_iter(checked.fault), puzzle.praise(&[]));
    Ok(CheckReport::answer(
        faults,
        |fault: &Fault| &fault.text,
        left,
        &format!("Correct: {praise}."),
    ))
}
