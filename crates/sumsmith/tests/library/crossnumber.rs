//! Crossnumbers: reading clues, solving, explaining, and writing clues.

use serde_json::{Value, json};
use sumsmith::crossnumber::{Puzzle, solutions};
use sumsmith::registry::{self, Args, Family, Made};
use sumsmith::{Budget, Result};
use sumsmith_core::Rng;

const RING: &str = "Grid: ... / .#. / ...\nAcross: 1 a cube; 3 is 1 Down plus 360. \
    Down: 1 a square; 2 a palindrome with digit sum 14.";

fn family() -> &'static dyn Family {
    registry::family("crossnumber").unwrap()
}

fn ask(verb: &str, text: &str, values: Value) -> Value {
    crate::verbs::ask("crossnumber", verb, text, values)
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn generate(values: &Value, seed: u64) -> Result<Made> {
    crate::verbs::make("crossnumber", values, seed)
}

fn solved(text: &str, limit: usize) -> Vec<String> {
    let puzzle = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
    solutions(&puzzle, limit, &mut Budget::unlimited())
        .solutions
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn example(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples");
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap()
}

/// A puzzle whose only open entry has three digits and this clue.
fn beside_givens(clue: &str) -> String {
    format!("...#1#1\n####8#4\n####0#4\n1A: {clue}\n2D: 180\n3D: 144")
}

#[test]
fn each_kind_of_clue_allows_the_numbers_that_it_should() {
    for line in
        include_str!("../data/crossnumber-clues.txt").lines().filter(|it| !it.starts_with('#'))
    {
        let [count, least, clue] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let text = beside_givens(clue);
        let found = solved(&text, 1000);
        assert_eq!(
            (&*found.len().to_string(), &found.iter().min().unwrap()[..3]),
            (count, least),
            "{clue}"
        );
        assert_eq!(ask("count", &text, json!({"method": "brute"}))["count"], count, "{clue}");
    }
}

#[test]
fn a_clue_that_is_unclear_is_refused_at_its_place() {
    for (clue, cause) in [
        ("a sqare", "is it `square`?). The nearest forms are `a square`"),
        ("the year of the great flood", "For general knowledge, write the number"),
        ("a square and odd or a cube", "two ways"),
        ("not a square or a cube", "two ways"),
        ("a multiple of 2 Down reversed", "two ways"),
        ("The square root of 36 + 64", "with `√(36) + 64` or with `√(36 + 64)`"),
        ("the square of 10 plus 5", "with `(10^2) + 5` or with `(10 + 5)^2`"),
        ("the digit sum of 2 Down plus 100", "`digit sum(2D + 100)`"),
        ("the reverse of 3 Down times 2", "two ways"),
        ("the product of 12 and 10 plus 3", "two ways"),
        ("half of 300 + 64", "two ways"),
        ("the next prime after 100 plus 7", "two ways"),
        ("2 Down plus the sum of its digits", "`its` could mean either entry"),
        ("120 and 35", "cannot read"),
        ("the largest prime", "say how many digits"),
        ("twice 9 Across", "the grid has no 9 Across"),
        ("a square (4)", "says 4 digits, and the grid has 3"),
        ("9^9^9^9", "too large"),
        (&"1 + ".repeat(200), "at most 60 words"),
    ] {
        let error = beside_givens(clue).parse::<Puzzle>().unwrap_err().to_string();
        assert!(
            error.starts_with("line 4, column 5: 1 Across: ") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_bad_file_names_what_is_wrong() {
    for (text, cause) in [
        ("...\n1A: a cube\n2D: a square", "the grid has no 2 Down"),
        ("..\n..\n1A: a cube\n1D: odd", "no clue for 3 Across or 2 Down"),
        ("...\n1A: a cube\n1A: odd", "has a clue already"),
        ("...\n1A: a cube\n\nMore to come", "is no clue"),
        ("0..\n1A: a cube", "1 Across starts with 0"),
        ("................\n1A: a cube", "1 Across has 16 digits"),
        ("...\nLet k be a prime\n1A: k", "needs a range"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_examples_have_one_solution_which_explain_reaches() {
    for (text, solution) in [
        (RING.to_owned(), "216\n5#2\n616"),
        (example("crossnumber"), "216#\n9#41\n21#0\n#851"),
        (example("crossnumber-story"), "312#\n6#41\n74#9\n#576"),
        (example("crossnumber-barred"), "160288833718161\n144289361343729"),
    ] {
        assert_eq!(solved(&text, 2), [solution]);
        assert_eq!(ask("check", &text, json!({"answer": solution}))["correct"], true);
        assert_eq!(ask("explain", &text, json!({}))["finished"], true);
        let puzzle = family().read(&text, &Args::default()).unwrap();
        assert_eq!(family().decode(&puzzle.code()).unwrap().to_string(), puzzle.to_string());
        for (at, digit) in solution.match_indices(|it: char| it.is_ascii_digit()) {
            let other = if digit == "1" { "2" } else { "1" };
            let wrong = [&solution[..at], other, &solution[at + 1..]].concat();
            assert_eq!(ask("check", &text, json!({"answer": wrong}))["correct"], false, "{wrong}");
        }
    }
}

#[test]
fn no_solution_names_the_clues_in_conflict() {
    let text = "..\n..\n1A: a cube\n3A: odd\n1D: a multiple of 45\n2D: odd";
    let reason =
        "these clues cannot all hold: 1 Across (\"a cube\") and 1 Down (\"a multiple of 45\")";
    assert_eq!(ask("solve", text, json!({}))["reason"], reason);
}

#[test]
fn a_hint_goes_on_from_the_answer_or_finds_its_mistake() {
    let hint =
        |answer| ask("explain", RING, json!({"hint": true, "answer": answer}))["steps"][0].clone();
    assert!(hint("216/5#./6..")["text"].as_str().unwrap().contains("3 Across is 616"));
    assert_eq!(hint("217/.#./...")["cells"], json!(["r1c3"]));
}

#[test]
fn the_solver_and_the_steps_agree_with_brute_force() {
    let forms = "a prime; a square; a triangular number; a palindrome; a multiple of #; odd; \
        a multiple of @; a factor of @; @ plus #; @ reversed; an anagram of @; less than @; \
        the sum of @ and @; the difference between @ and @; digit sum #; # more than a square; \
        a cube or a multiple of #; not a multiple of #; # times k; @ minus k; a multiple of k; \
        the remainder when @ is divided by @; has the same digit sum as @; the mean of @ and @; \
        n^2 + # for some n; a square plus @; the product of the digits of @; greater than @; \
        the sum of two squares; its digits are increasing; any number; @ divided by #";
    let (forms, rng): (Vec<_>, _) = (forms.split("; ").collect(), &mut Rng::new(1));
    let grids = [("..\n..", ["1A", "3A", "1D", "2D"]), ("...\n#..", ["1A", "4A", "2D", "3D"])];
    let mut solvable = 0;
    for round in 0..400 {
        let (grid, names) = grids[usize::from(round % 8 == 0)];
        let mut text = grid.to_owned();
        for name in names {
            text += &format!("\n{name}: ");
            for sign in forms[rng.index(forms.len())].chars() {
                text += &match sign {
                    '#' => (2 + rng.below(9)).to_string(),
                    '@' => names[rng.index(4)].to_owned(),
                    _ => sign.to_string(),
                };
            }
        }
        text += if text.contains(" k") { "\nLet k be from 7 to 12" } else { "" };
        let count = &ask("count", &text, json!({}))["count"];
        assert_eq!(count, &ask("count", &text, json!({"method": "brute"}))["count"], "{text}");
        let found = solved(&text, 20);
        solvable += usize::from(!found.is_empty());
        for solution in found.iter().take(1).chain(found.last()) {
            assert_eq!(ask("check", &text, json!({"answer": solution}))["correct"], true, "{text}");
            let steps = ask("explain", &text, json!({}))["steps"].take();
            for mark in
                steps.as_array().unwrap().iter().flat_map(|it| it["places"].as_array().unwrap())
            {
                let [_, row, _, column] = mark["cell"].as_str().unwrap().as_bytes() else {
                    panic!()
                };
                let row = solution.lines().nth(usize::from(row - b'1')).unwrap();
                assert_eq!(
                    mark["digit"],
                    row.as_bytes()[usize::from(column - b'1')] - b'0',
                    "{text}"
                );
            }
        }
    }
    assert!(solvable > 60, "{solvable}");
}

#[test]
fn written_clues_are_varied_and_interlock_and_none_has_a_needless_half() {
    let mut halves = 0;
    for topic in ["tables", "squares", "digits", "mixed"] {
        for (level, grade) in [
            ("primary", "easy"),
            ("secondary", "medium"),
            ("contest", "hard"),
            ("secondary", "expert"),
        ] {
            let made =
                generate(&json!({"topic": topic, "level": level, "grade": grade}), 3).unwrap();
            let text = made.puzzle.to_string();
            assert_eq!(json!(solved(&text, 2)), json!([made.solution()]));
            let is_letter = |it: &char| it.is_alphabetic();
            let clues = text.lines().filter_map(|it| Some(it.split_once(": ")?.1));
            let forms: std::collections::BTreeSet<String> =
                clues.clone().map(|it| it.chars().filter(is_letter).collect()).collect();
            assert!(forms.len() >= 7 && text.contains("Across") | text.contains("Down"), "{text}");
            assert!(topic != "tables" || !text.contains("square") && !text.contains("digit"));
            for clue in clues {
                let Some((kind, sum)) = clue.split_once(" with ") else { continue };
                halves += 1;
                for half in [kind, sum] {
                    assert_eq!(solved(&text.replacen(clue, half, 1), 2).len(), 2, "{text}");
                }
            }
        }
    }
    assert!(halves > 0);
}

#[test]
fn a_setters_grid_gets_clues_for_its_own_digits() {
    let long = "1 6_ 0_ 2_ 8 8_ 8_ 3 3_ 7_ 1 8_ 1_ 6 1_\n1 4 4| 2 8 9| 3 6 1| 3 4 3| 7 2 9";
    for (grid, solution) in
        [("216/5#2/616", "216\n5#2\n616"), (long, "160288833718161\n144289361343729")]
    {
        let made = generate(&json!({"grid": grid}), 1).unwrap();
        assert_eq!(solved(&made.puzzle.to_string(), 2), [solution]);
    }
    let made = generate(&json!({"grid": "2025/.##./...."}), 1).unwrap();
    assert!(made.solution().as_str().unwrap().starts_with("2025\n"));
    let error = generate(&json!({"grid": "206/5#2/016"}), 1).err().unwrap();
    assert_eq!(error.to_string(), "the grid: 3 Across starts with 0, which no entry may");
}

#[test]
fn a_phrase_whose_reach_is_plain_is_read() {
    for (clue, value) in [
        ("the square root of (3600 + 6400)", "100"),
        ("(the square root of 3600) + 64", "124"),
        ("the square root of 3600, plus 64", "124"),
        ("the square root of 3600 plus 65", "125"),
        ("the sum of 2 Down and 3 Down plus 5", "329"),
        ("twice 2 Down plus 3", "363"),
    ] {
        assert_eq!(&solved(&beside_givens(clue), 2)[0][..3], value, "{clue}");
    }
}

#[test]
fn a_code_keeps_the_meaning_of_a_clue_that_is_refused_as_text() {
    let puzzle = family().decode("crossnumber-1-CBMAgIQNAZSTEVoUYAHR").unwrap();
    assert!(puzzle.to_string().ends_with("The square root of 36 + 64"));
    let key = puzzle.sketch(registry::View::Key, &mut Budget::unlimited()).unwrap();
    assert_eq!(key.replace(|it: char| !it.is_ascii_digit(), ""), "70");
}

#[test]
fn written_clues_have_no_looser_reading() {
    let made = crate::verbs::generate("crossnumber", &json!({"topic": "digits"}), 12);
    let clues: String = made.iter().map(|it| it.puzzle.to_string()).collect();
    assert!(clues.contains("than the one before") && clues.contains("in a different order"));
    assert!(!clues.contains("creasing") && !clues.contains("rearrangement"));
    for (clue, count) in [
        ("Each of its digits is larger than the one before", 84),
        ("Each of its digits is smaller than the one before", 120),
        ("The digits of 3 Down in a different order", 2),
    ] {
        assert_eq!(solved(&beside_givens(clue), 1000).len(), count, "{clue}");
    }
}
