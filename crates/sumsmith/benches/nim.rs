//! Times Grundy values and proofs of periods on one core, in CPU time, and prints Markdown tables.
//!
//! ```text
//! [OGSOLVE=BINARY] cargo bench -p sumsmith --bench nim
//! ```
//!
//! The peer is the `ogsolve` crate, as a ready binary named by its whole path and built with
//! `RUSTFLAGS="-C target-cpu=native"`. The shell reports its CPU time.

use cpu_time::ProcessTime;
use std::process::Command;
use sumsmith::Budget;
use sumsmith::nim::Sequence;

const LAST_HEAP: u64 = (1 << 20) - 1;

fn main() {
    let (sequence, seconds) = timed("octal:0.6", LAST_HEAP);
    assert_eq!((0..=LAST_HEAP).map(|heap| sequence.value(heap)).sum::<u64>(), 119_235_220);
    let peer = std::env::var("OGSOLVE").map_or("not run".to_owned(), |binary| peer(&binary));
    println!("| job | s | peer, s |\n|---|--:|--:|");
    println!("| the first 2^20 values of 0.6 | {seconds:.2} | {peer} |\n");

    println!("| game | preperiod | period | s |\n|---|--:|--:|--:|");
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

fn peer(binary: &str) -> String {
    let script = format!("TIMEFORMAT=%U; time \"$0\" 0.6 -m rc2 -n {LAST_HEAP}");
    let output = Command::new("bash").args(["-c", &script, binary]).output().expect("bash runs");
    assert!(output.status.success(), "{binary} failed");
    String::from_utf8_lossy(&output.stderr).trim().to_owned()
}
