//! How hard a deal is.

use super::variant::Variant;
use super::{Expr, Number, Op, Ops, Puzzle, Rules, Use};
use sumsmith_core::{Budget, Grade, Result};

/// The largest value on the way at each rung, unless a card or the target is larger.
const EASY_VALUES: u64 = 30;
const HARD_VALUES: u64 = 60;

/// The grade of a deal whose simplest solution is known.
///
/// Where cards may be left out, it is the fewest that are needed: up to three, four, five, more.
/// Otherwise it is the least arithmetic that does it: adding and subtracting up to 30, multiplying
/// too, dividing too and up to 60, anything else.
pub(super) fn of_solved(puzzle: &Puzzle, simplest: &Expr, budget: &mut Budget) -> Result<Grade> {
    if puzzle.rules.uses == Use::Any {
        return Ok(Grade::LADDER[simplest.cards().len().clamp(3, 6) - 3]);
    }
    let adding = Ops::NONE.with(Op::Add).with(Op::Subtract);
    let rungs = [
        (adding, EASY_VALUES),
        (adding.with(Op::Multiply), EASY_VALUES),
        (Ops::BASIC, HARD_VALUES),
    ];
    let target = simplest.value().ok();
    let shown = || puzzle.cards.iter().chain(&target);
    let largest_shown =
        shown().filter_map(Number::to_i64).map(i64::unsigned_abs).max().unwrap_or(0);
    for (grade, (ops, most)) in Grade::LADDER.into_iter().zip(rungs) {
        if !puzzle.rules.required.iter().all(|op| ops.contains(op)) {
            continue;
        }
        let rules = Rules {
            ops: Ops(ops.0 & puzzle.rules.ops.0),
            fractions: shown().any(|number| !number.is_integer()),
            negatives: shown().any(Number::is_negative),
            irrationals: false,
            largest: Some(most.max(largest_shown).min(puzzle.rules.largest.unwrap_or(u64::MAX))),
            ..puzzle.rules
        };
        let plainer = Puzzle {
            rules,
            target: target.clone(),
            cards: puzzle.cards.clone(),
            variant: Variant::Classic,
        };
        let is_enough = match puzzle.variant {
            // The blanks fix the sum, so it is that sum which is graded.
            Variant::Cards(..) | Variant::Operators(_) => {
                super::check(&plainer, &simplest.to_string(), budget)?.correct
            }
            _ => super::solve(&plainer, budget)?.solvable == Some(true),
        };
        budget.spend(1)?;
        if is_enough {
            return Ok(grade);
        }
    }
    Ok(Grade::Expert)
}
