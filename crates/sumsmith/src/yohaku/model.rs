//! A puzzle in the terms of the engine, and the search for its solutions.

use super::number::{Number, whole};
use super::puzzle::{Demand, Puzzle};
use super::rule::Pool;
use super::values::{Plan, too_many};
use crate::finite::{MAX_VALUES, Model, Uses};
use num_integer::gcd;
use sumsmith_core::words::sentence;
use sumsmith_core::{Budget, Error, ErrorKind, Result};
use sumsmith_kit::{Searched, Visit};

/// Five factors of this size still fit 128 bits.
const MAX_FACTOR: u64 = 10_000_000;
const MAX_TERM: u64 = 1 << 50;
const MAX_TABLE: usize = 300_000;

/// One model to reason in.
pub(super) struct Reasoning {
    pub model: Model,
    pub scale: Number,
    /// Where its values come from, if the rule does not list them.
    pub opening: Option<String>,
}

fn too_large() -> Error {
    Error::bad_input(
        "the numbers are too large: over a common denominator, \
         a factor is at most 10,000,000 and a term has at most 15 digits",
    )
}

impl Puzzle {
    /// The model over these values, and the common denominator that makes them integers.
    pub(super) fn model(&self, values: &[Number]) -> Result<(Model, Number)> {
        if values.len() > MAX_VALUES {
            return Err(too_many());
        }
        let region_sums = self.regions.iter().filter_map(|region| match &region.demand {
            Demand::Sum(total) => Some(total),
            Demand::Class(_) => None,
        });
        let sums = self.totals.iter().flatten().filter(|_| !self.is_product).chain(region_sums);
        let common = values.iter().chain(sums).try_fold(1_i64, |common, value| {
            let denominator = i64::try_from(value.denominator()).ok()?;
            (common / gcd(common, denominator)).checked_mul(denominator)
        });
        let scale = Number::from(common.ok_or_else(too_large)?);
        let scaled = |value: &Number, most: u64| {
            whole(&(value * &scale)).filter(|it| it.unsigned_abs() <= most).ok_or_else(too_large)
        };
        let most = if self.is_product { MAX_FACTOR } else { MAX_TERM };
        let integers = values.iter().map(|it| scaled(it, most)).collect::<Result<Vec<_>>>()?;
        let uses = match self.rule.is_different {
            true if values.len() == self.cells() => Uses::EachOnce,
            true => Uses::AtMostOnce,
            false => Uses::Freely,
        };
        let mut model = Model::new(self.size, self.cells(), integers.clone(), uses)?;
        model.labels = values.iter().map(|value| self.write(value)).collect();
        for (line, total) in self.clues() {
            let (name, cells, written) = (self.line_name(line), self.line(line), self.write(total));
            if !self.is_product {
                model.sum(&name, &cells, scaled(total, MAX_TERM)?, &written);
            } else if let Some(total) = whole(total).filter(|_| scale == Number::ONE) {
                model.product(&name, &cells, total.into(), &written);
            } else {
                let total = cells.iter().fold(total.clone(), |total, _| total * &scale);
                let rows = factorings(&integers, self.size, &total)?;
                let demand = format!("must multiply to {written}");
                model.table(name.clone(), cells.clone(), &rows.concat(), demand);
            }
        }
        for region in &self.regions {
            match &region.demand {
                Demand::Sum(total) => {
                    let name = format!("the marked region ({})", region.name);
                    model.sum(&name, &region.cells, scaled(total, MAX_TERM)?, &self.write(total));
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
                model.give(cell, scaled(given, most)?);
            }
        }
        Ok((model, scale))
    }

    pub(super) fn searched(
        &self,
        is_brute: bool,
        budget: &mut Budget,
        visit: Visit<'_, Vec<Number>>,
    ) -> Result<Searched> {
        let (mut found, mut has_none, mut goes_on) = (Searched::default(), true, true);
        match self.plan()? {
            Plan::Impossible(reason) => found.reason = Some(reason),
            Plan::Endless(examples) => {
                examples.iter().all(|grid| visit(&|| grid.iter().flatten().cloned().collect()));
                found.is_endless = true;
                found.reason =
                    Some("blank cells can rise and fall in turn without changing a total".into());
            }
            Plan::Lists(lists) => {
                for values in lists {
                    let (model, _) = self.model(&values)?;
                    let searched = model.searched(is_brute, budget, &mut |solution| {
                        let value = |&it: &i64| values[model.index_of(it)].clone();
                        (has_none, goes_on) =
                            (false, visit(&|| solution.iter().map(value).collect()));
                        goes_on
                    });
                    (found.tried, found.gave_up) = (found.tried + searched.tried, searched.gave_up);
                    if found.gave_up || !goes_on {
                        break;
                    }
                }
            }
        }
        let is_none = has_none && !found.gave_up && found.reason.is_none();
        let numbers = || self.rule.words(self.cells(), self.is_decimal);
        let none = is_none.then(|| format!("the totals cannot be made with {}", numbers()));
        let reasons = [found.reason.take(), none, self.remark.clone()].into_iter().flatten();
        found.reason = reasons.reduce(|first, next| format!("{first}. {}", sentence(&next)));
        Ok(found)
    }

    pub(super) fn reasoning(&self, budget: &mut Budget) -> Result<Reasoning> {
        let mut lists = match self.plan()? {
            Plan::Lists(lists) => lists,
            Plan::Impossible(reason) => {
                return Err(Error::new(ErrorKind::Impossible, format!("no solution: {reason}")));
            }
            Plan::Endless(_) => {
                return Err(Error::bad_input(
                    "it has infinitely many solutions, so no steps lead to one: `solve` shows some",
                ));
            }
        };
        let was_searched = lists.len() > 1;
        if was_searched {
            let mut live = Vec::new();
            for values in &lists {
                self.model(values)?.0.search(budget, &mut |_: &[i64]| {
                    live.extend(values.iter().cloned());
                    false
                })?;
            }
            if live.is_empty() {
                let reason = "no solution: no run of consecutive numbers fits";
                return Err(Error::new(ErrorKind::Impossible, reason));
            }
            live.sort();
            live.dedup();
            lists = vec![live];
        }
        let values = &lists[0];
        let ends = format!("{} to {}", values[0], values[values.len() - 1]);
        let opening = match self.rule.pool {
            Pool::Consecutive if was_searched => {
                Some(format!("Trying each start in turn leaves the numbers from {ends}."))
            }
            Pool::Consecutive if self.grand_totals() != [None, None] => Some(format!(
                "Together the totals show that the whole grid makes {}, so the numbers run from {ends}.",
                self.combine(values)
            )),
            Pool::Consecutive => Some(format!("Only the run from {ends} fits the numbers shown.")),
            _ if self.is_product
                && self.rule.listed().is_none()
                && values.iter().all(|it| whole(it).is_some()) =>
            {
                Some("Each number must divide the totals of its row and its column.".to_owned())
            }
            _ => None,
        };
        let (model, scale) = self.model(values)?;
        Ok(Reasoning { model, scale, opening })
    }
}

/// Every row of `length` values that has this product.
fn factorings(values: &[i64], length: usize, total: &Number) -> Result<Vec<Vec<i64>>> {
    let total = i128::try_from(total.numerator()).ok().filter(|_| total.denominator().is_one());
    let Some(total) = total else { return Ok(Vec::new()) };
    let mut rows = vec![(Vec::new(), 1_i128)];
    for place in 1..=length {
        let mut longer = Vec::new();
        for (row, so_far) in &rows {
            for &value in values {
                let product = so_far * i128::from(value);
                let divides = total == 0 || total.checked_rem(product) == Some(0);
                if product == total || (place < length && divides) {
                    longer.push(([row.as_slice(), &[value]].concat(), product));
                }
            }
            if longer.len() > MAX_TABLE {
                let message = "a line of fractions may be filled in at most 300,000 ways";
                return Err(Error::bad_input(message));
            }
        }
        rows = longer;
    }
    Ok(rows.into_iter().map(|(row, _)| row).collect())
}
