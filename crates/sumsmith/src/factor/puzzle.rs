//! A number to factor, typed in digits or as a sum such as `2^67 - 1`.

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::arithmetic::{self, Dialect, Shape, Sign, Term};
use sumsmith_core::{Error, Result};

const MOST_BITS_ON_THE_WAY: usize = 4096;
const TOO_LARGE: &str = "the limit is 2^128 - 1, which has 39 digits";

/// A whole number of up to 128 bits, read from digits or from a sum such as `2^67 - 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) is_negative: bool,
    pub(super) size: u128,
}

impl From<u128> for Puzzle {
    fn from(size: u128) -> Self {
        Self { is_negative: false, size }
    }
}

impl From<&Self> for Puzzle {
    fn from(puzzle: &Self) -> Self {
        *puzzle
    }
}

fn value(term: &Term) -> Result<IBig> {
    let not_whole = || term.place.error("only a whole number has prime factors");
    let value = match &term.shape {
        Shape::Number(digits) if digits.len() > MOST_BITS_ON_THE_WAY => {
            return Err(term.place.error(TOO_LARGE));
        }
        Shape::Number(digits) => digits.parse().map_err(|_| not_whole())?,
        Shape::Negative(inner) => -value(inner)?,
        Shape::Join(left, sign, right) => match (value(left)?, sign, value(right)?) {
            (a, Sign::Add, b) => a + b,
            (a, Sign::Subtract, b) => a - b,
            (a, Sign::Multiply, b) => a * b,
            (a, Sign::Divide, b) if b != IBig::ZERO && &a % &b == IBig::ZERO => a / b,
            (a, Sign::Power, b) if b >= IBig::ZERO => {
                let fits =
                    |it: &usize| it.saturating_mul(a.bit_len().max(1)) <= MOST_BITS_ON_THE_WAY;
                a.pow(
                    usize::try_from(b)
                        .ok()
                        .filter(fits)
                        .ok_or_else(|| term.place.error(TOO_LARGE))?,
                )
            }
            _ => return Err(not_whole()),
        },
        _ => return Err(not_whole()),
    };
    if value.bit_len() > MOST_BITS_ON_THE_WAY {
        Err(term.place.error(TOO_LARGE))
    } else {
        Ok(value)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Ok(size) = text.parse() {
            return Ok(Self { is_negative: false, size });
        }
        let value = value(&arithmetic::term(text, Dialect::NUMBERS)?)?;
        let is_negative = value < IBig::ZERO;
        let size = value.unsigned_abs().try_into().map_err(|_| Error::bad_input(TOO_LARGE))?;
        Ok(Self { is_negative, size })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_negative { "-" } else { "" }, self.size)
    }
}

/// A prime to a power, as in `2^3`.
pub(super) fn power(equal: &[u128]) -> String {
    if equal.len() == 1 { equal[0].to_string() } else { format!("{}^{}", equal[0], equal.len()) }
}

impl Puzzle {
    /// The number as a product, such as `-1 x 2^2 x 3`.
    pub(super) fn product(self, primes: &[u128]) -> String {
        if primes.is_empty() {
            return self.to_string();
        }
        let powers = primes.chunk_by(|a, b| a == b).map(power);
        let parts: Vec<_> =
            self.is_negative.then(|| "-1".to_owned()).into_iter().chain(powers).collect();
        parts.join(" x ")
    }

    /// What is true of a number that is no plain product of primes.
    pub(super) fn remark(self) -> Option<&'static str> {
        Some(match (self.is_negative, self.size) {
            (_, 0) => "Every number divides 0, so 0 has no prime factorisation.",
            (false, 1) => "1 is neither prime nor composite: it has no prime factors.",
            (true, 1) => "-1 is neither prime nor composite: it has no prime factors.",
            (true, _) => "A negative number is -1, which is not a prime, times a positive one.",
            _ => return None,
        })
    }
}
