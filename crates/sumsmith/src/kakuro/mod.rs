//! Kakuro, or cross sums.
//!
//! Each white cell takes a digit from 1 to 9. A *run* is an unbroken line of white cells, across
//! or down. The digits of a run differ, and add up to the sum in the black cell before it. A sum
//! with its run's length is a *clue*, and a set of digits that makes it is a *combination*. A
//! *mask* is the pattern of black and white cells alone.
//!
//! ```
//! use sumsmith::{Budget, Grade, Status, kakuro};
//!
//! let puzzle: kakuro::Puzzle = r"
//!     X    4\  11\
//!     \3   .   .
//!     \12  .   ."
//!     .parse()?;
//! let solved = kakuro::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.status, Status::Unique);
//! assert!(kakuro::check(&puzzle, &solved.solutions[0])?.is_correct());
//! assert_eq!(solved.solutions[0].cells()[4].digit(), Some(1));
//! assert_eq!(kakuro::grade(&puzzle, &mut Budget::unlimited())?, Grade::Easy);
//!
//! let explanation = kakuro::explain(&puzzle, &mut Budget::unlimited())?;
//! assert!(explanation.finished);
//! assert_eq!(
//!     explanation.steps[0].text,
//!     "At r2c2, 3 in two across holds only 1 and 2; 4 in two down holds only 1 and 3; \
//!      so they cross at 1."
//! );
//! # Ok::<(), sumsmith::Error>(())
//! ```

// The puzzle and its written forms.
mod code;
mod formats;
mod mask;
mod puzzle;
mod shape;
mod sheet;
mod symmetry;

pub use formats::Format;
pub use mask::Mask;
pub use puzzle::{Cell, Direction, MAX_BASE, MAX_SIDE, Place, Puzzle, Run};
pub use shape::Shape;

// Solving.
mod filter;
mod solve;

// Reasoning.
mod explain;
mod ladder;

// Making.
mod generate;

pub use generate::{Method, Options, generate};

// Tables and pictures.
mod census;
mod combos;
mod draw;

pub use census::{Census, Estimate, Tally, census, estimate_census};
pub use combos::{Clue, clues};

// Judging an answer, and the kit.
mod board;
mod check;
mod kit;
pub(crate) mod verbs;

sumsmith_kit::family_api!(types);
sumsmith_kit::logic_api!(u8, Puzzle);
