//! What a verb gives back.

use crate::AnyPuzzle;
use dashu_int::UBig;
use serde::Serialize;
use serde_json::Value;
use std::fmt::{self, Display};
use sumsmith_core::scene::Scene;
use sumsmith_core::{Error, ErrorKind, Mark, Status, Step};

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
            _ => Self::Unknown,
        }
    }
}

trait Report: Display + Send {
    fn json(&self) -> String;

    fn steps(&self) -> Option<&[Step]> {
        None
    }
}

/// A report, and where its steps are.
struct Explaining<T>(T, fn(&T) -> &[Step]);

impl<T: Display> Display for Explaining<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Serialize + Display + Send> Report for Explaining<T> {
    fn json(&self) -> String {
        self.0.json()
    }

    fn steps(&self) -> Option<&[Step]> {
        Some((self.1)(&self.0))
    }
}

impl<T: Serialize + Display + Send> Report for T {
    fn json(&self) -> String {
        serde_json::to_string(self).expect("a report has only strings as keys")
    }
}

#[derive(Serialize)]
struct Apart {
    #[serde(flatten)]
    fields: Value,
    #[serde(skip)]
    text: String,
}

impl Display for Apart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// What a family adds to an answer of the kit: fields for its JSON, and lines for its text.
#[derive(Clone, Debug, Default)]
pub struct Remarks {
    fields: Vec<(&'static str, Value)>,
    lines: Vec<String>,
}

impl Remarks {
    /// With one more field.
    #[must_use]
    pub fn field(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.fields.push((name, value.into()));
        self
    }

    /// With more lines.
    #[must_use]
    pub fn lines(mut self, lines: impl IntoIterator<Item: Into<String>>) -> Self {
        self.lines.extend(lines.into_iter().map(Into::into));
        self
    }
}

/// A verb's result, which is put into words (by `Display`) or JSON only on request.
pub struct Answer {
    outcome: Outcome,
    report: Box<dyn Report>,
    remarks: Remarks,
    picture: Option<Box<dyn Fn() -> Scene + Send>>,
    puzzle: Option<Box<dyn AnyPuzzle>>,
    asides: Vec<String>,
    /// What the player had written, where its steps go on from that.
    pub(crate) written: Vec<Mark>,
    /// The candidates that its method tried, where the budget does not have their number.
    pub(crate) tried: Option<UBig>,
    /// Whether that number came from arithmetic, with no search.
    pub(crate) is_reckoned: bool,
    /// Whether it is the verdict that an answer does all that was asked.
    pub(crate) is_right: bool,
}

impl Answer {
    /// An answer whose `report` serialises as a JSON object.
    #[doc(hidden)]
    pub fn new(
        outcome: impl Into<Outcome>,
        report: impl Serialize + Display + Send + 'static,
    ) -> Self {
        Self::boxed(outcome.into(), Box::new(report))
    }

    /// The same for a report that has steps.
    #[doc(hidden)]
    pub fn explaining<T: Serialize + Display + Send + 'static>(
        outcome: Outcome,
        report: T,
        steps: fn(&T) -> &[Step],
    ) -> Self {
        Self::boxed(outcome, Box::new(Explaining(report, steps)))
    }

    fn boxed(outcome: Outcome, report: Box<dyn Report>) -> Self {
        let (remarks, picture, puzzle, asides, written, tried) = Default::default();
        Self {
            outcome,
            report,
            remarks,
            picture,
            puzzle,
            asides,
            written,
            tried,
            is_reckoned: false,
            is_right: false,
        }
    }

    /// Its steps, if it is an explanation, and the player's entries that they go on from.
    #[doc(hidden)]
    pub fn steps(&self) -> Option<(&[Step], &[Mark])> {
        Some((self.report.steps()?, &self.written))
    }

    /// An answer whose JSON fields and words were made apart.
    #[doc(hidden)]
    pub fn of(outcome: impl Into<Outcome>, fields: Value, text: String) -> Self {
        Self::new(outcome, Apart { fields, text })
    }

    /// As a verdict: whether the answer does all that was asked, the fewest moves included.
    #[must_use]
    #[doc(hidden)]
    pub fn judged(self, is_right: bool) -> Self {
        Self { is_right, ..self }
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

    /// With more fields and lines.
    #[must_use]
    #[doc(hidden)]
    pub fn with(mut self, remarks: Remarks) -> Self {
        self.remarks.fields.extend(remarks.fields);
        self.remarks.lines.extend(remarks.lines);
        self
    }

    /// With a sentence about its input, if there is one, in the field `note`.
    pub(crate) fn with_note(self, note: Option<String>) -> Self {
        let noted = |note: String| Remarks::default().lines([&note]).field("note", note);
        note.map(noted).into_iter().fold(self, Self::with)
    }

    /// With what must still be said when its picture or puzzle goes to a file in its place.
    #[must_use]
    #[doc(hidden)]
    pub fn with_asides(self, asides: Vec<String>) -> Self {
        Self { asides, ..self }
    }

    /// After trying so many candidates, for `compare`.
    #[must_use]
    #[doc(hidden)]
    pub fn after(self, tried: impl Into<UBig>) -> Self {
        Self { tried: Some(tried.into()), ..self }
    }

    /// With whether those candidates were counted by arithmetic, and never tried.
    #[must_use]
    #[doc(hidden)]
    pub fn reckoned(self, is_reckoned: bool) -> Self {
        Self { is_reckoned, ..self }
    }

    /// What must still be said when its picture or puzzle goes to a file in its place.
    #[doc(hidden)]
    pub fn asides(&self) -> &[String] {
        &self.asides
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
        for (name, value) in &self.remarks.fields {
            json.insert_str(json.len() - 1, &format!(",\"{name}\":{value}"));
        }
        json
    }

    /// That object, to look fields up in.
    pub fn fields(&self) -> Value {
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
        self.remarks.lines.iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}
