//! Solves and generates alphametics on one core, and prints Markdown tables of CPU time.
//!
//! ```text
//! cargo build --release
//! ALPHAMETIC_CASES=FILE SUMSMITH=$PWD/target/release/sumsmith [COLLINS=BINARY] \
//!     cargo bench -p sumsmith --bench alphametic
//! ```
//!
//! Each line of `ALPHAMETIC_CASES` is a JSON object with a `puzzle` and its `base`. Give whole paths,
//! since Cargo runs a benchmark from its crate's directory. What is not named is left out. Whole
//! processes are timed by Bash.
//!
//! `COLLINS` is a ready binary of Truman Collins' program with another `main`. With `find WORD...`
//! it prints each uniquely solvable sum of 2 to 8 different words, one to a line. With
//! `solve BASE WORD...` it prints the number of solutions and the mean CPU microseconds of a call to
//! its `solve`, or nothing if the sum is past its limits.

use cpu_time::ProcessTime;
use std::hint::black_box;
use std::process::Command;
use sumsmith::alphametic::{self, Options, Puzzle};
use sumsmith::{Budget, Grade};

const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi \
                     omicron pi rho sigma tau upsilon phi chi psi omega";

fn main() {
    let peer = std::env::var("COLLINS").ok();
    if let Ok(path) = std::env::var("ALPHAMETIC_CASES") {
        solving(&std::fs::read_to_string(path).expect("the cases can be read"), peer.as_deref());
    }
    println!("\n| one puzzle from the topics | ms |\n|---|--:|");
    for grade in Grade::LADDER {
        let (options, mut seeds) = (Options::default().grade(grade), 0..);
        let mut make =
            || alphametic::generate(&options, seeds.next()?, &mut Budget::unlimited()).ok();
        println!("| {grade} | {:.2} |", microseconds(0.5, || make().expect("a puzzle")) / 1e3);
    }
    println!("\n| all 593 sums of Greek letter names | seconds |\n|---|--:|");
    if let Ok(binary) = std::env::var("SUMSMITH") {
        let command = "alphametic generate --all --addends 2-8 --threads 1 --words";
        listing("ours, graded", &binary, command.split(' ').chain([GREEK]));
    }
    if let Some(peer) = peer {
        listing("Collins", &peer, ["find"].into_iter().chain(GREEK.split(' ')));
    }
}

fn solving(cases: &str, peer: Option<&str>) {
    println!(
        "| sum | solutions | ours, µs | Collins, µs | ours is faster by |\n|---|--:|--:|--:|--:|"
    );
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).expect("a line of JSON");
        let text = case["puzzle"].as_str().expect("a `puzzle` field");
        let base = case["base"].as_u64().unwrap_or(10) as u8;
        let Some((addends, total)) = text.split_once('=') else { continue };
        let words: Vec<&str> = addends.split('+').chain([total]).map(str::trim).collect();
        if !words.iter().all(|word| word.chars().all(|c| c.is_ascii_alphabetic())) {
            continue;
        }
        let puzzle = Puzzle::parse(text, |rules| rules.base = base).expect("a puzzle");
        let count = || alphametic::count(black_box(&puzzle), &mut Budget::unlimited());
        let ours = microseconds(0.02, count);
        let theirs = peer.and_then(|peer| {
            let output =
                Command::new(peer).args(["solve", &base.to_string()]).args(&words).output();
            let output = String::from_utf8(output.expect("the peer starts").stdout).ok()?;
            output.split_whitespace().nth(1)?.parse::<f64>().ok()
        });
        let beside = theirs.map_or("|".to_owned(), |it| format!("{it:.1} | {:.1}", it / ours));
        println!("| {text:.60} | {} | {ours:.1} | {beside} |", count().count);
    }
}

/// The mean of as many calls as fit in so many seconds.
fn microseconds<T>(seconds: f64, mut work: impl FnMut() -> T) -> f64 {
    let (start, mut calls) = (ProcessTime::now(), 0);
    while start.elapsed().as_secs_f64() < seconds {
        let more = calls / 4 + 1;
        (0..more).for_each(|_| drop(black_box(work())));
        calls += more;
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(calls)
}

fn listing<'a>(name: &str, binary: &str, arguments: impl Iterator<Item = &'a str>) {
    let mut bash = Command::new("bash");
    bash.args(["-c", "TIMEFORMAT='%U %S'; time \"$@\"", "bash", binary]).args(arguments);
    // The peer also writes a file where it runs.
    let output = bash.current_dir(env!("CARGO_TARGET_TMPDIR")).output().expect("Bash starts");
    let sums = String::from_utf8_lossy(&output.stdout).matches(" = ").count();
    assert_eq!(sums, 593, "{name}");
    let times = String::from_utf8_lossy(&output.stderr);
    let times = times.lines().last().unwrap_or_default().split(' ');
    let seconds: f64 = times.map(|time| time.parse::<f64>().expect("seconds")).sum();
    println!("| {name} | {seconds:.2} |");
}
