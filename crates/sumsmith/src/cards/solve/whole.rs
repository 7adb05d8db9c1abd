//! Arithmetic in machine integers from 0, for the rules that need no more.

use crate::cards::{Number, Op, Ops, Rules};

/// No value passes this, so a sum of two never overflows.
pub(in crate::cards) const CEILING: i64 = 1 << 61;

/// Rules whose values on the way are whole numbers from `lowest` to `highest`.
#[derive(Clone, Copy, Debug)]
pub(in crate::cards) struct Whole {
    pub ops: Ops,
    pub lowest: i64,
    pub highest: i64,
}

impl Whole {
    /// The same rules, as far as cards and targets from 0 go, if whole numbers can play them.
    ///
    /// With both `+` and `-`, negatives reach no new target from 0: drop every sign on the way,
    /// and each step is still a sum, difference, product or quotient.
    pub fn of(rules: &Rules) -> Option<Self> {
        let ops = rules.ops;
        let can_drop_signs = ops.contains(Op::Add) && ops.contains(Op::Subtract);
        let is_whole = !rules.fractions
            && (!rules.negatives || can_drop_signs)
            && ops.iter().all(|op| Ops::BASIC.contains(op))
            && rules.required == Ops::NONE;
        let highest = rules.largest.map_or(CEILING, |most| most.min(CEILING as u64) as i64);
        is_whole.then_some(Self { ops, lowest: (!rules.allows_zero()).into(), highest })
    }

    /// A card or target that this arithmetic can hold.
    pub fn value(number: &Number) -> Option<i64> {
        number.to_i64().filter(|value| (0..CEILING).contains(value))
    }

    /// No value of these cards is larger, since `a + b <= a * b` from 2 up. `None` if one might
    /// pass [`CEILING`].
    pub fn bound(cards: impl IntoIterator<Item = i64>) -> Option<i64> {
        let product = cards.into_iter().try_fold(1i64, |all, card| all.checked_mul(card.max(2)));
        product.filter(|&product| product < CEILING)
    }

    /// Gives `take` every allowed result of one step between a value of each side.
    #[inline]
    pub fn join(self, lefts: &[i64], rights: &[i64], mut take: impl FnMut(Op, i64)) {
        let mut offer = |op, value| {
            if self.ops.contains(op) && self.lowest <= value && value <= self.highest {
                take(op, value);
            }
        };
        for &left in lefts {
            for &right in rights {
                let (low, high) = (left.min(right), left.max(right));
                offer(Op::Add, high + low);
                offer(Op::Subtract, high - low);
                offer(Op::Multiply, high * low);
                if let Some(quotient) = quotient(high, low) {
                    offer(Op::Divide, quotient);
                } else if low == 0 && high > 0 {
                    offer(Op::Divide, 0);
                }
            }
        }
    }
}

/// `a / b`, if that is whole. Neither is negative.
#[inline]
pub(in crate::cards) fn quotient(a: i64, b: i64) -> Option<i64> {
    let (a, b) = (a as u64, b as u64);
    (b != 0 && a.is_multiple_of(b)).then(|| (a / b) as i64)
}
