//! Yohaku: fill a square so that each row and column has the sum, or the product, shown.

mod check;
mod draw;
mod endless;
mod generate;
mod model;
mod number;
mod puzzle;
mod rule;
mod text;
mod values;
pub(crate) mod verbs;

pub use puzzle::{MAX_SIZE, Puzzle};
