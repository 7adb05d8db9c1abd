//! Solving and counting.

use super::puzzle::{Puzzle, images};
use crate::finite::{Model, Uses};
use sumsmith_core::{Budget, Error, ErrorKind, Result};
use sumsmith_kit::{Counted, logic};

/// The most numbers that a search can choose among.
const MAX_SEARCHED: usize = 128;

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

    pub(super) fn count_by(&self, is_brute: bool, budget: &mut Budget) -> Result<Counted> {
        if self.obstacle().is_some() || self.by_sums.is_some() {
            let mut counted = logic::count_by_search(self, is_brute, budget)?;
            counted.distinct = counted.exact.then(|| counted.count.clone());
            return Ok(counted);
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
        let (mut count, mut distinct) = (0u64, 0u64);
        let searched = model.searched(is_brute, budget, &mut |grid| {
            count += if is_oriented { 8 } else { 1 };
            distinct += u64::from(is_oriented || self.is_least_image(grid));
            true
        });
        let mut counted = Counted::new(count, !searched.gave_up, None, searched.tried);
        counted.distinct = counted.exact.then(|| distinct.into());
        Ok(counted)
    }

    /// Whether no turn or mirror of a solution is an earlier solution.
    fn is_least_image(&self, grid: &[i64]) -> bool {
        let fits = |image: &[i64]| {
            image.iter().zip(&self.givens).all(|(&value, given)| given.is_none_or(|it| it == value))
        };
        !images(self.order, grid).any(|image| image.as_slice() < grid && fits(&image))
    }
}
