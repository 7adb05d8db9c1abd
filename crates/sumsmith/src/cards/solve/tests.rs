//! The engine against a plain brute force.

use super::solve;
use crate::cards::cost::step_cost;
use crate::cards::{Expr, Game, Number, Op, Ops, Puzzle, Rules, Use};
use std::collections::BTreeMap;
use sumsmith_core::{Budget, Rng};

/// Each value of whole-number rules, with its fewest cards and then its least cost.
pub(in crate::cards) fn brute(cards: &[i64], rules: &Rules) -> BTreeMap<i64, (usize, u32)> {
    let mut by_mask = vec![BTreeMap::new(); 1 << cards.len()];
    let mut reached = BTreeMap::new();
    for mask in 1..by_mask.len() {
        let (size, mut costs) = (mask.count_ones() as usize, BTreeMap::<i64, u32>::new());
        if size == 1 {
            costs.insert(cards[mask.ilog2() as usize], 0);
        }
        for left in (1..mask).filter(|left| left & mask == *left) {
            for (&a, a_cost) in &by_mask[left] {
                for (&b, b_cost) in &by_mask[mask ^ left] {
                    for op in rules.ops.iter() {
                        let value: i64 = match op {
                            Op::Add if a >= b => a + b,
                            Op::Subtract => a - b,
                            Op::Multiply if a >= b => a * b,
                            Op::Divide if b != 0 && a % b == 0 => a / b,
                            _ => continue,
                        };
                        if rules.allows(&value.into()) {
                            let cost = a_cost + b_cost + step_cost(a, op, b);
                            let least = costs.entry(value).or_insert(cost);
                            *least = cost.min(*least);
                        }
                    }
                }
            }
        }
        if is_right_count(size, cards.len(), rules) {
            for (&value, &cost) in &costs {
                let least = reached.entry(value).or_insert((size, cost));
                *least = (size, cost).min(*least);
            }
        }
        by_mask[mask] = costs;
    }
    reached
}

fn is_right_count(used: usize, held: usize, rules: &Rules) -> bool {
    match rules.uses {
        Use::Any => true,
        Use::All => used == held,
        Use::Exactly(count) => used == usize::from(count),
    }
}

/// Whole-number rules with every switch thrown at random.
pub(in crate::cards) fn random_rules(cards: usize, rng: &mut Rng) -> Rules {
    let mut rules = Rules::of([Game::Countdown, Game::Krypto][rng.index(2)]);
    rules.uses = [Use::Any, Use::All, Use::Exactly(1 + rng.index(cards) as u8)][rng.index(3)];
    if rng.chance(1, 2) {
        rules.ops = Ops(1 + rng.below(15) as u8);
    }
    rules.largest = rng.chance(1, 4).then(|| rng.below(60).into());
    rules.negatives = rules.ops == Ops::BASIC && rng.chance(1, 5);
    rules
}

fn puzzle(cards: &[i64], target: i64, rules: Rules) -> Puzzle {
    Puzzle::new(cards.iter().map(|&card| card.into()).collect(), Some(target.into()), rules)
        .unwrap()
}

/// The value, cards used and cost of an expression, which must keep the rules.
fn judge(expression: &Expr, puzzle: &Puzzle) -> (i64, (usize, u32)) {
    fn cost(expression: &Expr, rules: &Rules) -> u32 {
        let Expr::Step(left, op, right) = expression else { return 0 };
        assert!(rules.ops.contains(*op) && rules.allows(&expression.value().unwrap()));
        let value = |side: &Expr| side.value().unwrap().to_i64().unwrap_or(0);
        cost(left, rules) + cost(right, rules) + step_cost(value(left), *op, value(right))
    }
    let (used, mut held) = (expression.cards(), puzzle.cards.clone());
    assert!(is_right_count(used.len(), held.len(), &puzzle.rules));
    for &card in &used {
        held.remove(held.iter().position(|held| held == card).expect("a card that is held"));
    }
    let value = expression.value().unwrap().to_i64().unwrap();
    (value, (used.len(), cost(expression, &puzzle.rules)))
}

#[test]
fn agrees_with_brute_force_under_every_switch() {
    let mut rng = Rng::new(3);
    for round in 0..900 {
        let size = if round % 100 == 0 { 6 } else { 1 + rng.index(5) };
        let most = [4, 11, 101][rng.index(3)];
        let cards: Vec<i64> = (0..size).map(|_| rng.below(most).into()).collect();
        let rules = random_rules(size, &mut rng);
        let reached = brute(&cards, &rules);
        for most in [1, 4, 30, 30, 200, 1000, 20_000] {
            let target = rng.below(most).into();
            let puzzle = puzzle(&cards, target, rules);
            let mut expected: Vec<_> = match reached.get_key_value(&target) {
                Some(hit) => vec![hit],
                None => {
                    let below = reached.range(..target).next_back();
                    below.into_iter().chain(reached.range(target..).next()).collect()
                }
            };
            expected.sort_by_key(|&(value, (size, _))| ((value - target).abs(), size));
            let Some(solved) = super::solve_whole(&puzzle, &mut Budget::unlimited()) else {
                assert!(rules.negatives, "{puzzle:?}");
                continue;
            };
            assert_eq!(solved.solvable, Some(reached.contains_key(&target)), "{puzzle:?}");
            let distance = expected.first().map(|(value, _)| (*value - target).abs().into());
            assert_eq!(solved.distance, distance, "{puzzle:?}");
            assert_eq!(solved.solutions.len(), expected.len(), "{puzzle:?}");
            for (solution, (&value, &(size, cost))) in solved.solutions.iter().zip(expected) {
                let found = judge(solution, &puzzle);
                assert_eq!((found.0, found.1.0), (value, size), "{puzzle:?}");
                // Only one value is tried beside a zero, and no negative one on the way.
                let is_all_weighed = !rules.negatives && !rules.allows_zero();
                assert!(found.1.1 == cost || !is_all_weighed, "{puzzle:?}");
            }
        }
    }
}

#[test]
fn large_hands_are_solved_or_stop_with_their_budget() {
    let cards = [100, 75, 50, 25, 10, 9, 8, 7, 3, 2];
    for size in 7..=10 {
        let puzzle = puzzle(&cards[..size], 17, Rules::of(Game::Krypto));
        let solved = solve(&puzzle, &mut Budget::unlimited()).unwrap();
        assert_eq!(judge(&solved.solutions[0], &puzzle).0, 17);
    }
    let mut budget = Budget::nodes(300_000);
    let far = puzzle(&cards, 987_654_323, Rules::of(Game::Countdown));
    assert_eq!(solve(&far, &mut budget).unwrap().solvable, None);
    assert!(budget.spent() < 310_000);
}

#[test]
fn values_past_a_machine_integer_are_exact() {
    let big = 4_000_000_000;
    let solved =
        solve(&puzzle(&[big, big, big, big], 1, Rules::of(Game::Krypto)), &mut Budget::unlimited());
    assert_eq!(solved.unwrap().solutions[0].value(), Ok(Number::from(1)));
}
