//! `explain` and `grade`.

use super::{ANSWER, answer_of};
use crate::alphametic::explain::explain_from;
use crate::alphametic::{self, Puzzle, Rating};
use serde::Serialize;
use serde_json::{Map, Value};
use std::fmt;
use sumsmith_core::registry::{Action, Answer, Opt, Outcome, Request, Verb};
use sumsmith_core::{Grade, Result, Step, write_steps};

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

#[derive(Serialize)]
struct GradeReport {
    grade: Grade,
    score: u32,
    techniques: Map<String, Value>,
}

impl From<Rating> for GradeReport {
    fn from(Rating { grade, score, techniques }: Rating) -> Self {
        let uses = techniques.into_iter().map(|(name, letters)| (name.into(), letters.into()));
        Self { grade, score, techniques: uses.collect() }
    }
}

fn grade(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let rating = alphametic::rate(puzzle, &mut request.budget)?;
    Ok(Answer::new(Outcome::Answered, GradeReport::from(rating)))
}

impl fmt::Display for GradeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grade: {}. Score: {}.", self.grade, self.score)?;
        if self.grade == Grade::Beyond {
            return write!(f, " It needs long trial, or does not have exactly one solution.");
        }
        write!(f, " Letters found by each technique:")?;
        (self.techniques.iter())
            .try_for_each(|(name, letters)| write!(f, "\n{:>6}  {name}", letters.to_string()))
    }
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
        return Ok(Answer::new(Outcome::Answered, HintReport { steps }));
    }
    let mut found = alphametic::explain(puzzle, budget)?;
    if let Some(answer) = answer {
        let steps = explain_from(puzzle, &answer, budget)?;
        if !found.finished || steps.first().is_none_or(|step| step.technique == "mistake") {
            return Ok(Answer::new(Outcome::Answered, HintReport { steps }));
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

#[derive(Serialize)]
struct HintReport {
    steps: Vec<Step>,
}

impl fmt::Display for HintReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps.as_slice() {
            [] => f.write_str("Every letter is right: there is nothing left to do."),
            [step] => f.write_str(&step.text),
            steps => write_steps(f, steps),
        }
    }
}
