//! Times Grundy values and proofs of periods on one core, in CPU time, and prints Markdown tables.
//!
//! ```text
//! [OGSOLVE=BINARY] cargo bench -p sumsmith --bench nim
//! ```
//!
//! The peer is the `ogsolve` crate, as a ready binary named by its whole path and built with
//! `RUSTFLAGS="-C target-cpu=native"`.

mod timing;

use cpu_time::ProcessTime;
use sumsmith::Budget;
use sumsmith::nim::Sequence;

const LAST_HEAP: u64 = (1 << 20) - 1;

fn main() {
    let (sequence, seconds) = timed("octal:0.6", LAST_HEAP);
    assert_eq!((0..=LAST_HEAP).map(|heap| sequence.value(heap)).sum::<u64>(), 119_235_220);
    let arguments = ["0.6", "-m", "rc2", "-n", &LAST_HEAP.to_string()];
    let theirs = timing::with("OGSOLVE", |binary| timing::process(binary, arguments).0);
    println!("| job | ours, s | ogsolve, s | ours is faster by |\n|---|--:|--:|--:|");
    println!(
        "| the first 2^20 Grundy values of the octal game 0.6 | {seconds:.2} | {theirs:.1} | {:.1} |\n",
        theirs / seconds
    );

    println!("| game | preperiod | period | time to prove it, s |\n|---|--:|--:|--:|");
    for code in ["0.127", "0.16", "0.56", "0.376"] {
        let (sequence, seconds) = timed(code, u64::MAX);
        let period = sequence.period().expect("a period");
        println!("| {code} | {} | {} | {seconds:.2} |", period.start, period.length);
    }
}

fn timed(game: &str, heap: u64) -> (Sequence, f64) {
    let (rule, start) = (game.parse().expect("a rule"), ProcessTime::now());
    let sequence = Sequence::covering(&rule, heap, &mut Budget::unlimited()).expect("values");
    (sequence, start.elapsed().as_secs_f64())
}
