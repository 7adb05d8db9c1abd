//! The best answer to whatever a deal asks.

use super::pattern::Pattern;
use super::variant::Variant;
use super::{Expr, Op, Puzzle, Solved};
use sumsmith_core::{Budget, OutOfBudget, Result};

/// The simplest solution: fewest cards, then the easiest for a person, with the fewest brackets.
/// If there is none, the nearest whole number on each side.
///
/// ```
/// use sumsmith::Budget;
/// use sumsmith::cards::{self, Game, Puzzle};
///
/// let puzzle = Puzzle::parse("25 50 75 100 3 6 = 952", Game::Countdown)?;
/// let solved = cards::solve(&puzzle, &mut Budget::unlimited())?;
/// assert_eq!(solved.solutions[0].value(), Ok(952.into()));
/// # Ok::<(), sumsmith::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Solved> {
    let plain = Puzzle { variant: Variant::Classic, ..puzzle.clone() };
    let found = match &puzzle.variant {
        Variant::Cards(pattern, _) => {
            let expr = pattern.with_cards(&puzzle.cards, puzzle)?;
            if !is_solution(&expr, &plain, budget) {
                return Err(sumsmith_core::Error::bad_input(
                    "the cards, in order, must fill the blanks and make the target",
                ));
            }
            Some(expr)
        }
        Variant::Operators(pattern) => operators(pattern, &plain, budget)?,
        Variant::Rule(goal) => {
            let reached = super::values(&plain, budget);
            let largest = reached
                .values
                .into_iter()
                .map(|(value, _)| value)
                .rfind(|value| goal.is_met_by(value));
            match largest {
                _ if !reached.complete && reached.bound.is_none() => return Ok(Solved::default()),
                Some(target) => return simplest(&Puzzle { target: Some(target), ..plain }, budget),
                None if reached.bound.is_some() => {
                    return Ok(Solved { bound: reached.bound, ..Solved::default() });
                }
                None => None,
            }
        }
        _ => return simplest(&plain, budget),
    };
    let (solvable, distance) = (Some(found.is_some()), found.as_ref().map(|_| 0.into()));
    Ok(Solved { solvable, solutions: found.into_iter().collect(), distance, bound: None })
}

fn simplest(puzzle: &Puzzle, budget: &mut Budget) -> Result<Solved> {
    let mut solved = super::solve::solve(puzzle, budget)?;
    solved.solutions.iter_mut().for_each(|expr| *expr = expr.with_fewest_brackets(&puzzle.rules));
    Ok(solved)
}

fn is_solution(expr: &Expr, puzzle: &Puzzle, budget: &mut Budget) -> bool {
    expr.value().ok() == puzzle.target
        && super::check(puzzle, &expr.to_string(), budget).is_ok_and(|verdict| verdict.correct)
}

/// The first filling of the blanks that works, additions first.
fn operators(
    pattern: &Pattern,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Option<Expr>, OutOfBudget> {
    let ops: Vec<_> = puzzle.rules.ops.iter().filter(|&op| op != Op::Root).collect();
    let (choices, blanks) = (ops.len() as u64, pattern.blanks() as u32);
    for index in 0..choices.saturating_pow(blanks) {
        budget.spend(50)?;
        let filling: Vec<_> =
            (0..blanks).map(|at| ops[(index / choices.pow(at) % choices) as usize]).collect();
        if let Ok(expr) = pattern.with_ops(&filling, puzzle)
            && is_solution(&expr, puzzle, budget)
        {
            return Ok(Some(expr));
        }
    }
    Ok(None)
}
