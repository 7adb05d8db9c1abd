//! Solving as a person would: by columns, carries, parity and bounds, and by cases when those stall.

mod fits;
mod phrases;
mod product;
mod reasons;
mod rule;
mod sheet;
#[cfg(test)]
mod tests;
mod trim;
mod tutor;
mod wording;

use super::Puzzle;
use super::solve::plain_fault;
use rule::{TECHNIQUES, TRIAL};
use sheet::{Notes, Sheet, is_known};
use sumsmith_core::{Budget, Difficulty, Grade, Result, Step};
use sumsmith_kit::{End as Stop, Rating, Trail, Until};
use trim::{Goal, Replay};
use tutor::{Aim, End, Tutor};

fn rating(tutor: &Tutor<'_>) -> Rating {
    let uses = TECHNIQUES.iter().map(|technique| technique.0).zip(tutor.uses);
    Rating::new(Difficulty { grade: tutor.grade, score: tutor.score }, uses.filter(|it| it.1 > 0))
}

/// Each deduction, needed or not, adds its technique's weight to the score: from 1 for a column's
/// last letter to 20 for a case that fails. A technique counts the letters for which it was the hardest.
pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating> {
    let Ok((sheet, mut notes)) = set_out(puzzle) else {
        return Ok(Rating::new(Difficulty { grade: Grade::Beyond, score: 0 }, []));
    };
    let mut tutor = Tutor::new(&sheet, Aim::Rate, budget);
    tutor.walk(&mut notes, &mut Vec::new())?;
    Ok(rating(&tutor))
}

/// Solves from these digits with a reason for each step, and tells only the steps that are needed.
///
/// A puzzle with no solution is followed to its contradiction, and one with several as far as is
/// forced.
pub(super) fn deduce(
    puzzle: &Puzzle,
    from: &[Option<u8>],
    until: Until,
    budget: &mut Budget,
) -> Result<Trail<Vec<u8>>> {
    let (sheet, mut notes) = match set_out(puzzle) {
        Ok(started) => started,
        Err(cause) => return Ok(Trail::new(Vec::new(), Stop::Dead(cause))),
    };
    let mut tutor =
        Tutor::new(&sheet, if until == Until::End { Aim::Explain } else { Aim::Hint }, budget);
    let is_begun = from.iter().any(Option::is_some);
    if (is_begun || until == Until::Placed) && !tutor.is_solvable(&notes)? {
        return deduce(puzzle, &[], Until::End, budget);
    }
    tutor.solutions.clear();
    for (letter, digit) in from.iter().enumerate().filter_map(|(at, digit)| Some((at, (*digit)?))) {
        sheet.narrow(&mut notes, letter, 1 << digit, &mut |_| {});
    }
    let is_left =
        |&letter: &usize| from.get(letter).is_none_or(Option::is_none) && is_known(notes[letter]);
    let mut steps: Vec<_> =
        (0..sheet.letters).filter(is_left).map(|it| last_digit(&sheet, &notes, it)).collect();
    if until == Until::Placed && !steps.is_empty() {
        return Ok(Trail::new(steps, Stop::Paused));
    }
    let end = tell(&mut tutor, &mut notes, &mut steps)?;
    let reached = (end == Stop::Finished)
        .then(|| notes[..sheet.letters].iter().map(|it| it.ilog2() as u8).collect());
    let own = (!is_begun).then(|| rating(&tutor));
    let rating = if until == Until::End && is_begun { Some(rate(puzzle, budget)?) } else { own };
    Ok(Trail { steps, end, rating, reached })
}

/// Whether a person can follow every step that solves it.
pub(super) fn is_fit_to_print(puzzle: &Puzzle, budget: &mut Budget) -> Result<bool> {
    let steps = deduce(puzzle, &[], Until::End, budget)?.steps;
    Ok(steps.iter().all(|step| step.is_brief() && step.technique != TECHNIQUES[TRIAL].0))
}

/// Whether the rungs up to `top` finish it. Most sums fail that long before they would be graded.
pub(super) fn is_within(puzzle: &Puzzle, top: Grade, budget: &mut Budget) -> Result<bool> {
    let Ok((sheet, mut notes)) = set_out(puzzle) else { return Ok(false) };
    Ok(Tutor::new(&sheet, Aim::Rate, budget).finishes(&mut notes, top)?)
}

/// The sheet and its first notes, or why there are too few digits.
fn set_out(puzzle: &Puzzle) -> Result<(Sheet<'_>, Notes), String> {
    plain_fault(puzzle).map_or(Ok(()), Err)?;
    let letters = puzzle.letters.len();
    let sheet = Sheet::new(puzzle);
    let mut notes = sheet.start.clone();
    // In base 2 a first letter is 1 from the start.
    if let Some(first) = (0..letters).find(|&it| is_known(notes[it])) {
        (0..letters).filter(|&it| it != first).for_each(|it| notes[it] &= !sheet.start[first]);
    }
    Ok((sheet, notes))
}

fn last_digit(sheet: &Sheet<'_>, notes: &[u64], letter: usize) -> Step {
    let (name, digit) = (sheet.name(letter), notes[letter].ilog2());
    let zero = if sheet.start[letter] & 1 == 0 { ", which cannot be 0," } else { "" };
    let mut step =
        Step::new("digits left", format!("The only digit left for {name}{zero} is {digit}."))
            .nudging("the digits that are left", "One letter can take only one of them.");
    step.places.push(sumsmith_core::Mark::new(&name, digit as u8));
    step.cells.push(name);
    step
}

/// Walks on from the notes, and tells what was needed.
fn tell(tutor: &mut Tutor<'_>, notes: &mut Notes, steps: &mut Vec<Step>) -> Result<Stop> {
    let (sheet, mut start, mut moves) = (tutor.sheet, notes.clone(), Vec::new());
    let end = tutor.walk(notes, &mut moves)?;
    let replay = Replay { sheet, rules: &tutor.rules, is_supposed: false };
    let goal = if end == End::Contradiction {
        Goal::Contradiction
    } else {
        Goal::Letters(sheet.placed(notes))
    };
    replay.trim(&start, &mut moves, goal, tutor.budget)?;
    let told = replay.steps(&mut start, &moves);
    steps.extend(wording::notation(sheet).into_iter().filter(|_| !told.is_empty()));
    steps.extend(told);
    Ok(match end {
        End::Contradiction => Stop::Dead("every way leads to a contradiction".into()),
        End::Several => {
            let open = (0..sheet.letters).filter(|&it| !is_known(notes[it]));
            let choices: Vec<String> = open.map(|it| sheet.standing(it, notes[it])).collect();
            Stop::Several(format!(
                "The puzzle has several solutions, so no {}letter is forced. Across them, {}.",
                if sheet.placed(notes) == 0 { "" } else { "other " },
                choices.join("; ")
            ))
        }
        End::Solved => Stop::Finished,
        End::Paused => Stop::Paused,
    })
}
