//! Fill-ins: put each listed number or word into the grid once, across or down.
//!
//! ```
//! use sumsmith::{Budget, fillin};
//!
//! let puzzle: fillin::Puzzle = ".4.\n.#.\n...\n\n247, 258, 713, 863".parse()?;
//! let found = fillin::solutions(&puzzle, 2, &mut Budget::unlimited())?;
//! assert_eq!(found, ["247\n5#1\n863"]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod code;
mod generate;
mod puzzle;
pub(crate) mod verbs;

pub use puzzle::{Puzzle, solutions};
