//! Times crossnumbers on one core, in CPU time, and prints a Markdown table.
//!
//! ```text
//! [PYTHON=python3] cargo bench -p sumsmith --bench crossnumber
//! ```
//!
//! With `PYTHON` set, `crossnumber_peer.py` gives the same puzzles to OR-Tools CP-SAT.

use cpu_time::ProcessTime;
use serde_json::{Value, json};
use std::process::Command;
use sumsmith::registry::{self, Args};
use sumsmith::{Budget, crossnumber};

const PUZZLES: usize = 41;
const REPEATS: u32 = 20;

fn main() {
    println!(
        "| 7x7 | read, µs | solve, µs | peer, µs | median ratio | least ratio | generate, ms \
         | in peer solves |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    row("any grade", &json!({}));
    for grade in ["easy", "medium", "hard", "expert"] {
        row(grade, &json!({"grade": grade}));
    }
    row("times tables", &json!({"topic": "tables"}));
    row("contest", &json!({"level": "contest"}));
}

fn row(label: &str, values: &Value) {
    let family = registry::family("crossnumber").expect("a family");
    let options = family.options_of(&family.verb("generate").expect("a verb"));
    let mut args = Args::defaults(&options);
    args.set_from_json(&options, values).expect("valid options");
    let (generator, start) = (family.generator(&args).expect("a generator"), ProcessTime::now());
    let made = (0..).filter_map(|seed| generator.make(seed, &mut Budget::unlimited()).ok());
    let texts: Vec<_> = made.take(PUZZLES).map(|it| it.puzzle.to_string()).collect();
    let making = start.elapsed().as_secs_f64() / PUZZLES as f64;

    let read = |text: &String| text.parse::<crossnumber::Puzzle>().expect("a puzzle");
    let solve = |puzzle: &_| crossnumber::solutions(puzzle, 2, &mut Budget::unlimited());
    let reading = texts.iter().map(|text| seconds(|| read(text))).collect();
    let ours: Vec<_> = texts.iter().map(read).map(|puzzle| seconds(|| solve(&puzzle))).collect();
    let theirs = peer(&texts);
    let ratios: Vec<_> = theirs.iter().zip(&ours).map(|(theirs, ours)| theirs / ours).collect();
    let least = ratios.iter().copied().fold(f64::NAN, f64::min);
    let solves = making * theirs.len() as f64 / theirs.iter().sum::<f64>();
    let [reading, ours, theirs] = [reading, ours, theirs].map(|it| median(it) * 1e6);
    println!(
        "| {label} | {reading:.0} | {ours:.0} | {theirs:.0} | {:.0} | {least:.0} | {:.1} | {solves:.1} |",
        median(ratios),
        making * 1e3
    );
}

fn seconds<T>(work: impl Fn() -> T) -> f64 {
    let start = ProcessTime::now();
    (0..REPEATS).for_each(|_| drop(std::hint::black_box(work())));
    start.elapsed().as_secs_f64() / f64::from(REPEATS)
}

fn peer(puzzles: &[String]) -> Vec<f64> {
    let Ok(python) = std::env::var("PYTHON") else { return Vec::new() };
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/crossnumber_peer.py");
    let output = Command::new(python).arg(script).args(puzzles).output().expect("Python runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("a list of seconds")
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
