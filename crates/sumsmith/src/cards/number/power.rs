//! Powers, roots and logarithms.

use super::surd::Surd;
use super::{Number, Undefined};
use crate::cards::Op;
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// The most bits in a power's numerator or denominator.
pub(super) const POWER_BITS: usize = 1000;

impl Number {
    pub(super) fn power(&self, exponent: &Self) -> Result<Self, Undefined> {
        if self.is_zero() {
            let is_positive = !exponent.is_zero() && !exponent.is_negative();
            return if is_positive { Ok(self.clone()) } else { Err(Undefined::DivisionByZero) };
        }
        let Some(exponent) = exponent.to_ratio() else {
            return match self.to_i64() {
                Some(1) => Ok(self.clone()),
                _ if self.is_negative() => Err(Undefined::NotReal),
                _ => Err(Undefined::PastLimit),
            };
        };
        let (times, degree) = exponent.into_parts();
        if self.is_negative() && !degree.bit(0) {
            return Err(Undefined::NotReal);
        }
        let size = self.abs();
        let result = match size.to_ratio().and_then(|size| exact_root(&size, &degree)) {
            Some(root) => Self::from_ratio(whole_power(&root, &times)?),
            None => Self::from_surd(size.to_surd().power(&times, &degree)?),
        };
        let is_odd = (&times).unsigned_abs().bit(0);
        Ok(if self.is_negative() && is_odd { result.negated() } else { result })
    }

    /// Whether `self op other` is sure to be irrational, which is quicker to tell than its value.
    pub(in crate::cards) fn gives_irrational(&self, op: Op, other: &Self) -> bool {
        let degree = match op {
            Op::Root => UBig::from(2u8),
            Op::Power if !other.is_integer() => match other.to_ratio() {
                Some(exponent) => exponent.into_parts().1,
                None => return false,
            },
            _ => return false,
        };
        self.abs().to_ratio().is_some_and(|size| exact_root(&size, &degree).is_none())
    }

    /// The rational `x` with `|self|^x = |power|`, where both are rational and `|self|` is neither
    /// 0 nor 1.
    pub(in crate::cards) fn logarithm_of(&self, power: &Self) -> Option<Self> {
        let (base, power) = (self.abs().to_ratio()?, power.abs().to_ratio()?);
        if base.is_zero() || base.is_one() || power.is_zero() {
            return None;
        }
        let (flips_base, flips_power) = (base < RBig::ONE, power < RBig::ONE);
        let upright = |ratio: RBig, flips| if flips { RBig::ONE / ratio } else { ratio };
        let (base, power) = (upright(base, flips_base), upright(power, flips_power));
        let exponent =
            whole_logarithm(base.numerator().unsigned_abs(), power.numerator().unsigned_abs())?;
        let below = || whole_logarithm(base.denominator().clone(), power.denominator().clone());
        let agrees = if base.is_int() { power.is_int() } else { below()? == exponent };
        let exponent = if flips_base == flips_power { exponent } else { -exponent };
        agrees.then(|| Self::from_ratio(exponent))
    }
}

/// The rational `x` with `base^x = power`, by Euclid's algorithm on the exponents. `base` is over 1.
fn whole_logarithm(base: UBig, mut power: UBig) -> Option<RBig> {
    let mut whole = 0u32;
    while (&power % &base).is_zero() {
        power /= &base;
        whole += 1;
    }
    if power.is_one() {
        return Some(whole.into());
    }
    if power > base {
        return None;
    }
    Some(RBig::from(whole) + RBig::ONE / whole_logarithm(power, base)?)
}

/// The root of a number that is not negative, if it is rational.
pub(super) fn exact_root(ratio: &RBig, degree: &UBig) -> Option<RBig> {
    let root = |whole: UBig| {
        if whole <= UBig::ONE || degree.is_one() {
            return Some(whole);
        }
        let degree = usize::try_from(degree).ok().filter(|&degree| degree < whole.bit_len())?;
        Some(whole.nth_root(degree)).filter(|root| root.pow(degree) == whole)
    };
    let over = root(ratio.numerator().unsigned_abs())?;
    Some(RBig::from_parts(over.into(), root(ratio.denominator().clone())?))
}

/// The bits in the longer of the numerator and the denominator.
pub(super) fn bits(ratio: &RBig) -> usize {
    ratio.numerator().unsigned_abs().bit_len().max(ratio.denominator().bit_len())
}

/// A positive number to a whole power. One that is too long is refused before any work.
pub(super) fn whole_power(base: &RBig, times: &IBig) -> Result<RBig, Undefined> {
    if base.is_one() {
        return Ok(RBig::ONE);
    }
    let count = usize::try_from(times.unsigned_abs()).ok();
    let count = count.filter(|count| count.saturating_mul(bits(base) - 1) <= POWER_BITS);
    let power = count.map(|count| base.pow(count)).filter(|power| bits(power) <= POWER_BITS);
    let power = power.ok_or(Undefined::PastLimit)?;
    Ok(if *times < IBig::ZERO { RBig::ONE / power } else { power })
}

impl Surd {
    /// A positive number to the power `times / degree`.
    fn power(&self, times: &IBig, degree: &UBig) -> Result<Self, Undefined> {
        if self.terms() == 1 {
            return self.single_power(&RBig::from_parts(times.clone(), degree.clone()));
        }
        let mut base = match u8::try_from(degree) {
            Ok(1) => self.clone(),
            Ok(2) => self.unsquared().ok_or(Undefined::PastLimit)?,
            _ => return Err(Undefined::PastLimit),
        };
        if *times < IBig::ZERO {
            base = base.inverse()?;
        }
        let count = times.unsigned_abs();
        let mut result = Self::from(RBig::ONE);
        for bit in (0..count.bit_len()).rev() {
            result = result.times(&result)?;
            if count.bit(bit) {
                result = result.times(&base)?;
            }
            if result.bits() > POWER_BITS {
                return Err(Undefined::PastLimit);
            }
            result = result.within_limit()?;
        }
        Ok(result)
    }
}
