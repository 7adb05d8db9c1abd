//! Remainders, which tell huge numbers apart without writing them out.

use super::{Digits, is_natural};
use crate::alphametic::puzzle::{Equation, Expr};
use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;
use sumsmith_core::primes::power_mod;

/// One less than each has only small factors, so that totients down a tower come quickly.
const PRIMES: [u64; 4] = [2_147_483_647, 998_244_353, 2_013_265_921, 1_004_535_809];

/// True only if the sides are proved not to be equal.
pub(super) fn differ(digits: Digits<'_>, equation: &Equation) -> bool {
    PRIMES.into_iter().any(|prime| {
        let sides = [&equation.left, &equation.right].map(|side| residue(digits, side, prime));
        matches!(sides, [Some([a, b]), Some([c, d])] if a * d % prime != b * c % prime)
    })
}

/// The remainders of a numerator and a denominator.
fn residue(digits: Digits<'_>, expr: &Expr, modulus: u64) -> Option<[u64; 2]> {
    let times = |a: u64, b: u64| a * b % modulus;
    match expr {
        Expr::Word(word) => Some([digits.number(word) % modulus, 1]),
        Expr::Sum(terms) => terms.iter().try_fold([0, 1], |[a, b], (minus, term)| {
            let [c, d] = residue(digits, term, modulus)?;
            let c = if *minus { modulus - c } else { c };
            Some([(times(a, d) + times(c, b)) % modulus, times(b, d)])
        }),
        Expr::Product(factors) => factors.iter().try_fold([1, 1], |[a, b], (divides, factor)| {
            let [c, d] = residue(digits, factor, modulus)?;
            Some(if *divides { [times(a, d), times(b, c)] } else { [times(a, c), times(b, d)] })
        }),
        Expr::Power(base, exponent) => {
            let mut parts = residue(digits, base, modulus)?;
            let period = totient(modulus);
            // By Euler's theorem, past the first `period` powers only the exponent's remainder counts.
            let exponent = match digits.value(exponent) {
                Ok(value) => {
                    if *value.numerator() < IBig::ZERO {
                        parts.reverse();
                    }
                    let size = value.numerator().clone().unsigned_abs();
                    u64::try_from(&size).unwrap_or_else(|_| size % period + period)
                }
                _ if !is_natural(exponent) => return None,
                _ if digits.is_natural_zero(exponent) => 0,
                _ if !digits.is_large(exponent) => return None,
                _ => residue(digits, exponent, period)?[0] + period,
            };
            Some(parts.map(|part| power_mod(part, exponent, modulus)))
        }
    }
}

impl Digits<'_> {
    /// Whether an expression that neither takes away nor divides is at least 64, which no prime's
    /// power in a modulus reaches.
    fn is_large(self, expr: &Expr) -> bool {
        self.capped(expr) == 64
    }

    fn capped(self, expr: &Expr) -> u64 {
        let value = match expr {
            Expr::Word(word) => u64::try_from(self.number(word)).unwrap_or(64),
            Expr::Sum(terms) => terms.iter().map(|(_, term)| self.capped(term)).sum(),
            Expr::Product(factors) => {
                factors.iter().fold(1, |product, (_, it)| (product * self.capped(it)).min(64))
            }
            Expr::Power(base, it) => self.capped(base).saturating_pow(self.capped(it) as u32),
        };
        value.min(64)
    }
}

fn totient(mut rest: u64) -> u64 {
    if PRIMES.contains(&rest) {
        return rest - 1;
    }
    let (mut totient, mut prime) = (rest, 2);
    while rest > 1 {
        prime = if prime * prime > rest { rest } else { prime };
        if rest.is_multiple_of(prime) {
            totient -= totient / prime;
        }
        while rest.is_multiple_of(prime) {
            rest /= prime;
        }
        prime += 1;
    }
    totient
}
