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
//!
//! let explained = alphametic::explain(&"send more money".parse()?, &mut Budget::unlimited())?;
//! assert!(explained.steps[0].text.contains("M is only a carry"));
//! assert!(explained.finished);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod code;
mod draw;
mod exact;
mod explain;
mod generate;
mod kit;
mod layout;
mod numerals;
mod puzzle;
mod solve;
mod sums;
mod text;
mod topics;
pub(crate) mod verbs;

pub use generate::{MAX_ADDENDS, MAX_LIST, Options, generate};
pub use puzzle::{MAX_BASE, MAX_WORD, MAX_WORDS, Puzzle, Rules};

sumsmith_kit::family_api!(types);
sumsmith_kit::logic_api!(u8, Vec<u8>);
