//! `check`.

use super::{ANSWER, answer_of};
use crate::kakuro::{self, Puzzle};
use sumsmith_core::Result;
use sumsmith_core::registry::{Action, Answer, Request, Verb};
use sumsmith_core::reports::CheckReport;
use sumsmith_core::words::counted;

pub(super) fn verb() -> Verb {
    let about = "Check a full or part-filled grid, and name each broken rule";
    Verb::new("check", about, Action::on_puzzle(check))
        .options([ANSWER])
        .example("puzzle.txt --answer so-far.txt")
        .example("so-far.txt")
}

fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = answer_of(puzzle, request.args)?;
    let checked = kakuro::check(puzzle, answer.as_ref().unwrap_or(puzzle))?;
    let left = (checked.empty > 0).then(|| counted(checked.empty, "cell"));
    let right = "Correct: every run adds up, and none repeats a digit.";
    Ok(CheckReport::answer(checked.faults, |fault| &fault.text, left, right))
}
