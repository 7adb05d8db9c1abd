//! The search from a target back to the cards.

use super::hand::{Hand, Part};
use super::nearest::Side;
use super::whole::{CEILING, quotient};
use crate::cards::Op;
use sumsmith_core::{Budget, OutOfBudget};

/// A part, and a value for all its cards to make.
pub(super) type Goal = (Part, i64);

/// A last step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub left: Goal,
    pub op: Op,
    pub right: Goal,
}

impl Hand {
    /// Whether all the cards of `part` make `value`.
    #[inline(always)]
    pub fn reaches(&self, (part, value): Goal, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        match self.listed(part) {
            Some(set) => Ok(set.contains(value)),
            None => Ok(self.may_make(part, value) && self.has_way((part, value), budget)?),
        }
    }

    #[inline(never)]
    fn has_way(&self, goal: Goal, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        self.any_way(goal, budget, |_, _| Ok(true))
    }

    /// Shows `is_enough` each last step that makes the goal, until it says true. A value of a
    /// cut's smaller side and an operator fix the value that the larger side has to make.
    #[inline]
    pub fn any_way(
        &self,
        (part, target): Goal,
        budget: &mut Budget,
        mut is_enough: impl FnMut(Way, &mut Budget) -> Result<bool, OutOfBudget>,
    ) -> Result<bool, OutOfBudget> {
        if !self.may_reach(part, target) {
            return Ok(false);
        }
        let ops = self.rules.ops;
        for (side, values, rest) in self.cuts(part) {
            budget.tally(values.len() as u64);
            budget.spend(1 + values.len() as u64 / 16)?;
            for &known in values {
                // A macro, since a closure could not return from the search.
                macro_rules! attempt {
                    ($op:expr, $needed:expr, $is_known_left:expr) => {
                        if ops.contains($op)
                            && let Some(needed) = $needed
                            && self.reaches((rest, needed), budget)?
                        {
                            let (a, b) = ((side, known), (rest, needed));
                            let (left, right) =
                                if $is_known_left(needed) { (a, b) } else { (b, a) };
                            if is_enough(Way { left, op: $op, right }, budget)? {
                                return Ok(true);
                            }
                        }
                    };
                }
                let larger_first = |needed| known > needed;
                if known <= target {
                    attempt!(Op::Add, Some(target - known), larger_first);
                } else {
                    attempt!(Op::Subtract, Some(known - target), |_| true);
                }
                attempt!(Op::Subtract, Some(target + known), |_| false);
                if known == 0 {
                    if target == 0 {
                        // Zero swallows any value of the other side.
                        let mut least =
                            |from| self.nearest(rest, from, CEILING, Side::Above, budget);
                        let (any, divisor) = (least(0)?, least(1)?);
                        attempt!(Op::Multiply, any, |_| false);
                        attempt!(Op::Divide, divisor, |_| true);
                    }
                    continue;
                }
                if known < target || target == 0 {
                    attempt!(Op::Multiply, quotient(target, known), larger_first);
                } else if let Some(ratio) = quotient(known, target) {
                    attempt!(Op::Multiply, Some(1).filter(|_| ratio == 1), larger_first);
                    attempt!(Op::Subtract, Some(0).filter(|_| ratio == 1), |_| true);
                    attempt!(Op::Divide, Some(ratio), |_| true);
                }
                attempt!(Op::Divide, target.checked_mul(known), |_| false);
            }
        }
        Ok(false)
    }
}
