use super::*;
use crate::cards::{Game, Op, Ops, Rules, Use, brute, solve_brute, solve_random};
use std::collections::BTreeMap;
use sumsmith_core::Rng;

pub(in crate::cards) fn puzzle(cards: &[i64], target: i64, rules: Rules) -> Puzzle {
    Puzzle::new(cards.iter().map(|&card| card.into()).collect(), Some(target.into()), rules)
        .unwrap()
}

/// A small puzzle with every rule switch thrown at random.
pub(in crate::cards) fn any_puzzle(rng: &mut Rng) -> Puzzle {
    let mut rules = Rules::of([Game::Countdown, Game::Krypto, Game::TwentyFour][rng.index(3)]);
    rules.fractions ^= rng.chance(1, 4);
    rules.negatives ^= rng.chance(1, 4);
    rules.largest = rng.chance(1, 4).then(|| rng.below(40).into());
    let rare = [Op::Power, Op::Root].into_iter().filter(|_| rng.chance(1, 3)).collect::<Ops>();
    rules.ops = Ops::BASIC.iter().filter(|_| rng.chance(5, 6)).chain(rare.iter()).collect();
    rules.required = rules.ops.iter().filter(|_| rng.chance(1, 8)).collect();
    rules.irrationals = rare != Ops::NONE && rng.chance(1, 4);
    let most = if rules.irrationals || rare.contains(Op::Root) { 3 } else { 4 };
    let held = most - rng.index(3) * usize::from(rng.chance(1, 3));
    rules.uses = [Use::Any, Use::All, Use::Exactly(1 + rng.index(held) as u8)][rng.index(3)];
    let mut number = |below: u32| {
        let over = Number::from(rng.below(below) as i32 - i32::from(rng.chance(1, 10)) * 2);
        over.apply(Op::Divide, &(1 + i32::from(rng.chance(1, 20))).into()).unwrap()
    };
    let cards = (0..held).map(|_| number(7)).collect();
    let target = number(5).apply(Op::Multiply, &number(7)).unwrap();
    Puzzle::new(cards, Some(target), rules).unwrap()
}

fn ranks(solved: &Solved) -> Vec<(Number, usize, u32)> {
    let rank = |expr: &Expr| (expr.value().unwrap(), expr.cards().len(), cost(expr));
    solved.solutions.iter().map(rank).collect()
}

#[test]
fn solutions_and_misses_agree_with_brute_force() {
    let mut rng = Rng::new(3);
    for _ in 0..600 {
        let puzzle = any_puzzle(&mut rng);
        let fast = solve(&puzzle, &mut Budget::unlimited());
        let (plain, _) = solve_brute(&puzzle, &mut Budget::unlimited()).unwrap();
        assert_eq!((ranks(&fast), &fast.distance), (ranks(&plain), &plain.distance), "{puzzle:?}");
        // Working backwards can rule out a power that is too long to work out.
        assert!(fast.solvable == plain.solvable || plain.solvable.is_none(), "{puzzle:?}");
        assert!(fast.solvable.is_some() || fast.bound.is_some());
    }
}

#[test]
fn values_agree_with_brute_force() {
    let mut rng = Rng::new(4);
    for _ in 0..300 {
        let (puzzle, mut plain) = (any_puzzle(&mut rng), BTreeMap::new());
        let run = brute::each(&puzzle, &mut Budget::unlimited(), |term| {
            if let Some(value) = term.allowed(&puzzle) {
                plain.entry(value.clone()).or_insert(term.used);
            }
            0
        });
        let fast = values(&puzzle, &mut Budget::unlimited());
        assert_eq!(fast.values, Vec::from_iter(plain), "{puzzle:?}");
        assert_eq!(fast.complete, run.is_complete(), "{puzzle:?}");
    }
}

#[test]
fn larger_hands_reach_just_their_values() {
    let mut rules = Rules::of(Game::Krypto);
    rules.required = Ops::NONE.with(Op::Divide);
    for cards in [&[0, 2, 2, 7, 19][..], &[0, 1, 1, 3, 3, 11]] {
        let reached = values(&puzzle(cards, 0, rules), &mut Budget::unlimited()).values;
        for target in 0..60 {
            let solved = solve(&puzzle(cards, target, rules), &mut Budget::unlimited());
            let gaps = reached.iter().map(|(value, _)| distance(value, &target.into()));
            assert_eq!(solved.distance, gaps.min(), "{cards:?} to {target}");
        }
    }
}

#[test]
fn eight_six_three_reaches_its_known_values() {
    let hand = puzzle(&[8, 6, 3], 0, Rules::of(Game::TwentyFour));
    let all = values(&hand, &mut Budget::unlimited()).values;
    let whole: Vec<i64> = all.iter().filter_map(|(value, _)| value.to_i64()).collect();
    assert_eq!((all.len(), whole.len()), (63, 27));
    assert_eq!(whole[9..], [1, 4, 5, 6, 10, 11, 16, 17, 18, 24, 26, 30, 42, 45, 51, 66, 72, 144]);
}

#[test]
fn a_limit_is_never_taken_for_a_proof() {
    let mut rules = Rules::of(Game::Krypto);
    rules.ops = rules.ops.with(Op::Power);
    let tower = solve(&puzzle(&[9, 9, 9, 9, 9], 12_345, rules), &mut Budget::unlimited());
    assert_eq!((tower.solvable, tower.bound.is_some()), (None, true));
    rules.largest = Some(20_000);
    let capped = solve(&puzzle(&[9, 9, 9, 9, 9], 12_345, rules), &mut Budget::unlimited());
    assert_eq!((capped.solvable, capped.bound), (Some(false), None));
    let hard = puzzle(&[3, 3, 8, 8], 24, Rules::of(Game::TwentyFour));
    assert_eq!(solve(&hard, &mut Budget::nodes(3)).solvable, None);
}

#[test]
fn random_search_finds_easy_targets_and_proves_nothing() {
    let random = |target| {
        let puzzle = puzzle(&[8, 6, 3], target, Rules::of(Game::Krypto));
        solve_random(&puzzle, 2000, 7, &mut Budget::unlimited()).unwrap()
    };
    let ((hit, early), (miss, tried)) = (random(4), random(22));
    assert_eq!((hit.solutions[0].value(), early < 2000), (Ok(4.into()), true));
    assert_eq!((miss.solvable, miss.distance, tried), (None, Some(2.into()), 2000));
}
