//! Crosswords: a setter's grid filled from a word list, a teacher's words laid out as a
//! criss-cross, and the `.puz` and ipuz files of other programs.
//!
//! ```
//! use sumsmith::lexicon::WordList;
//! use sumsmith::{Budget, crossword};
//!
//! let budget = &mut Budget::unlimited();
//! let words: WordList = "sap\nore\nbet\nsob\nare\npet\nsip".parse()?;
//! let filled = crossword::fill(&"SAP/.RE/B.T".parse()?, &words, 0, 1, budget)?;
//! assert_eq!(filled.solution().unwrap(), "SAP\nORE\nBET");
//!
//! let list = "cat: It purrs\ntiger: It has stripes\nowl: It hoots".parse()?;
//! let (puzzle, left_out) = crossword::criss_cross(&list, 1, budget)?;
//! assert_eq!(left_out, ["OWL"]);
//! assert_eq!(crossword::Puzzle::from_puz(&puzzle.to_puz()?)?, puzzle);
//! # Ok::<(), sumsmith::Error>(())
//! ```

mod anagram;
mod brute;
mod check;
mod crisscross;
mod dictionary;
mod draw;
mod explain;
mod generate;
mod html;
mod inspect;
mod ipuz;
mod ipuz_clues;
mod list;
mod list_text;
mod pattern;
mod puz;
mod puzzle;
mod setting;
mod text;
mod topics;
mod unseparated;
pub(crate) mod verbs;

pub use generate::criss_cross;
pub use list::ClueList;
pub use puzzle::Puzzle;
pub use setting::fill;
