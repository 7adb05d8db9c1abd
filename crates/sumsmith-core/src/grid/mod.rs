//! The numbered grid that crossnumbers, codewords, fill-ins and crosswords share.

mod clues;
mod draw;
mod name;
mod numbering;
mod patterns;
mod shape;
#[cfg(test)]
mod tests;
mod text;

pub use clues::{Clues, clue_lines, without_bullet};
pub use draw::{CELL, cell_area, with_lists, with_lists_around};
pub use name::{Direction, EntryName, cell_name};
pub use numbering::unnumbered;
pub use shape::{Entry, Grid, MAX_SIDE, Marks};
pub use text::{Page, read};
