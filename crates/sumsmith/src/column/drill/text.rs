//! The text form and the code.

use super::puzzle::{Fraction, Problem, Puzzle, Sign};
use crate::column::Number;
use crate::column::text::NAME;
use std::fmt;
use std::str::FromStr;
use sumsmith_core::code::{CodeReader, CodeWriter, damaged};
use sumsmith_core::mixed::{Spaced, improper, vulgar};
use sumsmith_core::text::tidy;
use sumsmith_core::words::{grouped, quoted};
use sumsmith_core::{Error, Result};

/// The largest dividend, and the largest other number.
const MAX_DIVIDEND: u64 = 999_999_999_999_999;
const MAX_NUMBER: u64 = 1_000_000_000;
/// What a code spells, at five bits each.
const SYMBOLS: &str = "0123456789+-*/÷=[]of ";
const GAP: &str = "[]";

/// Whether a text is meant as one of these, and not as a sum in columns.
pub fn is_meant(text: &str) -> bool {
    text.chars().any(|c| "/÷:[".contains(c) || vulgar(c).is_some())
}

fn whole(text: &str, most: u64) -> Result<u64> {
    let plain = text.trim().parse::<Number>().ok().and_then(|it| it.plain().parse().ok());
    plain.filter(|&it| it <= most).ok_or_else(|| {
        Error::bad_input(format!(
            "expected a whole number up to {}, not {}",
            grouped(most),
            quoted(text.trim())
        ))
    })
}

fn fraction(text: &str) -> Result<Fraction> {
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    match [whole(top, MAX_NUMBER)?, whole(bottom, MAX_NUMBER)?] {
        [_, 0] => Err(Error::bad_input("a fraction cannot be over 0")),
        fraction => Ok(fraction),
    }
}

/// The two sides of the one sign. A slash is that sign only if there is no other.
fn sides(text: &str) -> Result<(&str, Sign, &str)> {
    let signs = [
        ("+", Sign::Plus),
        ("-", Sign::Minus),
        ("*", Sign::Times),
        ("of", Sign::Of),
        ("÷", Sign::Over),
    ];
    let slashes = Vec::from_iter(text.match_indices('/').map(|it| it.0));
    let found = signs
        .iter()
        .find_map(|&(typed, sign)| text.split_once(typed).map(|(one, other)| (one, sign, other)));
    let slash = match slashes[..] {
        [at] | [_, at, _] => Some(at),
        _ => text.find(" / ").map(|at| at + 1),
    };
    found.or(slash.map(|at| (&text[..at], Sign::Over, &text[at + 1..]))).ok_or_else(|| {
        Error::bad_input(
            "expected two numbers and one sign, as in `846 / 6`, `1/2 + 1/3` or `3/4 ÷ 2`",
        )
    })
}

fn fact(left: &str, result: &str) -> Result<Problem> {
    let (one, sign, other) = sides(left)?;
    let sign = if sign == Sign::Of { Sign::Times } else { sign };
    let known = [one, other, result]
        .map(|it| (it.trim() != GAP).then(|| whole(it, MAX_NUMBER)).transpose());
    let undo = [Sign::Minus, Sign::Plus, Sign::Over, Sign::Times][sign as usize];
    let [a, b, c] = known;
    let (gap, numbers) = match [a?, b?, c?] {
        [Some(a), Some(b), None] => (2, sign.apply(a, b).map(|c| [a, b, c])),
        [None, Some(b), Some(c)] => (0, undo.apply(c, b).map(|a| [a, b, c])),
        [Some(a), None, Some(c)] if matches!(sign, Sign::Minus | Sign::Over) => {
            (1, sign.apply(a, c).map(|b| [a, b, c]))
        }
        [Some(a), None, Some(c)] => (1, undo.apply(c, a).map(|b| [a, b, c])),
        _ => return Err(Error::bad_input("a fact has exactly one gap, as in `7 x [] = 42`")),
    };
    let numbers = numbers.filter(|&[a, b, c]| sign.apply(a, b) == Some(c));
    let numbers = numbers.ok_or_else(|| {
        Error::bad_input("the gap of a fact must have just one whole number that fills it")
    })?;
    Ok(Problem::Fact { numbers, sign, gap })
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = improper(&tidy(text).to_lowercase(), Spaced::OneNumber);
        let text = text.replace(['−', '–'], "-").replace(['x', '×', '·'], "*").replace(':', "÷");
        let text = text.replace("[ ]", GAP).replace(['(', ')'], " ");
        let (left, result) = text.split_once('=').unwrap_or((&text, ""));
        if left.contains(GAP)
            || result.contains(GAP)
                && (!left.contains('/')
                    || left.matches('/').count() == 1 && sides(left)?.1 == Sign::Over)
        {
            return fact(left, result).map(Self);
        }
        if !["", "?", GAP].contains(&result.trim()) {
            return Err(Error::bad_input(
                "give the problem without its answer, which `check` takes",
            ));
        }
        let (one, sign, other) = sides(left)?;
        let by_nought = || Error::bad_input("nothing can be divided by 0");
        if sign == Sign::Over && !one.contains('/') && !other.contains('/') {
            let (dividend, divisor) = (whole(one, MAX_DIVIDEND)?, whole(other, MAX_NUMBER)?);
            return (divisor > 0)
                .then_some(Self(Problem::Division(dividend, divisor)))
                .ok_or_else(by_nought);
        }
        match (fraction(one)?, sign, fraction(other)?) {
            (_, Sign::Over, [0, _]) => Err(by_nought()),
            ([a, b], Sign::Minus, [c, d]) if a * d < c * b => {
                Err(Error::bad_input("put the larger fraction first"))
            }
            ([a, 1], Sign::Over, [c, 1]) => Ok(Self(Problem::Division(a, c))),
            ([_, 1], _, [_, 1]) => {
                Err(Error::bad_input("these are whole numbers: write them without the /1"))
            }
            (one, sign, other) => Ok(Self(Problem::Fractions(one, sign, other))),
        }
    }
}

pub(super) fn written([top, bottom]: Fraction) -> String {
    if bottom == 1 { top.to_string() } else { format!("{top}/{bottom}") }
}

impl Puzzle {
    /// It with the signs of print, and a box for a gap.
    pub(super) fn printed(&self) -> String {
        match self.0 {
            Problem::Division(dividend, divisor) => {
                format!("{} ÷ {}", grouped(dividend), grouped(divisor))
            }
            Problem::Fractions(one, sign, other) => {
                format!("{} {} {}", written(one), sign.printed(), written(other))
            }
            Problem::Fact { numbers, sign, gap } => {
                let [a, b, c] =
                    [0, 1, 2].map(|at| if at == gap { "□".into() } else { grouped(numbers[at]) });
                format!("{a} {} {b} = {c}", sign.printed())
            }
        }
    }

    /// The code that spells it. It starts with a length of 0, which no sum in columns has.
    pub fn code(&self) -> String {
        let text = self.to_string();
        let symbols =
            Vec::from_iter(text.chars().filter_map(|c| SYMBOLS.chars().position(|it| it == c)));
        let mut writer = CodeWriter::default();
        [0, symbols.len() as u64].into_iter().for_each(|it| writer.number(it));
        symbols.into_iter().for_each(|symbol| writer.bits(symbol as u64, 5));
        writer.finish(NAME, 1)
    }

    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let mut reader = CodeReader::open(code, NAME, 1)?;
        let (0, count) = (reader.number()?, reader.number()?) else { return Err(damaged()) };
        let symbols =
            (0..count).map(|_| SYMBOLS.chars().nth(reader.bits(5)? as usize).ok_or_else(damaged));
        let text = symbols.collect::<Result<String>>()?;
        reader.finish()?;
        text.parse().map_err(|_| damaged())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.printed().replace('−', "-").replace('×', "*").replace('□', GAP);
        f.write_str(&if matches!(self.0, Problem::Fractions(..)) {
            text
        } else {
            text.replace('÷', "/")
        })
    }
}
