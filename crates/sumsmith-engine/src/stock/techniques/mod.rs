//! A file for each way to find the next number.

pub mod balance;
pub mod claims;
pub mod crossing;
pub mod last;
pub mod notes;
pub mod only_place;
pub mod reason;
pub mod what_if;
