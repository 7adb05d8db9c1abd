//! Sudoku: each row, column and box holds each number once.
//!
//! ```
//! use sumsmith::{Budget, sudoku};
//!
//! let puzzle = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4".parse()?;
//! let solved = sudoku::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.solutions[0][..4], [1, 2, 4, 3]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod generate;
mod rules;
pub(crate) mod verbs;

pub use generate::{Options, Symmetry};

/// A Sudoku, read from rows, from one line, from a `.sdk` file or from a game ID of Solo.
pub type Puzzle = crate::latin::Puzzle<rules::Sudoku>;

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(u8, Vec<u8>);
