//! Magic squares: make one of any order, or complete, count and check one that is partly filled.
//!
//! ```
//! use sumsmith::{Budget, magic};
//!
//! let puzzle: magic::Puzzle = "4 3 . / . . . / . . .".parse()?;
//! let found = magic::solutions(&puzzle, 2, &mut Budget::unlimited())?;
//! assert_eq!(found, ["4 3 8\n9 5 1\n2 7 6"]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod code;
mod construct;
mod generate;
mod numbers;
mod picture;
mod puzzle;
mod search;
mod sum_steps;
mod sums;
mod text;
mod unstated;
pub(crate) mod verbs;

pub use construct::{MAX_MADE_ORDER, Square};
pub use puzzle::{MAX_ORDER, Puzzle};
pub use search::{Counted, count, solutions};
