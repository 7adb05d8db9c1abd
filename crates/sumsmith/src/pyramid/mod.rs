//! Number pyramids: each brick is the sum, or the product, of the two under it.
//!
//! ```
//! use sumsmith::{Budget, pyramid};
//!
//! let puzzle: pyramid::Puzzle = "29 / _ _ / 3 _ 8".parse()?;
//! let solved = pyramid::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.solutions, [[29, 12, 17, 3, 9, 8]]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod draw;
mod generate;
mod kit;
mod ladder;
mod linear;
mod puzzle;
mod sheet;
mod solve;
mod steps;
mod text;
pub(crate) mod verbs;

pub use generate::Options;
pub use puzzle::{MAX_NUMBER, MAX_ROWS, Puzzle};

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(u64, Vec<u64>);
