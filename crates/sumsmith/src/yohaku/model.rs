//! A puzzle in the terms of the engine, and the search for its solutions.

use super::number::{Number, whole};
use super::puzzle::{Demand, Puzzle};
use super::values::{Plan, too_many};
use crate::stock;
use num_integer::gcd;
use std::borrow::Cow;
use sumsmith_core::words::sentence;
use sumsmith_core::{Budget, Error, Result};
use sumsmith_engine::stock::{MAX_LINES, MAX_VALUES, Model, Uses};
use sumsmith_kit::{Searched, Visit};

/// Five factors of this size still fit 128 bits.
const MAX_FACTOR: u64 = 10_000_000;
const MAX_TERM: u64 = 1 << 50;
const MAX_REGIONS: usize = MAX_LINES - 14;

fn too_large() -> Error {
    Error::bad_input(
        "the numbers are too large: over a common denominator, \
         a factor is at most 10,000,000 and a term has at most 15 digits",
    )
}

impl Puzzle {
    /// The model over these values, and the common denominator that makes them integers. Its lines
    /// are the totals that are shown, and then the regions that have sums.
    pub(super) fn model(&self, values: &[Number]) -> Result<(Model, Number)> {
        if values.len() > MAX_VALUES {
            return Err(too_many());
        }
        if self.regions.len() > MAX_REGIONS {
            return Err(Error::bad_input(format!("at most {MAX_REGIONS} regions may be marked")));
        }
        let region_sums = self.regions.iter().filter_map(|region| match &region.demand {
            Demand::Sum(total) => Some(total),
            Demand::Class(_) => None,
        });
        let sums = self.totals.iter().flatten().filter(|_| !self.is_product).chain(region_sums);
        let common = values.iter().chain(sums).try_fold(1_i64, |common, value| {
            if value.denominator().is_one() {
                return Some(common);
            }
            let denominator = i64::try_from(value.denominator()).ok()?;
            (common / gcd(common, denominator)).checked_mul(denominator)
        });
        let scale = Number::from(common.ok_or_else(too_large)?);
        let scaled = |value: &Number, most: u64| {
            let scaled = if common == Some(1) { whole(value) } else { whole(&(value * &scale)) };
            scaled.filter(|it| it.unsigned_abs() <= most).ok_or_else(too_large)
        };
        let most = if self.is_product { MAX_FACTOR } else { MAX_TERM };
        let mut integers = Vec::with_capacity(values.len());
        for value in values {
            integers.push(scaled(value, most)?);
        }
        let uses = match self.rule.is_different {
            true if values.len() == self.cells() => Uses::EachOnce,
            true => Uses::AtMostOnce,
            false => Uses::Freely,
        };
        let mut model = Model::new(self.cells(), integers, uses)?;
        model.is_whole = common == Some(1);
        for (line, total) in self.clues() {
            self.add_line(&mut model, &scale, line, total)?;
        }
        for region in &self.regions {
            match &region.demand {
                Demand::Sum(total) => {
                    model.sum(region.cells.iter().copied(), scaled(total, MAX_TERM)?)
                }
                Demand::Class(class) => {
                    for &cell in &region.cells {
                        model.allow(cell, |value| class.holds(&(Number::from(value) / &scale)));
                    }
                }
            }
        }
        for (cell, given) in self.givens.iter().enumerate() {
            if let Some(given) = given {
                model.give(cell, scaled(given, most).ok());
            }
        }
        Ok((model, scale))
    }

    pub(super) fn add_line(
        &self,
        model: &mut Model,
        scale: &Number,
        line: usize,
        total: &Number,
    ) -> Result<()> {
        let scales = if self.is_product { self.size } else { 1 };
        let total = match scale.is_one() {
            true => Cow::Borrowed(total),
            false => Cow::Owned((0..scales).fold(total.clone(), |total, _| total * scale)),
        };
        if self.is_product {
            // No five factors make the largest number, and none make a fraction.
            let whole =
                i128::try_from(total.numerator()).ok().filter(|_| total.denominator().is_one());
            model.product(self.line(line), whole.unwrap_or(i128::MAX));
        } else {
            let total = whole(&total).filter(|it| it.unsigned_abs() <= MAX_TERM);
            model.sum(self.line(line), total.ok_or_else(too_large)?);
        }
        Ok(())
    }

    fn search_among(
        &self,
        values: &[Number],
        is_brute: bool,
        budget: &mut Budget,
        visit: Visit<'_, Vec<Number>>,
    ) -> Result<Searched> {
        let (model, _) = self.model(values)?;
        Ok(stock::searched(&model, is_brute, budget, &mut |solution| {
            let value = |&it: &i64| values[model.index_of(it).expect("it is in the stock")].clone();
            visit(&|| solution.iter().map(value).collect())
        }))
    }

    pub(super) fn searched(
        &self,
        is_brute: bool,
        budget: &mut Budget,
        visit: Visit<'_, Vec<Number>>,
    ) -> Result<Searched> {
        let (mut found, mut has_none, mut goes_on) = (Searched::default(), true, true);
        match self.quick_plan()? {
            Plan::Impossible(reason) => found.reason = Some(reason),
            Plan::Endless(examples) => {
                examples.iter().all(|grid| visit(&|| grid.iter().flatten().cloned().collect()));
                found.is_endless = true;
                found.reason =
                    Some("blank cells can rise and fall in turn without changing a total".into());
            }
            Plan::Lists(lists) => {
                for values in lists {
                    let searched =
                        self.search_among(&values, is_brute, budget, &mut |solution| {
                            (has_none, goes_on) = (false, visit(solution));
                            goes_on
                        })?;
                    (found.tried, found.gave_up) = (found.tried + searched.tried, searched.gave_up);
                    if found.gave_up || !goes_on {
                        break;
                    }
                }
            }
        }
        let is_none = has_none && !found.gave_up && found.reason.is_none();
        if is_none && let Plan::Impossible(reason) = self.plan()? {
            found.reason = Some(reason);
        }
        let numbers = || self.rule.words(self.cells(), self.is_decimal);
        let none = (is_none && found.reason.is_none())
            .then(|| format!("the totals cannot be made with {}", numbers()));
        let reasons = [found.reason.take(), none, self.remark.clone()].into_iter().flatten();
        found.reason = reasons.reduce(|first, next| format!("{first}. {}", sentence(&next)));
        Ok(found)
    }
}
