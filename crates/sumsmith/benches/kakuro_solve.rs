//! Solves, grades and explains a file of Kakuro on one core, and prints a Markdown table.
//!
//! Each line of `KAKURO_CASES` is a JSON object whose `puzzle` is in the text form. Give whole
//! paths, since Cargo runs a benchmark from its crate's directory.
//!
//! `GECODE_KAKURO` is a ready binary, run with no arguments. Its input is the number of puzzles,
//! then for each its numbers of white cells and of runs, then for each run its sum, its length and
//! the numbers of its cells. It posts one `extensional` constraint a run, with a `TupleSet` cached
//! for each clue (`distinct` for runs of eight or nine, which have one combination), and searches
//! for two solutions. It goes through the puzzles twice, and prints how many were
//! unique and the milliseconds of the second pass, when its tables are warm.

mod timing;

use std::fmt::Write as _;
use std::time::Instant;
use sumsmith::kakuro::{self, Puzzle};
use sumsmith::{Budget, Status};

const ROUNDS: usize = 11;

fn main() {
    let [path, binary] = ["KAKURO_CASES", "SUMSMITH"].map(|name| std::env::var(name).expect(name));
    let read = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).expect("a line of JSON");
        case["puzzle"].as_str().expect("a `puzzle` field").parse().expect("a puzzle")
    };
    let text = std::fs::read_to_string(&path).expect("KAKURO_CASES can be read");
    let puzzles: Vec<Puzzle> = text.lines().map(read).collect();
    let numbers = concat!(env!("CARGO_TARGET_TMPDIR"), "/kakuro-numbers.txt");
    std::fs::write(numbers, as_numbers(&puzzles)).expect("a file can be written");

    let in_process = |work: fn(&Puzzle, &mut Budget) -> bool| {
        let start = Instant::now();
        assert!(puzzles.iter().all(|it| work(it, &mut Budget::unlimited())));
        start.elapsed().as_secs_f64()
    };
    let whole = |verb| {
        let script = r#"exec "$0" kakuro "$1" --input "$2" --threads 1 >/dev/null"#;
        timing::process("sh", ["-c", script, &binary, verb, &path]).0
    };
    let gecode = || {
        let Ok(peer) = std::env::var("GECODE_KAKURO") else { return [f64::NAN; 2] };
        let (seconds, output) = timing::process("sh", ["-c", r#"exec "$0" <"$1""#, &peer, numbers]);
        let (unique, warm) = output.trim().split_once(' ').expect("two numbers");
        assert_eq!(unique.parse(), Ok(puzzles.len()));
        let warm = warm.parse::<f64>().expect("milliseconds") / 1e3;
        [warm, seconds - warm]
    };
    // The jobs take turns, so that a change in the machine's load does not skew their ratios.
    let round = |_| {
        [
            [
                in_process(|it, budget| kakuro::solve(it, budget).status == Status::Unique),
                whole("solve"),
            ],
            [in_process(|it, budget| kakuro::rate(it, budget).is_ok()), whole("grade")],
            [in_process(|it, budget| kakuro::explain(it, budget).is_ok()), whole("explain")],
            gecode(),
        ]
    };
    let rounds = Vec::from_iter((0..ROUNDS).map(round));
    let ms =
        |job: usize| [0, 1].map(|way| 1e3 * timing::median(rounds.iter().map(|it| it[job][way])));
    println!(
        "| {} puzzles | in process, ms | whole process, ms | whole / our whole solve |",
        puzzles.len()
    );
    println!("|---|--:|--:|--:|");
    for (job, name) in ["solve and prove unique", "grade", "explain every step", "solve, by Gecode"]
        .into_iter()
        .enumerate()
    {
        let [inner, whole] = ms(job);
        println!("| {name} | {inner:.1} | {whole:.1} | {:.1} |", whole / ms(0)[1]);
    }
    let [ours, theirs] = [ms(0), ms(3)];
    println!(
        "\nAgainst Gecode with its tables already built, our whole process is faster by {:.1}, and our solver alone by {:.1}.",
        theirs[0] / ours[1],
        theirs[0] / ours[0]
    );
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
