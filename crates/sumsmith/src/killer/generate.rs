//! New Killers.

use super::rules::Killer;
use super::{Generated, Puzzle};
use crate::latin::making;
use sumsmith_core::{Budget, Grade, Result};
use sumsmith_engine::{Op, make};
use sumsmith_kit::Recipe;

/// The puzzle to make: by default 9x9, and easy, medium or hard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) size: usize,
    pub(super) grade: Option<Grade>,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 9, grade: None }
    }
}

impl Options {
    sumsmith_kit::setters! {
        /// With 4, 6 or 9 cells to a side.
        size: usize,
        /// Exactly this grade, from easy to expert.
        grade: Grade,
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        making::validate::<Killer>(self.size, self.grade)
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        making::made((self.size, self.grade), seed, budget, |square, aim, rng, budget| {
            // As in published ones, about half the cages are pairs, and more in an easy puzzle.
            let mut sizes = vec![0, if aim == Grade::Easy { 75 } else { 45 }, 27, 15, 8, 3, 2];
            sizes.truncate(self.size.min(7) - usize::from(self.size == 6));
            let style = make::Style {
                sizes,
                most_lone: 0,
                ops: vec![Op::Add],
                is_hidden: false,
                is_distinct: true,
            };
            Ok(make::caged(square, &style, aim, rng, budget)?.map(|model| (model, aim)))
        })
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        making::show(made, with_solution)
    }
}
