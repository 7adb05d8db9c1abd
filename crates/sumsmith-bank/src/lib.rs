//! A stock of distinct, graded puzzles in one SQLite file. Nothing here knows any puzzle's rules.
//!
//! Internal to Sumsmith: it may change in any release.

mod examiner;
mod failure;
mod file;
mod fill;
mod filter;
mod halt;
mod import;
mod kinds;
mod locks;
mod merge;
mod migrate;
mod pick;
mod read;
mod regrade;
mod remove;
mod row;
mod supply;
mod uses;
mod wal;
mod write;

pub use examiner::Examiner;
pub use file::Bank;
pub use fill::{Fill, Filled};
pub use filter::Filter;
pub use halt::halt;
pub use import::{Added, Arrival};
pub use locks::on_waiting;
pub use pick::{Lot, Pick};
pub use read::Shelf;
pub use regrade::Regraded;
pub use row::{Row, Stored};
