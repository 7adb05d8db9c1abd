//! The text form: rows with their results, the columns' operators between, their results below.

use super::puzzle::{Puzzle, SIGNS};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::text::{Token, is_placeholder, is_ruling, tidy};
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

pub(super) const ORDERS: [&str; 2] = ["left to right", "precedence"];
pub(super) const MAX_NUMBER: i64 = 1000;

pub(super) fn sign(text: &str) -> Option<i64> {
    let spellings = ["+", "-−–", "xX*×·", "/÷:"];
    spellings
        .iter()
        .position(|it| text.chars().count() == 1 && it.contains(text))
        .map(|it| it as i64)
}

pub(super) fn read_result(text: &str) -> Option<i64> {
    text.replace('−', "-").parse::<i64>().ok().filter(|it| it.unsigned_abs() >> 44 == 0)
}

/// A set of operators, as bits.
pub(super) fn signs(text: &str) -> Result<u8> {
    let each = text.chars().filter(|c| !" ,".contains(*c)).map(|c| sign(&c.to_string()));
    let bits = each
        .into_iter()
        .try_fold(0, |bits, sign| Some(bits | 1 << sign?))
        .filter(|&bits| bits != 0);
    bits.ok_or_else(|| {
        Error::bad_input(format!("{} is no set of operators: choose from + - x /", quoted(text)))
    })
}

/// Numbers, and single marks. In results a minus belongs to its number.
fn tokens(line: &str, number: usize, mut is_result: bool) -> Vec<Token<'_>> {
    let (mut rest, mut tokens) = (line, Vec::new());
    while let Some(first) = rest.chars().next() {
        let is_number = first.is_ascii_digit() || (is_result && "-−".contains(first));
        let after = &rest[first.len_utf8()..];
        let after =
            if is_number { after.trim_start_matches(|c: char| c.is_ascii_digit()) } else { after };
        is_result |= first == '=';
        tokens.extend(
            (!" \t,;\"|│=".contains(first))
                .then(|| Token::new(&rest[..rest.len() - after.len()], line, number)),
        );
        rest = after;
    }
    tokens
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = tidy(text);
        let (mut stated_order, mut allowed, mut lines) = (None, 0b1111, Vec::new());
        for (line, number) in text.lines().zip(1..) {
            let line = line
                .split('#')
                .next()
                .filter(|it| !is_ruling(it) || !it.contains("---"))
                .unwrap_or("");
            let words = line.split([' ', '\t', ',', ';', '"']).filter(|it| !it.is_empty());
            let clause = words.collect::<Vec<_>>().join(" ").to_lowercase();
            let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic) && pair != b"xx";
            let is_words = !line.contains('=')
                && (clause.as_bytes().windows(2).any(is_word)
                    || clause.contains(|c: char| c.is_alphabetic() && !c.is_ascii()));
            match (ORDERS.iter().position(|&it| it == clause), clause.strip_prefix("operators ")) {
                (Some(order), _) => stated_order = Some(order),
                (_, Some(set)) => allowed = signs(set)?,
                _ if (is_words && lines.is_empty()) || tokens(line, number, false).is_empty() => {}
                _ if is_words => {
                    let known = "`left to right`, `precedence` or `operators +-`";
                    return Err(Token::new(line, line, number)
                        .error(format!("a line of words must be {known}")));
                }
                _ => lines.push((line, number)),
            }
        }
        if ![6, 8].contains(&lines.len()) {
            return Err(Error::bad_input(
                "a square is 3x3 or 4x4: rows such as `_ + _ x _ = 78`, a line of operators between each two, and the columns' results last",
            ));
        }
        let side = lines.len() / 2;
        let (numbers, signs, results) = (Vec::new(), vec![None; 2 * side * (side - 1)], Vec::new());
        let (has_precedence, is_order_inferred) = (stated_order == Some(1), false);
        let mut puzzle =
            Self { side, numbers, signs, results, has_precedence, is_order_inferred, allowed };
        for (index, &(line, number)) in lines.iter().enumerate() {
            let (is_row, is_last) = (index % 2 == 0, index + 1 == lines.len());
            let (tokens, wanted) =
                (tokens(line, number, is_last), if is_row { 2 * side } else { side });
            if tokens.len() != wanted {
                return Err(Token::new(line, line, number)
                    .error(format!("expected {wanted} numbers and signs, not {}", tokens.len())));
            }
            for (at, token) in tokens.iter().enumerate() {
                // Where a sign stands, `x` multiplies.
                let is_blank = is_placeholder(token.text)
                    && (is_row && at % 2 == 0 || sign(token.text).is_none());
                let wrong = |wanted: &str| {
                    token.error(format!("expected {wanted}, not {}", quoted(token.text)))
                };
                if is_last || (is_row && at + 1 == wanted) {
                    puzzle.results.push(
                        read_result(token.text)
                            .ok_or_else(|| wrong("a whole result of at most 13 digits"))?,
                    );
                } else if is_row && at % 2 == 0 {
                    let value = token.text.parse().ok().filter(|it| (1..=MAX_NUMBER).contains(it));
                    puzzle.numbers.push(if is_blank {
                        None
                    } else {
                        Some(value.ok_or_else(|| wrong("`_` or a number from 1 to 1,000"))?)
                    });
                } else if !is_blank {
                    let slot = if is_row {
                        index / 2 * (side - 1) + at / 2
                    } else {
                        (side + at) * (side - 1) + index / 2
                    };
                    puzzle.signs[slot] =
                        Some(sign(token.text).ok_or_else(|| wrong("+ - x / or `?`"))?);
                }
            }
        }
        let puzzle = match (puzzle.wants_signs(), puzzle.numbers.contains(&None)) {
            (true, true) => {
                Err(Error::bad_input("either numbers or operators may be missing, but not both"))
            }
            (true, _) => Ok(puzzle),
            _ => Ok(Self { allowed: 0b1111, ..puzzle }),
        }?;
        Ok(if stated_order.is_some() { puzzle } else { puzzle.with_fitting_order() })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, wide) = (self.side, self.side - 2);
        let sign = |line: usize, at: usize| {
            self.signs[line * (side - 1) + at].map_or("?", |it| SIGNS[it as usize])
        };
        for row in 0..side {
            for (at, number) in self.numbers[row * side..][..side].iter().enumerate() {
                let after = if at + 1 < side { sign(row, at) } else { "=" };
                write!(f, "{:>wide$} {after} ", number.map_or("_".into(), |it| it.to_string()))?;
            }
            let below = |column: usize| {
                if row + 1 < side {
                    sign(side + column, row).into()
                } else {
                    self.results[side + column].to_string()
                }
            };
            let below: String = (0..side)
                .map(|column| {
                    let aligned = format!("{:>wide$}", below(column));
                    format!("{aligned:0$} ", wide + 2)
                })
                .collect();
            writeln!(f, "{}\n{}", self.results[row], below.trim_end())?;
        }
        if self.allowed != 0b1111 {
            writeln!(f, "operators {}", self.allowed_signs())?;
        }
        f.write_str(ORDERS[usize::from(self.has_precedence)])
    }
}
