//! How hard a puzzle is, and how many solutions it has.

use crate::{Error, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The lowest rung of a family's ladder of techniques that finishes a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The first rung.
    Easy,
    /// The second rung.
    Medium,
    /// The third rung.
    Hard,
    /// The top rung.
    Expert,
    /// The ladder does not finish it. No generator aims at this.
    Beyond,
}

impl Grade {
    /// The grades that can be asked for, easiest first.
    pub const LADDER: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The grade in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Beyond => "beyond",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Grade {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut grades = Self::LADDER.into_iter().chain([Self::Beyond]);
        grades.find(|grade| grade.name().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            Error::bad_input(format!("`{text}` is not a grade: use easy, medium, hard or expert"))
        })
    }
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    /// The rung.
    pub grade: Grade,
    /// What orders the puzzles of one family and grade.
    pub score: u32,
}

/// How many solutions a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Exactly one, proved.
    Unique,
    /// At least two.
    Multiple,
    /// None, proved.
    None,
    /// The budget ran out first.
    Unknown,
}
