//! Column arithmetic, held to big integers and to brute force.

use dashu_int::IBig;
use sumsmith::column::{self, Carries, Method, Operation, Options, Puzzle, Slip, Solved};
use sumsmith::registry::AnyPuzzle;
use sumsmith::{Budget, ErrorKind, Grade, Status};
use sumsmith_core::Rng;

fn solved(text: &str, method: Method) -> Solved {
    column::solve_by(&text.parse().unwrap(), method, &mut Budget::unlimited()).unwrap()
}

fn answer(text: &str) -> String {
    solved(text, Method::Fast).solutions[0].answer().plain()
}

fn written(value: &IBig, decimals: usize) -> String {
    let text = value.to_string();
    let digits = format!("{:0>1$}", text.trim_start_matches('-'), decimals + 1);
    let (whole, fraction) = digits.split_at(digits.len() - decimals);
    let sign = if text.starts_with('-') { "-" } else { "" };
    format!("{sign}{whole}{}{fraction}", if decimals > 0 { "." } else { "" })
}

/// A problem that is rich in 0s and 9s, with its value and decimal places.
fn random_problem(rng: &mut Rng, longest: u32) -> (String, IBig, usize) {
    let sign = [" + ", " - ", " * "][rng.index(3)];
    let count = if sign == " + " && longest > 3 { 2 + rng.below(12) } else { 2 };
    let numbers: Vec<(IBig, usize)> = (0..count)
        .map(|_| {
            let digits = (0..=rng.below(longest))
                .map(|_| [0, 9, rng.below(10), rng.below(10)][rng.index(4)]);
            (digits.fold(IBig::ZERO, |sum, digit| sum * 10 + digit), rng.index(6).saturating_sub(3))
        })
        .collect();
    let most = numbers.iter().map(|it| it.1).max().unwrap();
    let scaled: Vec<_> =
        numbers.iter().map(|(it, own)| it * IBig::from(10).pow(most - own)).collect();
    let text = numbers.iter().map(|(it, own)| written(it, *own)).collect::<Vec<_>>().join(sign);
    match sign {
        " + " => (text, scaled.iter().sum(), most),
        " - " => (text, &scaled[0] - &scaled[1], most),
        _ => (text, &numbers[0].0 * &numbers[1].0, numbers[0].1 + numbers[1].1),
    }
}

#[test]
fn solve_check_explain_and_the_board_agree_with_big_integers() {
    let (rng, budget) = (&mut Rng::new(1), &mut Budget::unlimited());
    for round in 0..1500 {
        let (text, value, decimals) = random_problem(rng, [3, 12, 40][round % 3]);
        let (puzzle, right) = (text.parse::<Puzzle>().unwrap(), written(&value, decimals));
        assert_eq!(answer(&text), right, "{text}");
        assert_eq!(solved(&text, Method::Digits).solutions, solved(&text, Method::Fast).solutions);
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
        assert_eq!(column::check(&puzzle, &right).unwrap().fault, None, "{text}");
        let wrong = written(&(&value + IBig::from(10).pow(rng.index(45))), decimals);
        assert!(column::check(&puzzle, &wrong).unwrap().fault.is_some(), "{text} = {wrong}");

        let steps = column::explain(&puzzle, budget).unwrap();
        let Some(board) = puzzle.board(budget).unwrap() else { continue };
        let marks = steps.iter().flat_map(|step| &step.places);
        assert!(
            marks.clone().all(|it| board.cells.iter().any(|cell| cell.name == it.cell)),
            "{text}"
        );
        let entries = marks.map(|mark| (mark.cell.clone(), mark.value.clone())).collect();
        let (family, asked) =
            (sumsmith::registry::family("column").unwrap(), (Some(&entries), Budget::unlimited()));
        let checked =
            crate::verbs::answer(family, "check", Some(&puzzle), &serde_json::Value::Null, asked);
        assert_eq!(checked.unwrap().fields()["correct"], true, "{text}");
    }
}

#[test]
fn missing_digits_are_those_that_brute_force_finds() {
    let (rng, mut seen) = (&mut Rng::new(2), Vec::new());
    for _ in 0..900 {
        let (text, value, decimals) = random_problem(rng, 3);
        let result = written(&(value + rng.below(8) / 7), decimals).replace('-', "");
        let mut text = format!("{text} = {result}").into_bytes();
        for _ in 0..5 {
            let at = rng.index(text.len());
            text[at] = if text[at].is_ascii_digit() { b'?' } else { text[at] };
        }
        let text = String::from_utf8(text).unwrap();
        let [fast, digits, brute] =
            [Method::Fast, Method::Digits, Method::Brute].map(|it| solved(&text, it));
        assert_eq!((fast.status, &fast.solutions), (brute.status, &digits.solutions), "{text}");
        if fast.status == Status::Unique {
            assert_eq!(fast.solutions, brute.solutions, "{text}");
            column::explain(&text.parse().unwrap(), &mut Budget::unlimited()).unwrap();
        }
        for working in fast.solutions.iter().filter(|_| !text.ends_with("= ?")) {
            let checked = column::check(&text.parse().unwrap(), &working.equation()).unwrap();
            assert_eq!(checked.fault, None, "{text}");
        }
        seen.push(fast.status);
    }
    assert!([Status::None, Status::Unique, Status::Multiple].iter().all(|it| seen.contains(it)));
}

#[test]
fn a_carry_runs_through_a_million_digits() {
    assert_eq!(
        answer(&format!("{} + 1", "9".repeat(1_000_000))),
        format!("1{}", "0".repeat(1_000_000))
    );
}

#[test]
fn each_method_says_what_it_tried_and_heeds_its_budget() {
    let tried =
        [Method::Fast, Method::Digits, Method::Brute].map(|it| solved("5,702 + 6,433", it).tried);
    assert_eq!(tried, ["5", "17", "12136"]);
    let counted = solved("5,702,819,764,713 + 6,433,694,588,018", Method::Brute);
    assert_eq!((counted.tried.as_str(), counted.was_run), ("12136514352732", false));
    for method in [Method::Fast, Method::Digits, Method::Brute] {
        let stopped =
            column::solve_by(&"5,702 + 6,433".parse().unwrap(), method, &mut Budget::nodes(2));
        assert_eq!(stopped.unwrap_err().kind(), ErrorKind::OutOfBudget);
    }
}

#[test]
fn check_names_the_first_wrong_column_and_its_cause() {
    for (text, answer, column, slip) in [
        ("58 + 67", "115", Some(2), Slip::DroppedCarry),
        ("58 + 67", "25", Some(3), Slip::DroppedCarry),
        ("58 + 67", "?26", Some(1), Slip::WrongDigit),
        ("47 x 3", "121", Some(2), Slip::DroppedCarry),
        ("52 - 17", "45", Some(2), Slip::DroppedBorrow),
        ("53 - 17", "44", Some(1), Slip::SmallerFromLarger),
        ("17 - 52", "35", None, Slip::Sign),
        ("1.5 x 1.5", "22.5", None, Slip::Point),
        ("1 + 1", "2.01", None, Slip::Point),
        ("4?7 + 38? = ?43", "467 + 386 = 843", Some(2), Slip::DroppedCarry),
        ("4?7 + 38? = ?43", "456 + 387 = 843", None, Slip::ChangedPuzzle),
    ] {
        let fault = column::check(&text.parse().unwrap(), answer).unwrap().fault.unwrap();
        assert_eq!((fault.column, fault.slip), (column, slip), "{text}: {answer}");
    }
}

#[test]
fn numbers_are_read_as_people_write_them_or_refused() {
    assert_eq!(answer("\u{feff}1 000 + 1'000 +\r\n1,00,000 + .5 = ?"), "102000.5");
    assert_eq!(answer("007 − 10 ="), "-3");
    let long = format!("{} x 2", "1".repeat(1001));
    for bad in [
        "",
        "5",
        "5 = 5",
        "1,5 + 2",
        "0,500 + 1",
        "1 + 2 - 3",
        "6 / 2",
        "-1 + 2",
        "? + 1",
        "1 + 1 = 2.5",
        &long,
    ] {
        assert_eq!(bad.parse::<Puzzle>().unwrap_err().kind(), ErrorKind::BadInput, "{bad}");
    }
}

#[test]
fn generated_problems_keep_to_their_options() {
    let budget = &mut Budget::unlimited();
    for (operation, most) in
        [(Operation::Add, 6), (Operation::Subtract, 5), (Operation::Multiply, 6)]
    {
        let options = Options::default().operation(operation).digits(6);
        let short = if operation == Operation::Multiply {
            options.clone().multiplier_digits(1)
        } else {
            options.clone()
        };
        for seed in 0..10 {
            for (carries, range) in
                [(Carries::None, 0..=0), (Carries::Some, 1..=most - 1), (Carries::All, most..=most)]
            {
                let made = column::generate(&short.clone().carries(carries), seed, budget).unwrap();
                assert!(range.contains(&made.solution.carries()), "{}", made.puzzle);
            }
            for grade in Grade::LADDER {
                let made = column::generate(
                    &options.clone().grade(grade).decimals(1).missing(3),
                    seed,
                    budget,
                )
                .unwrap();
                let text = made.puzzle.to_string();
                assert_eq!((made.solution.grade(), text.matches('?').count()), (grade, 3));
                assert_eq!(solved(&text, Method::Brute).solutions, [made.solution]);
            }
        }
    }
    let crowd = Options::default().addends(9).carries(Carries::None);
    assert_eq!(column::generate(&crowd, 1, budget).unwrap().solution.carries(), 0);
}

#[test]
fn hiding_many_digits_of_a_long_product_ends_by_itself() {
    let options = Options::default().operation(Operation::Multiply).digits(16);
    let options = options.multiplier_digits(16).missing(32);
    let made = column::generate(&options, 1, &mut Budget::nodes(3_000_000));
    assert_ne!(made.err().map(|error| error.kind()), Some(ErrorKind::OutOfBudget));
}
