//! A number as it is written.

use std::fmt;
use sumsmith_core::words::grouped;

/// Stands for a digit that is not known.
pub(super) const BLANK: u8 = 10;

/// A decimal number of any length. `Display` puts commas between its thousands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    /// From the right. There is at least one before the point, and no needless 0 in front.
    pub(super) digits: Vec<u8>,
    pub(super) decimals: usize,
    pub(super) is_negative: bool,
}

impl Number {
    pub(super) fn new(mut digits: Vec<u8>, decimals: usize) -> Self {
        digits.resize(significant(&digits).len().max(decimals + 1), 0);
        Self { digits, decimals, is_negative: false }
    }

    /// It without commas: `-1234.50`.
    pub fn plain(&self) -> String {
        let mut text = String::from(if self.is_negative { "-" } else { "" });
        for (place, &digit) in self.digits.iter().enumerate().rev() {
            text.push(symbol(digit));
            if place == self.decimals && place > 0 {
                text.push('.');
            }
        }
        text
    }

    /// Its digit in a column, once it is moved `shift` places to the left.
    pub(super) fn digit(&self, place: usize, shift: usize) -> Option<u8> {
        self.digits.get(place.checked_sub(shift)?).copied()
    }

    /// The least that a blank may hold: only a number below 1 starts with 0.
    pub(super) fn least_at(&self, index: usize) -> u8 {
        u8::from(index + 1 == self.digits.len() && index > self.decimals)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = self.plain();
        let (whole, fraction) = plain.split_at(plain.find('.').unwrap_or(plain.len()));
        write!(f, "{}{fraction}", grouped(whole))
    }
}

/// The digits without the zeros in front, or a single 0.
pub(super) fn significant(digits: &[u8]) -> &[u8] {
    let length = digits.iter().rposition(|&digit| digit != 0).map_or(1, |top| top + 1);
    &digits[..length.min(digits.len())]
}

pub(super) fn symbol(digit: u8) -> char {
    char::from_digit(digit.into(), 10).unwrap_or('?')
}

/// What a column is called, where the last `decimals` of them follow the point.
pub(super) fn column_name(place: usize, decimals: usize) -> String {
    const WHOLE: [&str; 7] = [
        "units",
        "tens",
        "hundreds",
        "thousands",
        "ten thousands",
        "hundred thousands",
        "millions",
    ];
    const PARTS: [&str; 3] = ["tenths", "hundredths", "thousandths"];
    let name = match place.checked_sub(decimals) {
        Some(power) => WHOLE.get(power),
        None => PARTS.get(decimals - place - 1),
    };
    let number = grouped(place + 1);
    name.map_or_else(|| format!("column {number}"), |name| format!("column {number} ({name})"))
}
