//! Undoing a step: what the other value must be.

use super::{Referee, ordered};
use crate::cards::{Number, Op};

/// The values that may join a known one to make a goal.
pub(in crate::cards) enum Partner {
    None,
    One(Number),
    /// Perhaps this, and perhaps its negative.
    EitherSign(Number),
    /// Too many to name, as for `x * 0 = 0`: each value must be tried.
    Many,
}

/// Solves `x op known = goal` for `x`, or `known op x = goal` if the join `swaps`. No solution is
/// missed, but the step must still be tried forwards.
#[inline]
pub(in crate::cards) fn partner(
    (op, swaps): (Op, bool),
    known: &Number,
    goal: &Number,
    referee: &mut Referee<'_>,
) -> Partner {
    let is_by_zero = known.is_zero() && (op == Op::Multiply || op == Op::Divide && swaps);
    let (undo, swaps_back) = match op {
        _ if is_by_zero => return if goal.is_zero() { Partner::Many } else { Partner::None },
        Op::Add => (Op::Subtract, false),
        Op::Multiply => (Op::Divide, false),
        Op::Subtract | Op::Divide if swaps => (op, true),
        Op::Subtract => (Op::Add, false),
        Op::Divide => (Op::Multiply, false),
        // The logarithms and roots of irrational values are beyond exact arithmetic.
        _ if referee.rules.irrationals => return Partner::Many,
        _ if swaps => return exponent(known, goal),
        _ => return base(known, goal, referee),
    };
    let (left, right) = ordered(goal, known, swaps_back);
    referee.value(left, undo, right).map_or(Partner::None, Partner::One)
}

fn exponent(base: &Number, goal: &Number) -> Partner {
    match (base.to_i64(), goal.to_i64()) {
        (Some(0), Some(0)) | (Some(1), Some(1)) | (Some(-1), Some(-1 | 1)) => Partner::Many,
        _ => base.logarithm_of(goal).map_or(Partner::None, Partner::One),
    }
}

fn base(exponent: &Number, goal: &Number, referee: &mut Referee<'_>) -> Partner {
    match Number::from(1).apply(Op::Divide, exponent) {
        Ok(inverse) => referee
            .value(&goal.abs(), Op::Power, &inverse)
            .map_or(Partner::None, Partner::EitherSign),
        Err(_) if goal.to_i64() == Some(1) => Partner::Many,
        Err(_) => Partner::None,
    }
}

impl Partner {
    /// The values that it names.
    #[inline]
    pub fn named(self) -> impl Iterator<Item = Number> {
        let (first, second) = match self {
            Self::None | Self::Many => (None, None),
            Self::EitherSign(value) if !value.is_zero() => (Some(value.negated()), Some(value)),
            Self::One(value) | Self::EitherSign(value) => (Some(value), None),
        };
        first.into_iter().chain(second)
    }
}
