//! Numbers as they are typed, and as whole multiples of one unit.

use num_integer::gcd;
use std::fmt;
use sumsmith_core::language;
use sumsmith_core::mixed::{Spaced, improper};
use sumsmith_core::say;
use sumsmith_core::words::{grouped, quoted};
use sumsmith_core::{Error, Result};

pub(super) const ANY: &str = "any";
const MAX_SIZE: i64 = 1_000_000_000;
const MAX_DENOMINATOR: i64 = 10_000;
const MAX_LISTED: i64 = 10_000;

/// The number in a cell: a fraction in its lowest terms, which is written as it was typed.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Number {
    above: i64,
    below: i64,
    is_decimal: bool,
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.fraction() == other.fraction()
    }
}

impl From<i32> for Number {
    fn from(whole: i32) -> Self {
        Self::new(whole.into(), 1, false)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { above, below, is_decimal } = *self;
        if below == 1 {
            return above.fmt(f);
        }
        if !is_decimal {
            return write!(f, "{above}/{below}");
        }
        let (sign, size) = (if above < 0 { "-" } else { "" }, above.abs());
        let part = format!("{:04}", size % below * MAX_DENOMINATOR / below);
        write!(f, "{sign}{}.{}", size / below, part.trim_end_matches('0'))
    }
}

impl Number {
    /// Its numerator and denominator.
    pub fn fraction(self) -> (i64, i64) {
        (self.above, self.below)
    }

    fn new(above: i64, below: i64, is_decimal: bool) -> Self {
        let common = if below == 1 { 1 } else { gcd(above, below) };
        Self { above: above / common, below: below / common, is_decimal }
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        let plain = improper(text.trim(), Spaced::OneNumber).replace(['−', '–'], "-");
        let parts = || match (plain.split_once('/'), plain.split_once('.')) {
            (Some((above, below)), _) => Some((above.parse().ok()?, below.parse().ok()?)),
            (_, Some((whole, part))) if part.bytes().all(|byte| byte.is_ascii_digit()) => {
                let below = 10i64.checked_pow(part.len() as u32)?;
                Some((format!("{whole}{part}").parse().ok()?, below))
            }
            _ => Some((plain.parse::<i64>().ok()?, 1)),
        };
        match parts() {
            Some((above, below @ 1..=MAX_DENOMINATOR))
                if above.unsigned_abs() <= (MAX_SIZE * below).unsigned_abs() =>
            {
                Ok(Self::new(above, below, plain.contains('.')))
            }
            _ => Err(Error::bad_input(format!(
                "{} is not a number such as 7, -2, 3/4 or 0.5 (the limits are {}, and {} for a \
                 denominator)",
                quoted(text),
                grouped(MAX_SIZE),
                grouped(MAX_DENOMINATOR)
            ))),
        }
    }
}

/// The fraction of which all of a puzzle's numbers are multiples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unit {
    per_one: i64,
    is_decimal: bool,
}

impl Unit {
    pub(super) fn of(numbers: impl IntoIterator<Item = Number>) -> Result<Self> {
        let mut unit = Self { per_one: 1, is_decimal: true };
        for number in numbers.into_iter().filter(|number| number.below > 1) {
            unit.per_one *= number.below / gcd(unit.per_one, number.below);
            unit.is_decimal &= number.is_decimal;
            if unit.per_one > MAX_DENOMINATOR {
                let most = grouped(MAX_DENOMINATOR);
                return Err(Error::bad_input(format!(
                    "the fractions need a common denominator of at most {most}"
                )));
            }
        }
        Ok(unit)
    }

    /// How many units a number is, if a whole number of them.
    pub(super) fn count(self, number: Number) -> Option<i64> {
        (self.per_one % number.below == 0).then(|| number.above * (self.per_one / number.below))
    }

    /// One that is so many times smaller.
    pub(super) fn split(self, parts: i64) -> Option<Self> {
        let per_one = self.per_one.checked_mul(parts).filter(|&it| it <= MAX_DENOMINATOR)?;
        let has_decimals = self.is_decimal && self.per_one > 1 && MAX_DENOMINATOR % per_one == 0;
        Some(Self { per_one, is_decimal: has_decimals || per_one == 1 })
    }

    pub(super) fn number(self, units: i64) -> Number {
        Number::new(units, self.per_one, self.is_decimal)
    }

    pub(super) fn write(self, units: i64) -> String {
        self.number(units).to_string()
    }

    /// Ascending values as [`read_list`] reads them.
    pub(super) fn write_list(self, values: &[i64]) -> String {
        language::speaking(None, || self.print_list(values))
    }

    /// The same in the reader's language.
    pub(super) fn print_list(self, values: &[i64]) -> String {
        let (Some(step), [first, _, _, .., last]) = (step_of(values), values) else {
            return values.iter().map(|&value| self.write(value)).collect::<Vec<_>>().join(", ");
        };
        let range = say!(
            "range",
            "{least} to {most}",
            least = self.write(*first),
            most = self.write(*last)
        );
        match step == self.per_one {
            true => range,
            false => say!(
                "magic-steps",
                "{range} in steps of {step}",
                range = range,
                step = self.write(step)
            ),
        }
    }
}

/// The step between the values, if it is always the same.
pub(super) fn step_of(values: &[i64]) -> Option<i64> {
    let step = values.get(1)? - values[0];
    values.windows(2).all(|pair| pair[1] - pair[0] == step).then_some(step)
}

/// A list of numbers, or a range such as `1 to 17 by 2`. It is empty if any numbers will do.
pub(super) fn read_list(text: &str) -> Result<Vec<Number>> {
    let text = text.to_lowercase().replace("in steps of", "by").replace("..", " to ");
    let is_parted = text.contains([',', ';']) || text.contains(" to ");
    let text = improper(&text, if is_parted { Spaced::OneNumber } else { Spaced::TwoNumbers });
    let is_gap = |c: char| c.is_whitespace() || ",;\"".contains(c);
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let dashed = |word: &str| word.split_once('-').is_some_and(|(first, _)| !first.is_empty());
    match words[..] {
        [] => Err(Error::bad_input("give the numbers as in `1 to 17 by 2` or `2, 3, 5, 7`")),
        [ANY] => Ok(Vec::new()),
        [first, "to", last] => range([first, last, "1"]),
        [first, "to", last, "by" | "step", step] => range([first, last, step]),
        [word] if dashed(word) => read_list(&word.replacen('-', " to ", 1)),
        _ if words.len() > MAX_LISTED as usize => Err(too_many()),
        _ => words.into_iter().map(Number::parse).collect(),
    }
}

fn too_many() -> Error {
    Error::bad_input(format!("there may be at most {} numbers", grouped(MAX_LISTED)))
}

fn range([first, last, step]: [&str; 3]) -> Result<Vec<Number>> {
    let ends = [Number::parse(first)?, Number::parse(last)?, Number::parse(step)?];
    let unit = Unit::of(ends)?;
    let [from, to, by] = ends.map(|number| unit.count(number).unwrap_or_default());
    if by <= 0 || to < from || (to - from) % by != 0 {
        return Err(Error::bad_input(format!(
            "steps of {step} do not lead up from {first} to {last}"
        )));
    }
    match (to - from) / by {
        steps @ ..MAX_LISTED => Ok((0..=steps).map(|it| unit.number(from + it * by)).collect()),
        _ => Err(too_many()),
    }
}
