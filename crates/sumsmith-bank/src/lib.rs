//! A stock of distinct, graded puzzles in one SQLite file. Nothing here knows any puzzle's rules.
//!
//! Internal to Sumsmith: it may change in any release.

mod file;
mod fill;
mod merge;
mod pick;
mod read;
mod row;
mod supply;
mod write;

pub use file::Bank;
pub use fill::{Fill, Filled};
pub use read::{Filter, Shelf};
pub use row::{Row, Stored};
