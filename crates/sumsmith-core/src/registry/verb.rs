//! The things that can be asked of a family.

use super::{Answer, AnyPuzzle, Args, Opt, Workers};
use crate::scene::Scene;
use crate::{Budget, Error, Result};
use serde::Serialize;
use std::any::Any;
use std::time::Duration;

/// All that a verb is given besides its puzzle.
#[non_exhaustive]
pub struct Request<'a> {
    /// The options.
    pub args: &'a Args,
    /// The bound on the search. Parts of a job each take a clone.
    pub budget: Budget,
    /// Who does a job that comes in parts.
    pub workers: &'a dyn Workers,
    /// The seed, for a verb that is [`Verb::seeded`].
    pub seed: u64,
}

impl<'a> Request<'a> {
    /// A request from its parts.
    pub fn new(args: &'a Args, budget: Budget, workers: &'a dyn Workers, seed: u64) -> Self {
        Self { args, budget, workers, seed }
    }
}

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

type OnPuzzle = dyn Fn(&dyn AnyPuzzle, &mut Request<'_>) -> Result<Answer> + Send + Sync;
type Query = dyn Fn(&mut Request<'_>) -> Result<Answer> + Send + Sync;
type Play = dyn Fn(&Args, u64) -> Result<Box<dyn Game>> + Send + Sync;
type PlayPuzzle = dyn Fn(&dyn AnyPuzzle, &Args, u64) -> Result<Box<dyn Game>> + Send + Sync;
type Start<P> = fn(&P, &Args, u64) -> Result<Box<dyn Game>>;

fn typed<P: AnyPuzzle>(puzzle: &dyn AnyPuzzle) -> Result<&P> {
    (puzzle as &dyn Any)
        .downcast_ref()
        .ok_or_else(|| Error::bad_input("a puzzle of another family"))
}

/// What a verb does.
#[non_exhaustive]
pub enum Action {
    /// Answers a question about a puzzle.
    OnPuzzle(Box<OnPuzzle>),
    /// Answers a question that needs no puzzle.
    Query(Box<Query>),
    /// Runs the family's generator.
    Generate,
    /// Draws a puzzle.
    Draw,
    /// Runs [`compare`](super::compare).
    Compare,
    /// Starts a game from options and a seed.
    Play(Box<Play>),
    /// Starts a game from a puzzle, options and a seed.
    PlayPuzzle(Box<PlayPuzzle>),
}

impl Action {
    /// A question about the family's own type of puzzle.
    pub fn on_puzzle<P: AnyPuzzle>(answer: fn(&P, &mut Request<'_>) -> Result<Answer>) -> Self {
        Self::OnPuzzle(Box::new(move |puzzle, request| answer(typed(puzzle)?, request)))
    }

    /// A game that starts from the family's own type of puzzle.
    pub fn play_puzzle<P: AnyPuzzle>(start: Start<P>) -> Self {
        Self::PlayPuzzle(Box::new(move |puzzle, args, seed| start(typed(puzzle)?, args, seed)))
    }

    /// A question that needs no puzzle.
    pub fn query(
        answer: impl Fn(&mut Request<'_>) -> Result<Answer> + Send + Sync + 'static,
    ) -> Self {
        Self::Query(Box::new(answer))
    }
}

/// One thing that can be asked of a family.
#[non_exhaustive]
pub struct Verb {
    /// Its name on the command line.
    pub name: &'static str,
    /// One line of help.
    pub about: &'static str,
    /// Examples: what follows `sumsmith <family> <verb>`.
    pub examples: Vec<&'static str>,
    /// Its own options. One that takes a puzzle also has the family's puzzle options.
    pub options: Vec<Opt>,
    /// What it does.
    #[doc(hidden)]
    pub action: Action,
    /// Whether its answer can be drawn.
    pub has_picture: bool,
    /// Whether it may draw random numbers.
    pub is_seeded: bool,
    /// The seconds that one search gets unless the caller says otherwise.
    pub timeout: u32,
}

#[doc(hidden)]
impl Verb {
    /// A verb with no options, and a minute for each search.
    pub fn new(name: &'static str, about: &'static str, action: Action) -> Self {
        let is_seeded =
            matches!(action, Action::Generate | Action::Play(_) | Action::PlayPuzzle(_));
        let (examples, options) = (Vec::new(), Vec::new());
        Self { name, about, examples, options, action, has_picture: false, is_seeded, timeout: 60 }
    }

    /// With one more example.
    #[must_use]
    pub fn example(mut self, arguments: &'static str) -> Self {
        self.examples.push(arguments);
        self
    }

    /// With more options.
    #[must_use]
    pub fn options(mut self, options: impl IntoIterator<Item = Opt>) -> Self {
        self.options.extend(options);
        self
    }

    /// Its answer can be drawn.
    #[must_use]
    pub fn pictured(self) -> Self {
        Self { has_picture: true, ..self }
    }

    /// It may draw random numbers, so its answer names the seed when it does.
    #[must_use]
    pub fn seeded(self) -> Self {
        Self { is_seeded: true, ..self }
    }

    /// With another default for the seconds of one search.
    #[must_use]
    pub fn timeout(self, seconds: u32) -> Self {
        Self { timeout: seconds, ..self }
    }
}

impl Verb {
    /// Whether it is asked of a puzzle.
    pub fn takes_puzzle(&self) -> bool {
        matches!(
            self.action,
            Action::OnPuzzle(_) | Action::Draw | Action::Compare | Action::PlayPuzzle(_)
        )
    }
}
