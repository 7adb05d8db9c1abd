//! Plain backtracking: try every number in an entry, and test each clue once all that it names
//! has a value.

use super::exact::holds;
use super::solve::{Model, Rule};
use std::collections::BTreeSet;
use sumsmith_core::{Budget, OutOfBudget};

pub(super) struct Brute<'a> {
    model: &'a Model,
    /// The variables in the order that they are tried, each with the rules that it completes.
    order: Vec<(usize, Vec<&'a Rule>)>,
    cells: Vec<u16>,
    values: Vec<u64>,
    seen: BTreeSet<Vec<u16>>,
    pub tried: u64,
}

type Visit<'a> = dyn FnMut(&[u16]) -> bool + 'a;

impl<'a> Brute<'a> {
    /// A search for values of the variables in `left`, which must hold all that the rules name.
    pub fn new(model: &'a Model, mut left: Vec<usize>) -> Self {
        let (mut order, mut rules) = (Vec::new(), Vec::from_iter(&model.rules));
        let mut is_filled: Vec<_> = model.start.iter().map(|it| it.is_power_of_two()).collect();
        loop {
            let completes =
                |var, rule: &Rule| rule.vars.iter().all(|it| *it == var || !left.contains(it));
            let cost = |&var: &usize| {
                let its = &model.vars[var];
                let open = its.cells.iter().filter(|&&it| !is_filled[it]).count() as u32;
                let open = if its.cells.is_empty() { its.most.max(1).ilog10() + 1 } else { open };
                (open > 0, !rules.iter().any(|it| completes(var, it)), open)
            };
            let Some(var) = left.iter().copied().min_by_key(cost) else { break };
            let (complete, later) = rules.into_iter().partition(|it| completes(var, it));
            order.push((var, complete));
            rules = later;
            left.retain(|&it| it != var);
            model.vars[var].cells.iter().for_each(|&cell| is_filled[cell] = true);
        }
        let (cells, values) = (model.start.clone(), vec![0; model.vars.len()]);
        Self { model, order, cells, values, seen: BTreeSet::new(), tried: 0 }
    }

    /// Gives `visit` each different grid until it returns false, and says whether it never did.
    pub fn search(
        &mut self,
        budget: &mut Budget,
        visit: &mut Visit<'_>,
    ) -> Result<bool, OutOfBudget> {
        self.fill(0, 0, 0, budget, visit)
    }

    /// Tries each digit at a place of the variable at this depth, after the digits `so_far`.
    fn fill(
        &mut self,
        depth: usize,
        place: usize,
        so_far: u64,
        budget: &mut Budget,
        visit: &mut Visit<'_>,
    ) -> Result<bool, OutOfBudget> {
        let model = self.model;
        let Some(&(var, _)) = self.order.get(depth) else {
            let has_unknowns = model.vars.iter().any(|it| it.cells.is_empty());
            let is_repeat = has_unknowns && !self.seen.insert(self.cells.clone());
            return Ok(is_repeat || visit(&self.cells));
        };
        let its = &model.vars[var];
        if let Some(&cell) = its.cells.get(place) {
            let open = self.cells[cell];
            for digit in (0..10).filter(|digit| open >> digit & 1 == 1) {
                self.cells[cell] = 1 << digit;
                if !self.fill(depth, place + 1, so_far * 10 + digit, budget, visit)? {
                    return Ok(false);
                }
            }
            self.cells[cell] = open;
            return Ok(true);
        }
        for value in if its.cells.is_empty() { its.least..=its.most } else { so_far..=so_far } {
            budget.spend(1)?;
            self.tried += 1;
            self.values[var] = value;
            if self.order[depth].1.iter().all(|rule| holds(&rule.claim, &self.values))
                && !self.fill(depth + 1, 0, 0, budget, visit)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
