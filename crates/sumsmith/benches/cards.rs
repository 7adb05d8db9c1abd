//! Times the card solver and census on one core, in CPU time, and prints Markdown tables.
//!
//! ```text
//! [NUMBERS_HAND=BINARY] [NUMBERS_CENSUS=BINARY] cargo bench -p sumsmith --bench cards [-- PART]
//! ```
//!
//! `PART` is `hands`, `census`, `worst` or `large`. The peer is hknrx/Numbers, as ready binaries
//! named by whole paths. `NUMBERS_CENSUS` is its `NumbersBenchmark`, whose CPU time the shell
//! reports. `NUMBERS_HAND` takes a number of repeats, a target and the cards, calls `NumbersSolve`
//! that often, and prints the mean CPU milliseconds.

use cpu_time::ProcessTime;
use std::collections::BTreeSet;
use std::hint::black_box;
use std::process::Command;
use sumsmith::Budget;
use sumsmith::cards::{self, Deck, Game, Number, Puzzle, Rules, Survey};
use sumsmith_core::Rng;
use sumsmith_kit::OneThread;

fn main() {
    let asked = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let parts: [(&str, fn()); 4] =
        [("hands", hands), ("census", census), ("worst", worst), ("large", large)];
    for (_, part) in parts.iter().filter(|(name, _)| asked.as_ref().is_none_or(|a| a == name)) {
        part();
        println!();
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

fn output_of(command: &mut Command) -> String {
    let output = command.output().expect("the peer runs");
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

fn hands() {
    println!("| hand | target | ms | peer, ms |\n|---|--:|--:|--:|");
    let famous = [25, 50, 75, 100, 3, 6];
    for (hand, target) in [(famous, 952), (famous, 962), ([1, 1, 2, 2, 3, 3], 999)] {
        let ours = time_solving(2000, Game::Countdown, &hand, target);
        let arguments = [2000, target].into_iter().chain(hand).map(|number| number.to_string());
        let theirs = std::env::var("NUMBERS_HAND")
            .map(|binary| output_of(Command::new(binary).args(arguments)))
            .unwrap_or_default();
        println!("| {hand:?} | {target} | {ours:.3} | {theirs} |");
    }
}

fn census() {
    println!("| census | ms |\n|---|--:|");
    for game in [Game::Countdown, Game::Krypto, Game::Insumnia, Game::TwentyFour] {
        let ms = time(3, || cards::census(&Survey::of(game), &OneThread, &Budget::unlimited()));
        println!("| {game:?} | {ms:.0} |");
    }
    for cards in [7, 8] {
        let mut survey = Survey::of(Game::Countdown);
        survey.cards = cards;
        let ms = time(1, || cards::census(&survey, &OneThread, &Budget::unlimited()));
        println!("| Countdown, {cards} cards | {ms:.0} |");
    }
    if let Ok(binary) = std::env::var("NUMBERS_CENSUS") {
        // The second line of `times` is the child's user and system time, as in `0m3.8s 0m0.1s`.
        let script = r#""$0" 1 6 impossible >/dev/null && times"#;
        let output = output_of(Command::new("sh").args(["-c", script, &binary]));
        let user = output.lines().last().and_then(|line| line.split_once('s')?.0.split_once('m'));
        let (minutes, seconds) = user.expect("a time");
        let [minutes, seconds] = [minutes, seconds].map(|n| n.parse::<f64>().expect("a number"));
        println!("| Countdown, by the peer | {:.0} |", 1000.0 * (60.0 * minutes + seconds));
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
    println!("{} games: mean {mean:.3} ms", games.len());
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
    println!("{} games: slowest {ms:.3} ms, {hand:?} to {target}", games.len());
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
        println!("| {game:?} | {size} | {low} to {high} | {mean:.3} | {slowest:.3} |");
    }
}
