//! Yohaku, through the registry.

use serde_json::{Value, json};
use sumsmith::registry::{self, Args};
use sumsmith::yohaku::Puzzle;
use sumsmith::{Budget, Result};

fn args(verb: &str, values: Value) -> Args {
    let options = registry::family("yohaku").unwrap().verb(verb).unwrap().options;
    let mut args = Args::defaults(&options);
    args.set_from_json(&options, &values).unwrap();
    args
}

fn ask(verb: &str, text: &str, values: Value) -> Result<Value> {
    crate::verbs::ask("yohaku", verb, text, values)
}

fn solve(text: &str) -> Value {
    ask("solve", text, json!({})).unwrap()
}

#[test]
fn each_kind_of_rule_is_solved() {
    for (text, solution) in [
        ("_ _ _ 31 / _ _ _ 25 / _ _ _ 16 / 29 18 25 + / consecutive", "12 8 11\n10 6 9\n7 4 5"),
        ("_ _ _ 60 / _ _ _ 14 / _ _ _ ? / 40 48 189 x / all of 1 to 9", "5 4 3\n1 2 7\n8 6 9"),
        ("\u{feff}Yohaku\r\n,,9\r\n,,24\r\n15,18,+\r\nFour different primes", "2 7\n13 11"),
        ("_ _ -4 / _ _ 4 / -2 2 + / consecutive odd numbers", "-3 -1\n1 3"),
        ("1/2 _ 5/6 / _ _ 5/4 / 3/4 4/3 + / fractions", "1/2 1/3\n1/4 1"),
        ("_ _ 0.06 / _ _ 0.35 / 0.1 0.21 x / multiples of 0.1", "0.2 0.3\n0.5 0.7"),
        ("400 _ 900 / _ _ 700 / 1000 600 +", "400 500\n600 100"),
        ("_ _ 5 / _ _ 5 / 5 5 + / r1c1 r2c2: sum 8", "4 1\n1 4"),
    ] {
        let solved = solve(text);
        assert_eq!((&solved["status"], &solved["solution"]), (&json!("unique"), &json!(solution)));
        assert_eq!(ask("check", text, json!({"answer": solution})).unwrap()["correct"], true);
        let puzzle = text.parse::<Puzzle>().unwrap();
        assert_eq!(Puzzle::from_code(&puzzle.code()).unwrap(), puzzle);
    }
}

#[test]
fn a_published_five_by_five_has_five_solutions() {
    let rows = [52, 37, 90, 62, 34].map(|total| format!("_ _ _ _ _ {total}\n")).concat();
    let text = rows + "57 9 63 91 55 +\n25 consecutive numbers\ncentre: primes";
    let solved = solve(&text);
    assert_eq!(solved["solutions"].as_array().unwrap().len(), 5);
    for answer in solved["solutions"].as_array().unwrap() {
        assert!(answer.as_str().unwrap().contains("-1"));
        assert_eq!(ask("check", &text, json!({"answer": answer})).unwrap()["correct"], true);
    }
}

#[test]
fn counts_equal_those_of_checking_every_grid() {
    for grid in ["_ _ 7 / _ _ ? / 6 8 +", "_ _ 6 / _ _ 4 / 4 6 x", "_ _ 5 / _ _ ? / ? 5 +"] {
        for rule in ["consecutive", "-3 to 6", "different 1 to 7"] {
            let text = format!("{grid} / {rule}");
            let fits = |index: &i32| {
                let cells = [1, 12, 144, 1728].map(|unit| (index / unit % 12 - 4).to_string());
                ask("check", &text, json!({"answer": cells.join(" ")})).unwrap()["correct"] == true
            };
            let plausible = |index: &i32| {
                let (a, b) = (index % 12 - 4, index / 12 % 12 - 4);
                [5, 7].contains(&(a + b)) || a * b == 6
            };
            let expected = (0..12_i32.pow(4)).filter(plausible).filter(fits).count().to_string();
            for method in ["fast", "brute"] {
                let counted = ask("count", &text, json!({"method": method})).unwrap();
                assert_eq!(counted["count"], expected, "{text}");
            }
        }
    }
}

#[test]
fn infinite_impossible_and_oversized_puzzles_are_told_apart() {
    for rule in ["different integers", "fractions", "decimals"] {
        assert_eq!(solve(&format!("_ _ 3 / _ _ 7 / 4 6 + / {rule}"))["infinite"], true);
    }
    let solved = solve("_ _ 3 / _ _ 7 / 4 7 +");
    assert_eq!(solved["status"], "none");
    assert!(solved["reason"].as_str().unwrap().contains("to 10 and the column totals to 11"));
    for (text, cause) in [
        ("_ _ 900 / _ _ 700 / 1000 600 +", "128"),
        ("_ _ 9999999999999 / _ _ 7 / 4 6 x", "12 digits"),
        ("_ _ 3 / _ 7 / 4 6 +", "expected 2 cells"),
        ("_ _ 3 / _ _ 7 / 4 6 + / use bananas", "bananas"),
    ] {
        assert!(ask("solve", text, json!({})).unwrap_err().message().contains(cause), "{text}");
    }
}

#[test]
fn generated_puzzles_follow_their_options() {
    for values in [
        json!({"size": "2", "numbers": "different primes"}),
        json!({"size": "2", "numbers": "decimals", "operation": "product"}),
        json!({"numbers": "fractions", "operation": "sum", "grade": "easy"}),
        json!({"numbers": "consecutive even", "missing-total": true}),
        json!({"size": "4x4", "marked": "centre: prime", "grade": "medium"}),
        json!({"marked": "corners: sum", "open": true}),
    ] {
        let status = if values["open"] == true { "multiple" } else { "unique" };
        let maker = registry::family("yohaku").unwrap().generator(&args("generate", values));
        let made = maker.unwrap().make(1, &mut Budget::unlimited()).unwrap();
        let solved = solve(&made.puzzle.to_string());
        assert_eq!((&solved["status"], &solved["solution"]), (&json!(status), &made.solution()));
    }
}

#[test]
fn a_fingerprint_ignores_the_order_of_lines() {
    let print = |text: &str| text.parse::<Puzzle>().unwrap().fingerprint();
    assert_eq!(print("1 _ 3 / _ _ 7 / 4 6 +"), print("_ _ 6 / 1 _ 4 / 3 7 +"));
    assert_ne!(print("1 _ 3 / _ _ 7 / 4 6 +"), print("_ 1 3 / _ _ 7 / 4 6 +"));
}

#[test]
fn the_placings_of_one_to_nine_that_their_totals_fix_are_counted() {
    // Reordering rows and columns, and swapping the two, makes 72 grids of each one kept here.
    let grids = (0..40_320).filter_map(|mut rank| {
        let mut grid = [1, 2, 3, 4, 5, 6, 7, 8, 9_u32];
        for at in 2..9 {
            grid.swap(at, 1 + rank % at);
            rank /= at;
        }
        (grid[1] < grid[2] && grid[3] < grid[6] && grid[1] < grid[3]).then_some(grid)
    });
    for (sign, expected) in [("+", 2_736), ("x", 272_736)] {
        let is_fixed = |grid: &[u32; 9]| {
            let lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8]];
            let [a, b, c, d, e, f] = lines
                .map(|line| line.map(|cell| grid[cell]))
                .map(|[x, y, z]| if sign == "+" { x + y + z } else { x * y * z });
            let rows = format!("_ _ _ {a}\n_ _ _ {b}\n_ _ _ {c}");
            solve(&format!("{rows}\n{d} {e} {f} {sign}\nall of 1 to 9"))["status"] == "unique"
        };
        assert_eq!(72 * grids.clone().filter(is_fixed).count(), expected);
    }
}
