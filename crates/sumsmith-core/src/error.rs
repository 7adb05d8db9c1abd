//! The one error type.

use crate::OutOfBudget;
use std::fmt;

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input cannot be read, or is past a stated limit.
    BadInput,
    /// It is proved that what was asked for does not exist.
    Impossible,
    /// The search used up its own fixed number of attempts. Another seed may succeed.
    GaveUp,
    /// The caller's [`Budget`](crate::Budget) ran out.
    OutOfBudget,
}

/// A place in a text. Lines and columns count from 1, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The first character at fault.
    pub column: usize,
    /// How many characters are at fault.
    pub width: usize,
}

/// A failure, with its cause in words and, for bad text, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    position: Option<Position>,
}

impl Error {
    /// An error of any kind. The message starts in lower case and has no full stop.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), position: None }
    }

    /// Input that cannot be read, or is past a limit.
    pub fn bad_input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadInput, message)
    }

    /// Names the place at fault.
    #[must_use]
    pub fn at(mut self, line: usize, column: usize, width: usize) -> Self {
        self.position = Some(Position { line, column, width: width.max(1) });
        self
    }

    /// Names the input at fault, where it is not the puzzle. The place moves into the message.
    #[must_use]
    pub fn within(self, input: &str) -> Self {
        Self::new(self.kind, format!("{input}: {self}"))
    }

    /// With advice in brackets after the cause.
    #[must_use]
    #[doc(hidden)]
    pub fn advised(self, advice: &str) -> Self {
        Self { message: format!("{} ({advice})", self.message), ..self }
    }

    /// Why there is no answer.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The place in the puzzle's text, if there is one.
    pub fn position(&self) -> Option<Position> {
        self.position
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column, .. }) = self.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<OutOfBudget> for Error {
    fn from(cause: OutOfBudget) -> Self {
        Self::new(ErrorKind::OutOfBudget, cause.to_string())
    }
}
