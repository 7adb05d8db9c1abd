//! `check`.

use super::{ANSWER, answer_of};
use crate::alphametic::{self, Checked, Puzzle};
use sumsmith_core::registry::{Action, Answer, Request, Verb};
use sumsmith_core::reports::CheckReport;
use sumsmith_core::words::counted;
use sumsmith_core::{Error, Result};

pub(super) fn verb() -> Verb {
    Verb::new(
        "check",
        "Check all or some digits, and name each broken rule",
        Action::on_puzzle(check),
    )
    .options([ANSWER])
    .example("send more money --answer \"M=1 S=9 O=0\"")
    .example("send more money --answer \"9567 + 1085 = 10652\"")
}

fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = answer_of(puzzle, request.args)?
        .ok_or_else(|| Error::bad_input("give the digits with --answer, as in \"S=9 E=5\""))?;
    let Checked { empty, faults } = alphametic::check(puzzle, &answer)?;
    let left = (empty > 0).then(|| counted(empty, "letter"));
    let right = "Correct: the sum is true, and no two letters share a digit.";
    Ok(CheckReport::answer(faults, |fault| &fault.text, left, right))
}
