//! Arithmetic squares: 1 to n² once each, so that every row and column makes its result.
//!
//! ```
//! use sumsmith::{Budget, square};
//!
//! let text = "_ + _ x _ = 78\nx + +\n_ - _ x _ = 45\n+ / x\n_ x _ - _ = 1\n39 10 45";
//! let puzzle = text.parse()?;
//! let solved = square::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(square::written(&puzzle, &solved.solutions[0]), "5 8 6\n7 2 9\n4 1 3");
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod draw;
mod generate;
mod kit;
mod puzzle;
mod sheet;
mod solve;
mod text;
mod unstated;
pub(crate) mod verbs;

pub use generate::Options;
pub use puzzle::{Puzzle, Value};

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(Value, Vec<Value>);
