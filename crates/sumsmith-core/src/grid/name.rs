//! What an entry is called.

use crate::words::quoted;
use crate::{Error, Result};
use std::fmt;
use std::str::FromStr;

/// The way that an entry runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// From left to right.
    Across,
    /// From top to bottom.
    Down,
}

impl Direction {
    /// Both, in the order of a list of clues.
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// The other one.
    #[must_use]
    pub fn turned(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The direction that this word or abbreviation names, in either case.
    pub fn named(word: &str) -> Option<Self> {
        let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(word));
        let across = is_among(&["a", "ac", "acr", "across"]).then_some(Self::Across);
        across.or_else(|| is_among(&["d", "dn", "down"]).then_some(Self::Down))
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Across", "Down"][*self as usize])
    }
}

/// An entry's number and direction. It reads `1A`, `A1`, `1ac`, `1-Across` and `1 Across`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryName {
    /// The way that it runs.
    pub direction: Direction,
    /// The number in its first cell.
    pub number: u16,
}

fn leading(text: &str, is_wanted: fn(&u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().take_while(is_wanted).count())
}

impl EntryName {
    /// As `3D`.
    pub fn short(self) -> String {
        format!("{}{}", self.number, ["A", "D"][self.direction as usize])
    }

    /// The name that starts a text, and its length in bytes. `1 a` is none: it may be `1 a square`.
    pub fn parse_prefix(text: &str) -> Option<(Self, usize)> {
        let is_number_first = text.starts_with(|c: char| c.is_ascii_digit());
        let kinds: [fn(&u8) -> bool; 2] = [u8::is_ascii_alphabetic, u8::is_ascii_digit];
        let (first, rest) = leading(text, kinds[usize::from(is_number_first)]);
        let joined = rest.strip_prefix('-').unwrap_or_else(|| rest.trim_start_matches(' '));
        let (second, after) = leading(joined, kinds[usize::from(!is_number_first)]);
        let (number, word) = if is_number_first { (first, second) } else { (second, first) };
        if word.len() == 1 && joined.len() < rest.len() || after.starts_with(char::is_alphanumeric)
        {
            return None;
        }
        let name = Self { direction: Direction::named(word)?, number: number.parse().ok()? };
        Some((name, text.len() - after.len()))
    }
}

impl FromStr for EntryName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let joined = text.replace([' ', '-'], "");
        match Self::parse_prefix(&joined) {
            Some((name, length)) if length == joined.len() => Ok(name),
            _ => Err(Error::bad_input(format!(
                "{} is not an entry: write one as `1A` or `3 Down`",
                quoted(text)
            ))),
        }
    }
}

impl fmt::Display for EntryName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.number, self.direction)
    }
}

/// `r1c1` for the first cell of a grid.
pub fn cell_name(width: usize, cell: usize) -> String {
    format!("r{}c{}", cell / width + 1, cell % width + 1)
}
