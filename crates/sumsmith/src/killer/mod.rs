//! Killer Sudoku: a Sudoku whose cages add up to their clues, with no digit twice in one.
//!
//! ```
//! use sumsmith::{Budget, killer};
//!
//! let puzzle = "A B B C
//!     A A C C
//!     D E E F
//!     D G G F
//!     A 7
//!     B 7
//!     C 6
//!     D 4
//!     E 3
//!     F 7
//!     G 6".parse()?;
//! let solved = killer::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.solutions[0][..4], [2, 3, 4, 1]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod generate;
mod rules;
pub(crate) mod verbs;

pub use generate::Options;

/// A Killer, read from a grid of cage names and their sums, or from a game ID of Solo.
pub type Puzzle = crate::latin::Puzzle<rules::Killer>;

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(u8, Vec<u8>);
