//! Solves and generates alphametics on one core, and prints Markdown tables of CPU time.
//!
//! `COLLINS` is a ready binary of Truman Collins' program with another `main`. With `find WORD...`
//! it prints each uniquely solvable sum of 2 to 8 different words, one to a line. With
//! `solve BASE WORD...` it prints the number of solutions and the mean CPU microseconds of a call to
//! its `solve`, or nothing if the sum is past its limits.

mod timing;

use cpu_time::ProcessTime;
use std::hint::black_box;
use sumsmith::alphametic::{self, Options, Puzzle};
use sumsmith::{Budget, Grade};

const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi \
                     omicron pi rho sigma tau upsilon phi chi psi omega";
const SUMS: [&str; 5] = [
    "I + DID = TOO",
    "SEND + MORE = MONEY",
    "WORLD + TRADE = CENTER",
    "DONALD + GERALD = ROBERT",
    "SATURN + URANUS + NEPTUNE + PLUTO = PLANETS",
];

fn main() {
    println!(
        "| every solution of | ours, µs | Collins, µs | ours is faster by |\n|---|--:|--:|--:|"
    );
    for text in SUMS {
        let puzzle: Puzzle = text.parse().expect("a puzzle");
        let ours =
            microseconds(0.1, || alphametic::count(black_box(&puzzle), &mut Budget::unlimited()));
        let words = ["solve", "10"].into_iter().chain(text.split(' ').step_by(2));
        let theirs = timing::with("COLLINS", |peer| {
            let (_, output) = timing::process(peer, words);
            output.split_whitespace().nth(1).and_then(|it| it.parse().ok()).expect("microseconds")
        });
        println!("| {text} | {ours:.1} | {theirs:.1} | {:.1} |", theirs / ours);
    }

    let command = "alphametic generate --all --addends 2-8 --threads 1 --words";
    let ours = timing::with("SUMSMITH", |binary| {
        timing::median((0..5).map(|_| listing(binary, command.split(' ').chain([GREEK]))))
    });
    let theirs =
        timing::with("COLLINS", |peer| listing(peer, ["find"].into_iter().chain(GREEK.split(' '))));
    println!("\n| whole process | ours, s | Collins, s | ours is faster by |\n|---|--:|--:|--:|");
    println!(
        "| list all 593 sums of Greek letter names | {ours:.2} | {theirs:.1} | {:.0} |",
        theirs / ours
    );

    println!("\n| generate one | ms |\n|---|--:|");
    for grade in Grade::LADDER {
        let (options, mut seeds) = (Options::default().grade(grade), 0..);
        let mut make =
            || alphametic::generate(&options, seeds.next()?, &mut Budget::unlimited()).ok();
        println!("| {grade} | {:.0} |", microseconds(2.0, || (0..).find_map(|_| make())) / 1e3);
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

fn listing<'a>(binary: &str, arguments: impl Iterator<Item = &'a str>) -> f64 {
    let (seconds, output) = timing::process(binary, arguments);
    assert_eq!(output.matches(" = ").count(), 593, "{binary}");
    seconds
}
