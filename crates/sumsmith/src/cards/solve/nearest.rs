//! The nearest value on one side of a target, by branch and bound on intervals.

use super::hand::{Hand, Part};
use super::whole::{CEILING, quotient};
use crate::cards::Op;
use sumsmith_core::{Budget, OutOfBudget};

/// Where an interval lies from the target, and so which of its ends is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Below,
    Above,
}

impl Side {
    fn other(self) -> Self {
        if self == Self::Below { Self::Above } else { Self::Below }
    }
}

/// The values that would beat the best so far.
struct Wanted {
    low: i64,
    high: i64,
    side: Side,
    best: Option<i64>,
}

impl Wanted {
    fn is_open(&self) -> bool {
        self.low <= self.high
    }

    fn offer(&mut self, value: Option<i64>) {
        let Some(value) = value else { return };
        self.best = Some(value);
        match self.side {
            Side::Below => self.low = value + 1,
            Side::Above => self.high = value - 1,
        }
    }
}

/// `a / b` rounded up, for `a >= 0` and `b > 0`.
fn divide_up(a: i64, b: i64) -> i64 {
    (a as u64).div_ceil(b as u64) as i64
}

impl Hand {
    /// Of the values from `low` to `high` that use all of `part`, the greatest if they lie
    /// [`Side::Below`] and the least if [`Side::Above`].
    #[inline]
    pub fn nearest(
        &self,
        part: Part,
        low: i64,
        high: i64,
        side: Side,
        budget: &mut Budget,
    ) -> Result<Option<i64>, OutOfBudget> {
        if low >= high {
            return Ok((low == high && self.reaches((part, low), budget)?).then_some(low));
        }
        let Some(set) = self.listed(part) else {
            let (low, high) = (low.max(self.rules.lowest), high.min(self.most(part)));
            return self.search(part, Wanted { low, high, side, best: None }, budget);
        };
        let sorted = set.sorted();
        let found = match side {
            Side::Below => sorted[..sorted.partition_point(|&value| value <= high)].last(),
            Side::Above => sorted.get(sorted.partition_point(|&value| value < low)),
        };
        Ok(found.copied().filter(|value| (low..=high).contains(value)))
    }

    #[inline(never)]
    fn search(
        &self,
        part: Part,
        mut wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Option<i64>, OutOfBudget> {
        for (_, values, rest) in self.cuts(part) {
            for &known in values {
                for op in [Op::Multiply, Op::Add, Op::Subtract, Op::Divide] {
                    if !wanted.is_open() {
                        return Ok(wanted.best);
                    }
                    if self.rules.ops.contains(op) {
                        self.improve(&mut wanted, known, op, rest, budget)?;
                    }
                }
            }
            budget.tally(values.len() as u64);
            budget.spend(1 + values.len() as u64 / 4)?;
        }
        Ok(wanted.best)
    }

    /// Offers the best result of `op` between `known` and a value of `rest`, either way round.
    #[inline(always)]
    fn improve(
        &self,
        wanted: &mut Wanted,
        known: i64,
        op: Op,
        rest: Part,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let Wanted { low, high, side, .. } = *wanted;
        let mut find = |low: i64, high, side| self.nearest(rest, low.max(0), high, side, budget);
        match op {
            Op::Add => wanted.offer(find(low - known, high - known, side)?.map(|v| v + known)),
            Op::Subtract => {
                wanted.offer(find(low + known, high + known, side)?.map(|v| v - known));
                let found = find(known - wanted.high, known - wanted.low, side.other())?;
                wanted.offer(found.map(|v| known - v));
            }
            _ if known == 0 => {
                if low == 0 {
                    let least = (op == Op::Divide).into();
                    wanted.offer(find(least, CEILING, Side::Above)?.map(|_| 0));
                }
            }
            Op::Multiply => {
                wanted.offer(find(divide_up(low, known), high / known, side)?.map(|v| v * known));
            }
            _ => {
                // Each value that does not divide rules out the quotients up to its own.
                let (mut low, mut high) = (low, high);
                let times = |factor: i64| factor.saturating_mul(known).min(CEILING);
                while let Some(value) = find(times(low), times(high), side)? {
                    match (quotient(value, known), side) {
                        (None, Side::Below) => high = value / known,
                        (None, Side::Above) => low = value / known + 1,
                        (found, _) => {
                            wanted.offer(found);
                            break;
                        }
                    }
                }
                let (mut low, mut high) = (wanted.low.max(1), wanted.high.min(known));
                while low <= high
                    && let Some(value) = find(divide_up(known, high), known / low, side.other())?
                {
                    match (quotient(known, value), side) {
                        (None, Side::Below) => high = known / value,
                        (None, Side::Above) => low = known / value + 1,
                        (found, _) => {
                            wanted.offer(found);
                            break;
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
