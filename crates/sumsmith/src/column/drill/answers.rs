//! What `solve` and `explain` say.

use super::puzzle::{Problem, Puzzle, unsimplified};
use serde_json::json;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Result, Status, Step};
use sumsmith_kit::reports::Explained;
use sumsmith_kit::{Answer, Cells, Outcome, Rating, Request, Worked, cells, hint};

/// Counts up until an answer passes the check, and says how many that took.
fn counted_up(puzzle: &Puzzle, budget: &mut Budget) -> Result<([u64; 2], u64)> {
    let mut tried = 0;
    loop {
        budget.spend(1)?;
        let guess = match puzzle.0 {
            Problem::Division(dividend, divisor) => [tried, dividend - tried * divisor],
            Problem::Fact { .. } => [tried, 0],
            Problem::Fractions(one, sign, other) => {
                let [top, bottom] = unsimplified(one, sign, other).map(u128::from);
                [(top * u128::from(tried + 1) / bottom) as u64, tried + 1]
            }
        };
        tried += 1;
        if puzzle.objection(guess).is_none() {
            return Ok((guess, tried));
        }
    }
}

pub(super) fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (mut text, mut found) = (puzzle.equation(), (puzzle.answer(), 1));
    if request.args.text("method").is_some_and(|it| it != "fast") {
        found = counted_up(puzzle, &mut request.budget)?;
        text += &format!("\nCounting up tried {}.", counted(found.1, "number"));
    }
    let (answer, tried) = (super::written(puzzle, &found.0), found.1);
    let fields = json!({"status": Status::Unique, "answer": answer, "solution": answer, "tried": tried.to_string(), "ran": true});
    Ok(Answer::of(Outcome::Answered, fields, text).after(tried))
}

pub(super) fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let mut steps = puzzle.working();
    if !hint::is_asked(request.args) {
        let rating = Rating::of_steps(puzzle.difficulty(&mut request.budget)?, &steps);
        return Ok(Explained::finished(steps, rating, request));
    }
    let (so_far, right) = (cells::so_far(puzzle, request)?.unwrap_or_default(), puzzle.answer());
    let wrong = (0..so_far.len())
        .find_map(|slot| Some((slot, so_far[slot].filter(|&it| it != right[slot])?)));
    if let Some((slot, number)) = wrong {
        let (mark, faults) =
            (puzzle.mark(slot, &number), puzzle.faults(&so_far, &mut request.budget)?);
        let why = faults.first().map_or(String::new(), |it| format!(" {}", it.text));
        let mut step = Step::new("mistake", format!("The {} is not {number}.{why}", mark.cell))
            .nudging("what you have written", "Something in it is wrong.");
        (step.cells, step.removes) = (vec![mark.cell.clone()], vec![mark]);
        steps = vec![step];
    } else if !so_far.is_empty() && !so_far.contains(&None) {
        steps.clear();
    }
    Ok(hint::answer(Outcome::Answered, steps, request.args))
}
