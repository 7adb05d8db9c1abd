//! Nim and its kin: known cases, the theory against plain minimax, and play.

use serde_json::Value;
use std::time::Duration;
use sumsmith::nim::{self, Player, Puzzle, Solved};
use sumsmith::registry::{self, Args, Reply};
use sumsmith::{Budget, ErrorKind};
use sumsmith_core::Rng;

const GRAPH: &str = "a -> b, c, e; b -> c, d; c -> d; d ->; e -> b;";
const GAMES: [&str; 10] = [
    "nim",
    "take:3",
    "subtract:2,3",
    "subtract:1,3,4",
    "subtract:2,5,7",
    "kayles",
    "grundy",
    "octal:0.137",
    "octal:4.3",
    "at",
];

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn solve(puzzle: &Puzzle) -> Solved {
    nim::solve(puzzle, &mut Budget::unlimited()).unwrap()
}

/// A sum of the first `games` games.
fn random_sum(rng: &mut Rng, games: usize, largest: u32) -> Puzzle {
    let term = |rng: &mut Rng| match GAMES[rng.index(games)] {
        "at" => format!("at {}", ["a", "b", "c", "d", "e"][rng.index(5)]),
        game => format!("{game} {}", rng.below(largest + 1)),
    };
    let terms = (0..=rng.below(3)).map(|_| term(rng)).collect::<Vec<_>>().join(" + ");
    let graph = if terms.contains("at ") { GRAPH } else { "" };
    puzzle(&format!("{graph} {} {terms}", if rng.chance(1, 2) { "misere" } else { "" }))
}

fn minimax(puzzle: &Puzzle) -> bool {
    match puzzle.moves().next() {
        None => puzzle.is_misere(),
        Some(_) => puzzle.moves().any(|it| !minimax(&puzzle.after(it))),
    }
}

#[test]
fn the_known_positions_have_their_winners() {
    let family = registry::family("nim").unwrap();
    let lines = include_str!("../data/games.jsonl").lines().filter(|line| line.contains("winner"));
    assert_eq!(lines.clone().count(), 20);
    for line in lines {
        let (case, mut args) = (serde_json::from_str::<Value>(line).unwrap(), Args::default());
        args.set_from_json(&family.puzzle_options(), &case).unwrap();
        let puzzle = family.read_json(&case, &args).unwrap();
        let answer = family.ask("solve", &*puzzle, &[], &Budget::unlimited()).unwrap().json();
        assert_eq!(
            serde_json::from_str::<Value>(&answer).unwrap()["winner"],
            case["winner"],
            "{line}"
        );
    }
}

#[test]
fn the_search_agrees_with_minimax() {
    let rng = &mut Rng::new(1);
    for _ in 0..300 {
        let sum = random_sum(rng, GAMES.len(), 4);
        let winner = nim::solve_brute(&sum, &mut Budget::unlimited()).unwrap().winner;
        assert_eq!(winner == Player::First, minimax(&sum), "{sum}");
    }
}

#[test]
fn the_theory_finds_the_same_moves_as_the_search() {
    let rng = &mut Rng::new(2);
    for (games, largest) in [(GAMES.len(), 9), (5, 20)].repeat(400) {
        let sum = random_sum(rng, games, largest);
        let (fast, brute) =
            (solve(&sum), nim::solve_brute(&sum, &mut Budget::unlimited()).unwrap());
        assert_eq!((fast.winner, fast.moves), (brute.winner, brute.moves), "{sum}");
    }
}

#[test]
fn check_accepts_just_the_winning_moves_and_every_form_reads_back() {
    let (rng, budget) = (&mut Rng::new(3), &mut Budget::unlimited());
    for _ in 0..200 {
        let sum = random_sum(rng, GAMES.len(), 7);
        assert_eq!(puzzle(&sum.to_string()), sum);
        assert_eq!(Puzzle::from_code(&sum.code()).unwrap(), sum);
        assert_eq!(nim::explain(&sum, budget).unwrap().last().unwrap().technique, "strategy");
        let winning = solve(&sum).moves;
        assert_eq!(nim::check_move(&sum, None, budget).unwrap().correct, winning.is_empty());
        let legal: Vec<_> = sum.moves().collect();
        for &candidate in &legal {
            assert_eq!(sum.read_move(&sum.write_move(candidate)), Ok(Some(candidate)), "{sum}");
            let verdict = nim::check_move(&sum, Some(candidate), budget).unwrap();
            assert_eq!(verdict.correct, winning.contains(&candidate), "{sum}");
            let mut other = candidate;
            other.leaves = [rng.below(8).into(), rng.below(3).into()];
            assert_eq!(sum.allows(other), legal.contains(&other), "{sum}: {other:?}");
        }
    }
}

#[test]
fn vast_heaps_get_a_move_that_checks() {
    for text in [
        "9223372036854775808 5",
        "kayles 9223372036854775808 + take:1000000000000 1000000000000000",
        "misere subtract:1,3,4 1000000000000000001 + nim 77",
    ] {
        let sum = puzzle(text);
        let best = solve(&sum).moves[0];
        assert!(
            nim::check_move(&sum, Some(best), &mut Budget::unlimited()).unwrap().correct,
            "{text}"
        );
    }
    let stopped = nim::solve(&puzzle("misere kayles 1000000"), &mut Budget::nodes(10_000));
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::OutOfBudget);
}

#[test]
fn a_move_is_read_as_people_write_it() {
    let sum = puzzle("3 4 5");
    for text in ["take 2 from heap 1", "3 -> 1", "Heap 1 to 1.", "3 to 1", "take 2 from 3"] {
        assert_eq!(sum.read_move(text).unwrap(), Some(solve(&sum).moves[0]), "{text}");
    }
    for text in ["", "2", "take 9 from heap 1", "heap 4 to 1", "heap 1: 4 -> 1", "3 to -1"] {
        assert!(sum.read_move(text).is_err(), "{text}");
    }
}

#[test]
fn a_fault_is_named_at_its_place() {
    for (text, line, column, cause) in [
        ("a -> b\nb -> c, a\nc ->\nat a", 2, 9, "cycle"),
        ("a -> b, x\nb ->\nat a", 1, 9, "no position `x`"),
        ("a ->; at z", 1, 10, "no position `z`"),
        ("3 subtract:0,1 4", 1, 3, "a move of 0"),
        ("3 -4", 1, 3, "whole number"),
        ("3 4 kayles", 1, 5, "followed by"),
        ("1,222", 1, 1, "one heap or several"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err();
        let at = error.position().unwrap();
        assert!(
            (at.line, at.column) == (line, column) && error.message().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn the_explanation_gives_the_textbook_facts() {
    for (text, fact) in [
        ("3 4 3", "100 = 4, the nim-sum"),
        ("take:4 21", "take 1 from heap 1"),
        ("misere take:4 21", "The losing ones are 1, 6, 11, 16 and 21."),
        ("take:3 10", "the two together take 4"),
        ("take:3 4 + nim 2", "raises its value from 0 to 2"),
    ] {
        let steps = nim::explain(&puzzle(text), &mut Budget::unlimited()).unwrap();
        assert!(steps.iter().any(|step| step.text.contains(fact)), "{steps:?}");
    }
}

#[test]
fn the_perfect_opponent_never_lets_a_win_go_and_the_fallible_one_does() {
    let family = registry::family("nim").unwrap();
    let verb = family.verb("play").unwrap();
    let wins = |text: &str, opponent: &str| {
        let mut args = Args::defaults(&verb.options);
        args.set(&verb.options[0], opponent).unwrap();
        let is_won = |&seed: &u64| {
            let (mut game, mut rng) =
                (verb.play(family, Some(&puzzle(text)), &args, seed).unwrap(), Rng::new(!seed));
            let mut turn = game.start().unwrap();
            while turn.prompt.is_some() {
                let line = &turn.taps[rng.index(turn.taps.len())].line;
                turn = game.reply(Reply::Line(line, Duration::ZERO)).unwrap();
            }
            assert_ne!(turn.text.contains("You win"), turn.text.contains("You lose"));
            turn.text.contains("You win")
        };
        (0..60).filter(is_won).count()
    };
    for text in ["1 3 5 7", "misere kayles 4 5", "misere take:4 21"] {
        assert_eq!(wins(text, "perfect"), 0, "{text}");
        assert!(wins(text, "fallible") > 0, "{text}");
    }
}
