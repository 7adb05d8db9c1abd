//! Checking, combinations and the census.

use sumsmith::kakuro::{self, Mask, Puzzle};
use sumsmith::{Budget, ErrorKind, Grade};

fn block(width: usize, height: usize) -> Mask {
    Mask::new(width, vec![true; width * height]).unwrap()
}

#[test]
fn check_names_the_rule_and_the_cells() {
    let puzzle: Puzzle = "X 4\\ 11\\\n\\3 . .\n\\12 . .".parse().unwrap();
    let check = |answer| kakuro::check(&puzzle, &puzzle.parse_answer(answer).unwrap()).unwrap();
    assert!(check("12 39").is_correct());
    assert!(check("1. ..").faults.is_empty() && !check("1. ..").is_correct());
    let repeat = &check("2. 2.").faults[0];
    assert_eq!(repeat.rule, "repeat");
    assert_eq!(repeat.text, "2 is repeated in the 4 down from r2c2: at r2c2 and r3c2.");
    assert_eq!(
        check("12 38").faults[0].text,
        "The 11 down from r2c3 adds up to 10, not 11: 2 + 8."
    );
    assert_eq!(
        check("2. ..").faults[0].text,
        "The 4 down from r2c2 needs 2 from 1 empty cell, which no unused digits make."
    );
    let other: Puzzle = "X 5\\ 11\\\n\\3 1 2\n\\13 4 9".parse().unwrap();
    assert_eq!(kakuro::check(&puzzle, &other).unwrap_err().kind(), ErrorKind::BadInput);
    let given: Puzzle = "X X\nX 4".parse().unwrap();
    assert_eq!(
        kakuro::check(&given, &given.parse_answer("5").unwrap()).unwrap().faults[0].rule,
        "given"
    );
}

#[test]
fn base_twelve_has_2036_combinations() {
    let clues = kakuro::clues(12, |digits| digits.len() >= 2).unwrap();
    assert_eq!(clues.iter().map(|clue| clue.combinations.len()).sum::<usize>(), 2036);
}

#[test]
fn twelve_and_four_in_two_cross_at_three() {
    let clues =
        kakuro::clues(10, |digits| digits.len() == 2 && [4, 12].contains(&digits.sum())).unwrap();
    assert_eq!(clues[1].excluded.to_string(), "126");
    assert_eq!(clues[0].forced_crossing(&clues[1]), Some(3));
}

#[test]
fn the_census_of_the_smallest_blocks() {
    let count = |mask| kakuro::census(&mask, 10, &mut Budget::unlimited());
    let two = count(block(2, 2)).unwrap();
    assert_eq!((two.fillings, two.unique.count, two.unique.distinct), (4104, 580, 79));
    assert_eq!(Grade::LADDER.map(|grade| two.grades[&grade].distinct), [62, 17, 0, 0]);
    let three = count(block(3, 3)).unwrap();
    assert_eq!((three.unique.count, three.unique.distinct), (6840, 861));
    assert_eq!(count(block(4, 4)).unwrap_err().kind(), ErrorKind::GaveUp);
}

#[test]
fn the_estimate_agrees_with_the_count() {
    let mask: Mask = "..X\n...\nX..".parse().unwrap();
    let exact = kakuro::census(&mask, 10, &mut Budget::unlimited()).unwrap().unique.count as f64;
    let estimate = kakuro::estimate_census(&mask, 10, 20_000, 1, &mut Budget::unlimited()).unwrap();
    assert!(estimate.standard_error < exact / 10.0, "{estimate:?}");
    assert!(
        (estimate.unique - exact).abs() < 4.0 * estimate.standard_error,
        "{estimate:?} for {exact}"
    );
}
