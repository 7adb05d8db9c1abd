//! One step of an explanation, in the shape that all families share.

use crate::{digit_char, digit_value};
use serde::Serialize;
use std::fmt;

/// A value in a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mark {
    /// The cell's name: `r2c3` in a grid, the letter in an alphametic.
    pub cell: String,
    /// The value as a number, if it is a whole one. The letters are the digits 10 to 35.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<i64>,
    /// The value as it is written in the cell: a digit, a letter, a fraction, an operator.
    pub value: String,
}

impl Mark {
    /// A digit from 0 to 35 in a cell, written as one symbol.
    pub fn new(cell: impl ToString, digit: u8) -> Self {
        Self { cell: cell.to_string(), digit: Some(digit.into()), value: digit_char(digit).into() }
    }

    /// Any value in a cell.
    pub fn written(cell: impl ToString, value: impl ToString) -> Self {
        let value = value.to_string();
        let letter = value.parse().ok().filter(char::is_ascii_uppercase).and_then(digit_value);
        Self { cell: cell.to_string(), digit: value.parse().ok().or(letter.map(i64::from)), value }
    }
}

/// One deduction with its reason.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The technique's name.
    pub technique: &'static str,
    /// The cells that the step is about.
    pub cells: Vec<String>,
    /// The reason, in sentences.
    pub text: String,
    /// The values that it places.
    pub places: Vec<Mark>,
    /// The candidates that it rules out.
    pub removes: Vec<Mark>,
    /// The other cells that the reason rests on, for highlighting.
    pub context: Vec<String>,
    /// What it writes in the boxes for working, such as a carry.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub working: Vec<Mark>,
    /// Where to look for it, as in `row 2`.
    #[serde(skip)]
    pub look: String,
    /// What to do there, in a sentence that keeps the answer back.
    #[serde(skip)]
    pub tip: &'static str,
}

impl Step {
    /// The most words of one idea.
    pub const MOST_WORDS: usize = 60;
    /// The most links of a what-if.
    pub const MOST_LINKS: usize = 6;

    /// A step that so far touches no cell.
    pub fn new(technique: &'static str, text: impl Into<String>) -> Self {
        Self { technique, text: text.into(), ..Self::default() }
    }

    /// With where to look for it, and what to do there.
    #[must_use]
    pub fn nudging(self, look: impl Into<String>, tip: &'static str) -> Self {
        Self { look: look.into(), tip, ..self }
    }

    /// Whether a text is short enough for one step.
    #[doc(hidden)]
    pub fn has_room_for(text: &str) -> bool {
        // Each word and its gap take two bytes or more, which spares most texts the count.
        let gaps = || text.bytes().map(|byte| u32::from(byte <= b' ')).sum::<u32>() as usize;
        text.len() < 2 * Self::MOST_WORDS
            || text.is_ascii() && gaps() < Self::MOST_WORDS
            || text.split_whitespace().count() <= Self::MOST_WORDS
    }

    /// Whether a person can take it in at once: it is short, and so is any what-if in it.
    pub fn is_brief(&self) -> bool {
        Self::has_room_for(&self.text) && self.text.matches("\n(").count() <= Self::MOST_LINKS
    }

    /// It as one step, or if it is long as several, cut between its lines or sentences.
    #[doc(hidden)]
    pub fn in_parts(self) -> Vec<Self> {
        let mut parts = vec![String::new()];
        for piece in self.text.split_inclusive('\n').flat_map(|it| it.split_inclusive(". ")) {
            match parts.last_mut() {
                Some(last) if last.is_empty() || Self::has_room_for(&format!("{last}{piece}")) => {
                    *last += piece
                }
                _ => parts.push(piece.into()),
            }
        }
        parts
            .into_iter()
            .map(|text| Self { text: text.trim_end().into(), ..self.clone() })
            .collect()
    }
}

/// Writes the steps' reasons as a numbered list.
pub fn write_steps(f: &mut fmt::Formatter<'_>, steps: &[Step]) -> fmt::Result {
    let width = steps.len().to_string().len();
    let indent = format!("\n{:width$}  ", "");
    steps.iter().zip(1..).try_for_each(|(step, number)| {
        let before = if number == 1 { "" } else { "\n" };
        write!(f, "{before}{number:>width$}. {}", step.text.replace('\n', &indent))
    })
}
