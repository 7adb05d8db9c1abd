//! Times the Kakuro generator in CPU time on one core, and prints Markdown tables.
//!
//!     cargo bench -p sumsmith --bench kakuro_generate
//!
//! To time semiexp/puzrs in the same run, set `PUZRS` to a ready binary that is called as
//!
//!     $PUZRS WIDTH HEIGHT COUNT
//!
//! It should build its `Dictionary` untimed, then make COUNT puzzles, each by calling
//! `kakuro::generate_placement(HEIGHT + 1, WIDTH + 1)` and `kakuro::generate` until both succeed, and print
//! the milliseconds of CPU time that each puzzle took, one to a line.

use cpu_time::ThreadTime;
use std::process::Command;
use sumsmith::kakuro::{Options, Puzzle, generate};
use sumsmith::{Budget, Grade};

/// Width, height, and how many puzzles to make of each grade.
const SIZES: [(usize, usize, u64); 5] =
    [(6, 6, 2000), (10, 14, 2000), (15, 25, 1000), (30, 30, 400), (40, 40, 300)];
/// The same for the peer.
const PEER_SIZES: [(usize, usize, u64); 2] = [(10, 14, 60), (15, 25, 20)];

/// Milliseconds a puzzle.
struct Timing {
    mean: f64,
    percentile_99: f64,
}

impl Timing {
    fn of(mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        Self { mean, percentile_99: times[(times.len() * 99).div_ceil(100) - 1] }
    }
}

/// Totals over the grids of one row of the table.
#[derive(Default)]
struct Shape {
    area: usize,
    white: usize,
    runs: usize,
    long_runs: usize,
}

impl Shape {
    fn add(&mut self, puzzle: &Puzzle) {
        let runs = puzzle.runs();
        self.area += (puzzle.columns() - 1) * (puzzle.rows() - 1);
        self.white += puzzle.cells().iter().filter(|cell| cell.is_white()).count();
        self.runs += runs.len();
        self.long_runs += runs.iter().filter(|run| run.cells().len() >= 6).count();
    }

    fn columns(&self) -> String {
        let white = 100.0 * self.white as f64 / self.area as f64;
        let mean_run = 2.0 * self.white as f64 / self.runs as f64;
        let long = 100.0 * self.long_runs as f64 / self.runs as f64;
        format!("{white:.1}% | {mean_run:.2} | {long:.1}%")
    }
}

/// The grades take turns, so that a change in the machine's load does not skew their ratios.
fn time_grades(options: &Options, count: u64) -> [(Timing, Shape); 4] {
    let mut rows: [(Vec<f64>, Shape); 4] = Default::default();
    for index in 0..count {
        for (grade, (times, shape)) in Grade::LADDER.into_iter().zip(&mut rows) {
            let (options, seed) = (options.clone().grade(grade), 4 * index + grade as u64);
            let start = ThreadTime::now();
            let made = generate(&options, seed, &mut Budget::unlimited()).expect("a puzzle");
            times.push(start.elapsed().as_secs_f64() * 1e3);
            shape.add(&made.puzzle);
        }
    }
    rows.map(|(times, shape)| (Timing::of(times), shape))
}

fn time_peer(binary: &str, (width, height, count): (usize, usize, u64)) -> Timing {
    let arguments = [width.to_string(), height.to_string(), count.to_string()];
    let output = Command::new(binary).args(arguments).output().expect("PUZRS names a program");
    let text = String::from_utf8_lossy(&output.stdout);
    let times: Vec<f64> = text.lines().map(|line| line.parse().expect("milliseconds")).collect();
    assert_eq!(times.len() as u64, count, "PUZRS prints one time for each puzzle");
    Timing::of(times)
}

fn main() {
    println!(
        "| size | grade | mean, ms | 99th percentile, ms | 99th / mean | mean / hard | µs a cell \
         | white | mean run | runs of 6+ |\n|---|---|{}",
        "--:|".repeat(8)
    );
    let mut hard_means = Vec::new();
    for (width, height, count) in SIZES {
        let options = Options::default().size(width, height);
        let rows = time_grades(&options, count);
        let hard = rows[2].0.mean;
        hard_means.push(((width, height), hard));
        for (grade, (Timing { mean, percentile_99 }, shape)) in Grade::LADDER.iter().zip(rows) {
            println!(
                "| {width}x{height} | {grade} | {mean:.3} | {percentile_99:.2} | {:.1} | {:.2} \
                 | {:.2} | {} |",
                percentile_99 / mean,
                mean / hard,
                1e3 * mean / (width * height) as f64,
                shape.columns()
            );
        }
    }

    let Ok(binary) = std::env::var("PUZRS") else { return };
    println!("\n| size | puzrs, mean ms | Sumsmith hard, mean ms | times as fast |");
    println!("|---|--:|--:|--:|");
    for size @ (width, height, _) in PEER_SIZES {
        let theirs = time_peer(&binary, size).mean;
        let (_, ours) =
            hard_means.iter().find(|row| row.0 == (width, height)).expect("timed above");
        println!("| {width}x{height} | {theirs:.0} | {ours:.3} | {:.0} |", theirs / ours);
    }
}
