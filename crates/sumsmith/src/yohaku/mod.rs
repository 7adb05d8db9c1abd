//! Yohaku: fill a square so that each row and column has the sum, or the product, shown.
//!
//! ```
//! use sumsmith::{Budget, yohaku};
//!
//! let puzzle: yohaku::Puzzle = "_ 18 39\n_ _ 39\n41 37 +\nuse 4 consecutive numbers".parse()?;
//! let solved = yohaku::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.solutions, [[21, 18, 20, 19].map(sumsmith::RBig::from)]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod caption;
mod check;
mod draw;
mod endless;
mod generate;
mod kit;
mod model;
mod number;
mod puzzle;
mod rule;
mod sheet;
mod steps;
mod text;
mod unstated;
mod values;
pub(crate) mod verbs;

pub use generate::Options;
pub use puzzle::{MAX_SIZE, Puzzle};

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(crate::RBig, Vec<crate::RBig>);
