//! One step of an explanation, in the shape that all families share.

use serde::Serialize;
use std::fmt;

/// A digit in a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mark {
    /// The cell's name: `r2c3` in a grid, the letter in an alphametic.
    pub cell: String,
    /// The digit.
    pub digit: i64,
}

impl Mark {
    /// `digit` in `cell`.
    pub fn new(cell: impl ToString, digit: impl Into<i64>) -> Self {
        Self { cell: cell.to_string(), digit: digit.into() }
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
    /// The digits that it places.
    pub places: Vec<Mark>,
    /// The candidates that it rules out.
    pub removes: Vec<Mark>,
    /// The other cells that the reason rests on, for highlighting.
    pub context: Vec<String>,
}

impl Step {
    /// A step that so far touches no cell.
    pub fn new(technique: &'static str, text: impl Into<String>) -> Self {
        Self { technique, text: text.into(), ..Self::default() }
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
