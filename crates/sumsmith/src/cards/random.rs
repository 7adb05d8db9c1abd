//! Shuffle and try: the popular search that can miss.

use super::brute::Closest;
use super::{Expr, Number, Op, Puzzle, Rules, Solved, Use};
use sumsmith_core::{Budget, Result, Rng};

/// Tries up to `tries` random expressions, stops at the first solution, and tells how many it
/// tried. A miss proves nothing, so `solvable` is never `Some(false)`, and the misses are only the
/// nearest that it saw. It is an error if the puzzle has no target.
pub fn solve_random(
    puzzle: &Puzzle,
    tries: u64,
    seed: u64,
    budget: &mut Budget,
) -> Result<(Solved, u64)> {
    let (target, rules) = (puzzle.needed_target()?, puzzle.rules());
    let joins = rules.ops.iter().filter(|&op| op != Op::Root).collect();
    let mut dice = Dice { rng: Rng::new(seed), rules, joins };
    let (mut cards, mut closest, mut tried) = (puzzle.cards().to_vec(), Closest::new(target), 0);
    while tried < tries && budget.spend(cards.len() as u64).is_ok() {
        tried += 1;
        dice.rng.shuffle(&mut cards);
        let used = match rules.uses {
            Use::Any => 1 + dice.rng.index(cards.len()),
            Use::All => cards.len(),
            Use::Exactly(count) => count.into(),
        };
        if let Some((expr, value)) = dice.expression(&cards[..used])
            && rules.required.0 & !expr.ops().0 == 0
        {
            closest.offer(&value, used, || expr);
            if value == *target {
                break;
            }
        }
    }
    Ok((closest.solved(), tried))
}

struct Dice<'a> {
    rng: Rng,
    rules: &'a Rules,
    joins: Vec<Op>,
}

impl Dice<'_> {
    /// Random brackets and operators for cards in this order, unless a step breaks the rules.
    fn expression(&mut self, cards: &[Number]) -> Option<(Expr, Number)> {
        let (expr, value) = if let [card] = cards {
            (Expr::Card(card.clone()), card.clone())
        } else {
            let (left, right) = cards.split_at(1 + self.rng.index(cards.len() - 1));
            let ((left, a), (right, b)) = (self.expression(left)?, self.expression(right)?);
            let op = *self.joins.get(self.rng.index(self.joins.len()))?;
            let value = a.apply(op, &b).ok().filter(|value| self.rules.allows(value))?;
            (Expr::step(left, op, right), value)
        };
        if self.rules.ops.contains(Op::Root)
            && self.rng.chance(1, 4)
            && let Some(root) = value.sqrt().ok().filter(|root| self.rules.allows(root))
        {
            return Some((Expr::Root(Box::new(expr)), root));
        }
        Some((expr, value))
    }
}
