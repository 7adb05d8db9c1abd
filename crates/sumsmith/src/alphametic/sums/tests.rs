use super::*;
use crate::alphametic::puzzle::Word;
use sumsmith_core::Rng;

fn usual(puzzle: &Puzzle) -> Vec<u64> {
    let all = (1 << puzzle.rules.base) - 1;
    (0..puzzle.letters.len()).map(|letter| all & !(puzzle.nonzero() >> letter & 1)).collect()
}

fn enumerate(puzzle: &Puzzle, allowed: &[u64], digits: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let base = puzzle.rules.base;
    let Some(choices) = allowed.get(digits.len()) else {
        let value =
            |word: &&Word| word.iter().fold(UBig::ZERO, |n, it| n * base + it.digit(digits));
        let holds = |equation: &Equation| {
            let sides = equation.as_sum().unwrap().map(|it| it.iter().map(value).sum::<UBig>());
            sides[0] == sides[1]
        };
        return found.extend(puzzle.equations.iter().all(holds).then(|| digits.clone()));
    };
    for digit in (0..base).filter(|digit| choices >> digit & 1 == 1) {
        if !digits.contains(&digit) {
            digits.push(digit);
            enumerate(puzzle, allowed, digits, found);
            digits.pop();
        }
    }
}

fn random_puzzle(rng: &mut Rng) -> Option<Puzzle> {
    let (base, letters) = [(2, 2), (3, 3), (5, 5), (6, 5), (10, 4), (36, 2)][rng.index(6)];
    // Repeating every word keeps the solutions that need no last carry, in numbers far too long.
    let repeats = [1, 1, 1, 40][rng.index(4)];
    let word = |rng: &mut Rng| {
        let symbol = |rng: &mut Rng| match rng.chance(1, 8) {
            true => char::from(b'0' + rng.below(base.min(10)) as u8),
            false => char::from(b'A' + rng.below(letters) as u8),
        };
        (0..=rng.below(2)).map(|_| symbol(rng)).collect::<String>().repeat(repeats)
    };
    let side = |rng: &mut Rng| {
        let sign = |rng: &mut Rng| if rng.chance(1, 4) { " - " } else { " + " };
        (0..rng.below(3)).fold(word(rng), |side, _| side + sign(rng) + &word(rng))
    };
    let equations = (0..=rng.below(3) / 2).map(|_| format!("{} = {}; ", side(rng), side(rng)));
    format!("{}base {base}", equations.collect::<String>()).parse().ok()
}

#[test]
fn the_solutions_are_those_of_a_plain_enumeration() {
    let (mut rng, mut solvable) = (Rng::new(1), 0);
    for _ in 0..2000 {
        let Some(puzzle) = random_puzzle(&mut rng) else { continue };
        let mut allowed = usual(&puzzle);
        if rng.chance(1, 3) {
            allowed.iter_mut().for_each(|set| *set &= rng.bits() | rng.bits());
        }
        let (mut expected, mut found) = (Vec::new(), Vec::new());
        enumerate(&puzzle, &allowed, &mut Vec::new(), &mut expected);
        let mut keep = |digits: &[u8]| {
            found.push(digits.to_vec());
            true
        };
        search(&puzzle, &allowed, &mut Budget::unlimited(), &mut keep).unwrap();
        found.sort();
        assert_eq!(found, expected, "{puzzle}");
        let counted = count(&puzzle, &allowed, &mut Budget::unlimited());
        assert_eq!(counted, (expected.len().into(), true), "{puzzle}");
        solvable += usize::from(!expected.is_empty());
    }
    assert!(solvable > 200, "{solvable}");
}

#[test]
fn a_crowd_of_letters_has_the_solutions_of_a_plain_enumeration() {
    let (mut rng, mut solvable) = (Rng::new(2), 0);
    for _ in 0..25 {
        let mut word =
            |length| String::from_iter((0..length).map(|_| char::from(b'A' + rng.below(8) as u8)));
        let words = [3, 3, 3, 2, 3, 4, 3].map(&mut word);
        let text = format!("{} = {}; base 8", words[..5].join(" + "), words[5..].join(" + "));
        let (puzzle, mut expected) = (text.parse().unwrap(), Vec::new());
        enumerate(&puzzle, &usual(&puzzle), &mut Vec::new(), &mut expected);
        let counted = count(&puzzle, &usual(&puzzle), &mut Budget::unlimited());
        assert_eq!(counted, (expected.len().into(), true), "{text}");
        solvable += usize::from(!expected.is_empty());
    }
    assert!(solvable > 10, "{solvable}");
}

#[test]
fn letters_that_cancel_are_counted_without_a_search() {
    let word: String = ('A'..='Z').collect();
    let puzzle: Puzzle = format!("{word} = {word}; base 36").parse().unwrap();
    let ways = (11..=35u8).map(UBig::from).product::<UBig>() * 35u8;
    assert_eq!(count(&puzzle, &usual(&puzzle), &mut Budget::nodes(10)), (ways, true));
}

#[test]
fn a_count_that_is_cut_short_says_so() {
    let puzzle: Puzzle = "ABC + DEF = GHIJ".parse().unwrap();
    assert_eq!(count(&puzzle, &usual(&puzzle), &mut Budget::unlimited()), (96u8.into(), true));
    assert!(!count(&puzzle, &usual(&puzzle), &mut Budget::nodes(20)).1);
}
