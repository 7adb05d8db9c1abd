use super::*;
use crate::cards::general::tests::{any_puzzle, puzzle};
use crate::cards::{Game, Rules, brute, values};
use sumsmith_core::Rng;

const FREE: Rules = Rules::of(Game::TwentyFour);

/// Cards this far apart have no relation, so their formulas have different values.
#[test]
fn unrelated_cards_have_one_formula_for_each_value() {
    let cards = [1_009, 70_001, 5_300_003, 410_000_017, 33_000_000_019];
    for (held, formulas) in (1..).zip([1, 6, 68, 1170, 27_142]) {
        let (hand, mut shapes) = (puzzle(&cards[..held], 0, FREE), HashSet::new());
        brute::each(&hand, &mut Budget::unlimited(), |term| {
            shapes.insert(Shape::of(&term.expr()));
            0
        });
        assert_eq!(shapes.len(), formulas);
        assert_eq!(values(&hand, &mut Budget::unlimited()).values.len(), formulas);
    }
}

#[test]
fn known_hands_have_their_known_counts() {
    let counts = |cards: &[i64], target| {
        let counted = count(&puzzle(cards, target, FREE), &mut Budget::unlimited()).unwrap();
        (counted.expressions, counted.hits, counted.distinct.unwrap())
    };
    assert_eq!(counts(&[8, 6, 3], 4), (192, 8, 1));
    assert_eq!(counts(&[8, 6, 3], 22), (192, 0, 0));
    assert_eq!(counts(&[3, 3, 8, 8], 24), (7680, 4, 1));
}

#[test]
fn counts_and_formulas_agree_with_brute_force() {
    let mut rng = Rng::new(5);
    let five = puzzle(&[2, 2, 3, 3, 6], 6, Rules { uses: Use::Any, ..FREE });
    for puzzle in (0..600).map(|_| any_puzzle(&mut rng)).chain([five]) {
        let (hits, run) = brute::hits(&puzzle, &mut Budget::unlimited()).unwrap();
        let counted = count(&puzzle, &mut Budget::unlimited()).unwrap();
        let plain = (run.tried.into(), hits.len() as u128);
        assert_eq!((counted.expressions, counted.hits), plain, "{puzzle:?}");
        let (plain, fast) = (distinct(hits), solve_all(&puzzle, &mut Budget::unlimited()).unwrap());
        assert_eq!(counted.distinct, Some(plain.len() as u64), "{puzzle:?}");
        let ranked = |solutions: &[Expr]| -> HashSet<_> {
            solutions.iter().map(|expr| (Shape::of(expr), cost(expr))).collect()
        };
        assert_eq!(ranked(&fast.solutions), ranked(&plain), "{puzzle:?}");
    }
}
