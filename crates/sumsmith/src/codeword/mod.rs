//! Codewords: each number stands for a letter of its own, and every entry is a word.
//!
//! ```
//! use sumsmith::{Budget, codeword};
//!
//! let text = "1 2 3 2 1\n2 # # # 7\n4 # # # 8\n5 # # # 4\n6 7 6 4 1\ngiven 5=S, 8=C";
//! let found = codeword::solutions(&text.parse()?, 2, &mut Budget::unlimited())?;
//! assert_eq!(found, ["LEVEL\nE###O\nA###C\nS###A\nTOTAL"]);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod check;
mod code;
mod draw;
mod generate;
mod puzzle;
mod text;
pub(crate) mod verbs;

pub use puzzle::{Puzzle, solutions};
