//! Nim and its kin.

mod sequence;

pub use sequence::{Octal, Period, Rule, Sequence};
