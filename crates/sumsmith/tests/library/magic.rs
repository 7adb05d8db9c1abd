//! Magic squares.

use serde_json::{Value, json};
use sumsmith::magic::{self, Puzzle, Square};
use sumsmith::registry::{self, Args};
use sumsmith::{Budget, ErrorKind};

fn args(verb: &str, values: &Value) -> Args {
    let family = registry::family("magic").unwrap();
    let options = family.options_of(&family.verb(verb).unwrap());
    let mut args = Args::defaults(&options);
    args.set_from_json(&options, values).unwrap();
    args
}

fn ask(verb: &str, text: &str, values: Value) -> Value {
    crate::verbs::ask("magic", verb, text, values).unwrap()
}

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

#[test]
fn every_order_is_made_magic() {
    for order in (3..=42).chain([100]) {
        let square = Square::new(order, 1, 1).unwrap();
        let mut cells = square.rows.concat();
        cells.sort_unstable();
        assert!(cells.into_iter().eq(1..=(order * order) as i64));
        assert_eq!(ask("check", &square.to_string(), json!({}))["correct"], true, "{order}");
    }
    assert_eq!(Square::new(2, 1, 1).unwrap_err().kind(), ErrorKind::Impossible);
}

#[test]
fn a_chosen_total_is_met_or_refused() {
    for (order, total, start) in [(3, 0, None), (4, 2026, None), (4, 100, None), (3, 33, Some(3))] {
        let square = Square::with_total(order, total, start, None).unwrap();
        assert!(square.rows.iter().all(|row| row.iter().sum::<i64>() == total));
    }
    assert!(Square::with_total(3, 16, None, None).unwrap_err().message().ends_with("15 or 18"));
    assert!(Square::with_total(3, i64::MIN, Some(i64::MAX), None).is_err());
}

#[test]
fn the_known_counts_are_found() {
    for (order, all, distinct) in [(2, "0", "0"), (3, "8", "1"), (4, "7040", "880")] {
        let found = ask("count", "", json!({"order": order}));
        assert_eq!([&found["count"], &found["distinct"]], [all, distinct]);
    }
    assert_eq!(ask("count", "order 3\nsemi-magic", json!({}))["count"], "72");
}

#[test]
fn search_counts_as_brute_force_does() {
    for cell in 0..9 {
        for number in ["1", "2", "5"] {
            let mut cells = ["."; 9];
            cells[cell] = number;
            let text = cells.chunks(3).map(|row| row.join(" ") + "\n").collect::<String>();
            let [fast, brute] =
                ["fast", "brute"].map(|it| ask("count", &text, json!({"method": it})));
            assert_eq!([&fast["count"], &fast["distinct"]], [&brute["count"], &brute["distinct"]]);
        }
    }
}

#[test]
fn any_numbers_can_be_used() {
    for (text, solution) in [
        ("numbers: -4 to 4\n-1 -2 .\n. . .\n. . .", "-1 -2 3\n4 0 -4\n-3 2 1"),
        ("numbers: 1/2 to 9/2 by 1/2\n2 3/2 . / . . . / . . .", "2 3/2 4\n9/2 5/2 1/2\n1 7/2 3"),
        (
            "numbers: 0.1 to 0.9 by 0.1\n.4 .3 . / . . . / . . .",
            "0.4 0.3 0.8\n0.9 0.5 0.1\n0.2 0.7 0.6",
        ),
        ("numbers: 1-20\ntotal: 30\n8 6 . / . . . / . . .", "8 6 16\n18 10 2\n4 14 12"),
    ] {
        let read = puzzle(text);
        let found = magic::solve(&read, &mut Budget::unlimited()).solutions;
        assert_eq!(Vec::from_iter(found.iter().map(|it| magic::written(&read, it))), [solution]);
        assert_eq!(Puzzle::from_code(&read.code()).unwrap(), read);
        assert_eq!(puzzle(&read.to_string()), read);
        assert_eq!(ask("check", text, json!({"answer": solution}))["correct"], true);
    }
}

#[test]
fn check_names_the_line_and_the_kind() {
    let check = |text| ask("check", text, json!({}));
    assert_eq!(check("4 3 8 / 9 5 1 / 2 7 16")["reason"], "Row 3 adds up to 25, not 15.");
    let semi = check("9 5 1 / 4 3 8 / 2 7 6");
    assert_eq!([&semi["correct"], &semi["semi_magic"]], [false, true]);
    let durer = check("16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15 14 1");
    assert_eq!([&durer["associative"], &durer["pandiagonal"]], [true, false]);
    let khajuraho = check("7 12 1 14 / 2 13 8 11 / 16 3 10 5 / 9 6 15 4");
    assert_eq!([&khajuraho["associative"], &khajuraho["pandiagonal"]], [false, true]);
    assert_eq!(check("17 89 71 / 113 59 5 / 47 29 101")["correct"], true);
}

#[test]
fn text_is_read_as_people_save_it_and_faults_are_placed() {
    let plain = puzzle("4 3 .\n. . .\n. . .");
    for text in [
        "\u{feff}My square\r\n4,3,\r\n,,\r\n,,\r\n,,\r\n",
        "4\t3\t\n\t\t\n\t\t",
        "4; 3; ?\n_;_;_\n\n;;",
    ] {
        assert_eq!(puzzle(text), plain, "{text}");
    }
    assert_eq!(puzzle(". . 4\n. . 3\n. . .").fingerprint(), plain.fingerprint());
    assert_ne!(puzzle("3 4 .\n. . .\n. . .").fingerprint(), plain.fingerprint());
    for (text, line) in [
        ("4 3 .\n. .\n. . .", 2),
        ("4 3 .\n. . .\n. 1/0 .", 3),
        ("numbers 1-9\n40 . .\n. . .\n. . .", 2),
    ] {
        assert_eq!(text.parse::<Puzzle>().unwrap_err().position().unwrap().line, line);
    }
    let refused = ask("solve", "order: 3\nnumbers: 1 to 9\ntotal: 16", json!({}));
    assert!(refused["status"] == "none" && refused["reason"].as_str().unwrap().contains("48"));
}

#[test]
fn every_order_to_six_is_generated_with_one_solution() {
    for order in 3..=6 {
        let args = args("generate", &json!({"order": order, "grade": "medium"}));
        let generator = registry::family("magic").unwrap().generator(&args).unwrap();
        let made = generator.make(1, &mut Budget::unlimited()).unwrap();
        let solved = ask("solve", &made.puzzle.to_string(), json!({}));
        assert_eq!([&solved["status"], &solved["solution"]], [&json!("unique"), &made.solution()]);
    }
}

#[test]
fn a_large_empty_square_lists_solutions_with_no_search() {
    for order in 6..=11 {
        let empty = puzzle(&format!("order: {order}"));
        let mut found = magic::solutions(&empty, 32, &mut Budget::nodes(1)).solutions;
        assert!(found.iter().all(|it| magic::check(&empty, it).unwrap().is_correct()));
        found.sort_by_key(|it| magic::written(&empty, it));
        found.dedup();
        assert_eq!(found.len(), 32, "{order}");
    }
}
