//! Cards and targets as people type them.

use super::{Number, Op};
use dashu_int::UBig;
use dashu_ratio::RBig;
use std::str::FromStr;
use sumsmith_core::arithmetic::{self, Dialect, Shape, Sign, Term};
use sumsmith_core::text::Token;
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

/// The most digits in a card or target.
const MAX_DIGITS: usize = 40;

/// The lines that hold something, with their numbers: no comment, and no title above the rest.
pub(super) fn content_lines(text: &str) -> Vec<(&str, usize)> {
    let uncommented = text.lines().map(|line| line.split('#').next().unwrap_or(line));
    let mut lines: Vec<_> =
        uncommented.zip(1..).filter(|(line, _)| line.contains(char::is_alphanumeric)).collect();
    let is_title = |line: &str| {
        let word = line.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
        let word = word.unwrap_or("").to_lowercase();
        let is_label = ["cards", "numbers", "hand", "target"].contains(&word.as_str());
        word.len() > 1
            && word.chars().all(char::is_alphabetic)
            && !(is_label && line.contains(char::is_numeric))
    };
    if lines.len() > 1 && is_title(lines[0].0) {
        lines.remove(0);
    }
    lines
}

/// The cards in `part`, a slice of the line `whole`.
pub(super) fn cards(part: &str, whole: &str, line: usize) -> Result<Vec<Number>> {
    let mut words = Vec::new();
    let (mut start, mut depth, mut before) = (0, 0, ' ');
    for (at, c) in part.char_indices().chain([(part.len(), ',')]) {
        depth += i32::from(c == '(') - i32::from(c == ')');
        let is_dash = "-–—".contains(c) && (before.is_alphanumeric() || before == ')');
        if at == part.len() || (depth <= 0 && (is_dash || " \t,;|[]{}\"'".contains(c))) {
            words.push(&part[start..at]);
            start = at + c.len_utf8();
        }
        before = c;
    }
    let read = |word: &str| {
        let token = Token::new(word, whole, line);
        match ["a", "j", "q", "k"].iter().position(|face| word.eq_ignore_ascii_case(face)) {
            Some(face) => Ok(Number::from([1, 11, 12, 13][face])),
            None if word.chars().all(|c| "-–—−".contains(c)) => Err(token.error(
                "a dash with spaces may be a minus or a gap: write `8 -6` or `8-6`, or leave it out",
            )),
            None => word.parse().map_err(|error: Error| token.error(error.message())),
        }
    };
    words.into_iter().filter(|word| !word.is_empty()).map(read).collect()
}

/// The value of a term that is written as one number: `7`, `-2.5`, `3/4` or `1 1/2`.
pub(super) fn literal(term: &Term) -> Option<Number> {
    let plain = |term: &Term| match &term.shape {
        Shape::Number(digits) => decimal(digits),
        Shape::Negative(inner) => literal(inner).map(|value| value.negated()),
        _ => None,
    };
    match &term.shape {
        Shape::Join(above, Sign::Divide, below) => {
            plain(above)?.apply(Op::Divide, &plain(below)?).ok()
        }
        Shape::Mixed([whole, above, below]) => {
            let part = decimal(above)?.apply(Op::Divide, &decimal(below)?).ok()?;
            decimal(whole)?.apply(Op::Add, &part).ok()
        }
        _ => plain(term),
    }
}

fn decimal(written: &str) -> Option<Number> {
    let (whole, part) = written.split_once('.').unwrap_or((written, ""));
    let digits: UBig = format!("{whole}{part}").parse().ok()?;
    Some(Number::from_ratio(RBig::from_parts(digits.into(), UBig::from(10u8).pow(part.len()))))
}

/// A whole number, a decimal, a fraction or a mixed number, of at most 40 digits.
impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Ok(whole) = text.parse::<i64>() {
            return Ok(whole.into());
        }
        if text.chars().filter(char::is_ascii_digit).count() > MAX_DIGITS {
            return Err(Error::bad_input(format!("a number has at most {MAX_DIGITS} digits")));
        }
        let term = arithmetic::term(text, Dialect::NUMBERS).ok();
        term.as_ref().and_then(literal).ok_or_else(|| {
            let text = quoted(text);
            Error::bad_input(format!("{text} is not a number such as 7, -2.5, 3/4 or (1 1/2)"))
        })
    }
}
