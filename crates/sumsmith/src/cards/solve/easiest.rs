//! The easiest expression for a person, among those of some number of cards.

use super::backward::{Goal, Way};
use super::hand::Hand;
use crate::cards::Expr;
use crate::cards::cost::step_cost;
use std::collections::BTreeMap;
use sumsmith_core::{Budget, OutOfBudget};

/// Up to this many cards, every expression is weighed.
const ALL_WEIGHED: usize = 6;

/// The nodes that a larger hand spends on easier expressions, once it has one.
const POLISH: u64 = 200_000;

/// One search for the least cost. Costs add up, so each goal has one best way.
struct Pass<'a> {
    hand: &'a Hand,
    /// How many last steps are weighed for each goal.
    breadth: usize,
    best: BTreeMap<Goal, (u32, Way)>,
}

impl Pass<'_> {
    fn cost(&mut self, goal: Goal, budget: &mut Budget) -> Result<Option<u32>, OutOfBudget> {
        let hand = self.hand;
        if hand.size(goal.0) == 1 {
            return Ok(hand.reaches(goal, budget)?.then_some(0));
        }
        if let Some(&(cost, _)) = self.best.get(&goal) {
            return Ok(Some(cost));
        }
        let (mut best, mut weighed) = (None::<(u32, Way)>, 0);
        hand.any_way(goal, budget, |way, budget| {
            let to_beat = best.map_or(u32::MAX, |(cost, _)| cost);
            let mut cost = step_cost(way.left.1, way.op, way.right.1);
            for side in [way.left, way.right] {
                if cost < to_beat {
                    cost += self.cost(side, budget)?.expect("both sides of a way are reached");
                }
            }
            if cost < to_beat {
                best = Some((cost, way));
            }
            weighed += 1;
            Ok(weighed == self.breadth)
        })?;
        self.best.extend(best.map(|best| (goal, best)));
        Ok(best.map(|(cost, _)| cost))
    }

    fn expression(&self, goal: Goal) -> Expr {
        match self.best.get(&goal) {
            Some((_, way)) => {
                Expr::step(self.expression(way.left), way.op, self.expression(way.right))
            }
            None => Expr::Card(goal.1.into()),
        }
    }
}

impl Hand {
    /// The easiest way found for `size` cards to make `target`, or `None` if there is no way.
    pub fn easiest(
        &self,
        size: usize,
        target: i64,
        budget: &mut Budget,
    ) -> Result<Option<Expr>, OutOfBudget> {
        let mut best = None;
        if size <= ALL_WEIGHED {
            self.weigh(size, target, usize::MAX, &mut best, budget)?;
        } else {
            self.weigh(size, target, 1, &mut best, budget)?;
            // A budget of its own makes the answer the same however fast the machine is.
            let mut polish = Budget::nodes(POLISH);
            if best.is_some() {
                let mut breadths = [2, 4, 16, usize::MAX].into_iter();
                breadths.all(|most| self.weigh(size, target, most, &mut best, &mut polish).is_ok());
            }
        }
        Ok(best.map(|(_, expression)| expression))
    }

    /// Improves `best`, weighing `breadth` parts, and as many last steps for each goal.
    fn weigh(
        &self,
        size: usize,
        target: i64,
        breadth: usize,
        best: &mut Option<(u32, Expr)>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut pass = Pass { hand: self, breadth, best: BTreeMap::new() };
        let mut weighed = 0;
        for part in self.parts(size) {
            let Some(cost) = pass.cost((part, target), budget)? else { continue };
            if best.as_ref().is_none_or(|best| cost < best.0) {
                *best = Some((cost, pass.expression((part, target))));
            }
            weighed += 1;
            if weighed == breadth {
                break;
            }
        }
        Ok(())
    }
}
