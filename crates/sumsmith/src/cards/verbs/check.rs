//! `check`.

use crate::cards::variant::Variant;
use crate::cards::{self, Puzzle};
use serde::Serialize;
use std::fmt;
use sumsmith_core::words::{counted, sentence};
use sumsmith_core::{Error, Result};
use sumsmith_kit::{Answer, Outcome, Request};

#[derive(Serialize)]
struct CheckReport {
    correct: bool,
    reason: String,
    rule: Option<&'static str>,
    value: Option<String>,
    score: u32,
}

pub fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = request.answer()?;
    let placed =
        |error: Error| if error.position().is_some() { error.within("the answer") } else { error };
    let verdict = cards::check(puzzle, answer, &mut request.budget).map_err(placed)?;
    let report = CheckReport {
        correct: verdict.correct,
        reason: sentence(&verdict.reason),
        rule: verdict.rule,
        value: verdict.value.map(|value| value.to_string()),
        score: verdict.score,
    };
    // A prime that is not the largest is correct, but it is not what was asked.
    let is_short =
        matches!(puzzle.variant, Variant::Rule(_)) && report.score < puzzle.rules.game.full_score();
    let outcome = if report.correct { Outcome::Answered } else { Outcome::No };
    Ok(Answer::new(outcome, report).judged(verdict.correct && !is_short))
}

impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = if self.correct {
            "Right"
        } else if self.score > 0 {
            "Near"
        } else {
            "Wrong"
        };
        write!(f, "{word}. {} {}.", self.reason, counted(self.score, "point"))
    }
}
