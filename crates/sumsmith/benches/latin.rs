//! Times Sudoku, Killer, Calcudoku and Futoshiki on one core, in CPU time, and prints Markdown tables.
//!
//! ```text
//! [LATIN_CASES=FOLDER] [TDOKU=PROGRAM] [PYTHON=python3] cargo bench -p sumsmith --bench latin
//! ```
//!
//! `LATIN_CASES` holds the published puzzles. `TDOKU FILE` must print tdoku's mean microseconds to
//! prove a line of the file unique. With `PYTHON` set, `latin_peer.py` times OR-Tools CP-SAT and
//! Debian's `sgt-puzzles`, and has both judge puzzles of ours.

use cpu_time::ProcessTime;
use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};
use sumsmith::registry;
use sumsmith::{Budget, Status, calcudoku, killer, sudoku};

/// Ours, and then the program of Tatham's with its parameters.
const ROWS: [(&str, &str, &str, &str, &str); 13] = [
    ("sudoku", "9", "easy", "solo", "3x3db"),
    ("sudoku", "9", "medium", "solo", "3x3di"),
    ("sudoku", "9", "hard", "solo", "3x3da"),
    ("killer", "9", "easy", "solo", "3x3kdt"),
    ("killer", "9", "medium", "solo", "3x3kdi"),
    ("calcudoku", "6", "medium", "keen", "6dn"),
    ("calcudoku", "6", "hard", "keen", "6dh"),
    ("calcudoku", "9", "medium", "keen", "9dn"),
    ("calcudoku", "9", "hard", "keen", "9dh"),
    ("calcudoku", "9", "expert", "keen", "9dx"),
    ("futoshiki", "5", "easy", "unequal", "5de"),
    ("futoshiki", "7", "medium", "unequal", "7dk"),
    ("futoshiki", "7", "hard", "unequal", "7dx"),
];
const JUDGED: usize = 10;

fn main() {
    if let Ok(folder) = env::var("LATIN_CASES") {
        solving(&folder);
        scores(&folder);
    }
    generating();
}

fn peer(request: &Value) -> f64 {
    let Ok(python) = env::var("PYTHON") else { return f64::NAN };
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/latin_peer.py");
    let mut child = Command::new(python)
        .arg(script)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("Python runs");
    child
        .stdin
        .take()
        .expect("a pipe")
        .write_all(request.to_string().as_bytes())
        .expect("it reads");
    let output = child.wait_with_output().expect("it ends");
    assert!(output.status.success(), "the peer disagrees");
    serde_json::from_slice(&output.stdout).expect("seconds")
}

fn cases(folder: &str, name: &str) -> Vec<Value> {
    let text = fs::read_to_string(format!("{folder}/{name}")).expect("a file of cases");
    text.lines()
        .map(|line| {
            serde_json::from_str(line)
                .ok()
                .filter(Value::is_object)
                .unwrap_or(json!({"puzzle": line}))
        })
        .collect()
}

/// Each time includes reading the puzzle's text.
fn solving(folder: &str) {
    type Solve = fn(&str, &mut Budget) -> Option<Status>;
    let jobs: [(&str, Solve); 4] = [
        ("sudoku-17.txt", |text, budget| Some(sudoku::solve(&text.parse().ok()?, budget).status)),
        ("sudoku-hardest.txt", |text, budget| {
            Some(sudoku::solve(&text.parse().ok()?, budget).status)
        }),
        ("killer-published.jsonl", |text, budget| {
            Some(killer::solve(&text.parse().ok()?, budget).status)
        }),
        ("calcudoku-published.jsonl", |text, budget| {
            Some(calcudoku::solve(&text.parse().ok()?, budget).status)
        }),
    ];
    println!(
        "| solve and prove unique | ours, µs | peer, µs | ours is faster by |\n|---|--:|--:|--:|"
    );
    let titles = [
        "Sudoku with 17 givens, beside tdoku",
        "the hardest known Sudoku, beside tdoku",
        "published Killers, beside CP-SAT",
        "published Calcudoku, beside CP-SAT",
    ];
    for ((name, solve), title) in jobs.into_iter().zip(titles) {
        let cases = cases(folder, name);
        let texts = Vec::from_iter(cases.iter().filter_map(|case| case["puzzle"].as_str()));
        let start = ProcessTime::now();
        for text in texts.iter().cycle().take(10 * texts.len()) {
            assert_eq!(solve(text, &mut Budget::unlimited()), Some(Status::Unique));
        }
        let ours = start.elapsed().as_secs_f64() * 1e5 / texts.len() as f64;
        let theirs = match name.split('-').next() {
            Some("sudoku") => env::var("TDOKU").map_or(f64::NAN, |program| {
                let output = Command::new(program)
                    .arg(format!("{folder}/{name}"))
                    .output()
                    .expect("tdoku runs");
                serde_json::from_slice(&output.stdout).expect("microseconds")
            }),
            family => 1e6 * peer(&json!({"job": "solve", "family": family, "cases": cases})),
        };
        println!("| {title} | {ours:.1} | {theirs:.1} | {:.2} |", theirs / ours);
    }
}

fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value| values.iter().map(|other| other.total_cmp(value) as i32).sum::<i32>();
    values.iter().map(|value| f64::from(rank(value))).collect()
}

fn scores(folder: &str) {
    const GRADES: [&str; 5] = ["Easy", "Medium", "Difficult", "Very Difficult", "Impossible"];
    println!("\n| score against | rank correlation |\n|---|--:|");
    for (family, name) in [("sudoku", "timed"), ("killer", "published"), ("calcudoku", "published")]
    {
        let pair = |case: &Value| {
            let puzzle = registry::family(family)?.parse(case["puzzle"].as_str()?, &[]).ok()?;
            let given = case.get("human").or(case.get("published_grade"))?;
            let given = given
                .as_f64()
                .or_else(|| Some(GRADES.iter().position(|it| given == it)? as f64))?;
            Some((given, f64::from(puzzle.difficulty(&mut Budget::unlimited()).ok()?.score)))
        };
        let pairs = cases(folder, &format!("{family}-{name}.jsonl"));
        let (given, scores): (Vec<_>, Vec<_>) =
            pairs.iter().map(|case| pair(case).expect("a graded puzzle")).unzip();
        let (given, scores) = (ranks(&given), ranks(&scores));
        let dot =
            |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
        println!(
            "| {family}, {} | {:.2} |",
            if name == "timed" { "players' times" } else { "publishers' grades" },
            dot(&given, &scores) / (dot(&given, &given) * dot(&scores, &scores)).sqrt()
        );
    }
}

fn generating() {
    println!(
        "\n| generate | ours, ms | Tatham's parameters | his, ms | ours is faster by |\n|---|--:|---|--:|--:|"
    );
    let mut logs = 0.0;
    for (name, size, grade, program, parameters) in ROWS {
        let maker = registry::family(name)
            .expect("a family")
            .maker(&[("size", size), ("grade", grade)])
            .expect("a generator");
        let start = ProcessTime::now();
        let seeds = (0..).take_while(|_| start.elapsed().as_millis() < 700);
        let made = Vec::from_iter(
            seeds.filter_map(|seed| maker.make(seed, &mut Budget::unlimited()).ok()),
        );
        let ours = start.elapsed().as_secs_f64() * 1e3 / made.len() as f64;
        let case = |it: &registry::Made| json!({"puzzle": it.puzzle.to_string(), "solution": it.solution()});
        let cases = Vec::from_iter(made.iter().take(JUDGED).map(case));
        let theirs = 1e3
            * peer(
                &json!({"job": "generate", "family": name, "program": program, "parameters": parameters, "cases": cases}),
            );
        println!(
            "| {name} {size}, {grade} | {ours:.3} | `{parameters}` | {theirs:.2} | {:.1} |",
            theirs / ours
        );
        logs += (theirs / ours).ln();
    }
    println!("\nThe geometric mean of the ratios is {:.1}.", (logs / ROWS.len() as f64).exp());
}
