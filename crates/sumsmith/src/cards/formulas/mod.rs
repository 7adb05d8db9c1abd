//! All the solutions: as distinct formulas, and as a count of expressions.

mod shape;
#[cfg(test)]
mod tests;
mod walk;

use super::cost::cost;
use super::general::Stopped;
use super::{Expr, Op, Puzzle, Use, brute};
use shape::Shape;
use std::collections::HashSet;
use sumsmith_core::{Budget, Result};
use walk::{Group, Walk};

/// Sorting and wording a solution costs more than finding it, so a search that has run out of time
/// keeps only this many.
pub(super) const KEPT_WHEN_LATE: usize = 1000;

/// The distinct solutions of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Formulas {
    /// The easiest expression of each formula, simplest first.
    pub solutions: Vec<Expr>,
    /// Whether that is all of them: the budget lasted, and no bound was met.
    pub complete: bool,
    /// A limit that the search met, and past which it did not look.
    pub bound: Option<String>,
}

/// How many expressions a hand has, and how many of them solve the puzzle.
///
/// An expression is an order of the cards, a bracketing and a choice of operators. Two equal cards
/// are two cards here, as they are in a shuffle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counted {
    /// All expressions, even those that break a rule on the way or have no value.
    pub expressions: u128,
    /// Those that reach the target within the rules. Unless `complete`, there may be more.
    pub hits: u128,
    /// The distinct formulas among the hits, if the search for them finished.
    pub distinct: Option<u64>,
    /// Whether `hits` is exact: the budget lasted, and no bound was met.
    pub complete: bool,
    /// A limit that the search met, and past which it did not look.
    pub bound: Option<String>,
}

/// Every solution, with those that are the same formula merged.
///
/// Two expressions are the same formula if they would be equal for any values of the cards, perhaps
/// after swapping equal cards: `8 - (6 - 3)` and `3 + 8 - 6`. Powers and roots are compared as they
/// are written. It is an error if the puzzle has no target.
pub fn solve_all(puzzle: &Puzzle, budget: &mut Budget) -> Result<Formulas> {
    let mut found = Vec::new();
    let (is_done, bound) =
        each_group(puzzle, budget, true, |group, _| found.push(group.easiest()))?;
    if !is_done {
        found.truncate(KEPT_WHEN_LATE);
    }
    Ok(Formulas { solutions: distinct(found), complete: is_done && bound.is_none(), bound })
}

/// Counts the expressions that solve a puzzle, without listing them. It is an error if the puzzle
/// has no target.
pub fn count(puzzle: &Puzzle, budget: &mut Budget) -> Result<Counted> {
    let mut hits = 0;
    let (is_done, bound) =
        each_group(puzzle, budget, false, |group, picks| hits += picks * group.count)?;
    let complete = is_done && bound.is_none();
    let mut shapes = HashSet::new();
    let has_all = is_done
        && (hits == 0
            || each_group(puzzle, budget, true, |group, _| {
                shapes.insert(group.shape);
            })?
            .0);
    let distinct = has_all.then_some(shapes.len() as u64);
    Ok(Counted { expressions: expressions(puzzle), hits, distinct, complete, bound })
}

/// [`count`] by trying every expression, with how many that was.
pub(super) fn count_brute(puzzle: &Puzzle, budget: &mut Budget) -> Result<(Counted, u64)> {
    let (target, mut hits, mut shapes) = (puzzle.needed_target()?, 0, HashSet::new());
    let run = brute::each(puzzle, budget, |term| {
        let is_hit = term.allowed(puzzle) == Some(target);
        hits += u128::from(is_hit);
        u64::from(is_hit && shapes.insert(Shape::of(&term.expr())))
    });
    let (distinct, complete) = (run.is_done.then_some(shapes.len() as u64), run.is_complete());
    let expressions = expressions(puzzle);
    Ok((Counted { expressions, hits, distinct, complete, bound: run.bound }, run.tried))
}

/// Visits each group of solutions, with the number of ways to pick its cards. Returns whether it
/// finished, and any bound met.
fn each_group(
    puzzle: &Puzzle,
    budget: &mut Budget,
    tells_formulas_apart: bool,
    mut visit: impl FnMut(&Group, u128),
) -> Result<(bool, Option<String>)> {
    let target = puzzle.needed_target()?;
    let mut walk = Walk::new(puzzle, budget, tells_formulas_apart);
    let end = walk.tables.hand.playable().into_iter().try_for_each(|set| {
        let picks = walk.tables.hand.picks(walk.tables.hand.set_limit() - 1, set);
        let groups = walk.ways(set, target)?;
        let solutions = groups.iter().filter(|group| group.ops == puzzle.rules().required.0);
        solutions.for_each(|group| visit(group, picks));
        Ok::<_, Stopped>(())
    });
    Ok((end.is_ok(), walk.referee.bound()))
}

/// The simplest expression of each formula, simplest first.
pub(super) fn distinct(mut solutions: Vec<Expr>) -> Vec<Expr> {
    solutions.sort_by_cached_key(|expr| (expr.cards().len(), cost(expr)));
    drop_repeats(&mut solutions);
    solutions
}

/// Keeps the first expression of each formula.
pub(super) fn drop_repeats(solutions: &mut Vec<Expr>) {
    let mut seen = HashSet::new();
    solutions.retain(|expr| seen.insert(Shape::of(expr)));
}

/// How many expressions the cards have. Ten cards with every operator have fewer than 10^23.
pub(super) fn expressions(puzzle: &Puzzle) -> u128 {
    let (held, rules) = (puzzle.cards().len() as u128, puzzle.rules());
    let joins = rules.ops.iter().filter(|&op| op != Op::Root).count() as u128;
    let roots: u128 = if rules.ops.contains(Op::Root) { 2 } else { 1 };
    let (mut total, mut orders, mut bracketings) = (0, 1, 1);
    for used in 1..=held {
        orders *= held + 1 - used;
        let is_allowed = match rules.uses {
            Use::Any => true,
            Use::All => used == held,
            Use::Exactly(count) => used == u128::from(count),
        };
        if is_allowed {
            let steps = used as u32 - 1;
            total += orders * bracketings * joins.pow(steps) * roots.pow(2 * steps + 1);
        }
        bracketings = bracketings * (4 * used - 2) / (used + 1);
    }
    total
}
