//! Create, solve, explain and grade number puzzles.
//!
//! ```
//! use sumsmith::{Budget, Grade, Status, kakuro};
//!
//! let options = kakuro::Options::default().size(10, 14).grade(Grade::Hard);
//! let made = kakuro::generate(&options, 7, &mut Budget::unlimited())?;
//! let solved = kakuro::solve(&made.puzzle, &mut Budget::unlimited());
//! assert_eq!(solved.status, Status::Unique);
//! # Ok::<(), sumsmith::Error>(())
//! ```
//!
//! Each family has a module with the same names in it:
//!
//! | name | is |
//! |---|---|
//! | `Puzzle` | read by `str::parse` or `Puzzle::from_code`, and written by `Display` |
//! | `generate` | from `Options` and a seed, a [`Generated`] with its typed `Solution` |
//! | `solve` | the answer |
//! | `explain`, `hint` | all the [`Step`]s that a person would take, or the next |
//! | `grade`, `rate` | the [`Grade`] alone, or a [`Rating`] |
//! | `check` | the judgement of an answer, as a person types it |
//! | `written` | a solution as the text that `check` reads |
//!
//! A logic family also has `solutions`, `count`, and a `…_brute` twin of each search. Its results
//! are [`Solved`], [`Counted`], [`Explanation`] and [`Checked`]. The [`registry`] does all this for
//! any family, by the names that the command uses.
//!
//! Every search takes a [`Budget`], and says so if that ran out. Nothing here opens a file, reads
//! a clock or starts a thread. [`registry::AnyPuzzle`] gives any puzzle's code and picture.
//!
//! # What is promised
//!
//! This crate and `sumsmith-api` follow semantic versioning in all that their documentation shows.
//! The other `sumsmith-…` libraries are internal, and may change in any release. A struct or enum
//! that may grow is `#[non_exhaustive]`. Messages may be reworded, and a later release may give
//! other puzzles for a seed. A code is read by every later release.

pub mod alphametic;
pub mod calcudoku;
pub mod cards;
pub mod codeword;
pub mod column;
pub mod crossing;
pub mod crossmath;
pub mod crossnumber;
pub mod crossword;
pub mod factor;
pub mod fillin;
pub mod futoshiki;
pub mod invariant;
pub mod kakuro;
pub mod killer;
mod latin;
pub mod lexicon;
pub mod magic;
pub mod nim;
pub mod pyramid;
pub mod registry;
pub mod roots;
#[doc(hidden)]
pub mod school;
pub mod square;
mod stock;
pub mod sudoku;
mod wordfit;
pub mod yohaku;

pub use dashu_int::{IBig, UBig};
pub use dashu_ratio::RBig;
pub use sumsmith_core::{
    Budget, Difficulty, DigitSet, Error, ErrorKind, Grade, Mark, OutOfBudget, Position, Result,
    Status, Step, scene,
};
pub use sumsmith_kit::numbered::Filling;
pub use sumsmith_kit::{Checked, Counted, Explanation, Fault, Generated, Rating, Solved, Verdict};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Guide;
