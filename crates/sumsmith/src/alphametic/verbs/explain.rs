//! `explain` and `grade`.

use super::{ANSWER, answer_of};
use crate::alphametic::explain::explain_from;
use crate::alphametic::{self, Puzzle, Rating};
use serde::Serialize;
use std::fmt;
use sumsmith_core::registry::{Action, Answer, Opt, Outcome, Request, Verb};
use sumsmith_core::reports::{GradeReport, HintReport};
use sumsmith_core::{Result, Step, write_steps};

pub(super) fn explain_verb() -> Verb {
    Verb::new("explain", "Solve step by step, with the reasons", Action::on_puzzle(explain))
        .options([Opt::HINT, ANSWER])
        .example("send more money")
        .example("send more money --hint --answer M=1,O=0")
}

pub(super) fn grade_verb() -> Verb {
    Verb::new("grade", "Say how hard a puzzle is, and what it needs", Action::on_puzzle(grade))
        .example("send more money")
}

impl From<Rating> for GradeReport {
    fn from(Rating { grade, score, techniques }: Rating) -> Self {
        Self::new(grade, score, techniques)
    }
}

fn grade(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let rating = alphametic::rate(puzzle, &mut request.budget)?;
    Ok(Answer::new(Outcome::Answered, GradeReport::from(rating)))
}

#[derive(Serialize)]
struct ExplainReport {
    steps: Vec<Step>,
    finished: bool,
    #[serde(flatten)]
    rating: GradeReport,
    #[serde(skip)]
    key: Option<String>,
}

fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (answer, budget) = (answer_of(puzzle, request.args)?, &mut request.budget);
    if request.args.flag(Opt::HINT.name) {
        let answer = answer.unwrap_or_else(|| vec![None; puzzle.letters().len()]);
        let steps = alphametic::hint(puzzle, &answer, budget)?;
        return Ok(HintReport::answer(steps));
    }
    let mut found = alphametic::explain(puzzle, budget)?;
    if let Some(answer) = answer {
        let steps = explain_from(puzzle, &answer, budget)?;
        if !found.finished || steps.first().is_none_or(|step| step.technique == "mistake") {
            return Ok(HintReport::answer(steps));
        }
        found.steps = steps;
    }
    let digits: Option<Vec<u8>> = found.digits.into_iter().collect();
    let key = digits.map(|digits| puzzle.key_line(&digits));
    let report = ExplainReport {
        steps: found.steps,
        finished: found.finished,
        rating: found.rating.into(),
        key,
    };
    Ok(Answer::new(Outcome::Answered, report))
}

impl fmt::Display for ExplainReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_steps(f, &self.steps)?;
        match &self.key {
            Some(key) => write!(f, "\n\n{key}\n\n{}", self.rating),
            None => Ok(()),
        }
    }
}
