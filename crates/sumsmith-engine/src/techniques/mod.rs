//! A file for each technique. Each finds all that it can in one look at the sheet.

pub mod cages;
pub mod chains;
pub mod colouring;
pub mod fish;
pub mod in_house;
pub mod locked;
pub mod signs;
pub mod singles;
pub mod subsets;
pub mod totals;
pub mod what_if;
pub mod wings;
