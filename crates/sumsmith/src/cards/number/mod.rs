//! Exact numbers: two machine words where they suffice, and big rationals or sums of roots beyond.

mod power;
mod small;
mod surd;
#[cfg(test)]
mod tests;

use super::Op;
use dashu_int::IBig;
use dashu_ratio::RBig;
use small::Small;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use surd::Surd;

/// An exact real number: a rational, or a sum of rational multiples of roots of whole numbers, such
/// as `1 + sqrt(2)` or `2^(1/3)`. Equal numbers compare equal, however they were made.
///
/// Past these limits a step gives [`Undefined::PastLimit`]:
/// - a power has at most 300 digits or so (1,000 bits) above and below its fraction bar;
/// - an exponent is rational;
/// - an irrational number has at most 16 terms, whose roots are at most 64th roots;
/// - an irrational root is taken only of a number with at most one prime factor above 65,536, and
///   that one below 2^32;
/// - the only roots of a sum are those that undo a square, such as `sqrt(3 + 2*sqrt(2))`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Number(Form);

/// Each number has one form, the first here that holds it.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    Small(Small),
    Large(Arc<Large>),
}

#[derive(PartialEq, Eq, Hash)]
enum Large {
    Ratio(RBig),
    Surd(Surd),
}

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
        Self(match Small::from_ratio(&ratio) {
            Some(small) => Form::Small(small),
            None => Form::Large(Arc::new(Large::Ratio(ratio))),
        })
    }

    pub(super) fn to_ratio(&self) -> Option<RBig> {
        match &self.0 {
            Form::Small(small) => Some(small.to_ratio()),
            Form::Large(large) => match &**large {
                Large::Ratio(ratio) => Some(ratio.clone()),
                Large::Surd(_) => None,
            },
        }
    }

    fn from_surd(surd: Surd) -> Self {
        match surd.to_ratio() {
            Some(ratio) => Self::from_ratio(ratio),
            None => Self(Form::Large(Arc::new(Large::Surd(surd)))),
        }
    }

    fn to_surd(&self) -> Surd {
        self.irrational().cloned().unwrap_or_else(|| self.to_ratio().unwrap_or_default().into())
    }

    #[inline]
    fn irrational(&self) -> Option<&Surd> {
        let Form::Large(large) = &self.0 else { return None };
        if let Large::Surd(surd) = &**large { Some(surd) } else { None }
    }

    /// The numerator and denominator, if both fit.
    #[inline]
    pub(super) fn small_parts(&self) -> Option<(i64, i64)> {
        if let Form::Small(small) = self.0 { Some(small.parts()) } else { None }
    }

    /// `self op other`. [`Op::Root`] ignores `other`.
    #[inline]
    pub fn apply(&self, op: Op, other: &Self) -> Result<Self, Undefined> {
        if let (Form::Small(a), Form::Small(b)) = (&self.0, &other.0)
            && let Some(result) = a.apply(op, *b)
        {
            return Ok(Self(Form::Small(result)));
        }
        self.apply_large(op, other)
    }

    fn apply_large(&self, op: Op, other: &Self) -> Result<Self, Undefined> {
        match op {
            Op::Power => return self.power(other),
            Op::Root => return self.power(&Self(Form::Small(Small::HALF))),
            Op::Divide if other.is_zero() => return Err(Undefined::DivisionByZero),
            _ => {}
        }
        if let (Some(a), Some(b)) = (self.to_ratio(), other.to_ratio()) {
            return Ok(Self::from_ratio(match op {
                Op::Add => a + b,
                Op::Subtract => a - b,
                Op::Multiply => a * b,
                _ => a / b,
            }));
        }
        let (a, b) = (self.to_surd(), other.to_surd());
        let result = match op {
            Op::Add => a.plus(&b),
            Op::Subtract => a.plus(&b.negated()),
            Op::Multiply => a.times(&b)?,
            _ => a.times(&b.inverse()?)?,
        };
        result.within_limit().map(Self::from_surd)
    }

    /// The square root.
    pub fn sqrt(&self) -> Result<Self, Undefined> {
        self.apply(Op::Root, self)
    }

    /// The number with the other sign.
    #[must_use]
    pub fn negated(&self) -> Self {
        match (&self.0, self.to_ratio()) {
            (Form::Small(small), _) => Self(Form::Small(small.negated())),
            (_, Some(ratio)) => Self::from_ratio(-ratio),
            (_, None) => Self::from_surd(self.to_surd().negated()),
        }
    }

    /// The distance from zero.
    #[must_use]
    #[inline]
    pub fn abs(&self) -> Self {
        if self.is_negative() { self.negated() } else { self.clone() }
    }

    /// The greatest whole number that is not above it.
    #[must_use]
    pub fn floor(&self) -> Self {
        let whole = self.to_ratio().map_or_else(|| self.to_surd().floor(), |ratio| ratio.floor());
        Self::from_ratio(whole.into())
    }

    /// Whether it is a whole number.
    #[inline]
    pub fn is_integer(&self) -> bool {
        match &self.0 {
            Form::Small(small) => small.parts().1 == 1,
            Form::Large(large) => matches!(&**large, Large::Ratio(ratio) if ratio.is_int()),
        }
    }

    /// Whether it is a whole number or a fraction.
    #[inline]
    pub fn is_rational(&self) -> bool {
        self.irrational().is_none()
    }

    /// Whether it is below zero.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Form::Small(small) => small.parts().0 < 0,
            Form::Large(large) => match &**large {
                Large::Ratio(ratio) => *ratio.numerator() < IBig::ZERO,
                Large::Surd(surd) => surd.sign().is_lt(),
            },
        }
    }

    /// Whether it is zero.
    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.small_parts(), Some((0, _)))
    }

    /// The number, if it is whole and fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.small_parts() {
            Some((whole, under)) => (under == 1).then_some(whole),
            None => self.to_ratio().filter(RBig::is_int)?.numerator().try_into().ok(),
        }
    }

    /// As a mixed number: `2 2/3` for `8/3`. Any other number is written as usual.
    pub fn mixed(&self) -> String {
        let Some(size) = self.abs().to_ratio().filter(|size| !size.is_int() && *size > RBig::ONE)
        else {
            return self.to_string();
        };
        format!("{}{} {}", if self.is_negative() { "-" } else { "" }, size.trunc(), size.fract())
    }

    /// A hash for hot tables, whose high bits are the good ones.
    #[inline]
    pub(super) fn quick_hash(&self) -> u64 {
        match self.small_parts() {
            Some((over, under)) => (over as u64)
                .wrapping_add((under as u64).wrapping_mul(0xd6e8_feb8_6659_fd93))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15),
            None => {
                let mut hasher = DefaultHasher::new();
                self.hash(&mut hasher);
                hasher.finish()
            }
        }
    }

    /// Roughly how many small numbers it is worth, in memory and in work.
    #[inline]
    pub(super) fn bulk(&self) -> u64 {
        match self.0 {
            Form::Small(_) => 1,
            Form::Large(_) => self.irrational().map_or(5, |surd| 8 * surd.terms() as u64),
        }
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Some((a, b)), Some((c, d))) = (self.small_parts(), other.small_parts()) {
            return (i128::from(a) * i128::from(d)).cmp(&(i128::from(c) * i128::from(b)));
        }
        match (self.to_ratio(), other.to_ratio()) {
            (Some(a), Some(b)) => a.cmp(&b),
            _ => self.to_surd().plus(&other.to_surd().negated()).sign(),
        }
    }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

macro_rules! from_integer {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Number {
            #[inline]
            fn from(integer: $integer) -> Self {
                match Small::whole(integer.into()) {
                    Some(small) => Self(Form::Small(small)),
                    None => Self::from_ratio(integer.into()),
                }
            }
        }
    )*};
}
from_integer!(i32 i64 u64);

/// `7`, `-4/9` or `1 + sqrt(2)`.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((whole, 1)) = self.small_parts() {
            return whole.fmt(f);
        }
        f.pad(&self.to_ratio().map_or_else(|| self.to_surd().to_string(), |it| it.to_string()))
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
