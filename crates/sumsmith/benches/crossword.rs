//! Times the filler on ten ordinary 15x15 grids, on one core, in CPU time, and prints a table.
//!
//! ```text
//! [WORDS=scored.txt [INGRID=ingrid_core]] [SECONDS_EACH=10] cargo bench -p sumsmith --bench crossword
//! ```
//!
//! Both take the words of `WORDS` that score 50 or more. Reading the list is not timed; indexing is.

use cpu_time::ProcessTime;
use std::process::Command;
use std::{env, fs};
use sumsmith::lexicon::WordList;
use sumsmith::{Budget, crossword};

const GRIDS: &str = include_str!("crossword_grids.txt");
const SEEDS: u64 = 5;

fn main() {
    let limit = env::var("SECONDS_EACH").map_or(10, |it| it.parse().expect("whole seconds"));
    let path = env::var("WORDS").ok();
    let list = path.as_ref().map(|path| fs::read_to_string(path).expect("a word list"));
    let shown = |it: f64| match it.is_infinite() {
        true => format!("over {limit}000"),
        false => format!("{:.0}", it * 1e3),
    };
    println!("| grid | median, ms | slowest, ms | ingrid_core, ms |\n|---|--:|--:|--:|");
    for (number, grid) in (1..).zip(GRIDS.split("\n\n")) {
        let mut times: Vec<_> =
            (0..SEEDS).map(|seed| ours(grid, list.as_deref(), seed, limit)).collect();
        times.sort_by(f64::total_cmp);
        let peer = env::var("INGRID").ok().zip(path.as_ref());
        let theirs = peer.map_or(f64::NAN, |(peer, words)| ingrid(&peer, grid, words, limit));
        let [median, slowest, theirs] =
            [times[times.len() / 2], times[times.len() - 1], theirs].map(shown);
        println!("| {number} | {median} | {slowest} | {theirs} |");
    }
}

/// The seconds to a fill, which are endless if none was found.
fn ours(grid: &str, list: Option<&str>, seed: u64, limit: u64) -> f64 {
    let words =
        list.map_or_else(WordList::standard, |it| it.parse::<WordList>().expect("words").into());
    let (grid, start) = (grid.parse().expect("a grid"), ProcessTime::now());
    let budget = &mut Budget::unlimited().stop_when(move || start.elapsed().as_secs() >= limit);
    let filled = crossword::fill(&grid, &words, if list.is_some() { 50 } else { 0 }, seed, budget);
    filled.map_or(f64::INFINITY, |_| start.elapsed().as_secs_f64())
}

/// The time that it reports for its fill, scaled by its share of a core.
fn ingrid(peer: &str, grid: &str, words: &str, limit: u64) -> f64 {
    let script =
        r#"ulimit -t "$3"; TIMEFORMAT='%R %U %S'; time "$0" --time --wordlist "$2" <(echo "$1")"#;
    let run = Command::new("bash")
        .args(["-c", script, peer, grid, words, &(limit + 1).to_string()])
        .output();
    let report = String::from_utf8(run.expect("bash").stderr).expect("text");
    let Some((before, after)) = report.split_once(" finding fill") else { return f64::INFINITY };
    let time = before.rsplit(' ').next().expect("a time");
    let (number, unit) = time.split_at(time.find(char::is_alphabetic).expect("a unit"));
    let scale = match unit {
        "s" => 1.0,
        "ms" => 1e-3,
        _ => 1e-6,
    };
    let clocks: Vec<f64> =
        after.split_whitespace().map(|it| it.parse().expect("seconds")).collect();
    number.parse::<f64>().expect("a number") * scale * (clocks[1] + clocks[2]) / clocks[0]
}
