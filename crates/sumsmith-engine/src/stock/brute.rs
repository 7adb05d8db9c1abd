//! The textbook search: fill the cells in order, and test each line once it is full.

use super::formula::MOST_TERMS;
use super::model::{Line, Model, Rule, Uses, members};
use super::search::Visit;
use sumsmith_core::{Budget, OutOfBudget};

impl Model {
    /// [`Model::search`] by plain backtracking, with the number of values tried.
    pub fn search_brute(
        &self,
        budget: &mut Budget,
        visit: Visit<'_>,
    ) -> (Result<(), OutOfBudget>, u64) {
        let mut tried = 0;
        if self.uses == Uses::EachOnce && self.values.len() > self.domains.len() {
            return (Ok(()), tried);
        }
        (self.extend(&mut Vec::new(), &mut tried, budget, visit).map(drop), tried)
    }

    fn extend(
        &self,
        filled: &mut Vec<i64>,
        tried: &mut u64,
        budget: &mut Budget,
        visit: Visit<'_>,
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
            let mut full = self.lines.iter().filter(|line| line.cells >> cell == 1);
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
        let mut values = members(line.cells).map(|cell| filled[cell]);
        match &line.rule {
            Rule::Sum(total) => values.sum::<i64>() == *total,
            Rule::Product(0) => values.any(|it| it == 0),
            Rule::Product(total) => {
                values.try_fold(1i128, |all, it| all.checked_mul(it.into())) == Some(*total)
            }
            Rule::Formula(formula) => {
                formula.excess(&[(); MOST_TERMS].map(|()| values.next().unwrap_or(0))) == 0
            }
            &Rule::Less([small, large]) => filled[usize::from(small)] < filled[usize::from(large)],
            Rule::Table(rows) => rows
                .chunks(values.clone().count())
                .any(|row| row.iter().map(|&it| self.values[usize::from(it)]).eq(values.clone())),
        }
    }
}
