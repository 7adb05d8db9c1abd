//! Cells that take their numbers from one *stock*, under *lines*: sums, products, formulas, tables.
//!
//! A *way* is some numbers for a line's empty cells that meet its rule. The ladder reasons as a
//! person does who would rather not write in pencil: from the numbers placed so far straight to the
//! next, and by notes only where that fails.

mod brute;
mod formula;
mod ladder;
mod model;
mod search;
mod sheet;
mod techniques;
mod tell;
#[cfg(test)]
mod tests;
mod ways;

pub use formula::{Formula, MOST_TERMS, Partial, Sign};
pub use ladder::Ending;
pub use model::{MAX_LINES, MAX_VALUES, Model, Uses};
pub use tell::Names;
