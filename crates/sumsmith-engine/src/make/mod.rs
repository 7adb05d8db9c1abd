//! New puzzles. Each is finished by the ladder, and so has one solution and needs no guess.

mod cages;
mod clues;
mod fill;
mod layout;

pub use cages::caged;
pub use clues::{carved, signed};
pub use fill::filled;
pub use layout::Style;
