//! Grids of numbers: squares of digits under houses, cages and signs, and in [`stock`] any numbers
//! under sums, products and formulas. It knows no family.
//!
//! Internal to Sumsmith: it may change in any release.
//!
//! A *house* is a row, column or box, which holds each digit once. A *cage* is some cells whose
//! digits make its target. A *combination* is those digits in no order, and a *filling* puts them in
//! the cells. A *sign* says that one cell is less than another.

mod brute;
mod cage;
mod fillings;
mod implied;
mod kernel;
mod ladder;
pub mod make;
mod model;
mod premises;
mod proof;
mod reason;
mod search;
mod set;
mod shape;
mod sheet;
pub mod stock;
mod techniques;
mod tell;
#[cfg(test)]
mod tests;

pub use cage::{Cage, Op};
pub use model::Model;
pub use shape::Shape;
