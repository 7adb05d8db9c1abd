//! `explain` and `grade`.

use super::{ANSWER, NOTATION, answer_of};
use crate::kakuro::{self, Format, Puzzle};
use serde::Serialize;
use serde_json::{Map, Value};
use std::fmt;
use sumsmith_core::registry::{Action, Answer, Opt, Outcome, Request, Verb};
use sumsmith_core::{Budget, Grade, Result, Status, Step, write_steps};

pub(super) fn explain_verb() -> Verb {
    Verb::new("explain", "Solve step by step, with the reasons", Action::on_puzzle(explain))
        .options([Opt::HINT, ANSWER])
        .example("puzzle.txt")
        .example("puzzle.txt --hint --answer so-far.txt")
}

pub(super) fn grade_verb() -> Verb {
    Verb::new("grade", "Say how hard a puzzle is, and what it needs", Action::on_puzzle(grade))
        .example("puzzle.txt")
}

#[derive(Serialize)]
struct GradeReport {
    grade: Grade,
    score: u32,
    techniques: Map<String, Value>,
}

impl GradeReport {
    fn new(grade: Grade, score: u32, uses: impl IntoIterator<Item = (&'static str, u32)>) -> Self {
        let techniques =
            uses.into_iter().map(|(name, times)| (name.into(), times.into())).collect();
        Self { grade, score, techniques }
    }
}

fn grade(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let rating = kakuro::rate(puzzle, &mut request.budget)?;
    Ok(Answer::new(
        Outcome::Answered,
        GradeReport::new(rating.grade, rating.score, rating.techniques),
    ))
}

impl fmt::Display for GradeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grade: {}. Score: {}.", self.grade, self.score)?;
        if self.grade == Grade::Beyond {
            write!(f, " The techniques do not finish it: `solve` says if it has one solution.")?;
        }
        self.techniques
            .iter()
            .try_for_each(|(name, times)| write!(f, "\n{:>6}  {name}", times.to_string()))
    }
}

#[derive(Serialize)]
struct ExplainReport {
    steps: Vec<Step>,
    finished: bool,
    grid: Puzzle,
    #[serde(flatten)]
    rating: GradeReport,
}

fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = answer_of(puzzle, request.args)?;
    let budget = &mut request.budget;
    let is_hint = request.args.flag(Opt::HINT.name);
    let (mut start, mut progress) =
        (puzzle.clone(), answer.map(|answer| puzzle.filled_from(&answer)).transpose()?);
    if is_hint && progress.is_none() {
        (start, progress) = (givens_of(puzzle, budget), Some(puzzle.clone()));
    }
    if let Some(progress) = progress {
        let steps = kakuro::hint(&start, &progress, budget)?;
        if is_hint || steps.iter().any(|step| step.technique == "mistake") {
            return Ok(Answer::new(Outcome::Answered, HintReport { steps }));
        }
        start = progress;
    }
    let found = kakuro::explain(&start, budget)?;
    let rating = GradeReport::new(found.grade, found.score, found.techniques);
    let report =
        ExplainReport { steps: found.steps, finished: found.finished, grid: found.grid, rating };
    Ok(Answer::new(Outcome::Answered, report))
}

/// The puzzle behind a part-filled grid. Where the sums alone have one solution the digits are the
/// player's, and may be wrong. Otherwise they must be givens.
fn givens_of(grid: &Puzzle, budget: &mut Budget) -> Puzzle {
    let bare = grid.with_digits(|_| None);
    if kakuro::solve(&bare, budget).status == Status::Unique { bare } else { grid.clone() }
}

impl fmt::Display for ExplainReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{NOTATION}\n")?;
        write_steps(f, &self.steps)?;
        let grid = self.grid.write(Format::Aligned).map_err(|_| fmt::Error)?;
        write!(f, "\n\n{grid}\n\n{}", self.rating)
    }
}

#[derive(Serialize)]
struct HintReport {
    steps: Vec<Step>,
}

impl fmt::Display for HintReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps.as_slice() {
            [] => f.write_str("The grid is full and right: there is nothing left to do."),
            [step] => f.write_str(&step.text),
            steps => write_steps(f, steps),
        }
    }
}
