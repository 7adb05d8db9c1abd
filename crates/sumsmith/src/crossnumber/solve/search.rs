//! Finds every solution: always the cheapest rule first, and a branch only when none is cheap.

use super::revise::{LONGEST_LIST, Plan};
use super::state::{Model, State};
use std::collections::BTreeSet;
use sumsmith_core::{Budget, OutOfBudget};

/// A rule is worth this many tries for each value that a branch would have to try.
const TRIES_PER_BRANCH: u64 = 150;

#[derive(Clone, Copy)]
enum Work {
    Done,
    Unplanned,
    Planned(Plan),
}

#[derive(Clone)]
struct Node<'a> {
    state: State<'a>,
    work: Vec<Work>,
}

struct Search<'a> {
    rules_of: Vec<Vec<usize>>,
    /// The grids found, where different values of the unknowns could give the same one.
    seen: Option<BTreeSet<Vec<u16>>>,
    budget: &'a mut Budget,
    visit: &'a mut dyn FnMut(&State<'_>) -> bool,
}

/// Gives `visit` each different solution until it returns false.
pub(in super::super) fn search(
    model: &Model,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&State<'_>) -> bool,
) -> Result<(), OutOfBudget> {
    let mut rules_of = vec![Vec::new(); model.vars.len()];
    for (index, rule) in model.rules.iter().enumerate() {
        rule.vars.iter().for_each(|&var| rules_of[var].push(index));
    }
    if model.start.contains(&0) {
        return Ok(());
    }
    let seen = model.vars.iter().any(|it| it.cells.is_empty()).then(BTreeSet::new);
    let node = Node { state: State::new(model), work: vec![Work::Unplanned; model.rules.len()] };
    Search { rules_of, seen, budget, visit }.explore(node).map(drop)
}

impl Search<'_> {
    fn wake(&self, node: &mut Node<'_>, var: usize) {
        for &rule in &self.rules_of[var] {
            // A rule about one variable, once applied, holds for all that is left of its list.
            if !matches!(node.work[rule], Work::Done) || node.state.model.rules[rule].vars.len() > 1
            {
                node.work[rule] = Work::Unplanned;
            }
        }
    }

    /// Narrows a cell, and follows that through the entries. False is a dead end.
    fn narrow(&self, node: &mut Node<'_>, cell: usize, digits: u16, by: Option<usize>) -> bool {
        let digits = digits & node.state.cells[cell];
        if digits == node.state.cells[cell] {
            return true;
        }
        node.state.cells[cell] = digits;
        let mut others = node.state.model.crossing[cell].into_iter().flatten();
        digits != 0
            && others.all(|var| {
                if node.state.lists[var].is_none() {
                    self.wake(node, var);
                }
                Some(var) == by || !node.state.trim(var) || self.spread(node, var)
            })
    }

    /// Follows a change in a variable's list. False is a dead end.
    fn spread(&self, node: &mut Node<'_>, var: usize) -> bool {
        self.wake(node, var);
        node.state.size(var) > 0
            && node.state.narrowings(var).all(|(cell, it)| self.narrow(node, cell, it, Some(var)))
    }

    fn cheapest(node: &mut Node<'_>) -> Option<(usize, Plan)> {
        let mut best: Option<(usize, Plan)> = None;
        for (index, rule) in node.state.model.rules.iter().enumerate() {
            let plan = match node.work[index] {
                Work::Done => continue,
                Work::Planned(plan) => plan,
                Work::Unplanned => node.state.plan(&rule.claim, &rule.vars),
            };
            node.work[index] = Work::Planned(plan);
            if plan.cost <= 8 {
                return Some((index, plan));
            }
            if best.is_none_or(|(_, best)| plan.cost < best.cost) {
                best = Some((index, plan));
            }
        }
        best
    }

    /// Applies the rules that are cheap enough. False is a dead end.
    fn settle(&mut self, node: &mut Node<'_>) -> Result<bool, OutOfBudget> {
        while let Some((index, plan)) = Self::cheapest(node) {
            let state = &node.state;
            let is_worth = |branch: usize| plan.cost / TRIES_PER_BRANCH <= state.size(branch);
            let is_cheap = plan.cost <= 2 * TRIES_PER_BRANCH
                || plan.cost <= LONGEST_LIST && shortest_list(state).is_none_or(is_worth);
            let rule = &state.model.rules[index];
            let kept = match is_cheap {
                true => state.supported(&rule.claim, &rule.vars, plan, self.budget)?,
                false => None,
            };
            let Some(kept) = kept else {
                match self.use_bounds(node)? {
                    Some(true) => continue,
                    other => return Ok(other.is_some()),
                }
            };
            if rule.vars.is_empty() && !super::holds(&rule.claim, &[]) {
                return Ok(false);
            }
            let mut changed = Vec::new();
            for (&var, values) in rule.vars.iter().zip(kept) {
                if node.state.lists[var].as_ref().is_none_or(|it| it.len() > values.len()) {
                    node.state.set_list(var, values);
                    changed.push(var);
                }
            }
            if !changed.into_iter().all(|var| self.spread(node, var)) {
                return Ok(false);
            }
            // With two variables open, what followed may have taken a value's partner away.
            if rule.vars.len() == 1 || matches!(node.work[index], Work::Planned(_)) {
                node.work[index] = Work::Done;
            }
        }
        Ok(true)
    }

    /// Narrows the unlisted entries digit by digit. Says whether it did, or nothing at a dead end.
    fn use_bounds(&mut self, node: &mut Node<'_>) -> Result<Option<bool>, OutOfBudget> {
        let (model, mut has_changed) = (node.state.model, false);
        for (index, rule) in model.rules.iter().enumerate() {
            for &var in &rule.vars {
                if matches!(node.work[index], Work::Done) || node.state.lists[var].is_some() {
                    continue;
                }
                for &cell in &model.vars[var].cells {
                    self.budget.spend(10)?;
                    let digits = node.state.within_bounds(&rule.claim, cell);
                    has_changed |= digits != node.state.cells[cell];
                    if !self.narrow(node, cell, digits, None) {
                        return Ok(None);
                    }
                }
            }
        }
        Ok(Some(has_changed))
    }

    /// Searches from a node. False stops the whole search.
    fn explore(&mut self, mut node: Node<'_>) -> Result<bool, OutOfBudget> {
        self.budget.spend(1 + node.work.len() as u64 / 4)?;
        self.budget.tally(1);
        if !self.settle(&mut node)? {
            return Ok(true);
        }
        let state = &node.state;
        let is_filled = state.is_filled();
        let open = (0..state.lists.len()).filter(|&var| state.size(var) > 1);
        let smallest = || open.min_by_key(|&it| (!state.is_entry(it), state.size(it)));
        let Some(var) = shortest_list(state).or_else(smallest) else {
            let is_new = self.seen.as_mut().is_none_or(|it| it.insert(state.cells.clone()));
            return Ok(!is_new || (self.visit)(state));
        };
        let is_open = |&&cell: &&usize| !state.cells[cell].is_power_of_two();
        let cell = state.model.vars[var].cells.iter().find(is_open).copied();
        let cell = cell.filter(|_| state.lists[var].is_none() || state.size(var) > 30);
        let choices =
            if cell.is_some() { (0..10).collect::<Vec<_>>().into() } else { state.listed(var) };
        for &choice in choices.iter() {
            if is_filled && self.seen.as_ref().is_some_and(|it| it.contains(&state.cells)) {
                break;
            }
            let mut next = node.clone();
            let is_alive = match cell {
                Some(cell) => self.narrow(&mut next, cell, 1 << choice, None),
                None => {
                    next.state.set_list(var, vec![choice]);
                    self.spread(&mut next, var)
                }
            };
            if is_alive && !self.explore(next)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The listed variable with the fewest values, of those that have a choice.
fn shortest_list(state: &State<'_>) -> Option<usize> {
    let listed = (0..state.lists.len()).filter(|&var| state.lists[var].is_some());
    listed.filter(|&var| state.size(var) > 1).min_by_key(|&var| state.size(var))
}
