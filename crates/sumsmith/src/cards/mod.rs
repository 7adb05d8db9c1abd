//! Countdown, Krypto, Insumnia and 24: combine cards with arithmetic to reach a target.
//!
//! A *hand* is the cards. A *step* joins two values with an operator, and its result is a *value
//! on the way*. The four games are one engine with different [`Rules`].
//!
//! ```
//! use sumsmith::cards::{self, Game, Options};
//! use sumsmith::{Budget, Grade};
//!
//! let budget = &mut Budget::unlimited();
//! let made = cards::generate(&Options::of(Game::Krypto).grade(Grade::Easy), 7, budget)?;
//! let simplest = &cards::solve(&made.puzzle, budget)?.solutions[0];
//! assert!(cards::check(&made.puzzle, &simplest.to_string(), budget)?.correct);
//! # Ok::<(), sumsmith::Error>(())
//! ```

// The puzzle and its parts.
mod code;
mod deck;
mod expr;
mod hand;
mod notation;
mod number;
mod puzzle;
mod rules;
mod switches;
mod text;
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
pub use solved::Solved;

// Listing and counting.
mod brute;
mod formulas;
mod random;
mod reach;

pub use brute::solve_brute;
pub use formulas::{Counted, Formulas, count, solve_all};
pub use random::solve_random;

// Playing.
mod best;
mod chance;
mod check;
mod dealer;
mod draw;
mod explain;
mod grade;
mod kit;
mod options;
mod pattern;
mod play;
mod table;
mod variant;
pub(crate) mod verbs;

pub use best::solve;
pub use check::{Verdict, check};
pub use dealer::generate;
pub use options::{Options, Question};

sumsmith_kit::family_api!(types);
sumsmith_kit::worked_api!();
