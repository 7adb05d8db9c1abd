//! A small engine for cells that take values from one list, under sums, products and tables.
//!
//! The same filters search, grade and explain, so a grade is what the explanation needed.

mod answers;
mod brute;
mod explain;
mod filter;
mod ladder;
mod model;
mod search;
#[cfg(test)]
mod tests;
mod wording;

pub use model::{MAX_VALUES, Model, Uses, cell_name};
