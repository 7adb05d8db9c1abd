//! Solving as a person would, one reasoned step at a time.

mod outlook;
mod phrases;
mod premises;
mod proof;
mod reason;
mod region;
mod sheet;
mod tutor;
mod what_if;
mod within_run;
mod wording;

use super::Puzzle;
use reason::{Deduction, Reason, TECHNIQUES};
use sheet::Sheet;
use sumsmith_core::{Budget, Difficulty, Result};
use sumsmith_kit::{End, Rating, Trail, Until};
use tutor::{Listener, Tutor};

/// Comparing the latest few placements keeps the steps short, and near to each other.
const BREADTH: usize = 6;
/// A hint has one placement to find, so it can compare many.
const BREADTH_OF_A_HINT: usize = 64;

/// Solves by the ladder, and gives the reason for each step.
///
/// Each digit comes from the lowest rung that can place one, and a candidate is ruled out only
/// when the next digit needs that. A puzzle with no solution is an error.
pub(super) fn deduce(puzzle: &Puzzle, until: Until, budget: &mut Budget) -> Result<Trail<Puzzle>> {
    let mut steps = Vec::new();
    let mut tell = |sheet: &_, deduction: &_| steps.push(wording::step(puzzle, sheet, deduction));
    let end =
        |sheet: &Sheet| if sheet.is_empty.contains(&true) { End::Stuck } else { End::Finished };
    if until == Until::Placed {
        let mut tutor = Tutor::new(puzzle, BREADTH_OF_A_HINT, budget)?;
        let has_placed = tutor.place_one(budget, &mut tell)?;
        return Ok(Trail::new(steps, if has_placed { End::Paused } else { end(&tutor.sheet) }));
    }
    let (rating, sheet) = walk(puzzle, budget, tell)?;
    Ok(Trail {
        steps,
        end: end(&sheet),
        rating: Some(rating),
        reached: Some(sheet.board.grid(puzzle)),
    })
}

/// The rating alone. Each step adds its technique's weight to the score, from 1 for a run's last
/// cell to 50 for a what-if.
pub(super) fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating> {
    Ok(walk(puzzle, budget, |_: &_, _: &_| {})?.0)
}

/// Whether no what-if of its explanation is longer than a person can follow.
pub(super) fn has_short_chains(puzzle: &Puzzle, budget: &mut Budget) -> Result<bool> {
    let mut are_short = true;
    walk(puzzle, budget, |sheet: &Sheet, deduction: &Deduction| {
        if matches!(deduction.reason, Reason::WhatIf(_)) {
            are_short &= wording::step(puzzle, sheet, deduction).is_brief();
        }
    })?;
    Ok(are_short)
}

fn walk(
    puzzle: &Puzzle,
    budget: &mut Budget,
    mut listener: impl Listener,
) -> Result<(Rating, Sheet)> {
    let mut tutor = Tutor::new(puzzle, BREADTH, budget)?;
    let mut uses = [0; TECHNIQUES.len()];
    let mut tally = |sheet: &Sheet, deduction: &Deduction| {
        uses[deduction.reason.technique()] += 1;
        listener(sheet, deduction);
    };
    while tutor.place_one(budget, &mut tally)? {}
    let used = TECHNIQUES.into_iter().zip(uses).filter(|&(_, times)| times > 0);
    let score = used.clone().map(|((_, weight), times)| weight * times).sum();
    let techniques = used.map(|((name, _), times)| (name, times));
    Ok((Rating::new(Difficulty { grade: tutor.grade, score }, techniques), tutor.sheet))
}
