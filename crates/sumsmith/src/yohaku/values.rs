//! From the totals to a finite list of values.

use super::number::{Number, whole};
use super::puzzle::{Demand, Grid, Puzzle};
use super::rule::Pool;
use num_integer::gcd;
use std::collections::BTreeSet;
use sumsmith_core::grid::cell_name;
use sumsmith_core::{Error, Result};
use sumsmith_engine::stock::MAX_VALUES;

/// The largest multiple of its step that a cell is searched up to.
const MAX_STEPS: i64 = 100_000;
const MAX_COMMON_FACTOR: i64 = 1_000_000_000_000;

/// What the totals leave to be searched.
pub(super) enum Plan {
    /// There is no solution, for this reason.
    Impossible(String),
    /// There are infinitely many, such as these.
    Endless(Vec<Grid>),
    /// Each solution takes its numbers from just one of these lists.
    Lists(Vec<Vec<Number>>),
}

pub(super) fn too_many() -> Error {
    Error::bad_input(format!(
        "the cells could hold more than {MAX_VALUES} different numbers, which is the limit: \
         give some cells, or a rule such as `use 1 to 50`"
    ))
}

impl Puzzle {
    /// A plan that leaves faults among the given cells to the search, where the numbers are listed.
    pub(super) fn quick_plan(&self) -> Result<Plan> {
        let agree = !matches!(self.grand_totals(), [Some(rows), Some(columns)] if rows != columns);
        match self
            .rule
            .listed()
            .filter(|it| agree && (self.cells()..=MAX_VALUES).contains(&it.len()))
        {
            Some(values) => Ok(Plan::Lists(vec![values])),
            None => self.plan(),
        }
    }

    pub(super) fn plan(&self) -> Result<Plan> {
        if let [Some(rows), Some(columns)] = self.grand_totals()
            && rows != columns
        {
            let (rows, columns) = (self.write(&rows), self.write(&columns));
            let verb = if self.is_product { "multiply" } else { "add" };
            return Ok(Plan::Impossible(format!(
                "the row totals {verb} to {rows} and the column totals to {columns}, \
                 but both cover the whole grid"
            )));
        }
        let mut forced = self.givens.clone();
        self.fill_last_cells(&mut forced);
        if let Some(fault) = self.faults(&forced).first() {
            let fault = fault.text.trim_end_matches('.');
            return Ok(Plan::Impossible(format!("the given cells force a fault. {fault}")));
        }
        let is_open = match self.rule.pool {
            Pool::Consecutive => return Ok(self.runs()),
            Pool::Integers => !self.is_product,
            Pool::Fractions | Pool::Decimals => true,
            _ => false,
        };
        if is_open && forced.contains(&None) {
            return self.endless(&forced).map(Plan::Endless);
        }
        let values = match self.rule.listed().filter(|values| values.len() <= MAX_VALUES) {
            Some(values) => values,
            // A list that ignores the given cells keeps the grade independent of them.
            None => match self.values_beside(&vec![None; self.cells()]) {
                Ok(values) if forced.iter().flatten().all(|it| values.contains(it)) => values,
                _ => self.values_beside(&forced)?,
            },
        };
        Ok(match values.len() < if self.rule.is_different { self.cells() } else { 1 } {
            true => Plan::Impossible("too few of the numbers allowed fit the totals".into()),
            false => Plan::Lists(vec![values]),
        })
    }

    /// The runs of consecutive numbers that could make the totals.
    fn runs(&self) -> Plan {
        let (n, stride) = (self.size as i64, self.rule.stride());
        let span = (n * n - 1) * stride;
        let total = self.clues().find_map(|(_, total)| whole(total)).unwrap_or(0);
        // A line's mean, or for a product its geometric mean, lies within the run.
        let means = match self.is_product {
            true => {
                let is_past = |root: &i64| root.saturating_pow(n as u32) >= total.abs();
                let root = (0..).find(is_past).unwrap_or(0);
                vec![root, -root]
            }
            false => vec![total / n],
        };
        let starts: BTreeSet<_> =
            means.iter().flat_map(|mean| mean - span - 1..=mean + 1).collect();
        let grand = self.grand_totals().into_iter().flatten().next();
        let run = |start| (0..n * n).map(|at| Number::from(start + at * stride)).collect();
        let fits = |run: &Vec<Number>| {
            self.rule.allows(&run[0])
                && self.givens.iter().flatten().all(|given| run.contains(given))
                && grand.as_ref().is_none_or(|grand| self.combine(run) == *grand)
        };
        let runs: Vec<_> = starts.into_iter().map(run).filter(fits).collect();
        match runs.is_empty() {
            true => Plan::Impossible(format!("no {} fit", self.rule.words(self.cells(), false))),
            false => Plan::Lists(runs),
        }
    }

    /// The values in a grid, and all that its blanks could hold.
    fn values_beside(&self, grid: &Grid) -> Result<Vec<Number>> {
        let mut values: BTreeSet<Number> = grid.iter().flatten().cloned().collect();
        let step = match &self.rule.pool {
            Pool::Multiples(step) => step.clone(),
            Pool::Integers if self.is_product => Number::ONE,
            Pool::Range(1.., _) => Number::ONE,
            Pool::Range(0, _) if !self.is_product => Number::ONE,
            _ if grid.contains(&None) => return Err(too_many()),
            _ => Number::ONE,
        };
        let least = i64::from(!self.rule.allows(&Number::ZERO));
        for cell in (0..self.cells()).filter(|&cell| grid[cell].is_none()) {
            let rooms = self.lines_at(cell).map(|line| self.room(grid, line, &step, least));
            let rooms = rooms.into_iter().flatten();
            let unbounded = || {
                Error::bad_input(format!(
                    "no total limits {}, so there may be infinitely many solutions: \
                     give that cell, or a rule such as `use 1 to 50`",
                    cell_name(self.size, cell)
                ))
            };
            let steps: Vec<i64> = if self.is_product {
                let common = rooms.reduce(gcd).filter(|&it| it != 0).ok_or_else(unbounded)?.abs();
                if common > MAX_COMMON_FACTOR {
                    return Err(too_many());
                }
                let small = (1..=common.isqrt()).filter(|divisor| common % divisor == 0);
                small.flat_map(|it| [it, common / it, -it, -common / it]).collect()
            } else {
                let most = rooms.min().ok_or_else(unbounded)?;
                if most > MAX_STEPS {
                    return Err(too_many());
                }
                (least..=most).collect()
            };
            let suits = |value: &Number| {
                let mut regions = self.regions.iter().filter(|it| it.cells.contains(&cell));
                self.rule.allows(value)
                    && regions.all(|it| !matches!(it.demand, Demand::Class(c) if !c.holds(value)))
            };
            values.extend(steps.into_iter().map(|it| Number::from(it) * &step).filter(suits));
            if values.len() > MAX_VALUES {
                return Err(too_many());
            }
        }
        Ok(values.into_iter().collect())
    }

    /// In steps: the most that a blank of this line can hold, or the number that it must divide.
    fn room(&self, grid: &Grid, line: usize, step: &Number, least: i64) -> Option<i64> {
        let (total, cells) = (self.totals[line].as_ref()?, self.line(line));
        let known = self.combine(cells.clone().filter_map(|cell| grid[cell].as_ref()));
        let blanks = cells.filter(|&cell| grid[cell].is_none()).count() as i64;
        let left = match self.is_product {
            true if known == Number::ZERO => return None,
            true => (0..blanks).fold(total / known, |left, _| left / step),
            false => (total - known) / step - Number::from((blanks - 1) * least),
        };
        // Nothing makes a total that is off the steps, or 0 from positive factors.
        let is_hopeless =
            !left.denominator().is_one() || (self.is_product && left == Number::ZERO && least == 1);
        if is_hopeless { Some(1) } else { whole(&left) }
    }
}
