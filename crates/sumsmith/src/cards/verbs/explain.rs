//! `explain`.

use crate::cards::Puzzle;
use crate::cards::explain::{after, explained};
use serde::Serialize;
use std::fmt;
use sumsmith_core::{Result, Step, write_steps};
use sumsmith_kit::{Answer, Kind, Opt, Outcome, Request, Verb};

const STAGE: Opt = Opt::new(
    "stage",
    "N",
    Kind::Number(1, 100),
    "Give the first N hints, each stronger than the last",
)
.per_line();
const SO_FAR: Opt =
    Opt::new("answer", "STEPS", Kind::Text, "Your working so far, to go on from").per_line();

pub(super) fn amend(verb: Verb, deal: &str) -> Verb {
    verb.options([STAGE, SO_FAR]).example(format!("{deal} --stage 2"))
}

#[derive(Serialize)]
struct Explanation {
    solvable: bool,
    steps: Vec<Step>,
    /// How many steps were held back.
    more: usize,
}

pub fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let budget = &mut request.budget;
    let (rest, standing) =
        match request.args.text(SO_FAR.name).filter(|working| !working.is_empty()) {
            Some(working) => {
                after(puzzle, working, budget).map(|(rest, step)| (rest, Some(step)))?
            }
            None => (Some(puzzle.clone()), None),
        };
    let (solvable, mut steps) =
        rest.map(|rest| explained(&rest, budget)).transpose()?.unwrap_or_default();
    let stage = request.args.number(STAGE.name).or(request.args.flag(Opt::HINT.name).then_some(1));
    let more = steps.split_off(stage.unwrap_or(usize::MAX).min(steps.len())).len();
    let report = Explanation { solvable, steps: standing.into_iter().chain(steps).collect(), more };
    Ok(Answer::new(if solvable { Outcome::Answered } else { Outcome::No }, report))
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.steps[..] {
            [only] => f.write_str(&only.text),
            steps => write_steps(f, steps),
        }
    }
}
