//! The textbook search: fill the cells in order, and test each line once it is full.

use super::model::{Line, Model, Rule, Uses, members};
use sumsmith_core::{Budget, OutOfBudget};

impl Model {
    /// [`Model::search`] by plain backtracking, with the number of values tried.
    pub fn search_brute(
        &self,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[i64]) -> bool,
    ) -> (Result<(), OutOfBudget>, u64) {
        let mut tried = 0;
        let is_short = self.uses == Uses::EachOnce && self.values.len() > self.domains.len();
        let ended = if is_short {
            Ok(true)
        } else {
            self.extend(&mut Vec::new(), &mut tried, budget, visit)
        };
        (ended.map(drop), tried)
    }

    fn extend(
        &self,
        filled: &mut Vec<i64>,
        tried: &mut u64,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[i64]) -> bool,
    ) -> Result<bool, OutOfBudget> {
        let cell = filled.len();
        let Some(&domain) = self.domains.get(cell) else { return Ok(visit(filled)) };
        for index in members(domain) {
            let (value, is_given_later) =
                (self.values[index], self.domains[cell + 1..].contains(&(1 << index)));
            if self.uses != Uses::Freely && (is_given_later || filled.contains(&value)) {
                continue;
            }
            budget.spend(1)?;
            *tried += 1;
            filled.push(value);
            let mut full = self.lines.iter().filter(|line| line.mask >> cell == 1);
            if full.all(|line| self.holds(line, filled))
                && !self.extend(filled, tried, budget, visit)?
            {
                return Ok(false);
            }
            filled.pop();
        }
        Ok(true)
    }

    fn holds(&self, line: &Line, filled: &[i64]) -> bool {
        let mut values = line.cells.iter().map(|&cell| filled[cell]);
        match &line.rule {
            Rule::Sum(total) => values.sum::<i64>() == *total,
            Rule::Product(0) => values.any(|it| it == 0),
            Rule::Product(total) => {
                values.try_fold(1i128, |all, it| all.checked_mul(it.into())) == Some(*total)
            }
            Rule::Less => values.next() < values.next(),
            Rule::Table(rows) => rows
                .chunks(line.cells.len())
                .any(|row| row.iter().map(|&it| self.values[usize::from(it)]).eq(values.clone())),
        }
    }
}
