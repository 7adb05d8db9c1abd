//! Saying no, in the one shape that the page reads.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Value, json};

/// Why something was not done: a word for programs, and a clause for people.
#[derive(Debug, Serialize)]
pub struct Refusal {
    pub message: String,
    pub kind: &'static str,
}

impl Refusal {
    pub fn new(kind: &'static str, message: impl Into<String>) -> Self {
        Self { message: message.into(), kind }
    }

    pub fn bad_input(message: impl Into<String>) -> Self {
        Self::new("bad_input", message)
    }

    pub fn with_status(self, status: StatusCode) -> Response {
        json_response(status, &json!({"error": self}))
    }
}

pub fn json_response(status: StatusCode, body: &Value) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], body.to_string()).into_response()
}
