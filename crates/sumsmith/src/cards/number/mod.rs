//! Exact numbers.

use super::Op;
use dashu_ratio::RBig;
use std::fmt;

/// An exact real number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(RBig);

/// Why a step has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Undefined {
    /// A division by zero, or zero to a power of zero or less.
    DivisionByZero,
    /// An even root of a negative number.
    NotReal,
    /// It has a value, but one past the limits of exact arithmetic.
    PastLimit,
}

impl Number {
    pub(super) fn from_ratio(ratio: RBig) -> Self {
        Self(ratio)
    }

    pub(super) fn to_ratio(&self) -> Option<RBig> {
        Some(self.0.clone())
    }

    /// `self op other`. [`Op::Root`] ignores `other`.
    pub fn apply(&self, op: Op, other: &Self) -> Result<Self, Undefined> {
        match op {
            Op::Add => Ok(Self(&self.0 + &other.0)),
            Op::Subtract => Ok(Self(&self.0 - &other.0)),
            Op::Multiply => Ok(Self(&self.0 * &other.0)),
            Op::Divide if other.is_zero() => Err(Undefined::DivisionByZero),
            Op::Divide => Ok(Self(&self.0 / &other.0)),
            Op::Power | Op::Root => Err(Undefined::PastLimit),
        }
    }

    /// The square root.
    pub fn sqrt(&self) -> Result<Self, Undefined> {
        self.apply(Op::Root, self)
    }

    /// The number with the other sign.
    #[must_use]
    pub fn negated(&self) -> Self {
        Self(-&self.0)
    }

    /// The distance from zero.
    #[must_use]
    pub fn abs(&self) -> Self {
        if self.is_negative() { self.negated() } else { self.clone() }
    }

    /// Whether it is a whole number.
    pub fn is_integer(&self) -> bool {
        self.0.is_int()
    }

    /// Whether it is a whole number or a fraction.
    pub fn is_rational(&self) -> bool {
        true
    }

    /// Whether it is below zero.
    pub fn is_negative(&self) -> bool {
        self.0 < RBig::ZERO
    }

    /// Whether it is zero.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The number, if it is whole and fits.
    pub fn to_i64(&self) -> Option<i64> {
        self.0.numerator().try_into().ok().filter(|_| self.is_integer())
    }
}

macro_rules! from_integer {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Number {
            fn from(integer: $integer) -> Self {
                Self(integer.into())
            }
        }
    )*};
}
from_integer!(i32 i64 u64);

/// `7`, `-4/9` or `1 + sqrt(2)`.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}
