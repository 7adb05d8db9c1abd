//! `play`: a game replayed from its first line, so that nothing is kept between requests.

use crate::limits::{self, at_most};
use crate::puzzles::drawing;
use crate::question::Question;
use serde_json::{Value, json};
use std::time::Duration;
use sumsmith::registry::{Game, Reply, Turn};
use sumsmith::{Error, Result};

/// A game bounds each turn itself. Paying this much makes the caller's stop signal heard.
const NODES_PER_TURN: u64 = 1000;

pub(crate) fn replay(question: &Question<'_>, mut game: Box<dyn Game>) -> Result<Value> {
    let lines: Option<Vec<_>> = question.field("replies", "an array of strings", |value| {
        value.as_array()?.iter().map(Value::as_str).collect()
    })?;
    let lines = lines.unwrap_or_default();
    at_most(lines.len(), limits::REPLIES, "replies")?;
    let mut budget = (question.budgets)();
    let mut turns = vec![game.start()?];
    for (index, line) in lines.into_iter().enumerate() {
        at_most(line.len(), limits::REPLY_BYTES, "bytes in a reply")?;
        if turns[index].prompt.is_none() {
            return Err(Error::bad_input(format!("the game was over before reply {}", index + 1)));
        }
        budget.spend(NODES_PER_TURN)?;
        turns.push(game.reply(Reply::Line(line.trim(), Duration::ZERO))?);
    }
    let turn = |turn: &Turn| {
        let caption = turn.caption.as_ref().unwrap_or(&turn.text);
        json!({"text": turn.text, "caption": caption, "prompt": turn.prompt})
    };
    let Turn { picture, taps, is_won, .. } = &turns[turns.len() - 1];
    let turns: Value = turns.iter().map(turn).collect();
    Ok(json!({"turns": turns, "scene": drawing(picture), "taps": drawing(taps), "won": is_won}))
}
