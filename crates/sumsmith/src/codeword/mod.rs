//! Codewords: each number stands for a letter of its own, and every entry is a word.
//!
//! ```
//! use sumsmith::{Budget, codeword};
//!
//! let text = "1 2 3 2 1\n2 # # # 7\n4 # # # 8\n5 # # # 4\n6 7 6 4 1\ngiven 5=S, 8=C";
//! let solved = codeword::solve(&text.parse()?, &mut Budget::unlimited());
//! assert_eq!(solved.solutions[0].to_string(), "LEVEL\nE###O\nA###C\nS###A\nTOTAL");
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod code;
mod draw;
mod generate;
mod kit;
mod puzzle;
mod sheet;
mod text;
pub(crate) mod verbs;

pub use generate::Options;
pub use puzzle::Puzzle;

sumsmith_kit::family_api!();
sumsmith_kit::logic_api!(char, crate::Filling);
