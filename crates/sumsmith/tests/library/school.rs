//! Pyramids, crossmath, the rest of school arithmetic, and ages.

use sumsmith::registry::{self, Batch, OneThread};
use sumsmith::{Budget, Grade, Status, column, crossmath, pyramid};

fn made(family: &str, options: &[(&str, &str)], count: u64) -> Vec<registry::Made> {
    let (generator, mut all) =
        (registry::family(family).unwrap().maker(options).unwrap(), Vec::new());
    let keep = |made| {
        all.push(made);
        true
    };
    let ending = Batch::new(generator.as_ref(), 1, &OneThread, &Budget::unlimited).take(
        count,
        |made| made,
        keep,
    );
    assert!(ending.is_ok(), "{family} {options:?}: {ending:?}");
    all
}

#[test]
fn every_family_has_puzzles_for_every_age() {
    for family in registry::families() {
        for (age, _) in family.ages() {
            assert_eq!(made(family.name(), &[("age", &age.to_string())], 2).len(), 2);
        }
        assert_eq!(family.ages()[0].0, 7, "{}", family.name());
    }
    assert_eq!(made("sudoku", &[("age", "7")], 1)[0].puzzle.size(), "4x4");
    assert_eq!(made("sudoku", &[("age", "7"), ("size", "9")], 1)[0].puzzle.size(), "9x9");
}

#[test]
fn no_number_of_a_problem_or_its_answer_passes_largest() {
    for operation in ["add", "subtract", "multiply", "divide", "bonds", "tables", "mixed"] {
        for made in made("column", &[("operation", operation), ("largest", "60")], 25) {
            let whole = format!("{} {}", made.puzzle, made.answer());
            let mut numbers =
                whole.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<u64>().ok());
            assert!(numbers.all(|it| it <= 60), "{whole}");
        }
    }
    for made in made("column", &[("operation", "subtract"), ("carries", "one")], 20) {
        let solved =
            column::solve(&made.puzzle.to_string().parse().unwrap(), &mut Budget::unlimited());
        assert_eq!(solved.unwrap().solutions[0].carries(), 1);
    }
}

#[test]
fn divisions_fractions_and_facts_are_read_solved_and_marked() {
    let (family, budget) = (registry::family("column").unwrap(), &Budget::unlimited());
    for (text, right, also_right, wrong) in [
        ("847 ÷ 6", "141 r 1", "141 remainder 1", "141"),
        ("1,224 / 12 =", "102", "102 R 0", "101 r 12"),
        ("1/2 + 5/6", "4/3", "1 1/3", "8/6"),
        ("2½ - 3/4", "7/4", "1¾", "2"),
        ("3/4 of 20", "15", "15/1", "5"),
        ("1/2 / 1/4", "2", "2", "1/8"),
        ("35 + [ ] = 100", "65", "65", "75"),
        ("[] / 6 = 7", "42", "42", "1"),
    ] {
        let puzzle = family.parse(text, &[]).unwrap();
        for method in ["fast", "brute"] {
            assert_eq!(
                family.ask("solve", &*puzzle, &[("method", method)], budget).unwrap().fields()["solution"],
                right
            );
        }
        let passes = |answer| {
            family.ask("check", &*puzzle, &[("answer", answer)], budget).unwrap().fields()["correct"]
                == true
        };
        assert!(passes(right) && passes(also_right) && !passes(wrong), "{text}");
    }
    for bad in
        ["1 / 0", "1/0 + 1/2", "0 x [] = 0", "7 x [] = 43", "1/4 - 1/2", "[] + [] = 4", "6 / 2 = 3"]
    {
        assert!(family.parse(bad, &[]).is_err(), "{bad}");
    }
}

#[test]
fn a_pyramid_is_graded_by_what_it_needs() {
    let budget = &mut Budget::unlimited();
    for (text, grade) in [
        ("_ / _ _ / 1 2 3", Grade::Easy),
        ("9 / 4 _ / 1 _ _", Grade::Medium),
        ("product / 72 / _ _ / 2 _ 4", Grade::Hard),
        ("41 / _ _ / _ _ _ / 3 _ 5 2", Grade::Expert),
    ] {
        assert_eq!(pyramid::grade(&text.parse().unwrap(), budget), Ok(grade), "{text}");
    }
    let mut solve = |text: &str| pyramid::solve(&text.parse().unwrap(), budget);
    assert_eq!(solve("3 x 8\n_ _\n28").status, Status::None);
    assert!(solve("_ / 5 _ / 2 _ _").infinite);
}

#[test]
fn a_crossmath_that_sets_no_bound_is_never_said_to_have_no_solution() {
    let solve = |text: &str| crossmath::solve(&text.parse().unwrap(), &mut Budget::unlimited());
    assert_eq!(solve("_ / _ = 5000").status, Status::Unknown);
    assert_eq!(solve("_ / _ = 5000\nnumbers: 1 to 9000").solutions, [[5000, 1, 5000]]);
    assert_eq!(solve("2,+,_,x,4,=,14").solutions, [[2, 3, 4, 14]]);
    assert_eq!(solve("_ - _ = 3\nbank: 4 4").status, Status::None);
    assert!("1 + 2 3".parse::<crossmath::Puzzle>().is_err());
}
