//! Fitting listed words into a grid: the engine of codewords and fill-ins.

mod answers;
mod brute;
mod deduce;
mod model;
mod search;
mod state;
mod wording;

pub(crate) use answers::entry_fault;
pub(crate) use model::{Model, Rule};
