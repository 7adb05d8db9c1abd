//! Crossnumbers: a crossword of digits, whose clues are read and written as English.
//!
//! ```
//! use sumsmith::{Budget, crossnumber};
//!
//! let puzzle: crossnumber::Puzzle = "... / .#. / ...
//!     1A: a cube
//!     3A: 1 Down plus 360
//!     1D: a square
//!     2D: a palindrome with digit sum 14"
//!     .parse()?;
//! let solved = crossnumber::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.solutions[0].to_string(), "216\n5#2\n616");
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod brute;
mod check;
mod claim;
mod clue;
mod code;
mod draw;
mod exact;
mod explain;
mod generate;
mod kit;
mod puzzle;
mod sheet;
mod solve;
mod text;
pub(crate) mod verbs;
mod wrapped;

pub use generate::{Level, Options, Topic};
pub use puzzle::Puzzle;

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(char, crate::Filling);
