//! Twenty rooms of 35 players on loopback, against one player alone.
//!
//! `cargo bench -p sumsmith-web --bench rooms`. The server runs in a process of its own, so that
//! its memory can be read (on Linux). It fails if an answer or a point is lost.

#[path = "../tests/server/client.rs"]
mod client;

use client::{Client, serve, solution};
use serde_json::{Value, json};
use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Command, Stdio};
use std::sync::{Barrier, OnceLock};
use std::time::{Duration, Instant};
use std::{env, fs, thread};
use sumsmith_core::Rng;

const ROOMS: usize = 20;
const PLAYERS: usize = 35;
const ANSWERS_A_ROUND: usize = 5;
/// The mean wait before each answer: far quicker than anyone types.
const THINKING_MICROSECONDS: u64 = 500_000;

fn main() {
    if env::args().any(|argument| argument == "--server") {
        println!("{}", serve(|_| {}));
        // Ends with its parent.
        io::stdin().lines().for_each(drop);
        return;
    }
    let mut command = Command::new(env::current_exe().unwrap());
    let piped = command.arg("--server").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let server = line.parse().unwrap();

    println!(
        "| load | verdicts | median ms | 99th percentile ms | slowest ms |\n|---|--:|--:|--:|--:|"
    );
    let alone = report("one player", play(server, 1, 1, 20));
    let crowd = report("20 rooms of 35", play(server, ROOMS, PLAYERS, 4));
    println!("\nThe crowd's 99th percentile is {:.1} times the lone player's.", crowd / alone);
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("The server's peak memory is {}.", peak.trim());
    }
    child.wait().unwrap();
}

/// Prints a row, and gives the 99th percentile.
fn report(load: &str, mut times: Vec<Duration>) -> f64 {
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3;
    println!("| {load} | {} | {:.2} | {:.2} | {:.2} |", times.len(), at(50), at(99), at(100));
    at(99)
}

/// The time from each answer to its verdict.
fn play(server: SocketAddr, rooms: usize, players: usize, rounds: usize) -> Vec<Duration> {
    let everyone_seated = &Barrier::new(rooms);
    let room = move |number: usize| {
        let mut host = Client::host(server);
        let seat = |seat: usize| Client::player(server, &host, &format!("Player {seat}"));
        let seated: Vec<_> = (0..players).map(seat).collect();
        let solutions = &(0..rounds).map(|_| OnceLock::new()).collect::<Vec<_>>();
        thread::scope(|scope| {
            let playing = seated.into_iter().enumerate().map(|(seat, player)| {
                let rng = Rng::new((number * players + seat) as u64);
                scope.spawn(move || answer_rounds(player, rng, solutions))
            });
            let playing: Vec<_> = playing.collect();
            everyone_seated.wait();
            deal_rounds(&mut host, solutions);
            playing.into_iter().flat_map(|player| player.join().unwrap()).collect::<Vec<_>>()
        })
    };
    thread::scope(|scope| {
        let rooms: Vec<_> = (0..rooms).map(|number| scope.spawn(move || room(number))).collect();
        rooms.into_iter().flat_map(|room| room.join().unwrap()).collect()
    })
}

fn deal_rounds(host: &mut Client, solutions: &[OnceLock<String>]) {
    for (played, slot) in solutions.iter().enumerate() {
        host.send(json!({"type": "start", "game": "countdown", "seconds": 20}));
        slot.set(solution(&host.phase("live"))).unwrap();
        // Skims, so that the clients take little of the processor that they share with the server.
        let mut states = std::iter::repeat_with(|| host.next_text());
        let over = states.find(|state| state.contains(r#""phase":"over""#)).unwrap();
        let over: Value = serde_json::from_str(&over).unwrap();
        let has_all = |player: &Value| player["score"] == 10 * (played + 1);
        assert!(over["players"].as_array().unwrap().iter().all(has_all), "lost points: {over}");
    }
}

/// In each round, sends sums of two cards, and then the solution.
fn answer_rounds(
    mut player: Client,
    mut rng: Rng,
    solutions: &[OnceLock<String>],
) -> Vec<Duration> {
    let mut times = Vec::new();
    for (round, solution) in (1..).zip(solutions) {
        let state = player.phase("live");
        let card = |at: usize| state["round"]["hand"]["cards"][at].as_str().unwrap();
        for attempt in 1..=ANSWERS_A_ROUND {
            let is_last = attempt == ANSWERS_A_ROUND;
            let miss = format!("{} + {}", card(0), card(attempt));
            let text = if is_last { solution.wait() } else { &miss };
            thread::sleep(Duration::from_micros(rng.bits() % (2 * THINKING_MICROSECONDS)));
            let start = Instant::now();
            player.send(json!({"type": "answer", "round": round, "text": text}));
            let verdict = player.until(|message| message["type"] == "verdict");
            times.push(start.elapsed());
            assert!(verdict["correct"] == true || !is_last, "{text}: {verdict}");
            if verdict["correct"] == true {
                break;
            }
        }
    }
    times
}
