//! What a family offers, with its types erased: all that the command, the printer and the page
//! know of any puzzle.

mod answer;
mod batch;
mod board;
mod family;
mod named;
mod options;
mod verb;
mod workers;

pub use crate::compare::{Scale, compare};
pub use answer::{Answer, Outcome};
pub use batch::{Batch, Ending};
pub use board::{Board, BoardCell, Entries, Group, Hand};
pub use family::{AnyPuzzle, Difficulty, Family, Generator, Made, Reference, View, Written};
pub use named::unknown;
pub use options::{Args, Installed, Kind, Opt};
pub use verb::{Action, Game, Reply, Request, Tap, Turn, Verb};
pub use workers::{OneThread, Parcel, Workers};
