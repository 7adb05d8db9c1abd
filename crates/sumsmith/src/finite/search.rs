//! Every solution, by filtering and trying.

use super::model::{Line, Model, Rule, Set, is_single, members};
use sumsmith_core::{Budget, Grade, OutOfBudget, Rng};

/// The nodes of the first try at a random solution. A try that goes badly is better begun again.
const FIRST_TRY: u64 = 4000;

struct Search<'a> {
    model: &'a Model,
    /// The domains at each depth, end to end.
    stack: Vec<Set>,
    rng: Option<&'a mut Rng>,
    visit: &'a mut dyn FnMut(&[i64]) -> bool,
}

impl Model {
    /// Visits every solution until `visit` returns false.
    pub fn search(
        &self,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[i64]) -> bool,
    ) -> Result<(), OutOfBudget> {
        Search { model: self, stack: self.domains.clone(), rng: None, visit }
            .from(Set::MAX, budget)
            .map(drop)
    }

    /// Some solution, or none if there is none.
    pub fn random_solution(
        &self,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Vec<i64>>, OutOfBudget> {
        let mut nodes = FIRST_TRY;
        loop {
            let (mut found, mut own) = (None, Budget::nodes(nodes));
            let visit = &mut |solution: &[i64]| found.replace(solution.to_vec()).is_some();
            let search =
                &mut Search { model: self, stack: self.domains.clone(), rng: Some(rng), visit };
            let ended = search.from(Set::MAX, &mut own);
            budget.spend(own.spent())?;
            if ended.is_ok() {
                return Ok(found);
            }
            nodes += nodes / 8;
        }
    }
}

impl Search<'_> {
    /// Whether to go on.
    fn from(&mut self, dirty: Set, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let model = self.model;
        budget.spend(1 + model.lines.len() as u64 / 2)?;
        budget.tally(1);
        let top = self.stack.len() - model.domains.len();
        let domains = &mut self.stack[top..];
        // Going through a long sum's fillings costs more than the branches that it saves.
        let rung_of = |line: &Line| {
            if matches!(line.rule, Rule::Sum(_)) { Grade::Medium } else { Grade::Hard }
        };
        if model.settle(domains, dirty, Grade::Medium, rung_of).is_err() {
            return Ok(true);
        }
        let open: Set =
            (0..domains.len()).filter(|&it| !is_single(domains[it])).map(|it| 1 << it).sum();
        let urgency = |&cell: &usize| {
            let lines = model
                .lines
                .iter()
                .filter(|line| line.mask >> cell & 1 == 1 && !matches!(line.rule, Rule::Less));
            let (fewest, count) = lines.fold((16, 0), |(fewest, count), it| {
                ((it.mask & open).count_ones().min(fewest), count + 1)
            });
            (domains[cell].count_ones() * fewest, -count)
        };
        let Some(cell) = members(open).min_by_key(urgency) else {
            return Ok((self.visit)(
                &domains.iter().map(|&it| model.value_in(it)).collect::<Vec<_>>(),
            ));
        };
        let mut left = domains[cell];
        while left != 0 {
            let skip = self.rng.as_mut().map_or(0, |rng| rng.index(left.count_ones() as usize));
            let value = 1 << members(left).nth(skip).unwrap_or(0);
            left &= !value;
            self.stack.extend_from_within(top..);
            self.stack[top + model.domains.len() + cell] = value;
            let goes_on = self.from(1 << cell, budget)?;
            self.stack.truncate(top + model.domains.len());
            if !goes_on {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
