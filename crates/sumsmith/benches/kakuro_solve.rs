//! Solves a file of Kakuro and proves each unique, on one core, and prints a Markdown table.
//!
//! ```text
//! cargo build --release
//! KAKURO_CASES=FILE SUMSMITH=$PWD/target/release/sumsmith [GECODE_KAKURO=BINARY] \
//!     cargo bench -p sumsmith --bench kakuro_solve
//! ```
//!
//! Each line of `KAKURO_CASES` is a JSON object whose `puzzle` is in the text form. Give whole
//! paths, since Cargo runs a benchmark from its crate's directory. A row is left out if its binary
//! is not named. Times are wall-clock, so use a quiet machine.
//!
//! `GECODE_KAKURO` is a ready binary, run with no arguments. Its input is the number of puzzles,
//! then for each its numbers of white cells and of runs, then for each run its sum, its length and
//! the numbers of its cells. It posts one `extensional` constraint a run, with a `TupleSet` cached
//! for each clue (`distinct` for runs of eight or nine, which have one combination), and searches
//! for two solutions. It goes through the puzzles twice, and prints how many were
//! unique and the milliseconds of the second pass, when its tables are warm.

use std::fmt::Write as _;
use std::io::Write as _;
use std::process::{Command, Stdio};
use std::time::Instant;
use sumsmith::kakuro::{self, Puzzle};
use sumsmith::{Budget, Status};

const REPEATS: usize = 11;

fn main() {
    let Ok(path) = std::env::var("KAKURO_CASES") else {
        return println!("Set KAKURO_CASES to a file of puzzles to run this benchmark.");
    };
    let read = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).expect("a line of JSON");
        case["puzzle"].as_str().expect("a `puzzle` field").parse().expect("a puzzle")
    };
    let text = std::fs::read_to_string(&path).expect("KAKURO_CASES can be read");
    let puzzles: Vec<Puzzle> = text.lines().map(read).collect();

    println!("| {} puzzles, {REPEATS} passes | first, ms | median, ms | best, ms |", puzzles.len());
    println!("|---|---:|---:|---:|");
    let in_process = |name: &str, work: &dyn Fn(&Puzzle, &mut Budget) -> bool| {
        row(name, || time(|| assert!(puzzles.iter().all(|p| work(p, &mut Budget::unlimited())))));
    };
    in_process("solve, in process", &|p, budget| kakuro::solve(p, budget).status == Status::Unique);
    if let Ok(binary) = std::env::var("SUMSMITH") {
        let arguments = ["kakuro", "solve", "--input", &path, "--json", "--threads", "1"];
        row("solve, whole process", || {
            let mut output = String::new();
            let elapsed = time(|| output = run(Command::new(&binary).args(arguments), ""));
            assert_eq!(output.matches(r#""status":"unique""#).count(), puzzles.len());
            elapsed
        });
    }
    if let Ok(binary) = std::env::var("GECODE_KAKURO") {
        let input = as_numbers(&puzzles);
        row("Gecode, in process, tables warm", || {
            let output = run(&mut Command::new(&binary), &input);
            let (unique, elapsed) = output.trim().split_once(' ').expect("two numbers");
            assert_eq!(unique.parse(), Ok(puzzles.len()));
            elapsed.parse().expect("milliseconds")
        });
    }
    in_process("grade, in process", &|p, budget| kakuro::grade(p, budget).is_ok());
    in_process("rate, in process", &|p, budget| kakuro::rate(p, budget).is_ok());
    in_process("explain, in process", &|p, budget| kakuro::explain(p, budget).is_ok());
}

fn row(name: &str, mut milliseconds: impl FnMut() -> f64) {
    let mut times: Vec<f64> = (0..REPEATS).map(|_| milliseconds()).collect();
    let first = times[0];
    times.sort_by(f64::total_cmp);
    println!("| {name} | {first:.1} | {:.1} | {:.1} |", times[REPEATS / 2], times[0]);
}

fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

/// The output of a command that reads all its input before it writes.
fn run(command: &mut Command, input: &str) -> String {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the binary starts");
    child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("it reads its input");
    let output = child.wait_with_output().expect("it ends");
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8(output.stdout).expect("text")
}

/// The puzzles as the Gecode binary reads them.
fn as_numbers(puzzles: &[Puzzle]) -> String {
    let mut text = format!("{}\n", puzzles.len());
    for puzzle in puzzles {
        let cells = puzzle.cells();
        let white: Vec<usize> = (0..cells.len()).filter(|&n| cells[n].is_white()).collect();
        let runs = puzzle.runs();
        let mut numbers = vec![white.len(), runs.len()];
        for run in runs {
            numbers.extend([run.sum().expect("every run has a sum").into(), run.cells().len()]);
            numbers.extend(run.cells().map(|cell| white.partition_point(|&n| n < cell)));
        }
        numbers.iter().for_each(|number| write!(text, "{number} ").expect("a string takes text"));
        text.push('\n');
    }
    text
}
