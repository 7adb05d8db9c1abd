//! Pictures of grids and of the table of combinations.

mod chart;
mod grid;
mod terminal;

pub(super) use chart::chart;
pub(super) use grid::{area, grid, key};
pub(super) use terminal::sketch;
