//! "No solution" is never owed to a rule that the puzzle did not state.

use crate::verbs::ask;
use serde_json::{Value, json};
use sumsmith::{Budget, magic};
use sumsmith_core::Rng;

fn solve(family: &str, text: &str) -> Value {
    ask(family, "solve", text, json!({})).unwrap()
}

fn check(text: &str, answer: &str) -> Value {
    ask("magic", "check", text, json!({"answer": answer})).unwrap()
}

#[test]
fn a_magic_square_that_one_to_nine_do_not_fit_is_solved_by_its_sums() {
    for (text, solution) in [
        ("total: 18\n5 . 3\n. 6 .\n. . 7", "5 10 3\n4 6 8\n9 2 7"),
        ("5 . 3\n. 6 .\n. . .", "5 10 3\n4 6 8\n9 2 7"),
        ("total: 36\n15 . 13\n. 12 .\n. . .", "15 8 13\n10 12 14\n11 16 9"),
        ("total: 16\n5 . 3\n. . .\n. . .", "5 8 3\n10/3 16/3 22/3\n23/3 8/3 17/3"),
        ("0.5 . 0.3\n. 0.6 .\n. . .", "0.5 1 0.3\n0.4 0.6 0.8\n0.9 0.2 0.7"),
    ] {
        let solved = solve("magic", text);
        assert_eq!([&solved["status"], &solved["solution"]], ["unique", solution]);
        assert!(solved["reason"].as_str().unwrap().contains("by its sums"));
        assert_eq!(check(text, solution)["correct"], true);
        assert_eq!(check(text, &solution.replace("\n", "1\n"))["correct"], false);
        assert_eq!(ask("magic", "count", text, json!({})).unwrap()["count"], "1");
        assert_eq!(ask("magic", "explain", text, json!({})).unwrap()["finished"], true);
        let puzzle: magic::Puzzle = text.parse().unwrap();
        assert_eq!(magic::Puzzle::from_code(&puzzle.code()).unwrap(), puzzle);
        assert_eq!(puzzle.to_string().parse::<magic::Puzzle>().unwrap(), puzzle);
    }
    assert_eq!(solve("magic", "4 3 .\n. . .\n. . .")["solution"], "4 3 8\n9 5 1\n2 7 6");
    assert_eq!(solve("magic", "numbers: 1 to 9\n5 . 3\n. 6 .\n. . 7")["status"], "none");
}

#[test]
fn sums_may_leave_a_magic_square_no_solution_or_no_end_of_them() {
    for (text, reason) in [
        ("total: 19\n5 . 3\n. 6 .\n. . 7", "no numbers at all give every line 19"),
        ("20 . .\n. 20 .\n. . .", "r1c1 and r2c2 would be the same"),
    ] {
        let solved = solve("magic", text);
        assert_eq!(solved["status"], "none");
        assert!(solved["reason"].as_str().unwrap().contains(reason), "{solved}");
    }
    for text in ["40 . .\n. . .\n. . .", "order: 3\ntotal: 16", "order: 5\ntotal: 100"] {
        let solved = solve("magic", text);
        assert_eq!(solved["status"], "multiple");
        for solution in solved["solutions"].as_array().unwrap() {
            assert_eq!(check(text, solution.as_str().unwrap())["correct"], true, "{solution}");
        }
        assert_eq!(ask("magic", "count", text, json!({})).unwrap()["count"], "infinite");
    }
    assert_eq!(
        check("40 . .\n. . .\n. . .", "40 39.5 42\n42.5 40.5 38.5\n39 41.5 41")["correct"],
        true
    );
}

#[test]
fn solving_by_sums_agrees_with_brute_force_over_a_wide_range() {
    let (rng, mut statuses) = (&mut Rng::new(1), std::collections::BTreeSet::new());
    for _ in 0..60 {
        let mut cells = vec![".".to_owned(); 9];
        let centre = 20 + rng.below(3);
        cells[4] = centre.to_string();
        for _ in 0..2 + rng.below(2) {
            cells[[0, 2, 6, 8][rng.index(4)]] = (centre - 3 + rng.below(7)).to_string();
        }
        let rows = Vec::from_iter(cells.chunks(3).map(|row| row.join(" "))).join("\n");
        let puzzle = rows.parse().unwrap();
        let by_sums = magic::solve(&puzzle, &mut Budget::unlimited()).solutions;
        let listed = format!("numbers: 12 to 30\ntotal: {}\n{rows}", 3 * centre);
        let brute = ask("magic", "solve", &listed, json!({"method": "brute"})).unwrap();
        assert_eq!(solve("magic", &rows)["status"], brute["status"], "{rows}");
        if brute["status"] == "unique" {
            assert_eq!(json!([magic::written(&puzzle, &by_sums[0])]), brute["solutions"]);
        }
        statuses.insert(brute["status"].to_string());
    }
    assert_eq!(statuses.len(), 3);
}

#[test]
fn a_yohaku_with_no_rule_takes_the_numbers_that_it_needs() {
    for (text, solution, numbers) in [
        ("5 _ 3\n_ _ 4\n6 1 +", "5 -2\n1 3", "integers"),
        ("2 _ 1\n_ _ 12\n6 2 x", "2 1/2\n3 4", "positive fractions"),
    ] {
        let solved = solve("yohaku", text);
        assert_eq!([&solved["status"], &solved["solution"]], ["unique", solution]);
        assert!(solved["reason"].as_str().unwrap().ends_with(numbers), "{solved}");
        assert_eq!(solve("yohaku", &format!("{text}\nuse whole numbers"))["status"], "none");
    }
}

#[test]
fn a_square_with_no_order_of_working_takes_the_one_that_solves_it() {
    let text = "_ + _ x _ = 7\n+ + +\n_ + _ x _ = 34\nx x x\n_ + _ x _ = 79\n29 42 57";
    let solved = solve("square", text);
    assert_eq!(solved["solution"], "1 2 3\n4 5 6\n7 8 9");
    assert!(solved["reason"].as_str().unwrap().contains("before + and -"));
    assert_eq!(solve("square", &format!("{text}\nleft to right"))["status"], "none");
}
