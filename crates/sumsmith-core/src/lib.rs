//! The parts that all of Sumsmith's puzzle families share.
//!
//! Internal to Sumsmith: it may change in any release.
//!
//! Programs use the `sumsmith` crate, which re-exports what they need. Nothing here knows of
//! files, clocks, threads or terminals.

pub mod arithmetic;
mod budget;
pub mod code;
mod digits;
pub mod encoding;
mod error;
mod grade;
pub mod grid;
pub mod language;
pub mod mixed;
pub mod paths;
pub mod primes;
mod random;
pub mod scene;
pub mod spreadsheet;
mod step;
pub mod text;
mod vectors;
pub mod words;

pub use budget::{Budget, OutOfBudget, POLL_INTERVAL};
pub use digits::{DigitSet, digit_char, digit_value};
pub use error::{Error, ErrorKind, Position, Result};
pub use grade::{Difficulty, Grade, Status};
pub use random::Rng;
pub use step::{Mark, Step, write_steps};
pub use vectors::vectorised;
