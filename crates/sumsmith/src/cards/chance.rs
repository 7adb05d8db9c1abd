//! How hard a hand is to find: the chance of stumbling on the target.
//!
//! A player joins two values at a time, at random, but favours small whole results and factors of
//! the target. The score is the logarithm of the odds against that. Its three weights were fitted
//! to the share of players who solved each hand of 24.

use super::{Expr, Number, Op, Puzzle, Use, cost};
use std::collections::HashMap;
use sumsmith_core::{Budget, OutOfBudget};

/// A larger hand has too many ways to go through.
const MOST_CARDS: usize = 5;
const UNUSUAL: f64 = 0.125;
const DIVISION: f64 = 0.5;
const FACTOR: f64 = 2.0;

/// A fraction in its lowest terms.
type Value = (i64, i64);

struct Walk<'a> {
    puzzle: &'a Puzzle,
    target: Value,
    /// The size past which a result puts a player off.
    comfortable: f64,
    known: HashMap<Vec<Value>, f64>,
}

fn joined((a, b): Value, op: Op, (c, d): Value) -> Option<Value> {
    let [a, b, c, d] = [a, b, c, d].map(i128::from);
    let (top, bottom) = match op {
        Op::Add => (a * d + c * b, b * d),
        Op::Subtract => (a * d - c * b, b * d),
        Op::Multiply => (a * c, b * d),
        _ => (a * d * c.signum(), b * c.abs()),
    };
    let (top, bottom) =
        (i64::try_from(top).ok()?, i64::try_from(bottom).ok().filter(|&it| it != 0)?);
    let common = if bottom == 1 { 1 } else { num_integer::gcd(top.checked_abs()?, bottom) };
    Some((top / common, bottom / common))
}

impl Walk<'_> {
    /// How much a player is drawn to a result, if the rules allow it.
    fn weight(&self, op: Op, (top, bottom): Value) -> Option<f64> {
        let rules = &self.puzzle.rules;
        if bottom > 1 && !rules.fractions || top < 0 && !rules.negatives {
            return None;
        }
        let small = (self.comfortable * bottom as f64 / top.unsigned_abs() as f64).min(1.0);
        let is_factor = bottom == 1 && top > 0 && self.target.1 == 1 && self.target.0 % top == 0;
        let factors = [
            (op == Op::Divide, DIVISION),
            (bottom > 1, UNUSUAL),
            (top < 0, UNUSUAL),
            (is_factor, FACTOR),
        ];
        Some(
            factors
                .iter()
                .filter(|it| it.0)
                .fold(small * small * small * small, |all, it| all * it.1),
        )
    }

    /// The chance of reaching the target from these values, which ascend.
    fn chance(&mut self, values: &[Value], budget: &mut Budget) -> Result<f64, OutOfBudget> {
        if values.contains(&self.target)
            && (values.len() == 1 || self.puzzle.rules.uses == Use::Any)
        {
            return Ok(1.0);
        }
        if let Some(&known) = self.known.get(values).filter(|_| values.len() > 2) {
            return Ok(known);
        }
        budget.spend(1)?;
        let (mut all, mut good, mut rest) = (0.0, 0.0, Vec::with_capacity(values.len()));
        for (one, other) in
            (1..values.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
        {
            let (a, b) = (values[one], values[other]);
            let ways = [
                (a, Op::Add, b),
                (a, Op::Multiply, b),
                (a, Op::Subtract, b),
                (a, Op::Divide, b),
                (b, Op::Subtract, a),
                (b, Op::Divide, a),
            ];
            for &(a, op, b) in ways[..if a == b { 4 } else { 6 }]
                .iter()
                .filter(|it| self.puzzle.rules.ops.contains(it.1))
            {
                let Some((value, weight)) =
                    joined(a, op, b).and_then(|it| Some((it, self.weight(op, it)?)))
                else {
                    continue;
                };
                all += weight;
                if values.len() == 2 {
                    good += if value == self.target { weight } else { 0.0 };
                    continue;
                }
                rest.clear();
                rest.extend(
                    (0..values.len()).filter(|&it| it != one && it != other).map(|it| values[it]),
                );
                rest.insert(rest.partition_point(|it| *it < value), value);
                good += weight * self.chance(&rest, budget)?;
            }
        }
        let chance = if good > 0.0 { good / all } else { 0.0 };
        if values.len() > 2 {
            self.known.insert(values.to_vec(), chance);
        }
        Ok(chance)
    }
}

/// The score of a deal with this simplest solution. Where the walk is too long, or cannot reach the
/// target, it is how hard that solution's arithmetic is.
pub(super) fn score(
    puzzle: &Puzzle,
    simplest: &Expr,
    budget: &mut Budget,
) -> Result<u32, OutOfBudget> {
    let cards: Option<Vec<_>> = puzzle.cards.iter().map(Number::small_parts).collect();
    let target = simplest.value().ok().and_then(|it| it.small_parts());
    let Some((mut cards, target)) = cards.zip(target).filter(|it| it.0.len() <= MOST_CARDS) else {
        return Ok(cost::cost(simplest));
    };
    cards.sort_unstable();
    let comfortable = (target.0.unsigned_abs() as f64 / target.1 as f64).max(24.0);
    let chance =
        Walk { puzzle, target, comfortable, known: HashMap::new() }.chance(&cards, budget)?;
    // The bits of a float rise with its logarithm, and are the same on every machine.
    let halvings = (1f64.to_bits().saturating_sub(chance.to_bits()) >> 46) as u32;
    Ok(if chance > 0.0 { halvings } else { 2000 + cost::cost(simplest) })
}
