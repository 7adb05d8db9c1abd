//! Whether an equation is true of some digits, decided exactly.
//!
//! Division is exact. Dividing by 0, or an exponent that is not whole, makes an equation false,
//! and 0 to the power 0 is 1.

mod powers;
mod residues;

use super::puzzle::{Equation, Expr, Word};
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// The most bits in a power that is multiplied out.
const MAX_BITS: usize = 1 << 13;

/// A digit for each letter.
#[derive(Clone, Copy)]
pub(super) struct Digits<'a> {
    pub(super) digits: &'a [u8],
    pub(super) base: u8,
}

/// Why an expression has no value to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoValue {
    Undefined,
    Huge,
}

impl Digits<'_> {
    /// Whether every equation is true, or nothing if none is false and one cannot be decided.
    pub(super) fn satisfy_all(self, equations: &[Equation]) -> Option<bool> {
        let mut verdict = Some(true);
        for equation in equations {
            match self.satisfy(equation) {
                Some(false) => return Some(false),
                holds => verdict = verdict.and(holds),
            }
        }
        verdict
    }

    /// Whether the sides are equal, or nothing if they are towers too tall to tell apart.
    pub(super) fn satisfy(self, equation: &Equation) -> Option<bool> {
        let Equation { left, right } = equation;
        if let (Some(left), Some(right)) = (self.small(left), self.small(right)) {
            return Some(left == right);
        }
        match (self.value(left), self.value(right)) {
            (Ok(left), Ok(right)) => Some(left == right),
            (Err(NoValue::Undefined), _) | (_, Err(NoValue::Undefined)) => Some(false),
            _ if residues::differ(self, equation) => Some(false),
            _ => powers::are_equal(self, equation),
        }
    }

    /// The value, if every step gives a machine integer.
    pub(super) fn small(self, expr: &Expr) -> Option<i64> {
        match expr {
            Expr::Word(word) => word.iter().try_fold(0i64, |value, symbol| {
                value.checked_mul(self.base.into())?.checked_add(symbol.digit(self.digits).into())
            }),
            Expr::Sum(terms) => terms.iter().try_fold(0i64, |sum, (minus, term)| {
                let term = self.small(term)?;
                if *minus { sum.checked_sub(term) } else { sum.checked_add(term) }
            }),
            Expr::Product(factors) => {
                factors.iter().try_fold(1i64, |product, (divides, factor)| {
                    match (divides, self.small(factor)?) {
                        (false, factor) => product.checked_mul(factor),
                        (true, by) => (product.checked_rem(by)? == 0).then(|| product / by),
                    }
                })
            }
            Expr::Power(base, exponent) => {
                self.small(base)?.checked_pow(self.small(exponent)?.try_into().ok()?)
            }
        }
    }

    pub(super) fn number(self, word: &Word) -> UBig {
        word.iter().fold(UBig::ZERO, |value, symbol| value * self.base + symbol.digit(self.digits))
    }

    pub(super) fn value(self, expr: &Expr) -> Result<RBig, NoValue> {
        // A part that is undefined decides the whole, even beside a huge one.
        let values = |parts: &[(bool, Expr)]| -> Result<Vec<_>, NoValue> {
            let values: Vec<_> =
                parts.iter().map(|(flag, part)| (*flag, self.value(part))).collect();
            let is_undefined = values.iter().any(|(_, value)| *value == Err(NoValue::Undefined));
            if is_undefined { Err(NoValue::Undefined) } else { Ok(values) }
        };
        match expr {
            Expr::Word(word) => Ok(self.number(word).into()),
            Expr::Sum(terms) => values(terms)?.into_iter().try_fold(RBig::ZERO, |sum, term| {
                Ok(if term.0 { sum - term.1? } else { sum + term.1? })
            }),
            Expr::Product(factors) => {
                let factors = values(factors)?;
                if factors.contains(&(true, Ok(RBig::ZERO))) {
                    return Err(NoValue::Undefined);
                }
                factors.into_iter().try_fold(RBig::ONE, |product, (divides, factor)| {
                    bounded(if divides { product / factor? } else { product * factor? })
                })
            }
            Expr::Power(base, exponent) => match (self.value(base), self.value(exponent)) {
                (_, Ok(exponent)) if !exponent.denominator().is_one() => Err(NoValue::Undefined),
                (Ok(base), Ok(exponent)) => power(&base, exponent.numerator()),
                (Err(NoValue::Undefined), _) | (_, Err(NoValue::Undefined)) => {
                    Err(NoValue::Undefined)
                }
                (Ok(base), _)
                    if (base.is_zero() || base.is_one()) && self.is_positive(exponent) =>
                {
                    Ok(base)
                }
                _ => Err(NoValue::Huge),
            },
        }
    }

    /// Whether it is plainly a whole number above 0, however large.
    fn is_positive(self, expr: &Expr) -> bool {
        is_natural(expr) && !self.is_natural_zero(expr)
    }

    fn is_natural_zero(self, expr: &Expr) -> bool {
        match expr {
            Expr::Word(word) => word.iter().all(|symbol| symbol.digit(self.digits) == 0),
            Expr::Sum(terms) => terms.iter().all(|(_, term)| self.is_natural_zero(term)),
            Expr::Product(factors) => factors.iter().any(|(_, it)| self.is_natural_zero(it)),
            Expr::Power(base, power) => self.is_natural_zero(base) && !self.is_natural_zero(power),
        }
    }
}

/// Whether it neither takes away nor divides.
fn is_natural(expr: &Expr) -> bool {
    match expr {
        Expr::Word(_) => true,
        Expr::Sum(parts) | Expr::Product(parts) => {
            parts.iter().all(|(inverts, part)| !inverts && is_natural(part))
        }
        Expr::Power(base, exponent) => is_natural(base) && is_natural(exponent),
    }
}

fn bits(value: &RBig) -> usize {
    value.numerator().clone().unsigned_abs().bit_len().max(value.denominator().bit_len())
}

fn bounded(value: RBig) -> Result<RBig, NoValue> {
    if bits(&value) > 4 * MAX_BITS { Err(NoValue::Huge) } else { Ok(value) }
}

fn power(base: &RBig, exponent: &IBig) -> Result<RBig, NoValue> {
    let (is_inverse, times) = (*exponent < IBig::ZERO, exponent.clone().unsigned_abs());
    let times = match bits(base) {
        _ if base.is_zero() && is_inverse => return Err(NoValue::Undefined),
        _ if times.is_zero() => 0,
        // For 0, 1 and -1 only the exponent's parity matters.
        ..=1 => 2 - usize::from(times.bit(0)),
        bits if times <= UBig::from(MAX_BITS / bits) => usize::try_from(times).unwrap_or(0),
        _ => return Err(NoValue::Huge),
    };
    Ok(if is_inverse { RBig::ONE / base.pow(times) } else { base.pow(times) })
}
