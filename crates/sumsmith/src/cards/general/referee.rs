//! Steps under the rules, and the limits that a search meets.

use crate::cards::{Number, Op, Rules, Undefined};
use sumsmith_core::{Budget, OutOfBudget};

/// The most small values that a search holds at once. They take about 300 MB.
const MAX_HELD: u64 = 5_000_000;

const POWER_BOUND: &str = "powers of more than 300 digits were left out";
const ROOT_BOUND: &str = "values past the limits of exact arithmetic were left out (such as a \
    root of a sum of roots, an irrational exponent or a power of more than 300 digits)";
const MEMORY_BOUND: &str = "the search stopped at its limit of 5,000,000 values in memory";

/// A search ran out of budget or memory.
#[derive(Debug)]
pub(in crate::cards) struct Stopped;

impl From<OutOfBudget> for Stopped {
    fn from(_: OutOfBudget) -> Self {
        Self
    }
}

pub(in crate::cards) struct Referee<'a> {
    pub rules: Rules,
    pub budget: &'a mut Budget,
    bound: Option<&'static str>,
    held: u64,
}

impl<'a> Referee<'a> {
    pub fn new(rules: &Rules, budget: &'a mut Budget) -> Self {
        Self { rules: *rules, budget, bound: None, held: 0 }
    }

    /// The limit that was met, if any.
    pub fn bound(&self) -> Option<String> {
        self.bound.map(str::to_owned)
    }

    /// Counts memory, in small values.
    #[inline]
    pub fn hold(&mut self, bulk: u64) -> Result<(), Stopped> {
        self.held += bulk;
        if self.held > MAX_HELD {
            self.bound = Some(MEMORY_BOUND);
            return Err(Stopped);
        }
        Ok(())
    }

    /// The operators that join two values, each with whether to swap them. Of `+` and `*` only one
    /// order is listed.
    pub fn joins(&self) -> Vec<(Op, bool)> {
        let ops = self.rules.ops.iter().filter(|&op| op != Op::Root);
        let both = ops.flat_map(|op| [(op, false), (op, true)]);
        both.filter(|join| !matches!(join, (Op::Add | Op::Multiply, true))).collect()
    }

    /// `left op right`, if it has a value that the rules allow.
    #[inline]
    pub fn step(&mut self, left: &Number, op: Op, right: &Number) -> Option<Number> {
        self.value(left, op, right).filter(|value| self.rules.allows(value))
    }

    /// `left op right`, if it has a value. One that the rules forbid may be left out.
    #[inline]
    pub fn value(&mut self, left: &Number, op: Op, right: &Number) -> Option<Number> {
        if op >= Op::Power && !self.rules.irrationals && left.gives_irrational(op, right) {
            return None;
        }
        let result = left.apply(op, right);
        if matches!(result, Err(Undefined::PastLimit)) {
            self.note_limit(left, op, right);
        }
        result.ok()
    }

    /// Records that a step was too much for exact arithmetic, unless the rules forbid it anyway.
    #[cold]
    pub fn note_limit(&mut self, left: &Number, op: Op, right: &Number) {
        if !self.rules.irrationals && left.gives_irrational(op, right) {
            return;
        }
        if op == Op::Power && left.is_rational() && right.is_rational() {
            let is_plain = !left.gives_irrational(op, right);
            let grows = (left.abs() > Number::from(1)) != right.is_negative();
            let is_too_large = grows && left.is_integer() && self.rules.largest.is_some();
            if is_plain && (is_too_large || !grows && !self.rules.fractions) {
                return;
            }
        }
        self.bound.get_or_insert(if self.rules.irrationals { ROOT_BOUND } else { POWER_BOUND });
    }
}
