//! Yohaku: fill a square so that each row and column has the sum, or the product, shown.
//!
//! ```
//! use sumsmith::{Budget, yohaku};
//!
//! let puzzle: yohaku::Puzzle = "_ 18 39\n_ _ 39\n41 37 +\nuse 4 consecutive numbers".parse()?;
//! assert_eq!(yohaku::solutions(&puzzle, 2, &mut Budget::unlimited())?, ["21 18\n20 19"]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod draw;
mod endless;
mod generate;
mod model;
mod number;
mod puzzle;
mod rule;
mod text;
mod unstated;
mod values;
pub(crate) mod verbs;

pub use model::solutions;
pub use puzzle::{MAX_SIZE, Puzzle};
