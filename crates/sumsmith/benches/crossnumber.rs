//! Times crossnumbers on one core, in CPU time, and prints a Markdown table.
//!
//! ```text
//! [PYTHON=python3] cargo bench -p sumsmith --bench crossnumber
//! ```
//!
//! With `PYTHON` set, `crossnumber_peer.py` gives the same puzzles to OR-Tools CP-SAT.

mod timing;

use cpu_time::ProcessTime;
use serde_json::{Value, json};
use std::process::Command;
use sumsmith::registry::{self, Args};
use sumsmith::{Budget, crossnumber};
use timing::median;

const PUZZLES: usize = 41;
const REPEATS: u32 = 20;

fn main() {
    println!(
        "| 7x7 | read, µs | solve, µs | CP-SAT, µs | solving is faster by | with reading, by \
         | generate, ms |\n|---|--:|--:|--:|--:|--:|--:|"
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
    let reading: Vec<_> = texts.iter().map(|text| seconds(|| read(text))).collect();
    let ours: Vec<_> = texts.iter().map(read).map(|puzzle| seconds(|| solve(&puzzle))).collect();
    let theirs = peer(&texts);
    let solving = median((0..theirs.len()).map(|at| theirs[at] / ours[at]));
    let in_all = median((0..theirs.len()).map(|at| theirs[at] / (reading[at] + ours[at])));
    let [reading, ours, theirs] = [reading, ours, theirs].map(|it| median(it) * 1e6);
    println!(
        "| {label} | {reading:.0} | {ours:.0} | {theirs:.0} | {solving:.0} | {in_all:.0} | {:.1} |",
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
