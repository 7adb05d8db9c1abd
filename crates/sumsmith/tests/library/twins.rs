//! Each logic family's solver against its brute force, on puzzles with no, one and many solutions.

use crate::samples;
use crate::verbs::answer;
use serde_json::{Value, json};
use sumsmith::Budget;
use sumsmith::registry::{self, AnyPuzzle, Family};
use sumsmith_core::Rng;

/// The text with a few of its words blanked, copied over or gone with their lines, or a clause cut from a line's end.
fn spoilt(text: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
    let words: Vec<_> = text.split_whitespace().collect();
    for _ in 0..=rng.below(3) {
        let at = rng.index(lines.len());
        let (at, line) = (rng.index(lines[at].len()), &mut lines[at]);
        match rng.below(5) {
            0 => line.truncate(at + 1),
            1 => line[at] = ["?", ".", "_"][rng.index(3)],
            2 => {
                let gone = line[at];
                lines.retain(|line| line.len() != 2 || line[0] != gone || gone == words[0]);
                lines
                    .iter_mut()
                    .flatten()
                    .filter(|word| **word == gone)
                    .for_each(|word| *word = ".");
            }
            _ => line[at] = words[rng.index(words.len())],
        }
    }
    Vec::from_iter(lines.iter().map(|line| line.join(" "))).join("\n")
}

/// Every solution and their count, unless they take long to find.
fn solved(
    family: &dyn Family,
    puzzle: &dyn AnyPuzzle,
    method: &str,
) -> Option<(Vec<String>, Value)> {
    let ask = |verb| {
        let (values, budget) = (json!({"method": method, "all": true}), Budget::nodes(1_000_000));
        answer(family, verb, Some(puzzle), &values, (None, budget)).ok().map(|it| it.fields())
    };
    let solved = ask("solve").filter(|it| it["complete"] == true)?;
    let mut all: Vec<_> = solved["solutions"].as_array()?.iter().map(Value::to_string).collect();
    all.sort();
    Some((all, ask("count").filter(|it| it["exact"] == true)?["count"].clone()))
}

#[test]
fn solutions_and_counts_equal_those_of_brute_force() {
    for &family in registry::families().iter().filter(|family| family.is_logic()) {
        let made = samples::of(family, 2).into_iter().map(|made| made.puzzle.to_string());
        let texts: Vec<_> = made.chain([family.example().to_owned()]).collect();
        let (rng, mut seen) = (&mut Rng::new(1), [0; 3]);
        for text in texts.iter().cycle().take(20_000) {
            let Ok(puzzle) = family.parse(&spoilt(text, rng), &[]) else { continue };
            let Some(fast) = solved(family, &*puzzle, "fast") else { continue };
            let times = &mut seen[fast.0.len().min(2)];
            assert_eq!(fast.1, fast.0.len().to_string(), "{puzzle}");
            if *times < 8
                && let Some(brute) = solved(family, &*puzzle, "brute")
            {
                assert_eq!(fast, brute, "{puzzle}");
                *times += 1;
            }
            if seen.iter().all(|&times| times >= 4) {
                break;
            }
        }
        assert!(seen.iter().all(|&times| times >= 4), "{}: {seen:?}", family.name());
    }
}
