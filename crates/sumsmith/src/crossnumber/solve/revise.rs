//! Tries a claim on every combination of its variables' values, and keeps the values that work.

use super::super::claim::Claim;
use super::quick::holds;
use super::source::count;
use super::state::State;
use sumsmith_core::{Budget, OutOfBudget};

/// The most values of one variable that are ever held in a list.
pub(in super::super) const LONGEST_LIST: u64 = 2_000_000;

/// The cheapest way to go through a claim's combinations.
#[derive(Clone, Copy, Debug)]
pub(in super::super) struct Plan {
    /// About how many there are to try.
    pub cost: u64,
    /// The variable that is worked out from the others, or listed from the claim's kind.
    derived: Option<usize>,
}

impl State<'_> {
    pub fn plan(&self, claim: &Claim, vars: &[usize]) -> Plan {
        let product = |but: Option<usize>| {
            let others = vars.iter().filter(|&&it| Some(it) != but);
            others.fold(1u64, |product, &it| product.saturating_mul(self.size(it)))
        };
        let mut best = Plan { cost: product(None), derived: None };
        for &var in vars {
            // A few values are tried sooner than a better way is found.
            if best.cost <= 8 {
                break;
            }
            let others = product(Some(var));
            if others.saturating_mul(2) < best.cost
                && let Some(runs) = self.runs(claim, var, &self.values)
            {
                let cost = others.saturating_mul(count(&runs).max(1));
                if cost < best.cost {
                    best = Plan { cost, derived: Some(var) };
                }
            }
        }
        best
    }

    /// For each of `vars`, the values that some true combination gives it, in rising order.
    /// There is no answer where the plan proves far dearer than it looked.
    pub fn supported(
        &self,
        claim: &Claim,
        vars: &[usize],
        plan: Plan,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Vec<u64>>>, OutOfBudget> {
        let walked = vars.iter().filter(|&&it| Some(it) != plan.derived);
        let lists: Vec<_> = walked.map(|&var| (var, self.listed(var))).collect();
        let (mut kept, mut values) = (vec![Vec::new(); vars.len()], self.values.clone());
        let (mut places, mut derived) = (vec![0; lists.len()], Vec::new());
        let mut allowance = plan.cost.saturating_mul(16).saturating_add(LONGEST_LIST);
        let mut keep_if_true = |values: &[u64]| {
            if holds(claim, values) {
                for (kept, &var) in kept.iter_mut().zip(vars) {
                    if kept.last() != Some(&values[var]) {
                        kept.push(values[var]);
                    }
                }
            }
        };
        let mut is_over = lists.iter().any(|it| it.1.is_empty());
        while !is_over {
            lists.iter().zip(&places).for_each(|((var, list), &at)| values[*var] = list[at]);
            budget.spend(1)?;
            match plan.derived {
                None => keep_if_true(&values),
                Some(var) => {
                    let Some(work) = self.derive(claim, var, &values, allowance, &mut derived)
                    else {
                        return Ok(None);
                    };
                    allowance -= work;
                    budget.spend(work)?;
                    for value in derived.drain(..) {
                        values[var] = value;
                        keep_if_true(&values);
                    }
                }
            }
            is_over = places.iter_mut().zip(&lists).all(|(at, (_, list))| {
                *at = if *at + 1 == list.len() { 0 } else { *at + 1 };
                *at == 0
            });
        }
        for values in &mut kept {
            values.sort_unstable();
            values.dedup();
        }
        Ok(Some(kept))
    }

    /// Puts in `found` the values of `var` that are worth trying, and gives the work that took.
    fn derive(
        &self,
        claim: &Claim,
        var: usize,
        values: &[u64],
        allowance: u64,
        found: &mut Vec<u64>,
    ) -> Option<u64> {
        let size = self.size(var);
        let mut keep = |value| found.extend(Some(value).filter(|&it| self.allows(var, it)));
        if let Some(runs) = self.runs(claim, var, values)
            && count(&runs) <= size.min(allowance)
            && runs.iter().all(|run| run.each(var, values, &mut keep))
        {
            return Some(count(&runs));
        }
        (size <= allowance.min(LONGEST_LIST)).then(|| {
            found.extend(self.listed(var).iter());
            size
        })
    }

    /// The values of `var` that make a claim true, where the claim's other variables are known
    /// and there are at most `limit` to try.
    pub fn shortlist(
        &self,
        claim: &Claim,
        var: usize,
        limit: u64,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u64>>, OutOfBudget> {
        let plan = self.plan(claim, &[var]);
        if plan.cost > limit {
            return Ok(None);
        }
        Ok(self.supported(claim, &[var], plan, budget)?.and_then(|mut it| it.pop()))
    }

    /// The digits of a cell that bounds do not rule out under a claim.
    pub fn within_bounds(&mut self, claim: &Claim, cell: usize) -> u16 {
        let open = self.cells[cell];
        let may_take = |&bit: &u16| {
            self.cells[cell] = bit;
            open & bit != 0 && self.may_hold(claim)
        };
        let kept = (0..10).map(|digit| 1 << digit).filter(may_take).sum();
        self.cells[cell] = open;
        kept
    }
}
