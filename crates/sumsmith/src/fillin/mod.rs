//! Fill-ins: put each listed number or word into the grid once, across or down.
//!
//! ```
//! use sumsmith::{Budget, fillin};
//!
//! let puzzle: fillin::Puzzle = ".4.\n.#.\n...\n\n247, 258, 713, 863".parse()?;
//! let solved = fillin::solve(&puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.solutions[0].to_string(), "247\n5#1\n863");
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod code;
mod generate;
mod kit;
mod puzzle;
mod sheet;
pub(crate) mod verbs;

pub use generate::Options;
pub use puzzle::Puzzle;

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(char, crate::Filling);
