//! Crossmath: equations that cross like the words of a crossword.
//!
//! ```
//! use sumsmith::{Budget, crossmath};
//!
//! let puzzle: crossmath::Puzzle = "4 x _ = 12\n. . +\n. . 5\n. . =\n. . _".parse()?;
//! let solved = crossmath::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.solutions, [[4, 3, 12, 5, 8]]);
//! # Ok::<(), sumsmith::Error>(())
//! ```
//!
//! A solution has every number, the given ones too, in reading order.

mod check;
mod draw;
mod equation;
mod generate;
mod kit;
mod ladder;
mod puzzle;
mod sheet;
mod solve;
mod steps;
mod text;
pub(crate) mod verbs;
mod weave;

pub use generate::Options;
pub use puzzle::{MAX_NUMBER, MAX_SIDE, Puzzle};

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(u64, Vec<u64>);
