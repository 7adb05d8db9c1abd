//! An equation's last few digits, which need only the letters in those columns.

use crate::alphametic::Puzzle;
use crate::alphametic::exact::Digits;
use crate::alphametic::puzzle::{Equation, Expr};
use sumsmith_core::primes::power_mod;

/// The product of two remainders fits 64 bits.
pub(super) const MAX_MODULUS: u64 = 1 << 32;

/// For each letter, how many last digits of the equation can be told without it.
pub(super) fn first_columns(equation: &Equation, puzzle: &Puzzle) -> Vec<usize> {
    fn note(expr: &Expr, is_exponent: bool, columns: &mut [usize]) {
        match expr {
            Expr::Word(word) => {
                for (column, symbol) in word.iter().rev().enumerate() {
                    let column = if is_exponent { 0 } else { column };
                    symbol.letter().inspect(|&it| columns[it] = columns[it].min(column));
                }
            }
            Expr::Sum(parts) | Expr::Product(parts) => {
                parts.iter().for_each(|(_, part)| note(part, is_exponent, columns));
            }
            Expr::Power(base, exponent) => {
                note(base, is_exponent, columns);
                note(exponent, true, columns);
            }
        }
    }
    let mut columns = vec![usize::MAX; puzzle.letters.len()];
    note(&equation.left, false, &mut columns);
    note(&equation.right, false, &mut columns);
    columns
}

/// Arithmetic modulo a power of the base, in which higher columns vanish.
#[derive(Clone, Copy)]
pub(super) struct LastDigits<'a> {
    pub(super) digits: Digits<'a>,
    pub(super) modulus: u64,
}

impl LastDigits<'_> {
    /// False only if the sides cannot be equal.
    pub(super) fn agree(self, equation: &Equation) -> bool {
        match (self.fraction(&equation.left), self.fraction(&equation.right)) {
            (Some([a, b]), Some([c, d])) => self.times(a, d) == self.times(c, b),
            _ => true,
        }
    }

    fn times(self, a: u64, b: u64) -> u64 {
        if b == 1 { a } else { a * b % self.modulus }
    }

    /// A numerator and a denominator, so that division needs no inverse.
    fn fraction(self, expr: &Expr) -> Option<[u64; 2]> {
        let Self { digits: Digits { digits, base }, modulus } = self;
        match expr {
            Expr::Word(word) => {
                let (mut value, mut place) = (0, 1);
                for symbol in word.iter().rev() {
                    value += place * u64::from(symbol.digit(digits));
                    place *= u64::from(base);
                    if place >= modulus {
                        break;
                    }
                }
                Some([value, 1])
            }
            Expr::Sum(terms) => terms.iter().try_fold([0, 1], |[a, b], (minus, term)| {
                let [c, d] = self.fraction(term)?;
                let added = if *minus { modulus - self.times(c, b) } else { self.times(c, b) };
                Some([(self.times(a, d) + added) % modulus, self.times(b, d)])
            }),
            Expr::Product(factors) => factors.iter().try_fold([1, 1], |[a, b], (divides, it)| {
                let [c, d] = self.fraction(it)?;
                let [c, d] = if *divides { [d, c] } else { [c, d] };
                Some([self.times(c, a), self.times(d, b)])
            }),
            Expr::Power(base, exponent) => {
                let ([a, b], exponent) = (self.fraction(base)?, self.digits.small(exponent)?);
                let parts = if exponent < 0 { [b, a] } else { [a, b] };
                Some(parts.map(|part| power_mod(part, exponent.unsigned_abs(), modulus)))
            }
        }
    }
}
