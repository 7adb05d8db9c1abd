//! Exact numbers, as a teacher writes them.

use dashu_ratio::RBig;
use sumsmith_core::mixed::{Spaced, improper};

pub(super) type Number = RBig;

/// The most digits in a number, or in each part of a fraction.
pub(super) const MAX_DIGITS: usize = 12;

fn digits(text: &str) -> Option<i64> {
    let is_plain = text.len() <= MAX_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| is_plain)
}

/// Reads `-3`, `3/4` `2½` or `0.75`.
pub(super) fn read(text: &str) -> Option<Number> {
    let text = &*improper(text, Spaced::OneNumber);
    let (sign, text) = text.strip_prefix(['-', '−', '–']).map_or((1, text), |rest| (-1, rest));
    let (top, bottom) = match (text.split_once('/'), text.split_once('.')) {
        (Some((top, bottom)), _) => (digits(top)?, digits(bottom).filter(|&it| it != 0)?),
        (_, Some((units, places))) => {
            (digits(&format!("{units}{places}"))?, 10_i64.pow(places.len() as u32))
        }
        _ => (digits(text)?, 1),
    };
    Some(Number::from(sign * top) / Number::from(bottom))
}

pub(super) fn whole(number: &Number) -> Option<i64> {
    number.denominator().is_one().then(|| i64::try_from(number.numerator()).ok()).flatten()
}

/// The number as a decimal, if that ends.
pub(super) fn decimal(number: &Number) -> Option<String> {
    let mut scaled = number.clone();
    for places in 0..=60 {
        if scaled.denominator().is_one() {
            let text = scaled.to_string();
            let sign = if text.starts_with('-') { "-" } else { "" };
            let text = format!("{:0>1$}", text.trim_start_matches('-'), places + 1);
            let (units, rest) = text.split_at(text.len() - places);
            return Some(format!("{sign}{units}{}{rest}", if places == 0 { "" } else { "." }));
        }
        scaled *= Number::from(10);
    }
    None
}

pub(super) fn write(number: &Number, as_decimal: bool) -> String {
    as_decimal.then(|| decimal(number)).flatten().unwrap_or_else(|| number.to_string())
}
