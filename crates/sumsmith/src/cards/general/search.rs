//! Backwards: from a goal to the easiest way to make it.
//!
//! The last step joins a value of the smaller part of a set to a value of the larger. The first is
//! listed, the second follows from the goal, and is the next goal. Only small sets get tables.

use super::{Partner, Referee, Row, Set, Stopped, Tables, Way, bit, ordered, partner, size};
use crate::cards::cost::exact_step_cost;
use crate::cards::{Expr, Number, Op, Puzzle};
use std::rc::Rc;
use sumsmith_core::Budget;

/// The nodes spent on looking for an easier solution once there is one. Seven cards need fewer.
const POLISH: u64 = 3_000_000;
/// The rows in each table of samples.
const SAMPLES: usize = 24;

/// An expression with its cost.
type Found = Option<(u32, Expr)>;

/// A value to make from all of a set.
#[derive(Clone, Copy)]
struct Goal<'a> {
    set: Set,
    value: &'a Number,
    /// The required operators that are still to appear.
    needs: u8,
    /// Only a cost below this is of use.
    ceiling: u32,
}

pub(super) struct Search<'a> {
    pub referee: Referee<'a>,
    pub tables: Tables,
    /// A few easy values of each set, for when nearly any value will do.
    samples: Option<Tables>,
    puzzle: &'a Puzzle,
    joins: Rc<[(Op, bool)]>,
    /// The most cards in a set that is looked up rather than searched.
    tabled: usize,
    /// When to stop looking for an easier solution, in nodes spent.
    polish_until: u64,
}

/// The most cards in a set that is worth a table, when a solution uses `count`.
pub(in crate::cards) fn tabled(count: usize) -> usize {
    if count >= 6 { 4 } else { count.div_ceil(2) }
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle, budget: &'a mut Budget) -> Self {
        let (referee, tables) = (Referee::new(puzzle.rules(), budget), Tables::new(puzzle, None));
        let joins = referee.joins().into();
        Self { referee, tables, samples: None, puzzle, joins, tabled: 1, polish_until: u64::MAX }
    }

    /// The way to `value` with the fewest cards, and then the least cost.
    pub fn simplest(&mut self, value: &Number) -> Result<Option<Expr>, Stopped> {
        self.polish_until = u64::MAX;
        for count in self.tables.hand.sizes() {
            self.tabled = tabled(count);
            let mut best: Found = None;
            for set in self.tables.hand.sets_of(count) {
                let needs = self.referee.rules.required.0;
                let ceiling = best.as_ref().map_or(u32::MAX, |best| best.0);
                match self.find(Goal { set, value, needs, ceiling }, &mut best) {
                    Ok(()) => {}
                    Err(Stopped) if best.is_some() => break,
                    Err(Stopped) => return Err(Stopped),
                }
            }
            if let Some((_, expr)) = best {
                return Ok(Some(expr));
            }
        }
        Ok(None)
    }

    /// Puts each better way to the goal in `best`, which so keeps the last if the search stops.
    fn find(&mut self, mut goal: Goal<'_>, best: &mut Found) -> Result<(), Stopped> {
        if size(goal.set) > 1 && !self.referee.rules.allows(goal.value) {
            return Ok(());
        }
        if size(goal.set) <= self.tabled {
            let table = self.tables.of(goal.set, &mut self.referee)?;
            for row in table.places(goal.value).map(|place| &table.rows[place]) {
                if goal.needs & !row.ops == 0 && row.data.cost < goal.ceiling {
                    goal.ceiling = row.data.cost;
                    *best = Some((row.data.cost, self.tables.expr(goal.set, row.data)));
                }
            }
            return Ok(());
        }
        self.find_join(&mut goal, best)?;
        let rules = self.referee.rules;
        if rules.ops.contains(Op::Root)
            && !goal.value.is_negative()
            && let Some(square) = self.referee.step(goal.value, Op::Multiply, goal.value)
            && self.referee.step(&square, Op::Root, &square).is_some()
        {
            let price = exact_step_cost(&square, Op::Root, &square);
            let needs = goal.needs & !bit(Op::Root, rules.required);
            let ceiling = goal.ceiling.saturating_sub(price);
            let mut inner = None;
            let end =
                self.find_join(&mut Goal { value: &square, needs, ceiling, ..goal }, &mut inner);
            if let Some((cost, expr)) = inner {
                *best = Some((cost + price, Expr::Root(Box::new(expr))));
            }
            end?;
        }
        Ok(())
    }

    /// [`Self::find`] for ways that end in a step with two values. It lowers the goal's ceiling.
    fn find_join(&mut self, goal: &mut Goal<'_>, best: &mut Found) -> Result<(), Stopped> {
        let joins = Rc::clone(&self.joins);
        for &(large, small) in self.tables.hand.splits(goal.set).iter() {
            let smalls = self.tables.of(small, &mut self.referee)?;
            let larges = (size(large) <= self.tabled)
                .then(|| self.tables.of(large, &mut self.referee))
                .transpose()?;
            for known in &smalls.rows {
                if known.data.cost >= goal.ceiling {
                    continue;
                }
                self.referee.budget.tally(1);
                self.referee.budget.spend(known.value.bulk() * goal.value.bulk())?;
                if self.referee.budget.spent() > self.polish_until {
                    return Err(Stopped);
                }
                for &join in joins.iter() {
                    let last = Last { large, small, known, join };
                    let partner = partner(join, &known.value, goal.value, &mut self.referee);
                    if matches!(partner, Partner::Many) {
                        self.try_many(goal, last, best)?;
                    }
                    for other in partner.named() {
                        if larges.as_ref().is_none_or(|it| it.places(&other).next().is_some()) {
                            self.try_one(goal, last, &other, best)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// The cost of a last step and its known side, if `other` completes it.
    fn price(&mut self, goal: &Goal<'_>, last: Last<'_>, other: &Number) -> Option<u32> {
        let (left, right) = ordered(other, &last.known.value, last.join.1);
        (self.referee.value(left, last.join.0, right)? == *goal.value)
            .then(|| last.known.data.cost + exact_step_cost(left, last.join.0, right))
    }

    fn still_needed(&self, goal: &Goal<'_>, last: Last<'_>) -> u8 {
        goal.needs & !last.known.ops & !bit(last.join.0, self.referee.rules.required)
    }

    fn record(&mut self, goal: &mut Goal<'_>, last: Last<'_>, cost: u32, other: Expr) -> Found {
        goal.ceiling = cost;
        self.polish_until = self.polish_until.min(self.referee.budget.spent() + POLISH);
        let known = self.tables.expr(last.small, last.known.data);
        let (left, right) = ordered(other, known, last.join.1);
        Some((cost, Expr::step(left, last.join.0, right)))
    }

    fn try_one(
        &mut self,
        goal: &mut Goal<'_>,
        last: Last<'_>,
        other: &Number,
        best: &mut Found,
    ) -> Result<(), Stopped> {
        let price = self.price(goal, last, other).filter(|&price| price < goal.ceiling);
        let Some(price) = price else { return Ok(()) };
        let (needs, ceiling) = (self.still_needed(goal, last), goal.ceiling - price);
        let mut inner = None;
        let end = self.find(Goal { set: last.large, value: other, needs, ceiling }, &mut inner);
        if let Some((cost, expr)) = inner {
            *best = self.record(goal, last, cost + price, expr);
        }
        end
    }

    /// Tries the values of the larger part in turn. Where its table would be large, samples go
    /// first, and the table is made only if there is still no solution.
    fn try_many(
        &mut self,
        goal: &mut Goal<'_>,
        last: Last<'_>,
        best: &mut Found,
    ) -> Result<(), Stopped> {
        if size(last.large) > 4 {
            let samples = self.samples.take();
            let mut samples = samples.unwrap_or_else(|| Tables::new(self.puzzle, Some(SAMPLES)));
            let table = samples.of(last.large, &mut self.referee)?;
            if let Some((cost, way)) = self.easiest(goal, last, &table.rows)? {
                *best = self.record(goal, last, cost, samples.expr(last.large, way));
            }
            self.samples = Some(samples);
            if self.polish_until != u64::MAX {
                return Ok(());
            }
        }
        let table = self.tables.of(last.large, &mut self.referee)?;
        if let Some((cost, way)) = self.easiest(goal, last, &table.rows)? {
            *best = self.record(goal, last, cost, self.tables.expr(last.large, way));
        }
        Ok(())
    }

    /// The row that completes a last step most easily, with the whole cost.
    fn easiest(
        &mut self,
        goal: &Goal<'_>,
        last: Last<'_>,
        rows: &[Row<Way>],
    ) -> Result<Option<(u32, Way)>, Stopped> {
        let (needs, mut ceiling, mut best) = (self.still_needed(goal, last), goal.ceiling, None);
        for row in rows {
            self.referee.budget.spend(row.value.bulk())?;
            if needs & !row.ops == 0
                && row.data.cost + last.known.data.cost < ceiling
                && let Some(price) = self.price(goal, last, &row.value)
                && price + row.data.cost < ceiling
            {
                ceiling = price + row.data.cost;
                best = Some((ceiling, row.data));
            }
        }
        Ok(best)
    }
}

/// A last step of which one side, made from `small`, is known.
#[derive(Clone, Copy)]
struct Last<'a> {
    large: Set,
    small: Set,
    known: &'a Row<Way>,
    join: (Op, bool),
}
