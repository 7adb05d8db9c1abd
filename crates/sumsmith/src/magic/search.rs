//! Solving and counting.

use super::puzzle::{Puzzle, images};
use sumsmith_core::finite::{Model, Uses};
use sumsmith_core::{Budget, Error, ErrorKind, Result};

/// The most numbers that a search can choose among.
const MAX_SEARCHED: usize = 128;

/// How many ways there are to complete a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counted {
    /// The solutions found.
    pub count: u64,
    /// How many of them differ by more than a turn or a mirror.
    pub distinct: u64,
    /// Whether the search ended. If not, the counts are lower bounds.
    pub exact: bool,
    /// What brute force tried, if it was used.
    pub tried: Option<u64>,
}

/// Up to `most` solutions, each as rows of numbers.
pub fn solutions(puzzle: &Puzzle, most: usize, budget: &mut Budget) -> Result<Vec<String>> {
    let grids = puzzle.grids(most, budget)?;
    Ok(grids.iter().map(|grid| puzzle.written(grid)).collect())
}

/// Counts the solutions by search.
pub fn count(puzzle: &Puzzle, budget: &mut Budget) -> Result<Counted> {
    puzzle.count_by(false, budget)
}

/// Visits solutions until told to stop. Gives whether the budget lasted, and what was tried.
pub(super) fn visit(
    model: &Model,
    is_brute: bool,
    budget: &mut Budget,
    found: &mut dyn FnMut(&[i64]) -> bool,
) -> (bool, Option<u64>) {
    if !is_brute {
        return (model.search(budget, found).is_ok(), None);
    }
    let (ending, tried) = model.search_brute(budget, found);
    (ending.is_ok(), Some(tried))
}

impl Puzzle {
    /// The puzzle as constraints, or the reason that it plainly has no solution.
    pub(super) fn model(&self) -> Result<Model> {
        if let Some(reason) = self.obstacle() {
            return Err(Error::new(ErrorKind::Impossible, reason));
        }
        if self.by_sums.is_some() {
            return Err(Error::bad_input(format!(
                "this needs a list of `numbers`, and 1 to {} do not fit",
                self.givens.len()
            )));
        }
        if self.values.len() > MAX_SEARCHED {
            return Err(Error::bad_input(format!(
                "a square to solve may have at most {MAX_SEARCHED} numbers, so order 11 at most"
            )));
        }
        let uses = if self.uses_every_number() { Uses::EachOnce } else { Uses::AtMostOnce };
        let mut model = Model::new(self.order, self.givens.len(), self.values.clone(), uses)?;
        model.labels = self.values.iter().map(|&value| self.unit.write(value)).collect();
        let total = self.total();
        for line in self.lines() {
            model.sum(&line.name, &line.cells, total, &self.unit.write(total));
        }
        for (cell, given) in self.givens.iter().enumerate() {
            if let Some(value) = *given {
                model.give(cell, value);
            }
        }
        Ok(model)
    }

    /// Up to `most` solutions, in units.
    pub(super) fn grids(&self, most: usize, budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        if let Some(found) = &self.by_sums {
            return Ok(found.grids().iter().take(most).cloned().collect());
        }
        let mut grids = Vec::new();
        if self.obstacle().is_none() && most > 0 {
            self.model()?.search(budget, &mut |grid| {
                grids.push(grid.to_vec());
                grids.len() < most
            })?;
        }
        Ok(grids)
    }

    pub(super) fn count_by(&self, is_brute: bool, budget: &mut Budget) -> Result<Counted> {
        let mut counted = Counted { exact: true, ..Counted::default() };
        if self.obstacle().is_some() {
            return Ok(counted);
        }
        if let Some(found) = self.by_sums.as_ref().filter(|_| !is_brute) {
            let count = found.grids().len() as u64;
            return Ok(Counted { count, distinct: 1, exact: count == 1, tried: None });
        }
        let mut model = self.model()?;
        let is_oriented = !is_brute && self.givens.iter().all(Option::is_none);
        if is_oriented {
            // Of a square's eight images, one has its least corner first and the top right
            // corner less than the bottom left.
            let (right, last) = (self.order - 1, self.givens.len() - 1);
            for (less, more) in [(0, right), (right, last - right), (0, last)] {
                model.less(less, more);
            }
        }
        let (exact, tried) = visit(&model, is_brute, budget, &mut |grid| {
            counted.count += if is_oriented { 8 } else { 1 };
            counted.distinct += u64::from(is_oriented || self.is_least_image(grid));
            true
        });
        Ok(Counted { exact, tried, ..counted })
    }

    /// Whether no turn or mirror of a solution is an earlier solution.
    fn is_least_image(&self, grid: &[i64]) -> bool {
        let fits = |image: &[i64]| {
            image.iter().zip(&self.givens).all(|(&value, given)| given.is_none_or(|it| it == value))
        };
        !images(self.order, grid).any(|image| image.as_slice() < grid && fits(&image))
    }
}
