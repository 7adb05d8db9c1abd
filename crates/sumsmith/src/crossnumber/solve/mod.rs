//! The fast solver.

mod quick;
mod revise;
mod search;
mod source;
mod span;
mod state;

pub(super) use quick::{digits, holds, is, reversed, tally};
pub(super) use revise::{LONGEST_LIST, Plan};
pub(super) use search::search;
pub(super) use state::{Model, Rule, State, Var, lowest};
