//! Times the number squares on one core, in CPU time, and prints Markdown tables.
//!
//! ```text
//! [PYTHON=python3] cargo bench -p sumsmith --bench squares
//! ```
//!
//! With `PYTHON` set, `squares_peer.py` gives the same puzzles to OR-Tools CP-SAT.

mod timing;

use cpu_time::ProcessTime;
use serde_json::{Value, json};
use std::process::Command;
use sumsmith::Budget;
use sumsmith::registry::{self, AnyPuzzle, Args, Family, OneThread, Request};
use timing::median;

const PUZZLES: u64 = 21;
const REPEATS: u32 = 200;

fn main() {
    println!("| puzzles | generate, ms | solve, µs | peer, µs | median ratio | least ratio |");
    println!("|---|--:|--:|--:|--:|--:|");
    let jobs = [
        ("square", 3),
        ("square", 4),
        ("yohaku", 3),
        ("yohaku", 4),
        ("magic", 3),
        ("magic", 4),
        ("magic", 5),
    ];
    for (name, side) in jobs {
        let family = registry::family(name).expect("a family");
        let numbers = (name == "yohaku").then(|| format!("all of 1 to {}", side * side));
        let generator = family.generator(&args(
            family,
            "generate",
            &json!({"size": side, "order": side, "numbers": numbers}),
        ));
        let (generator, start) = (generator.expect("a generator"), ProcessTime::now());
        let made = (0..).filter_map(|seed| generator.make(seed, &mut Budget::unlimited()).ok());
        let made: Vec<_> = made.take(PUZZLES as usize).collect();
        let making = start.elapsed().as_secs_f64() * 1e3 / PUZZLES as f64;
        let ours: Vec<_> =
            made.iter().map(|it| seconds(family, "solve", it.puzzle.as_ref(), REPEATS)).collect();
        let theirs = peer(name, made.iter().map(|it| it.puzzle.to_string()));
        let ratios: Vec<_> = theirs.iter().zip(&ours).map(|(theirs, ours)| theirs / ours).collect();
        let least = ratios.iter().copied().fold(f64::NAN, f64::min);
        let [ours, theirs, ratio] = [ours, theirs, ratios].map(median);
        println!(
            "| {name} {side}x{side} | {making:.2} | {:.1} | {:.0} | {ratio:.0} | {least:.0} |",
            ours * 1e6,
            theirs * 1e6
        );
    }
    let magic = registry::family("magic").expect("a family");
    let empty = magic.read("order: 4", &Args::default()).expect("an empty square");
    let ours = seconds(magic, "count", empty.as_ref(), 3);
    println!(
        "\nCounting the magic squares of order 4 takes {ours:.4} s, and the peer {:.1} s.",
        median(peer("count", [". . . .\n".repeat(4)]))
    );
}

fn args(family: &dyn Family, verb: &str, values: &Value) -> Args {
    let options = family.options_of(&family.verb(verb).expect("a verb"));
    let mut args = Args::defaults(&options);
    args.set_from_json(&options, values).expect("valid options");
    args
}

/// The time of a verb, which builds its model anew each time.
fn seconds(family: &dyn Family, verb: &str, puzzle: &dyn AnyPuzzle, repeats: u32) -> f64 {
    let asked = family.verb(verb).expect("a verb of the kit");
    let (args, start) = (args(family, verb, &json!({})), ProcessTime::now());
    for _ in 0..repeats {
        asked
            .answer(
                family,
                Some(puzzle),
                &mut Request::new(&args, Budget::unlimited(), &OneThread, 0),
            )
            .expect("an answer");
    }
    start.elapsed().as_secs_f64() / f64::from(repeats)
}

fn peer(kind: &str, puzzles: impl IntoIterator<Item = String>) -> Vec<f64> {
    let Ok(python) = std::env::var("PYTHON") else { return Vec::new() };
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/squares_peer.py");
    let output =
        Command::new(python).args([script, kind]).args(puzzles).output().expect("Python runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("a list of seconds")
}
