//! The engine for every rule: fractions, negatives, powers, roots, limits and required operators.

mod hand;
mod index;
mod nearest;
mod partner;
mod referee;
mod search;
mod tables;
#[cfg(test)]
pub(super) mod tests;
mod values;

pub(super) use hand::{Hand, Set, size};
pub(super) use index::{Index, Row};
pub(super) use nearest::distance;
pub(super) use partner::{Partner, partner};
pub(super) use referee::{Referee, Stopped};
pub(super) use search::tabled;
pub(super) use tables::{Tables, Way, bit, ordered};
pub(super) use values::values_where;
pub use values::{Values, values};

use super::cost::cost;
use super::{Expr, Number, Puzzle, Solved};
use search::Search;
use sumsmith_core::Budget;

/// The simplest solution, or the nearest misses. Without a target nothing is proved.
pub(super) fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Solved {
    let Some(target) = puzzle.target() else { return Solved::default() };
    let mut search = Search::new(puzzle, budget);
    match search.simplest(target) {
        Ok(Some(expr)) => Solved::by(expr),
        Ok(None) => {
            let solvable = search.referee.bound().is_none().then_some(false);
            let mut sides = [None, None];
            let end = nearest::nearest(&mut search, target, &mut sides);
            let mut solved = Solved::near(target, sides.into_iter().flatten());
            solved.distance = solved.distance.filter(|_| end.is_ok());
            Solved { solvable, bound: search.referee.bound(), ..solved }
        }
        Err(Stopped) => Solved { bound: search.referee.bound(), ..Solved::default() },
    }
}

impl Solved {
    /// A puzzle solved by `expr`.
    pub(super) fn by(expr: Expr) -> Self {
        Self { solvable: Some(true), solutions: vec![expr], distance: Some(0.into()), bound: None }
    }

    /// The misses on each side of a target, put in order. Nothing is claimed proved.
    pub(super) fn near(target: &Number, misses: impl IntoIterator<Item = Expr>) -> Self {
        let gap = |expr: &Expr| expr.value().ok().map(|value| distance(&value, target));
        let mut solutions: Vec<Expr> = misses.into_iter().collect();
        solutions.sort_by_key(|expr| (gap(expr), expr.cards().len(), cost(expr)));
        Self { distance: solutions.first().and_then(gap), solutions, ..Self::default() }
    }
}
