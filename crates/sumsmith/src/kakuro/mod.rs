//! Kakuro, or cross sums.
//!
//! Each white cell takes a digit from 1 to 9. A *run* is an unbroken line of white cells, across
//! or down. The digits of a run differ, and add up to the sum in the black cell before it. A sum
//! with its run's length is a *clue*, and a set of digits that makes it is a *combination*. A
//! *mask* is the pattern of black and white cells alone.
//!
//! ```
//! use sumsmith::{Budget, Status, kakuro};
//!
//! let puzzle: kakuro::Puzzle = r"
//!     X    4\  11\
//!     \3   .   .
//!     \12  .   ."
//!     .parse()?;
//! let solved = kakuro::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.status, Status::Unique);
//! assert!(kakuro::check(&puzzle, &solved.solutions[0])?.is_correct());
//! assert!(kakuro::explain(&puzzle, &mut Budget::unlimited())?.finished);
//! # Ok::<(), sumsmith::Error>(())
//! ```

// The puzzle and its written forms.
mod code;
mod formats;
mod mask;
mod puzzle;
mod symmetry;

pub use formats::Format;
pub use mask::Mask;
pub use puzzle::{Cell, Direction, MAX_BASE, MAX_SIDE, Place, Puzzle, Run};

// Solving.
mod filter;
mod solve;

pub use solve::{Counted, Solved, count, count_brute, solve, solve_brute};

// Reasoning.
mod explain;
mod ladder;

pub use explain::{Explanation, Rating, explain, hint, rate};
pub use ladder::grade;

// Making.
mod generate;

pub use generate::{Generated, Method, Options, generate};

// Tables and pictures.
mod census;
mod combos;
mod draw;

pub use census::{Census, Estimate, Tally, census, estimate_census};
pub use combos::{Clue, clues};

// Judging an answer, and the registry's entry.
mod board;
mod check;
mod verbs;

pub use check::{Checked, Fault, Rule, check};
pub(crate) use verbs::Kakuro;
