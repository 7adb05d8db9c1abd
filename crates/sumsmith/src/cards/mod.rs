//! Countdown, Krypto, Insumnia and 24: combine cards with arithmetic to reach a target.
//!
//! A *hand* is the cards. A *step* joins two values with an operator, and its result is a *value
//! on the way*. The four games are one engine with different [`Rules`].

// The puzzle and its parts.
mod deck;
mod expr;
mod hand;
mod notation;
mod number;
mod puzzle;
mod rules;
mod tidy;

pub use deck::Deck;
pub use expr::Expr;
pub use number::{Number, Undefined};
pub use puzzle::{MAX_CARDS, Puzzle};
pub use rules::{Game, Op, Ops, Rules, Use};

// Solving.
mod census;
mod cost;
mod general;
mod solve;
mod solved;

pub use census::{Census, Group, Survey, Tally, census};
pub use general::{Values, values};
pub use solve::solve;
pub use solved::Solved;

// Listing and counting.

// Playing.
