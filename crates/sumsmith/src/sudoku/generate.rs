//! New Sudoku: givens are taken from a full square for as long as the grade allows.

use super::rules::Sudoku;
use super::{Generated, Puzzle};
use crate::latin::making;
use sumsmith_core::{Budget, Grade, Result};
use sumsmith_engine::make;
use sumsmith_kit::Recipe;

/// How the givens lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after a half turn.
    Rotational,
    /// The same from left to right.
    Mirror,
    /// The same across the diagonal from the top left.
    Diagonal,
    /// Anywhere.
    None,
}

impl Symmetry {
    fn orbits(self, side: usize) -> Vec<[usize; 2]> {
        let image = |cell: usize| match self {
            Self::Rotational => side * side - 1 - cell,
            Self::Mirror => cell + side - 1 - 2 * (cell % side),
            Self::Diagonal => cell % side * side + cell / side,
            Self::None => cell,
        };
        (0..side * side)
            .map(|cell| [cell, image(cell)])
            .filter(|[cell, image]| cell <= image)
            .collect()
    }
}

/// The puzzle to make: by default 9x9, and easy, medium or hard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) size: usize,
    pub(super) grade: Option<Grade>,
    pub(super) symmetry: Symmetry,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 9, grade: None, symmetry: Symmetry::Rotational }
    }
}

impl Options {
    sumsmith_kit::setters! {
        /// With 4, 6, 8, 9, 12 or 16 cells to a side.
        size: usize,
        /// Exactly this grade, from easy to expert.
        grade: Grade,
        /// With the givens so, in place of the same after a half turn.
        symmetry: Symmetry,
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        making::validate::<Sudoku>(self.size, self.grade)
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let orbits = self.symmetry.orbits(self.size);
        making::made((self.size, self.grade), seed, budget, |square, aim, rng, budget| {
            // A paper's easy puzzle has givens to spare: of 81, from 32 to 38.
            let share = if aim == Grade::Easy { 40 + rng.index(7) } else { 0 };
            make::carved(
                square,
                orbits.clone(),
                (aim, self.size * self.size * share / 100),
                rng,
                budget,
            )
        })
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        making::show(made, with_solution)
    }
}
