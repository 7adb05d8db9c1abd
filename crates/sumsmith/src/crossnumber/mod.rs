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
//! let found = crossnumber::solutions(&puzzle, 2, &mut Budget::unlimited())?;
//! assert_eq!(found, ["216\n5#2\n616"]);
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
mod puzzle;
mod solve;
mod text;
pub(crate) mod verbs;

pub use puzzle::{Puzzle, solutions};
