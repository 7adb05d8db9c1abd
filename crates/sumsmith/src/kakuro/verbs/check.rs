//! `check`.

use super::{ANSWER, answer_of};
use crate::kakuro::{self, Fault, Puzzle};
use serde::Serialize;
use std::fmt;
use sumsmith_core::Result;
use sumsmith_core::registry::{Action, Answer, Outcome, Request, Verb};
use sumsmith_core::words::counted;

pub(super) fn verb() -> Verb {
    let about = "Check a full or part-filled grid, and name each broken rule";
    Verb::new("check", about, Action::on_puzzle(check))
        .options([ANSWER])
        .example("puzzle.txt --answer so-far.txt")
        .example("so-far.txt")
}

#[derive(Serialize)]
struct CheckReport {
    correct: bool,
    complete: bool,
    reason: String,
    faults: Vec<Fault>,
}

fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = answer_of(puzzle, request.args)?;
    let checked = kakuro::check(puzzle, answer.as_ref().unwrap_or(puzzle))?;
    let reason = match (checked.faults.first(), checked.empty) {
        (Some(fault), _) => fault.text.clone(),
        (None, 0) => "Correct: every run adds up, and none repeats a digit.".to_owned(),
        (None, empty) => {
            format!("No rule is broken so far, with {} to fill.", counted(empty, "cell"))
        }
    };
    let outcome = if checked.faults.is_empty() { Outcome::Answered } else { Outcome::No };
    let (correct, complete) = (checked.is_correct(), checked.empty == 0);
    Ok(Answer::new(outcome, CheckReport { correct, complete, reason, faults: checked.faults }))
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)?;
        self.faults.iter().skip(1).try_for_each(|fault| write!(f, "\n{}", fault.text))
    }
}
