//! Solving and counting.

use super::puzzle::{Puzzle, images, strides};
use crate::stock;
use sumsmith_core::{Budget, Error, ErrorKind, Result};
use sumsmith_engine::stock::{MAX_VALUES, Model, Uses};
use sumsmith_kit::{Counted, logic};

/// Below this order, the search finds the first solutions of an empty square at once.
const LEAST_BUILT: usize = 6;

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
        if self.values.len() > MAX_VALUES {
            return Err(Error::bad_input(format!(
                "a square to solve may have at most {MAX_VALUES} numbers, so order 11 at most"
            )));
        }
        let uses = if self.uses_every_number() { Uses::EachOnce } else { Uses::AtMostOnce };
        let mut model = Model::new(self.givens.len(), self.values.clone(), uses)?;
        let total = self.total();
        strides(self.order, self.has_diagonals).for_each(|cells| model.sum(cells, total));
        for (cell, given) in self.givens.iter().enumerate().filter(|it| it.1.is_some()) {
            model.give(cell, *given);
        }
        Ok(model)
    }

    /// So many solutions of a large empty square, with no search: a constructed one, turned, and
    /// with opposite rows and opposite columns swapped.
    pub(super) fn built(&self, count: usize) -> Option<Vec<Vec<i64>>> {
        let (order, values) = (self.order, &self.values);
        let step = values.get(1)? - values[0];
        let is_plain = order >= LEAST_BUILT
            && count <= 8 << (order / 2 - 1).min(8)
            && self.givens.iter().all(Option::is_none)
            && self.uses_every_number()
            && values.windows(2).all(|pair| pair[1] - pair[0] == step);
        let rows =
            is_plain.then(|| super::construct::Square::new(order, values[0], step))?.ok()?.rows;
        let swapped = |swaps: usize| {
            let moved = move |at: usize| match swaps
                .checked_shr(at.min(order - 1 - at) as u32)
                .unwrap_or(0)
                & 1
            {
                0 => at,
                _ => order - 1 - at,
            };
            Vec::from_iter(
                (0..order * order).map(|cell| rows[moved(cell / order)][moved(cell % order)]),
            )
        };
        Some(
            (0..)
                .flat_map(|swaps| Vec::from_iter(super::puzzle::images(order, &swapped(swaps))))
                .take(count)
                .collect(),
        )
    }

    pub(super) fn count_by(&self, is_brute: bool, budget: &mut Budget) -> Result<Counted> {
        if self.obstacle().is_some() || self.by_sums.is_some() {
            let mut counted = logic::count_by_search(self, is_brute, budget)?;
            counted.distinct = counted.exact.then(|| counted.count.clone());
            return Ok(counted);
        }
        let mut model = self.model_with_insights()?;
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
        let searched = stock::searched(&model, is_brute, budget, &mut |grid| {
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
