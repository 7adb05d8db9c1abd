//! Crossings and invariants.

use serde_json::Value;
use sumsmith::invariant::{self, Finding};
use sumsmith::{Budget, crossing};
use sumsmith_core::Rng;

fn cross(text: &str) -> crossing::Solved {
    let puzzle = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    let solved = crossing::solve(&puzzle, &mut Budget::unlimited());
    assert!(solved.complete, "{text}");
    if let Some(plan) = &solved.plan {
        let written: Vec<_> = plan.iter().map(|made| made.text.as_str()).collect();
        let verdict = crossing::check(&puzzle, &written.join("\n"), &mut Budget::unlimited());
        assert!(verdict.unwrap().correct, "{text}");
    }
    solved
}

fn moves(text: &str) -> Option<usize> {
    cross(text).plan.map(|plan| plan.len())
}

#[test]
fn the_known_crossings_have_their_lengths() {
    for line in include_str!("../data/crossings.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (preset, island) =
            (case["preset"].as_str().unwrap(), if case["island"] == true { "island" } else { "" });
        let text = format!("{preset} {} boat {} {island}", case["n"], case["boat"]);
        assert_eq!(Value::from(moves(&text)), case["crossings"], "{text}");
    }
    assert_eq!(
        ["wolf", "jugs 3 5 = 4", "jugs 4 6 = 3", "couples 100; boat 4"].map(moves),
        [Some(7), Some(6), None, Some(197)]
    );
    assert_eq!(cross("couples 3").plans, 486u32.into());
    assert_eq!(
        cross("bridge 1 2 5 10").plan.unwrap().iter().map(|made| made.time).sum::<u64>(),
        17
    );
    assert_eq!(moves(include_str!("../../../../examples/crossing.toml")), Some(3));
}

fn random_crossing(rng: &mut Rng) -> String {
    let mut from = |least: usize, most: usize| least + rng.index(most - least + 1);
    if from(0, 3) == 0 {
        let (name, island) = (["couples", "missionaries"][from(0, 1)], ["", "island"][from(0, 1)]);
        return format!("{name} {} boat {} {island}", from(1, 3), from(1, 4));
    }
    let mut text =
        format!("boat = {}\nlimit = {}\nisland = {}\n", from(2, 3), from(3, 8), from(0, 3) == 0);
    for name in ["a", "b", "c"] {
        let (count, rows, weight, time) = (from(1, 2), from(0, 2) > 0, from(1, 3), from(1, 3));
        text += &format!(
            "[[who]]\nname = '{name}'\ncount = {count}\nrows = {rows}\nweight = {weight}\ntime = {time}\n"
        );
    }
    text + [
        "",
        "[[rule]]\napart = ['a', 'b']\nunless = ['c']",
        "[[rule]]\nprotect = 'a'\noutnumbered-by = 'b'",
    ][from(0, 2)]
}

#[test]
fn symmetry_changes_no_time_and_no_count() {
    let (mut rng, mut solvable) = (Rng::new(2), 0);
    for _ in 0..200 {
        let text = random_crossing(&mut rng);
        let puzzle: crossing::Puzzle = text.parse().unwrap();
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        let both = [cross(&text), crossing::solve_brute(&puzzle, &mut Budget::unlimited())];
        let [fast, brute] = both.map(|it| {
            (it.plan.map(|plan| plan.iter().map(|made| made.time).sum::<u64>()), it.plans)
        });
        assert_eq!(fast, brute, "{text}");
        solvable += usize::from(fast.0.is_some());
    }
    assert!((60..190).contains(&solvable), "{solvable}");
}

#[test]
fn the_first_illegal_trip_is_named() {
    let fault = |puzzle: &str, plan| {
        let verdict = crossing::check(&puzzle.parse().unwrap(), plan, &mut Budget::unlimited());
        verdict.ok().filter(|it| !it.correct).unwrap().reason
    };
    assert!(
        fault("wolf", "1. Goat\n2. farmer\n3. wolf\n4. farmer")
            .contains("wolf and goat would be left")
    );
    assert!(fault("couples", "P1 B2").contains("in the boat, P1 would be with B2 without B1"));
    assert!(fault("missionaries", "C C; C; M M").starts_with("Move 3"));
    assert!(fault("jugs", "fill 4").contains("no jug of 4"));
    let unknown =
        "[[who]]\nname = 'hen'\n[[rule]]\napart = ['hen', 'fox']".parse::<crossing::Puzzle>();
    assert_eq!(unknown.unwrap_err().position().map(|it| (it.line, it.column)), Some((4, 17)));
    assert!(
        !crossing::solve_brute(&"couples 100 boat 4".parse().unwrap(), &mut Budget::unlimited())
            .complete
    );
}

fn findings(text: &str) -> Vec<Finding> {
    invariant::solve(&text.parse().unwrap(), &mut Budget::unlimited()).unwrap()
}

#[test]
fn the_classic_invariants_are_found() {
    let found = |text: &str| {
        let all = invariant::invariants(&text.parse().unwrap(), &mut Budget::unlimited()).unwrap();
        all.iter()
            .map(|it| {
                format!(
                    "{:?} {}",
                    it.weights.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
                    it.modulus
                )
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(found("boxes"), ["\"8 -7\" 0"]);
    assert_eq!(found("tumblers"), ["\"1\" 2"]);
    assert!(
        matches!(&findings("boxes")[0], Finding::Reached(moves, end) if moves.len() == 13 && *end == [102, 115])
    );
    assert!(
        matches!(&findings("chameleons")[0], Finding::Barred(bars) if bars.iter().all(|it| it.modulus == 3.into()))
    );
    assert!(matches!(findings("boxes 11 8 4")[0], Finding::Exhausted(_)));
    for (down, finding) in findings("tumblers 7 2").iter().enumerate() {
        assert_eq!(matches!(finding, Finding::Reached(..)), down % 2 == 0);
    }
    let endless = "counters = {a = 1, b = 0}\ngoal = {b = 1}\nmove = [{change = {a = 1}}, {change = {b = 1}, when = {a = 0}}]";
    let found = invariant::solve(&endless.parse().unwrap(), &mut Budget::nodes(10_000)).unwrap();
    assert!(matches!(found[0], Finding::Unknown(_)));
    for (from, to) in [("{a = 1}}", "{a = 0}}"), ("{b = 1}\n", "{c = 1}\n")] {
        assert!(
            endless
                .replace(from, to)
                .parse::<invariant::Puzzle>()
                .unwrap_err()
                .position()
                .is_some()
        );
    }
}

#[test]
fn every_move_keeps_every_invariant_and_none_bars_what_search_reaches() {
    let (mut rng, mut barred) = (Rng::new(8), 0);
    for _ in 0..300 {
        let mut row = |least: i64| {
            [7, 7, 7, 2].map(|span| rng.index(span) as i64 + if span > 2 { least } else { 0 })
        };
        let table = |[a, b, c, s]: [i64; 4]| format!("{{a = {a}, b = {b}, c = {c}, s = {s}}}");
        let ([a, b, c, s], [x, y, ..], changes) = (row(0), row(0), [row(-4), row(-4), row(-4)]);
        let moves = changes.map(|it| format!("{{change = {}}}", table(it))).join(", ");
        let text = format!(
            "counters = {{a = {a}, b = {b}, c = {c}}}\nswitches = {{s = {s}}}\ngoal = {{a = {x}, b = {y}, s = 0}}\nmove = [{moves}]"
        );
        let Ok(puzzle) = text.parse::<invariant::Puzzle>() else { continue };
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        for it in invariant::invariants(&puzzle, &mut Budget::unlimited()).unwrap() {
            assert!(
                changes.iter().chain([&[0, 0, 0, 2]]).all(|change| it.value(change).is_zero()),
                "{text}"
            );
        }
        if let Finding::Barred(_) =
            invariant::solve(&puzzle, &mut Budget::nodes(20_000)).unwrap()[0]
        {
            barred += 1;
            assert!(
                !matches!(
                    invariant::solve_brute(&puzzle, &mut Budget::nodes(5000))[0],
                    Finding::Reached(..)
                ),
                "{text}"
            );
        }
    }
    assert!(barred > 40, "{barred}");
}
