//! Magic squares: make one of any order, or complete, count and check one that is partly filled.
//!
//! ```
//! use sumsmith::{Budget, magic};
//!
//! let puzzle: magic::Puzzle = "4 3 . / . . . / . . .".parse()?;
//! let solved = magic::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.solutions, [[4, 3, 8, 9, 5, 1, 2, 7, 6].map(magic::Number::from)]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod code;
mod construct;
mod generate;
mod kit;
mod numbers;
mod picture;
mod puzzle;
mod search;
mod sheet;
mod steps;
mod sum_steps;
mod sums;
mod text;
mod unstated;
pub(crate) mod verbs;

pub use construct::{MAX_MADE_ORDER, Square};
pub use generate::Options;
pub use numbers::Number;
pub use puzzle::{MAX_ORDER, Puzzle};

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(Number, Vec<Number>);
