//! What a verb gives back.

use super::AnyPuzzle;
use crate::scene::Scene;
use crate::{Error, ErrorKind, Status};
use serde::Serialize;
use std::fmt::{self, Display};

/// How a question ended. The order is that of the exit statuses, so a batch takes the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// It was answered.
    Answered = 0,
    /// The answer is a proved no.
    No = 1,
    /// It could not be read, or is past a limit.
    BadInput = 2,
    /// The search ended without an answer.
    Unknown = 3,
}

impl From<Status> for Outcome {
    fn from(status: Status) -> Self {
        match status {
            Status::Unique | Status::Multiple => Self::Answered,
            Status::None => Self::No,
            Status::Unknown => Self::Unknown,
        }
    }
}

impl From<&Error> for Outcome {
    fn from(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::BadInput => Self::BadInput,
            ErrorKind::Impossible => Self::No,
            ErrorKind::GaveUp | ErrorKind::OutOfBudget => Self::Unknown,
        }
    }
}

trait Report: Display + Send {
    fn json(&self) -> String;
}

impl<T: Serialize + Display + Send> Report for T {
    fn json(&self) -> String {
        serde_json::to_string(self).expect("a report has only strings as keys")
    }
}

#[derive(Serialize)]
struct Apart {
    #[serde(flatten)]
    fields: serde_json::Value,
    #[serde(skip)]
    text: String,
}

impl Display for Apart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// A verb's result, which is put into words (by `Display`) or JSON only on request.
pub struct Answer {
    outcome: Outcome,
    report: Box<dyn Report>,
    picture: Option<Box<dyn Fn() -> Scene + Send>>,
    puzzle: Option<Box<dyn AnyPuzzle>>,
    note: Option<String>,
}

impl Answer {
    /// An answer whose `report` serialises as a JSON object.
    #[doc(hidden)]
    pub fn new(
        outcome: impl Into<Outcome>,
        report: impl Serialize + Display + Send + 'static,
    ) -> Self {
        Self {
            outcome: outcome.into(),
            report: Box::new(report),
            picture: None,
            puzzle: None,
            note: None,
        }
    }

    /// An answer whose JSON fields and words were made apart.
    pub fn of(outcome: impl Into<Outcome>, fields: serde_json::Value, text: String) -> Self {
        Self::new(outcome, Apart { fields, text })
    }

    /// With a way to draw it.
    #[must_use]
    #[doc(hidden)]
    pub fn with_picture(self, draw: impl Fn() -> Scene + Send + 'static) -> Self {
        Self { picture: Some(Box::new(draw)), ..self }
    }

    /// With the puzzle that it made, to be exported.
    #[must_use]
    #[doc(hidden)]
    pub fn with_puzzle(self, puzzle: impl AnyPuzzle) -> Self {
        Self { puzzle: Some(Box::new(puzzle)), ..self }
    }

    /// With a sentence about its input, if there is one, in the field `note`.
    #[must_use]
    #[doc(hidden)]
    pub fn with_note(self, note: Option<String>) -> Self {
        Self { note, ..self }
    }

    /// The puzzle that it made, if it made one.
    pub fn puzzle(&self) -> Option<&dyn AnyPuzzle> {
        self.puzzle.as_deref()
    }

    /// How the question ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// One JSON object, on one line.
    pub fn json(&self) -> String {
        let mut json = self.report.json();
        if let Some(note) = &self.note {
            json.insert_str(json.len() - 1, &format!(",\"note\":{}", serde_json::json!(note)));
        }
        json
    }

    /// That object, to look fields up in.
    pub fn fields(&self) -> serde_json::Value {
        serde_json::from_str(&self.json()).expect("an answer is JSON")
    }

    /// The picture, if it has one.
    pub fn picture(&self) -> Option<Scene> {
        self.picture.as_ref().map(|draw| draw())
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report.fmt(f)?;
        self.note.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}
