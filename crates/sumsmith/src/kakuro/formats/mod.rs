//! Reading and writing grids.

use super::{Cell, Puzzle};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::{Error, Result, digit_char, digit_value};

impl Puzzle {
    /// Reads a grid whose digits are in `base`.
    pub fn parse_in_base(text: &str, base: u8) -> Result<Self> {
        let cell = |token: &str| match token.split_once('\\') {
            Some((down, across)) => {
                Cell::Black { down: down.parse().ok(), across: across.parse().ok() }
            }
            None if token == "X" => Cell::BLOCK,
            None => Cell::White(token.chars().next().and_then(digit_value)),
        };
        let columns = text.trim().lines().next().unwrap_or("").split_whitespace().count();
        Self::new(columns, text.split_whitespace().map(cell).collect(), base)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse_in_base(text, 10)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = |sum: Option<u16>| sum.map(|sum| sum.to_string()).unwrap_or_default();
        let token = |cell: &Cell| match *cell {
            Cell::BLOCK => "X".to_owned(),
            Cell::Black { down, across } => format!("{}\\{}", side(down), side(across)),
            Cell::White(digit) => digit.map_or('.', digit_char).to_string(),
        };
        let row = |row: &[Cell]| row.iter().map(token).collect::<Vec<_>>().join(" ");
        f.write_str(&self.cells.chunks(self.columns).map(row).collect::<Vec<_>>().join("\n"))
    }
}
