//! The rest of school arithmetic: short and long division, fractions, number bonds and tables.
//!
//! ```
//! use sumsmith::column::drill::Puzzle;
//!
//! for (problem, answer) in [("847 / 6", "141 r 1"), ("1/2 + 1/3", "5/6"), ("7 x [] = 42", "6")] {
//!     let puzzle: Puzzle = problem.parse()?;
//!     assert_eq!(sumsmith::column::drill::written(&puzzle, &puzzle.answer()), answer);
//! }
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod answers;
mod bracket;
mod draw;
mod generate;
mod kit;
mod puzzle;
mod steps;
pub(super) mod text;

pub use generate::{Options, Topic};
pub use puzzle::Puzzle;

sumsmith_kit::family_api!();
sumsmith_kit::worked_api!(grades);
