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
    /// What to say beside the picture, where `text` would repeat it or speak of typing.
    pub caption: Option<String>,
    /// Whether the game has ended in the player's favour.
    pub is_won: bool,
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

/// A well-known puzzle, to be played with numbers of the player's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Classic {
    /// What it is known as.
    pub title: &'static str,
    /// Its text, with `{}` for each blank.
    pub text: &'static str,
    /// Each blank's label and usual value.
    pub blanks: &'static [[&'static str; 2]],
}

impl Classic {
    /// One from its parts.
    pub const fn new(
        title: &'static str,
        text: &'static str,
        blanks: &'static [[&'static str; 2]],
    ) -> Self {
        Self { title, text, blanks }
    }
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
