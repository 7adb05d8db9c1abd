//! The further ways in which published clues are worded.
//!
//! `1` is a unit and `2` a quantity of them. `3` is a value got in steps, and `6` one more step,
//! done to `It`. `4` is whose digits are meant, and `5` what is said of them. `8` is a sequence.

mod digits;
mod extremes;
mod operands;
mod rewording;
mod steps;
mod units;

use super::meaning::Rule;
pub(super) use rewording::{reworded, unknown_in};

pub(super) static TABLES: [&[Rule]; 5] =
    [digits::RULES, extremes::RULES, operands::RULES, steps::RULES, units::RULES];
