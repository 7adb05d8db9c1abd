//! `explain` and `grade`.

use super::{ANSWER, NOTATION, answer_of};
use crate::kakuro::{self, Format, Puzzle};
use serde::Serialize;
use std::fmt;
use sumsmith_core::registry::{Action, Answer, Opt, Outcome, Request, Verb};
use sumsmith_core::reports::{GradeReport, HintReport};
use sumsmith_core::{Budget, Result, Status, Step, write_steps};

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

fn grade(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let rating = kakuro::rate(puzzle, &mut request.budget)?;
    Ok(Answer::new(
        Outcome::Answered,
        GradeReport::new(rating.grade, rating.score, rating.techniques),
    ))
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
            return Ok(HintReport::answer(steps));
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
