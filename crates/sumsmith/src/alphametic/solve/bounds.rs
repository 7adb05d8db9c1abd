//! The sizes that an expression can have. Floating point only ever rules out what is clearly wrong:
//! every range is widened past its rounding, and a solution is confirmed exactly.

use crate::alphametic::puzzle::{Equation, Expr};

type Range = [f64; 2];

const ANYTHING: Range = [f64::NEG_INFINITY, f64::INFINITY];
const SLACK: f64 = 1e-9;

/// The least and the most that each letter can be.
#[derive(Clone, Copy)]
pub(super) struct Sizes<'a> {
    pub(super) ranges: &'a [[u8; 2]],
    pub(super) base: u8,
}

impl Sizes<'_> {
    /// False only if the sides cannot be equal.
    pub(super) fn overlap(self, equation: &Equation) -> bool {
        let (left, right) = (self.range(&equation.left), self.range(&equation.right));
        left[0] <= right[1] && right[0] <= left[1]
    }

    fn range(self, expr: &Expr) -> Range {
        match expr {
            Expr::Word(word) => spanning([0, 1].map(|end| {
                word.iter().fold(0.0, |value, symbol| {
                    let digit = symbol
                        .letter()
                        .map_or_else(|| symbol.digit(&[]), |it| self.ranges[it][end]);
                    value * f64::from(self.base) + f64::from(digit)
                })
            })),
            Expr::Sum(terms) => terms.iter().fold([0.0; 2], |[a, b], (minus, term)| {
                let [c, d] = self.range(term);
                spanning(if *minus { [a - d, b - c] } else { [a + c, b + d] })
            }),
            Expr::Product(factors) => factors.iter().fold([1.0; 2], |[a, b], (divides, factor)| {
                match (divides, self.range(factor)) {
                    (false, [c, d]) => spanning([a * c, a * d, b * c, b * d]),
                    (true, [c, d]) if c > 0.0 || d < 0.0 => spanning([a / c, a / d, b / c, b / d]),
                    _ => ANYTHING,
                }
            }),
            Expr::Power(base, exponent) => match (self.range(base), self.range(exponent)) {
                // For a base that is not negative, a power moves one way with each of its parts.
                ([a, b], [c, d]) if a >= 0.0 => {
                    let [a, b] = [a.abs(), b.abs()];
                    spanning([a.powf(c), a.powf(d), b.powf(c), b.powf(d)])
                }
                _ => ANYTHING,
            },
        }
    }
}

/// The range that holds these values and their rounding errors.
fn spanning<const N: usize>(values: [f64; N]) -> Range {
    if values.iter().any(|value| value.is_nan()) {
        return ANYTHING;
    }
    let least = values.into_iter().fold(f64::MAX, f64::min);
    let most = values.into_iter().fold(f64::MIN, f64::max);
    // A 0 may be an underflow. One from above keeps its sign, so that powers of it stay bounded.
    let tiny = f64::MIN_POSITIVE;
    let is_natural = values.iter().all(|value| value.is_sign_positive());
    let least = least - least.abs() * SLACK - tiny;
    [if is_natural { least.max(0.0) } else { least }, most + most.abs() * SLACK + tiny]
}
