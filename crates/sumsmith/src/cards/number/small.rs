//! A rational in two machine words, for hot loops.

use crate::cards::Op;
use dashu_ratio::RBig;
use std::num::NonZeroI64;

/// A fraction in lowest terms. `under` is positive, and `over` can always be negated.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Small {
    over: i64,
    under: NonZeroI64,
}

impl Small {
    pub const HALF: Self = Self { over: 1, under: NonZeroI64::new(2).unwrap() };

    #[inline]
    fn in_lowest_terms(over: i64, under: i64) -> Option<Self> {
        Some(Self { over, under: NonZeroI64::new(under)? }).filter(|_| over != i64::MIN)
    }

    #[inline]
    fn reduced(over: i64, under: i64) -> Option<Self> {
        if under <= 1 {
            return Self::in_lowest_terms(over, under);
        }
        match gcd(over.unsigned_abs(), under as u64) as i64 {
            1 => Self::in_lowest_terms(over, under),
            common => Self::in_lowest_terms(over / common, under / common),
        }
    }

    #[inline]
    pub fn whole(whole: i128) -> Option<Self> {
        Self::in_lowest_terms(whole.try_into().ok()?, 1)
    }

    pub fn from_ratio(ratio: &RBig) -> Option<Self> {
        let over = ratio.numerator().try_into().ok()?;
        Self::in_lowest_terms(over, ratio.denominator().try_into().ok()?)
    }

    pub fn to_ratio(self) -> RBig {
        RBig::from_parts(self.over.into(), self.under.get().unsigned_abs().into())
    }

    #[inline]
    pub fn parts(self) -> (i64, i64) {
        (self.over, self.under.get())
    }

    pub fn negated(self) -> Self {
        Self { over: -self.over, ..self }
    }

    /// `self op other`, unless that needs more than two words or has no value.
    #[inline]
    pub fn apply(self, op: Op, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        match op {
            Op::Add | Op::Subtract => {
                let c = if op == Op::Add { c } else { -c };
                let over = a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?;
                // Adding a whole number brings in no common factor.
                if b == 1 || d == 1 {
                    Self::in_lowest_terms(over, b * d)
                } else {
                    Self::reduced(over, b.checked_mul(d)?)
                }
            }
            Op::Multiply => Self::reduced(a.checked_mul(c)?, b.checked_mul(d)?),
            Op::Divide => Self::reduced(a.checked_mul(d * c.signum())?, b.checked_mul(c.abs())?),
            Op::Power if d == 1 && a != 0 => {
                let times = u32::try_from(c.abs()).ok()?;
                let (a, b) = if c < 0 { (b * a.signum(), a.abs()) } else { (a, b) };
                Self::in_lowest_terms(a.checked_pow(times)?, b.checked_pow(times)?)
            }
            Op::Power | Op::Root => None,
        }
    }
}

/// The greatest common divisor.
#[inline]
pub(super) fn gcd(a: u64, b: u64) -> u64 {
    let (a, b) = (a.min(b), a.max(b));
    // One division first, since one number is often far smaller than the other.
    b.checked_rem(a).map_or(b, |rest| num_integer::gcd(a, rest))
}
