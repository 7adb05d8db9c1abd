//! Futoshiki: a Latin square with signs that say which of two neighbours is the smaller.
//!
//! ```
//! use sumsmith::{Budget, futoshiki};
//!
//! let puzzle = ". - . - . - .
//!               ^   -   -   -
//!               . > . > . - .
//!               -   -   ^   v
//!               1 < . > . - .
//!               -   -   -   -
//!               . > . - . - 4".parse()?;
//! let solved = futoshiki::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.solutions[0][..4], [2, 3, 4, 1]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod generate;
mod rules;
mod text;
pub(crate) mod verbs;

pub use generate::Options;

/// A Futoshiki, read from rows of cells and signs, or from a game ID of Unequal.
pub type Puzzle = crate::latin::Puzzle<rules::Futoshiki>;

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(u8, Vec<u8>);
