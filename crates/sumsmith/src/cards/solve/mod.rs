//! The simplest solution, or the nearest misses.
//!
//! Whole-number rules take the engine here: list the values of a hand's small parts, and search
//! backwards from the target, fewest cards first. All other rules take the general engine.

mod backward;
mod easiest;
mod hand;
mod nearest;
mod sketch;
#[cfg(test)]
pub(super) mod tests;
mod value_set;
mod whole;

pub(super) use value_set::ValueSet;
pub(super) use whole::{CEILING, Whole, quotient};

use super::{Expr, Number, Puzzle, Solved, Use, general};
use hand::Hand;
use nearest::Side;
use std::ops::RangeInclusive;
use sumsmith_core::{Budget, OutOfBudget, Result};

/// The simplest solution: fewest cards, then the easiest for a person. If there is none, the
/// nearest whole number on each side. It fails only if the puzzle has no target.
///
/// ```
/// use sumsmith::Budget;
/// use sumsmith::cards::{self, Game, Number, Puzzle, Rules};
///
/// let hand = [25, 50, 75, 100, 3, 6].map(Number::from).to_vec();
/// let puzzle = Puzzle::new(hand, Some(952.into()), Rules::of(Game::Countdown))?;
/// let solved = cards::solve(&puzzle, &mut Budget::unlimited())?;
/// assert_eq!(solved.solutions[0].value(), Ok(952.into()));
/// # Ok::<(), sumsmith::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Solved> {
    puzzle.needed_target()?;
    Ok(solve_whole(puzzle, budget).unwrap_or_else(|| general::solve(puzzle, budget)))
}

/// The hand, and how many of its cards a solution may use, if whole numbers from 0 can play it.
fn whole_hand(puzzle: &Puzzle) -> Option<(Hand, RangeInclusive<usize>)> {
    let cards: Vec<i64> = puzzle.cards.iter().map(Whole::value).collect::<Option<_>>()?;
    let sizes = match puzzle.rules.uses {
        Use::Any => 1..=cards.len(),
        Use::All => cards.len()..=cards.len(),
        Use::Exactly(count) => count.into()..=count.into(),
    };
    Some((Hand::new(cards, Whole::of(&puzzle.rules)?)?, sizes))
}

/// Whether the hand reaches each target. `None` if that needs more than whole numbers from 0.
pub(super) fn reaches_each<'a>(
    puzzle: &Puzzle,
    targets: impl Iterator<Item = &'a Number>,
    budget: &mut Budget,
) -> Result<Option<Vec<bool>>, OutOfBudget> {
    let targets: Option<Vec<i64>> = targets.map(Whole::value).collect();
    let Some((targets, (mut hand, sizes))) = targets.zip(whole_hand(puzzle)) else {
        return Ok(None);
    };
    let mut reached = vec![false; targets.len()];
    for size in sizes {
        if !reached.contains(&false) {
            break;
        }
        hand.prepare(size, budget)?;
        hand.list_up_to(size.min(6).saturating_sub(2), budget)?;
        for part in hand.parts(size) {
            for (is_reached, &target) in reached.iter_mut().zip(&targets) {
                *is_reached = *is_reached || hand.reaches((part, target), budget)?;
            }
        }
    }
    Ok(Some(reached))
}

/// `None` if the puzzle needs more than whole numbers from 0.
fn solve_whole(puzzle: &Puzzle, budget: &mut Budget) -> Option<Solved> {
    let target = Whole::value(puzzle.target()?)?;
    let (mut hand, sizes) = whole_hand(puzzle)?;
    let mut solved = Solved::default();
    match exactly(&mut hand, sizes.clone(), target, budget) {
        Err(OutOfBudget) => {}
        Ok(Some((_, solution))) => {
            (solved.solvable, solved.distance) = (Some(true), Some(0.into()));
            solved.solutions.push(solution);
        }
        Ok(None) => {
            solved.solvable = Some(false);
            let Ok(misses) = near_misses(&mut hand, sizes, target, budget) else {
                return Some(solved);
            };
            if puzzle.rules.negatives && misses.iter().all(|&(value, _)| value > target) {
                // The nearest below, if there is one, is negative.
                return None;
            }
            solved.distance = misses.first().map(|(value, _)| (value - target).abs().into());
            solved.solutions = misses.into_iter().map(|(_, expression)| expression).collect();
        }
    }
    Some(solved)
}

/// The fewest cards that make a value, and their easiest expression.
type Shortest = (usize, Expr);

fn exactly(
    hand: &mut Hand,
    sizes: RangeInclusive<usize>,
    target: i64,
    budget: &mut Budget,
) -> Result<Option<Shortest>, OutOfBudget> {
    for size in sizes {
        hand.prepare(size, budget)?;
        if let Some(solution) = hand.easiest(size, target, budget)? {
            return Ok(Some((size, solution)));
        }
    }
    Ok(None)
}

/// The nearest value on each side, with its expression: the nearer first, then the shorter.
fn near_misses(
    hand: &mut Hand,
    sizes: RangeInclusive<usize>,
    target: i64,
    budget: &mut Budget,
) -> Result<Vec<(i64, Expr)>, OutOfBudget> {
    let mut misses = Vec::new();
    for side in [Side::Below, Side::Above] {
        misses.extend(near_miss(hand, sizes.clone(), target, side, budget)?);
    }
    misses.sort_by_key(|&(value, (size, _))| ((value - target).abs(), size));
    Ok(misses.into_iter().map(|(value, (_, expression))| (value, expression)).collect())
}

fn near_miss(
    hand: &mut Hand,
    sizes: RangeInclusive<usize>,
    target: i64,
    side: Side,
    budget: &mut Budget,
) -> Result<Option<(i64, Shortest)>, OutOfBudget> {
    let step = if side == Side::Below { -1 } else { 1 };
    // Most misses are by one or two, and asking for those needs no sorted lists.
    let near = if *sizes.end() == 6 { 2 } else { 0 };
    for value in (1..=near).map(|distance| target + step * distance).filter(|&it| it >= 0) {
        if let Some(found) = exactly(hand, sizes.clone(), value, budget)? {
            return Ok(Some((value, found)));
        }
    }
    hand.list_up_to((*sizes.end()).min(6).saturating_sub(2), budget)?;
    let mut best = None::<(i64, usize)>;
    for size in sizes {
        for part in hand.parts(size) {
            let (low, high) = match side {
                Side::Below => (best.map_or(0, |(value, _)| value + 1), target - 1 - near),
                Side::Above => (target + 1 + near, best.map_or(CEILING, |(value, _)| value - 1)),
            };
            best = hand.nearest(part, low, high, side, budget)?.map(|it| (it, size)).or(best);
        }
    }
    let Some((value, size)) = best else { return Ok(None) };
    Ok(hand.easiest(size, value, budget)?.map(|expression| (value, (size, expression))))
}
