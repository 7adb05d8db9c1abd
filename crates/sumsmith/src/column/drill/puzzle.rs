//! A problem, its answer and its grade.

use num_integer::Integer;
use sumsmith_core::Grade;

/// The largest divisor of a short division.
pub(super) const LARGEST_SHORT: u64 = 12;

/// A top and a bottom, as they are written. A whole number is over 1.
pub(super) type Fraction = [u64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Plus,
    Minus,
    Times,
    Over,
    Of,
}

impl Sign {
    pub(super) fn printed(self) -> &'static str {
        ["+", "−", "×", "÷", "of"][self as usize]
    }

    /// The result on whole numbers, if it is one.
    pub(super) fn apply(self, one: u64, other: u64) -> Option<u64> {
        match self {
            Self::Plus => one.checked_add(other),
            Self::Minus => one.checked_sub(other),
            Self::Times | Self::Of => one.checked_mul(other),
            Self::Over => one.checked_div(other).filter(|_| one.is_multiple_of(other)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    /// A dividend and a divisor.
    Division(u64, u64),
    Fractions(Fraction, Sign, Fraction),
    /// A true equation of three numbers, of which one is hidden.
    Fact {
        numbers: [u64; 3],
        sign: Sign,
        gap: usize,
    },
}

/// A division, a sum of two fractions, or a fact with a gap. `Display` gives its text form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(pub(super) Problem);

/// One digit of a quotient.
pub(super) struct Stage {
    /// What was left over, with the next digit.
    pub part: u64,
    pub digit: u64,
    pub left: u64,
}

/// A stage for each digit of the dividend.
pub(super) fn stages(dividend: u64, divisor: u64) -> Vec<Stage> {
    let stage = |left: &mut u64, digit: u8| {
        let part = *left * 10 + u64::from(digit - b'0');
        *left = part % divisor;
        Some(Stage { part, digit: part / divisor, left: *left })
    };
    dividend.to_string().into_bytes().into_iter().scan(0, stage).collect()
}

/// The result of two fractions by the school method, before it is simplified.
pub(super) fn unsimplified([a, b]: Fraction, sign: Sign, [c, d]: Fraction) -> Fraction {
    let common = b.lcm(&d);
    match sign {
        Sign::Plus => [a * (common / b) + c * (common / d), common],
        Sign::Minus => [a * (common / b) - c * (common / d), common],
        Sign::Times | Sign::Of => [a * c, b * d],
        Sign::Over => [a * d, b * c],
    }
}

impl Puzzle {
    /// A quotient and its remainder, a fraction in its lowest terms, or a hidden number and 0.
    pub fn answer(&self) -> [u64; 2] {
        match self.0 {
            Problem::Division(dividend, divisor) => [dividend / divisor, dividend % divisor],
            Problem::Fractions(one, sign, other) => {
                let [top, bottom] = unsimplified(one, sign, other);
                [top, bottom].map(|it| it / top.gcd(&bottom))
            }
            Problem::Fact { numbers, gap, .. } => [numbers[gap], 0],
        }
    }

    /// What the second part of an answer is when there is nothing to write for it.
    pub(super) fn nothing(&self) -> u64 {
        matches!(self.0, Problem::Fractions(..)).into()
    }

    pub(super) fn rung(&self) -> Grade {
        Grade::LADDER[match self.0 {
            Problem::Division(dividend, divisor) => {
                let (stages, has_rest) =
                    (stages(dividend, divisor), !dividend.is_multiple_of(divisor));
                let has_zero = stages.iter().skip_while(|it| it.digit == 0).any(|it| it.digit == 0);
                match has_rest {
                    _ if divisor > LARGEST_SHORT => 2 + usize::from(has_rest),
                    true => 2 + usize::from(has_zero),
                    false => stages.iter().any(|it| it.left > 0).into(),
                }
            }
            Problem::Fractions([top, _], Sign::Of, [_, 1]) => (top > 1).into(),
            Problem::Fractions(_, Sign::Over, _) => 3,
            Problem::Fractions(_, Sign::Times | Sign::Of, _) => 2,
            Problem::Fractions([_, one], _, [_, other]) if one == other => 0,
            Problem::Fractions([_, one], _, [_, other]) if one.lcm(&other) == one.max(other) => 1,
            Problem::Fractions([_, one], _, [_, other]) => 2 + usize::from(one.lcm(&other) > 30),
            Problem::Fact { numbers, sign: Sign::Plus | Sign::Minus, .. } => {
                match numbers.into_iter().max() {
                    Some(..=10) => 0,
                    Some(..=100) if numbers.into_iter().all(|it| it.is_multiple_of(10)) => 0,
                    Some(..=20) => 1,
                    Some(..=100) => {
                        2 - usize::from(numbers.into_iter().all(|it| it.is_multiple_of(5)))
                    }
                    _ => 3,
                }
            }
            Problem::Fact { numbers: [a, b, c], sign, gap } => {
                let table = |factor| match factor {
                    0 | 1 | 2 | 5 | 10 => 0,
                    3 | 4 | 8 | 11 => 1,
                    _ => 2,
                };
                table(b).min(table(if sign == Sign::Over { c } else { a }))
                    + usize::from(gap != 2 || sign == Sign::Over)
            }
        }]
    }
}
