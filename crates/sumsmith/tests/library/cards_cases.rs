//! The card solver and census against known answers.

use serde_json::{Value, json};
use sumsmith::cards::{self, Game, Number, Puzzle, Rules};
use sumsmith::registry::{self, Answer, Outcome};
use sumsmith::{Budget, ErrorKind, Result};

#[test]
fn every_known_case_is_solved_and_passes_the_checker() {
    let lines: Vec<_> = include_str!("../data/target.jsonl").lines().collect();
    assert_eq!(lines.len(), 150);
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        let whole = |value: &Value| value.as_i64().unwrap();
        let hand = case["numbers"].as_array().unwrap().iter().map(|card| whole(card).into());
        let games = [Game::Countdown, Game::Krypto, Game::TwentyFour];
        let game = games.into_iter().find(|game| case["rules"] == game.name()).unwrap();
        let puzzle_to =
            |target: Number| Puzzle::new(hand.clone().collect(), Some(target), Rules::of(game));
        let (target, distance) = (whole(&case["target"]), whole(&case["distance"]));
        let budget = &mut Budget::unlimited();

        let solved = cards::solve(&puzzle_to(target.into()).unwrap(), budget).unwrap();
        assert_eq!(solved.solvable, case["solvable"].as_bool(), "{line}");
        assert_eq!(solved.distance, Some(distance.into()), "{line}");
        let best = &solved.solutions[0];
        assert_eq!((best.value().unwrap().to_i64().unwrap() - target).abs(), distance, "{line}");
        assert_eq!(case["fewest"], best.cards().len(), "{line}");
        for solution in &solved.solutions {
            let hit = puzzle_to(solution.value().unwrap()).unwrap();
            let verdict = cards::check(&hit, &solution.to_string(), budget).unwrap();
            assert!(verdict.correct, "{line}: {solution}: {}", verdict.reason);
        }
    }
}

fn census_within(budget: Budget, game: Game, values: &Value) -> Result<Answer> {
    let family = registry::families().iter().find(|family| family.name() == game.name()).unwrap();
    crate::verbs::answer(*family, "census", None, values, (None, budget))
}

fn census(game: Game, values: &Value) -> (Value, Answer) {
    let answer = census_within(Budget::unlimited(), game, values).unwrap();
    (serde_json::from_str(&answer.json()).unwrap(), answer)
}

#[test]
fn the_countdown_census_is_reported_in_json_words_and_a_picture() {
    let (report, answer) = census(Game::Countdown, &json!({}));
    assert_eq!(
        ["hands", "games", "solvable", "perfect_hands"].map(|field| &report[field]),
        ["13243", "11918700", "10871986", "1226"]
    );
    assert_eq!(report["hardest"][0]["target"], "947");
    assert_eq!(answer.outcome(), Outcome::Answered);
    assert!(answer.to_string().contains("10,871,986 (91.22%)"), "{answer}");
    assert!(answer.picture().unwrap().items.len() > 900);
}

#[test]
fn the_other_games_have_their_published_figures() {
    let (report, _) = census(Game::TwentyFour, &json!({}));
    assert_eq!([&report["solvable"], &report["hands"]], ["1362", "1820"]);
    assert_eq!(census(Game::TwentyFour, &json!({"no-fractions": true})).0["solvable"], "1346");
    let (report, _) = census(Game::Krypto, &json!({}));
    assert_eq!([&report["impossible"], &report["games"]], ["17575", "2201012"]);
}

#[test]
fn a_census_reads_its_targets_as_people_write_them() {
    // 2 and 3 make 1, 5 and 6, and with negatives -1.
    let with = |targets| json!({"deck": "2 3", "cards": 2, "targets": targets});
    let cases = [("1-6", 6, 3), ("1 to 5", 5, 2), ("5", 1, 1), ("-2..2", 5, 2), ("-3--1", 3, 1)];
    for (targets, games, solvable) in cases {
        let (report, _) = census(Game::Krypto, &with(targets));
        let expected = [games, solvable].map(|count| json!(count.to_string()));
        assert_eq!([&report["games"], &report["solvable"]], expected.each_ref(), "{targets}");
    }
    for targets in ["", "-", "6-1", "1/2", "many", "1-9999999", "deck"] {
        let error = census_within(Budget::unlimited(), Game::Krypto, &with(targets)).err();
        assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::BadInput), "{targets}");
    }
}

#[test]
fn a_census_stops_when_it_is_told_to() {
    let stopped = Budget::unlimited().stop_when(|| true);
    let error = census_within(stopped, Game::Countdown, &json!({})).err();
    assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::OutOfBudget));
}
