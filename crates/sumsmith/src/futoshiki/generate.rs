//! New Futoshiki.

use super::rules::Futoshiki;
use super::{Generated, Puzzle};
use crate::latin::making;
use sumsmith_core::{Budget, Grade, Result};
use sumsmith_engine::make;
use sumsmith_kit::Recipe;

/// The puzzle to make: by default 5x5, and easy, medium or hard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) size: usize,
    pub(super) grade: Option<Grade>,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 5, grade: None }
    }
}

impl Options {
    sumsmith_kit::setters! {
        /// With 4 to 9 cells to a side.
        size: usize,
        /// Exactly this grade, from easy to expert.
        grade: Grade,
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        making::validate::<Futoshiki>(self.size, self.grade)
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        making::made((self.size, self.grade), seed, budget, make::signed)
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        making::show(made, with_solution)
    }
}
