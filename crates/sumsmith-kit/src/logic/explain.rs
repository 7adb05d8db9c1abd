//! `explain`, the hint, and `grade`.

use super::mistake::{mistake, settled};
use super::{End, Logic, Search, Trail, Until, find};
use crate::answer::{Answer, Outcome};
use crate::cells::{self, SoFar};
use crate::hint;
use crate::reports::{Explained, Rating};
use crate::verb::Request;
use sumsmith_core::{Budget, Grade, Result, Status, Step};

const CONTRADICTION: &str = "contradiction";

/// A whole solve in steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation<S> {
    /// The steps, in order. Where they do not finish it, the last says why.
    pub steps: Vec<Step>,
    /// Whether the steps fill every cell.
    pub finished: bool,
    /// As in [`Rating`].
    pub grade: Grade,
    /// As in [`Rating`].
    pub score: u32,
    /// As in [`Rating`].
    pub techniques: Vec<(&'static str, u32)>,
    /// The solution, if the steps finish. An unfinished Kakuro has the grid after its last step.
    pub reached: Option<S>,
}

/// Reasons from these entries, which are empty or right, as far as the techniques go.
pub fn explain<P: Logic>(
    puzzle: &P,
    from: &[Option<P::Value>],
    budget: &mut Budget,
) -> Result<Explanation<P::Solution>> {
    let mut found = reasoned(puzzle, from, budget)?;
    if found.finished && found.reached.is_none() {
        found.reached = first(puzzle, from, budget)?;
    }
    Ok(found)
}

fn first<P: Logic>(
    puzzle: &P,
    from: &[Option<P::Value>],
    budget: &mut Budget,
) -> Result<Option<P::Solution>> {
    Ok(find(puzzle, Search { from, is_brute: false, most: 1 }, budget)?.solutions.pop())
}

/// An explanation that says where it leads only if that came with its steps.
pub(super) fn reasoned<P: Logic>(
    puzzle: &P,
    from: &[Option<P::Value>],
    budget: &mut Budget,
) -> Result<Explanation<P::Solution>> {
    let Trail { mut steps, end, rating, reached } = puzzle.deduce(from, Until::End, budget)?;
    let Rating { grade, score, techniques } = match rating {
        Some(rating) => rating,
        None => Rating::of_steps(puzzle.difficulty(budget)?, &steps),
    };
    let finished = end == End::Finished;
    steps.extend(closing(end));
    Ok(Explanation { steps, finished, grade, score, techniques, reached })
}

/// The next steps for a player: one that points out a mistake, or those that fill one more cell.
/// Where no technique does, a search gives a cell away. A finished puzzle gets none.
pub fn hint<P: Logic>(puzzle: &P, so_far: &SoFar<P>, budget: &mut Budget) -> Result<Vec<Step>> {
    if let Some(step) = mistake(puzzle, so_far, budget)? {
        return Ok(vec![step]);
    }
    let Trail { mut steps, end, .. } = puzzle.deduce(so_far, Until::Placed, budget)?;
    if end == End::Stuck
        && let Some(step) = reveal(puzzle, so_far, budget)?
    {
        return Ok(vec![step]);
    }
    steps.extend(closing(end));
    Ok(steps)
}

fn closing(end: End) -> Option<Step> {
    match end {
        End::Finished | End::Paused => None,
        End::Stuck => Some(Step::new(
            "stuck",
            "No technique up to expert gives more. `solve` finishes it by search, and says whether there are several solutions.",
        )),
        End::Several(text) => Some(Step::new("several solutions", text)),
        End::Dead(reason) => {
            Some(Step::new(CONTRADICTION, format!("There is no solution: {reason}.")))
        }
    }
}

/// Gives away the first empty cell, if there is just one way to finish.
fn reveal<P: Logic>(puzzle: &P, so_far: &SoFar<P>, budget: &mut Budget) -> Result<Option<Step>> {
    let solved = settled(puzzle, so_far, budget)?;
    let (Status::Unique, [only]) = (solved.status, &solved.solutions[..]) else { return Ok(None) };
    let values = puzzle.values(only)?;
    let mut open = (0..values.len()).filter(|&slot| so_far[slot].is_none());
    Ok(open.find_map(|slot| Some(puzzle.mark(slot, values[slot].as_ref()?))).map(|mark| {
        let text = format!(
            "No technique up to expert goes on from here. A full search shows that {} is {}.",
            mark.cell, mark.value
        );
        let tip = "No technique goes on from here, so the hint gives this one away.";
        let mut step = Step::new("search", text).nudging(&mark.cell, tip);
        (step.cells, step.places) = (vec![mark.cell.clone()], vec![mark]);
        step
    }))
}

pub(crate) fn answer_explain<P: Logic>(puzzle: &P, request: &mut Request<'_>) -> Result<Answer> {
    let (so_far, budget) = (cells::so_far(puzzle, request)?, &mut request.budget);
    let mut answer = match hint::is_asked(request.args) {
        true => {
            let bare = so_far.is_none().then(|| puzzle.bare(budget)).flatten();
            let from = so_far.clone().unwrap_or_else(|| puzzle.givens());
            let steps = hint(bare.as_ref().unwrap_or(puzzle), &from, budget)?;
            hint::answer(outcome(&steps), hint::joined(steps), request.args)
        }
        false => answer_in_full(puzzle, so_far.clone(), request)?,
    };
    if let Some(so_far) = so_far {
        let entered = so_far.iter().zip(puzzle.givens()).enumerate().filter(|it| it.1.1.is_none());
        answer
            .written
            .extend(entered.filter_map(|(slot, it)| Some(puzzle.mark(slot, it.0.as_ref()?))));
    }
    Ok(answer)
}

fn answer_in_full<P: Logic>(
    puzzle: &P,
    so_far: Option<SoFar<P>>,
    request: &mut Request<'_>,
) -> Result<Answer> {
    let budget = &mut request.budget;
    if let Some(step) = so_far.as_ref().map(|it| mistake(puzzle, it, budget)).transpose()?.flatten()
    {
        return Ok(hint::answer(Outcome::Answered, vec![step], request.args));
    }
    let from = so_far.unwrap_or_default();
    let (found, outcome) = match wrong_given(puzzle, budget)? {
        Some(found) => (found, Outcome::No),
        None => {
            let found = reasoned(puzzle, &from, budget)?;
            let outcome = outcome(&found.steps);
            (found, outcome)
        }
    };
    let remarks = puzzle.remarks_on_steps(&found);
    let Explanation { steps, finished, grade, score, techniques, reached } = found;
    let format = P::FORMAT.and_then(|option| option.default).unwrap_or_default();
    // JSON has no use for this, and it may take a search.
    let (puzzle, budget) = (puzzle.clone(), budget.clone());
    let reached = Box::new(move || {
        let solution = reached
            .clone()
            .or_else(|| finished.then(|| first(&puzzle, &from, &mut budget.clone()).ok()?)?);
        puzzle.show(&[solution?], format).ok()
    });
    let (rating, notation) = (Rating { grade, score, techniques }, request.notation);
    Ok(Explained { steps, finished, rating, notation, reached }.answer(outcome).with(remarks))
}

/// One step that names a wrong digit among the givens, where those are really a player's.
/// Reasoning on from that digit would end at a clue that is not to blame.
fn wrong_given<P: Logic>(
    puzzle: &P,
    budget: &mut Budget,
) -> Result<Option<Explanation<P::Solution>>> {
    let Some(bare) = puzzle.bare(budget) else { return Ok(None) };
    let Some(step) = mistake(&bare, &puzzle.givens(), budget)? else { return Ok(None) };
    let Rating { grade, score, techniques } = bare.rate(budget)?;
    let (steps, finished, reached) = (vec![step], false, None);
    Ok(Some(Explanation { steps, finished, grade, score, techniques, reached }))
}

fn outcome(steps: &[Step]) -> Outcome {
    let is_dead = steps.last().is_some_and(|step| step.technique == CONTRADICTION);
    if is_dead { Outcome::No } else { Outcome::Answered }
}

pub(crate) fn answer_grade<P: Logic>(puzzle: &P, request: &mut Request<'_>) -> Result<Answer> {
    Ok(Answer::new(Outcome::Answered, puzzle.rate(&mut request.budget)?))
}
