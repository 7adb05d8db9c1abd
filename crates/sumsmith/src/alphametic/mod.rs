//! Alphametics: sums in which each letter stands for its own digit.
//!
//! ```
//! use sumsmith::{Budget, Status, alphametic};
//!
//! let puzzle: alphametic::Puzzle = "send more money".parse()?;
//! let solved = alphametic::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.status, Status::Unique);
//! assert_eq!(puzzle.letters(), ["S", "E", "N", "D", "M", "O", "R", "Y"]);
//! assert_eq!(solved.solutions[0], [9, 5, 6, 7, 1, 0, 8, 2]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod board;
mod check;
mod code;
mod draw;
mod exact;
mod explain;
mod generate;
mod layout;
mod numerals;
mod puzzle;
mod solve;
mod sums;
mod text;
mod topics;
pub(crate) mod verbs;

pub use check::{Checked, Fault, check};
pub use explain::{Explanation, Rating, explain, hint, rate};
pub use generate::{Generated, MAX_ADDENDS, MAX_LIST, Options, generate};
pub use puzzle::{MAX_BASE, MAX_WORD, MAX_WORDS, Puzzle, Rules};
pub use solve::{Counted, Solved, count, count_brute, solutions, solutions_brute, solve};
