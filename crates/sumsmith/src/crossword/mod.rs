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
mod bare_list;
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
mod kit;
mod list;
mod list_text;
mod options;
mod pattern;
mod puz;
mod puzzle;
mod setting;
mod sheet;
mod text;
mod topics;
mod unseparated;
pub(crate) mod verbs;

pub use generate::criss_cross;
pub use list::ClueList;
pub use options::{Options, Style, Topic};
pub use puzzle::Puzzle;
pub use setting::fill;

sumsmith_kit::family_api!();
sumsmith_kit::worked_api!();
sumsmith_kit::cells_api!(char, crate::Filling);

/// Its own answers, or for a grid with no clues a fill from the standard list.
pub fn solve(puzzle: &Puzzle, budget: &mut crate::Budget) -> crate::Result<Solution> {
    sumsmith_kit::Worked::key(puzzle, budget)
}
