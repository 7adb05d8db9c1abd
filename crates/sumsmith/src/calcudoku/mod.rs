//! Calcudoku: a Latin square whose cages make their clues by adding, subtracting, multiplying or
//! dividing.
//!
//! ```
//! use sumsmith::{Budget, calcudoku};
//!
//! let puzzle = "A A A B
//!     C C B B
//!     D E F F
//!     D E E E
//!     A 9+
//!     B 5+
//!     C 2/
//!     D 3/
//!     E 32*
//!     F 1-".parse()?;
//! let solved = calcudoku::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.solutions[0][..4], [2, 3, 4, 1]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod generate;
mod rules;
pub(crate) mod verbs;

pub use generate::Options;

/// A Calcudoku, read from a grid of cage names and their clues, or from a game ID of Keen.
pub type Puzzle = crate::latin::Puzzle<rules::Calcudoku>;

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(u8, Vec<u8>);
