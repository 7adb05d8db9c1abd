//! Times the card solver and census on one core, in CPU time, and prints Markdown tables.
//!
//! The peer is hknrx/Numbers, as ready binaries named by whole paths. `NUMBERS_CENSUS` is its
//! `NumbersBenchmark`. `NUMBERS_HAND` takes a number of repeats, a target and the cards, calls `NumbersSolve`
//! that often, and prints the mean CPU milliseconds.

mod timing;

use cpu_time::ProcessTime;
use std::collections::BTreeSet;
use std::hint::black_box;
use sumsmith::Budget;
use sumsmith::cards::{self, Deck, Game, Number, Puzzle, Rules};
use sumsmith_core::Rng;

fn main() {
    hands();
    for part in [worst, large, census] {
        println!();
        part();
    }
}

/// The mean CPU milliseconds of `work`.
fn time<T>(repeats: u32, work: impl Fn() -> T) -> f64 {
    let start = ProcessTime::now();
    (0..repeats).for_each(|_| drop(black_box(work())));
    start.elapsed().as_secs_f64() * 1000.0 / f64::from(repeats)
}

fn time_solving(repeats: u32, game: Game, hand: &[i64], target: i64) -> f64 {
    let hand = hand.iter().copied().map(Number::from).collect();
    let puzzle = Puzzle::new(hand, Some(target.into()), Rules::of(game)).expect("a puzzle");
    time(repeats, || cards::solve(black_box(&puzzle), &mut Budget::unlimited()))
}

fn deal(game: Game, size: usize, rng: &mut Rng) -> Vec<i64> {
    let copies = |(card, count): (Number, u8)| vec![card.to_i64().expect("whole"); count.into()];
    let mut deck: Vec<i64> = Deck::of(game).counts().into_iter().flat_map(copies).collect();
    rng.shuffle(&mut deck);
    deck[..size].to_vec()
}

fn cards_of(hand: &[i64]) -> String {
    Vec::from_iter(hand.iter().map(i64::to_string)).join(" ")
}

fn hands() {
    println!(
        "| Countdown hand | target | ours, ms | peer, ms | ours is faster by |\n|---|--:|--:|--:|--:|"
    );
    let famous = [25, 50, 75, 100, 3, 6];
    for (hand, target) in [(famous, 952), (famous, 962), ([1, 1, 2, 2, 3, 3], 999)] {
        let ours = time_solving(2000, Game::Countdown, &hand, target);
        let arguments = [2000, target].into_iter().chain(hand).map(|number| number.to_string());
        let theirs = timing::with("NUMBERS_HAND", |binary| {
            timing::process(binary, arguments).1.trim().parse().expect("milliseconds")
        });
        println!(
            "| {} | {target} | {ours:.3} | {theirs:.3} | {:.1} |",
            cards_of(&hand),
            theirs / ours
        );
    }
}

fn census() {
    let ours = |words: &str| {
        let words = || words.split(' ').chain(["--threads", "1"]);
        timing::with("SUMSMITH", |it| {
            timing::median((0..3).map(|_| timing::process(it, words()).0))
        })
    };
    let theirs =
        timing::with("NUMBERS_CENSUS", |it| timing::process(it, ["1", "6", "impossible"]).0);
    let usual = ours("countdown census");
    println!("| whole process | ours, s | peer, s | ours is faster by |\n|---|--:|--:|--:|");
    println!("| `countdown census` | {usual:.2} | {theirs:.1} | {:.0} |", theirs / usual);
    for words in ["countdown census --cards 7", "krypto census", "insumnia census", "24 census"] {
        println!("| `{words}` | {:.2} | | |", ours(words));
    }
}

/// Every Countdown hand with four targets, the slowest hands with every target, and the slowest
/// games timed again.
fn worst() {
    let mut rng = Rng::new(1);
    let mut hands = BTreeSet::new();
    while hands.len() < 13_243 {
        let mut hand = deal(Game::Countdown, 6, &mut rng);
        hand.sort_unstable();
        hands.insert(hand);
    }
    let mut games = Vec::new();
    for hand in &hands {
        for target in [947, 999, 100 + rng.below(900), 700 + rng.below(300)].map(i64::from) {
            games.push((time_solving(1, Game::Countdown, hand, target), hand, target));
        }
    }
    let mean = games.iter().map(|game| game.0).sum::<f64>() / games.len() as f64;
    games.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut slow_hands = BTreeSet::new();
    for index in 0..games.len() {
        let hand = games[index].1;
        if slow_hands.len() < 50 && slow_hands.insert(hand) {
            let timed = |target| (time_solving(1, Game::Countdown, hand, target), hand, target);
            games.extend((100..=999).map(timed));
        }
    }
    games.sort_by(|a, b| b.0.total_cmp(&a.0));
    let again = games[..500]
        .iter()
        .map(|&(_, hand, target)| (time_solving(10, Game::Countdown, hand, target), hand, target));
    let (ms, hand, target) = again.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a game");
    println!(
        "A Countdown game takes {mean:.3} ms on average. The slowest found, {} to {target}, takes {ms:.2} ms.",
        cards_of(hand)
    );
}

fn large() {
    println!("| game | cards | targets | mean, ms | slowest, ms |\n|---|--:|---|--:|--:|");
    let rows = [
        (Game::TwentyFour, 4, 24, 24, 2000),
        (Game::Insumnia, 4, 1, 25, 2000),
        (Game::Krypto, 5, 1, 25, 2000),
        (Game::Krypto, 7, 1, 25, 50),
        (Game::Krypto, 8, 1, 25, 20),
        (Game::Countdown, 7, 100, 999, 200),
        (Game::Countdown, 7, 100_000, 999_999, 200),
        (Game::Countdown, 8, 100, 999, 200),
        (Game::Countdown, 8, 1_000_000, 9_999_999, 40),
        (Game::Countdown, 9, 10_000_000, 99_999_999, 8),
    ];
    for (game, size, low, high, deals) in rows {
        let mut rng = Rng::new(2);
        let time_one = |_| {
            let hand = deal(game, size, &mut rng);
            time_solving(1, game, &hand, (low + rng.below(high - low + 1)).into())
        };
        let times: Vec<f64> = (0..deals).map(time_one).collect();
        let mean = times.iter().sum::<f64>() / f64::from(deals);
        let slowest = times.into_iter().fold(0.0, f64::max);
        let targets = if low == high { low.to_string() } else { format!("{low} to {high}") };
        let game = format!("{game:?}").replace("TwentyFour", "24");
        println!("| {game} | {size} | {targets} | {mean:.2} | {slowest:.2} |");
    }
}
