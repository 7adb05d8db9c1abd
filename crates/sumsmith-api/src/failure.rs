//! Errors as JSON.

use serde_json::{Value, json};
use sumsmith::registry::Outcome;
use sumsmith::{Error, Position};

/// An error's message and kind.
pub fn error_json(error: &Error) -> Value {
    let kind = match Outcome::from(error) {
        Outcome::No => "impossible",
        Outcome::Unknown => "unknown",
        _ => "bad_input",
    };
    json!({"error": {"message": error.to_string(), "kind": kind}})
}

/// [`error_json`] with the line and column at fault, if there are any.
pub fn placed_error_json(error: &Error) -> Value {
    let mut json = error_json(error);
    if let Some(Position { line, column, .. }) = error.position() {
        (json["error"]["line"], json["error"]["column"]) = (line.into(), column.into());
    }
    json
}

/// The reply to a request that failed.
pub(crate) fn reply(error: &Error) -> Value {
    let mut json = placed_error_json(error);
    if let Some(position) = error.position() {
        json["error"]["width"] = position.width.into();
    }
    json
}
