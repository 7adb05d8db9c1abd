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
//! The [`registry`] generates, solves, explains and checks **every** family, by the names that the
//! command uses. Each family also has a typed module, with those of these names that suit it:
//!
//! | name | is |
//! |---|---|
//! | `Puzzle` | read by `str::parse`, or by `Puzzle::parse` with its rules; written by `Display` |
//! | `solve` | the answer, as `Solved` |
//! | `solutions` | up to so many solutions: ask for two to learn whether one is unique |
//! | `count` | how many there are, as `Counted` |
//! | `explain`, `hint` | all the [`Step`]s that a person would take, or the next |
//! | `grade`, `rate` | the [`Grade`] alone, or with its score and techniques as `Rating` |
//! | `check` | a [`Verdict`]; where an answer may be unfinished, `Checked` with its faults |
//! | `generate` | from `Options` and a seed, a puzzle as `Generated` |
//! | `…_brute` | the same by the plain textbook search |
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
pub mod cards;
pub mod codeword;
pub mod column;
pub mod crossing;
pub mod crossnumber;
pub mod crossword;
pub mod factor;
pub mod fillin;
pub mod invariant;
pub mod kakuro;
pub mod lexicon;
pub mod magic;
pub mod nim;
pub mod registry;
pub mod roots;
pub mod square;
mod wordfit;
pub mod yohaku;

pub use dashu_int::{IBig, UBig};
pub use sumsmith_core::reports::Verdict;
pub use sumsmith_core::{
    Budget, DigitSet, Error, ErrorKind, Grade, Mark, OutOfBudget, Position, Result, Status, Step,
    scene,
};
