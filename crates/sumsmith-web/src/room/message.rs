//! What travels on a room's socket: one JSON object a message, told apart by `type`.

use super::deal::Choice;
use super::roster::PlayerId;
use crate::refusal::Refusal;
use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};
use sumsmith::registry::Hand;

/// From a client. Its first message is `Open`, `Host` or `Join`.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Incoming {
    Open,
    Host { code: String, secret: String },
    Join { code: String, name: Option<String>, token: Option<String>, ticket: Option<String> },
    Ping,
    Answer { round: u32, text: String },
    Start(Choice),
    End,
    Remove { player: PlayerId },
    Lock { locked: bool },
    Reset,
    Close,
}

/// To a client.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Outgoing<'a> {
    Hosting {
        code: &'a str,
        secret: &'a str,
        url: &'a str,
        qr: Vec<String>,
        local_only: bool,
    },
    Joined {
        code: &'a str,
        player: PlayerId,
        name: &'a str,
        token: &'a str,
        best: Option<&'a str>,
    },
    State {
        locked: bool,
        scored_from: u32,
        players: Vec<Standing<'a>>,
        round: Option<RoundView<'a>>,
    },
    Verdict(Verdict),
    /// A browser shows a page none of the protocol's own pongs.
    Pong,
    Error(Refusal),
    /// The last message on a socket.
    Goodbye(Refusal),
}

impl Outgoing<'_> {
    pub fn text(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("a message has only strings as keys").into()
    }
}

/// A line of the scoreboard.
#[derive(Serialize)]
pub struct Standing<'a> {
    pub id: PlayerId,
    pub name: &'a str,
    pub score: u32,
    pub connected: bool,
}

#[derive(Serialize)]
pub struct RoundView<'a> {
    pub number: u32,
    pub game: &'static str,
    pub hand: &'a Hand,
    pub rules: &'a str,
    #[serde(flatten)]
    pub phase: Phase<'a>,
}

/// A live round has no field that could hold a solution.
#[derive(Serialize)]
#[serde(tag = "phase", rename_all = "snake_case")]
pub enum Phase<'a> {
    Live { milliseconds_left: u128, answered: usize },
    Over { solution: &'a str, results: &'a [Entry] },
}

/// A player's best answer in a round.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub player: PlayerId,
    pub text: String,
    pub value: String,
    pub distance: String,
    pub points: u32,
}

#[derive(Debug, Serialize)]
pub struct Verdict {
    pub round: u32,
    pub correct: bool,
    /// Whether it is now this player's entry for the round.
    pub kept: bool,
    pub reason: String,
}
