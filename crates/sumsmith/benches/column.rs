//! Times column arithmetic from text to text on one core, in CPU time, and prints a Markdown table.
//!
//! ```text
//! cargo bench -p sumsmith --bench column
//! ```

use cpu_time::ProcessTime;
use std::hint::black_box;
use sumsmith::Budget;
use sumsmith::column::{self, Operation, Options};

fn main() {
    println!(
        "| digits | add, ms | ns a digit | subtract, ms | ns a digit |\n|--:|--:|--:|--:|--:|"
    );
    for digits in [1000, 10_000, 100_000, 1_000_000] {
        let cells = [Operation::Add, Operation::Subtract].map(|operation| {
            let options = Options::default().operation(operation).digits(digits);
            let seconds = timed(&options, 20_000_000 / digits);
            format!("{:.3} | {:.0}", seconds * 1e3, seconds * 1e9 / f64::from(digits))
        });
        println!("| {digits} | {} |", cells.join(" | "));
    }
    let product = Options::default().operation(Operation::Multiply).digits(1000);
    let seconds = timed(&product.multiplier_digits(1000), 20);
    println!("\nTwo numbers of 1000 digits multiply in {:.0} ms.", seconds * 1e3);
}

fn timed(options: &Options, rounds: u32) -> f64 {
    let budget = &mut Budget::unlimited();
    let text = column::generate(options, 1, budget).expect("a problem").puzzle.to_string();
    let start = ProcessTime::now();
    for _ in 0..rounds {
        let solved = column::solve(&text.parse().expect("it reads"), budget);
        black_box(solved.expect("an answer").solutions[0].answer().plain());
    }
    start.elapsed().as_secs_f64() / f64::from(rounds)
}
