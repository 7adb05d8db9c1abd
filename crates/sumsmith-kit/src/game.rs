//! A game that is played a line at a time.

use serde::Serialize;
use std::time::Duration;
use sumsmith_core::Result;
use sumsmith_core::scene::Scene;

/// What a game shows, and what it waits for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Turn {
    /// What to show.
    pub text: String,
    /// What to ask, or nothing when the game is over.
    pub prompt: Option<String>,
    /// How long the player has.
    pub time: Option<Duration>,
    /// The position, for a screen that can show it.
    pub picture: Option<Scene>,
    /// Replies that need no typing.
    pub taps: Vec<Tap>,
}

/// A reply as something to tap.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tap {
    /// What it is called.
    pub label: String,
    /// The reply.
    pub line: String,
    /// Its left, top, width and height in the picture. Without one it is a button.
    pub area: Option<[f32; 4]>,
}

/// What a player did with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply<'a> {
    /// Typed a line, after this long.
    Line(&'a str, Duration),
    /// Let the time run out.
    TimeUp,
    /// Left. The next turn is the last.
    Left,
}

/// A game played a line at a time. The caller keeps the clock.
pub trait Game {
    /// The first turn.
    fn start(&mut self) -> Result<Turn>;
    /// The turn after a reply.
    fn reply(&mut self, reply: Reply<'_>) -> Result<Turn>;
}
