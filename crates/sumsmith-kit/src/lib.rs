//! The kit under every family: a family supplies its rules, a solver and a picture, and the kit
//! gives it the verbs, the board, batches and a place in the registry. It knows no puzzle's rules.
//!
//! Internal to Sumsmith: it may change in any release.
//!
//! | a family implements | and gets |
//! |---|---|
//! | [`Puzzle`] and a [`Recipe`] | codes, pictures, batches, banks and books |
//! | [`Cells`] | the board, the reading of an answer, and `check` |
//! | [`Logic`] | `solve`, `count`, `explain`, the hint, "your entry is wrong", `grade` and the key |
//! | or else [`Worked`] | the same verbs around reports of its own |
//! | [`sheet::Drawn`] | the page's editor |

mod answer;
mod batch;
mod board;
pub mod cells;
mod compare;
mod entry;
mod erased;
mod family;
mod game;
pub mod hint;
pub mod illustrate;
pub mod judge;
pub mod logic;
mod macros;
mod named;
pub mod numbered;
mod opened;
mod options;
mod prompt;
mod puzzle;
mod recipe;
pub mod reports;
pub mod sheet;
mod split;
mod stream;
mod suited;
pub mod table;
mod verb;
mod verbs;
mod worked;
mod workers;

pub use answer::{Answer, Outcome, Remarks};
pub use batch::{Batch, Ending};
pub use board::{Board, BoardCell, Entries, Group, Hand};
pub use cells::{Cells, Checked, Fault, Layout, SoFar, Spot, ToCheck};
pub use compare::Scale;
pub use entry::{About, Entry, Second};
pub use erased::{AnyPuzzle, Generator, Made, Mix};
pub use family::{Family, Reference, Settings, Written};
pub use game::{Classic, Game, Reply, Tap, Turn};
pub use judge::Judgement;
pub use logic::{
    Counted, End, Explanation, Logic, Logical, Search, Searched, Solved, Trail, Until, Visit,
};
pub use named::{family_among, unknown};
pub use opened::Opened;
pub use options::{Args, Installed, Kind, Opt, json_as_text};
pub use prompt::Prompt;
pub use puzzle::{Puzzle, Shown, Tier, View};
pub use recipe::{Generated, Recipe, on_ladder};
pub use reports::{Rating, Verdict};
pub use split::{Split, in_any_order, seed_from};
pub use stream::Stream;
pub use sumsmith_core::{Budget, Difficulty, Grade, Result, Step};
pub use verb::{Action, Request, Role, Verb};
pub use verbs::Verbs;
pub use worked::{Plain, Worked, WorkedInCells};
pub use workers::{OneThread, Parcel, Workers};
