//! `check`.

use crate::cards::{self, Game, Puzzle};
use serde::Serialize;
use std::fmt;
use sumsmith_core::registry::{Action, Answer, Kind, Opt, Outcome, Request, Verb};
use sumsmith_core::words::{counted, sentence};
use sumsmith_core::{Error, Result};

const ANSWER: Opt =
    Opt::new("answer", "SUM", Kind::Text, "An expression, working in steps, or `impossible`")
        .per_line();

pub(super) fn verb(game: Game) -> Verb {
    let example = match game {
        Game::Countdown => "100 3 6 7 8 2 --target 952 --answer \"6+3=9, 100+7=107, 9x107=963\"",
        Game::Krypto => "2 1 2 2 3 --target 24 --answer \"2 x 2 x 2 x 3 x 1\"",
        Game::Insumnia => "8 6 3 2 --target 12 --answer \"8-6=2, 2+2=4, 4x3=12\"",
        Game::TwentyFour => "3 3 8 8 --answer \"8/(3-8/3)\"",
    };
    Verb::new("check", "Judge an answer exactly, and score it", Action::on_puzzle(check))
        .options([ANSWER])
        .example(example)
}

#[derive(Serialize)]
struct CheckReport {
    correct: bool,
    reason: String,
    rule: Option<&'static str>,
    value: Option<String>,
    score: u32,
}

fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer = request
        .args
        .text(ANSWER.name)
        .ok_or_else(|| Error::bad_input("give the answer with --answer"))?;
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
    Ok(Answer::new(if report.correct { Outcome::Answered } else { Outcome::No }, report))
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
