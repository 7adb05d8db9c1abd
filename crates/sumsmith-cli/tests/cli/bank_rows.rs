//! What a bank knows of each puzzle: its rules, scale, seed and uses, and whether it is sound.

use crate::bank_desk::GRIDS;
use crate::desk::Desk;
use serde_json::{Value, json};
use std::collections::{BTreeMap, HashSet};
use sumsmith::{Budget, Grade, registry};

/// Options that change the rules, and what the bank calls those.
const RULES: [(&str, &str); 18] = [
    ("kakuro --size 4x4 --base 12", "base 12"),
    ("alphametic --topic planets --leading-zeros", "leading-zeros"),
    ("alphametic --topic planets --base 12", "base 12"),
    ("countdown --ops +-*", "ops +-*"),
    ("krypto --variant prime", "variant prime"),
    ("insumnia --fractions --negatives", "fractions; negatives"),
    ("24 --no-fractions", "no-fractions"),
    ("24 --target 36", "target 36"),
    ("magic --order 3 --semi-magic", "semi-magic"),
    ("magic --order 3 --numbers -4~to~4", "numbers -4 to 4"),
    ("yohaku --operation product", "operation product"),
    ("yohaku --size 2 --numbers fractions", "numbers fractions"),
    ("square --precedence", "precedence"),
    ("square --missing operators", "missing operators"),
    ("fillin --size 7 --kind words", "kind words"),
    ("nim --game kayles", "game octal:0.77"),
    ("nim --misere", "misere"),
    ("column --operation subtract --missing 2", "missing; operation subtract"),
];

fn by_rules(stats: &Value) -> BTreeMap<&str, u64> {
    let mut counts = BTreeMap::new();
    for group in stats["groups"].as_array().unwrap() {
        *counts.entry(group["rules"].as_str().unwrap()).or_default() +=
            group["puzzles"].as_u64().unwrap();
    }
    counts
}

#[test]
fn other_rules_are_counted_filled_and_picked_apart() {
    for (job, rules) in RULES {
        let (desk, family) = (Desk::empty(), job.split(' ').next().unwrap());
        desk.done(&format!("bank fill a {job} --count 2 --seed 1"));
        let other = desk.codes("bank export a");
        assert_eq!(desk.codes("bank pick a --count 2"), other, "{job}");
        desk.done(&format!("bank fill a {family} --count 3 --seed 2"));
        assert_eq!(by_rules(&desk.stats("a")), [("", 3), (rules, 2)].into(), "{job}");
        assert!(
            desk.codes(&format!("bank pick a {family} --count 3")).is_disjoint(&other),
            "{job}"
        );
        desk.refuses("bank pick a --count 4", &[rules]);
        let asked = desk.codes(&format!("bank export a --rules {}", rules.replace(' ', "~")));
        assert!(asked.is_superset(&other), "{job}");
        assert_eq!(desk.codes("bank pick a --count 5 --rules any").len(), 5);
    }
}

#[test]
fn an_imported_puzzle_counts_under_its_own_rules() {
    let desk = Desk::empty();
    desk.done("krypto generate --variant prime --count 4 --seed 1 -o prime.jsonl");
    desk.done("bank import a prime.jsonl");
    let added =
        |job| desk.done(&format!("bank fill a {job} --seed 2 --json")).json()["added"].clone();
    assert_eq!([added("krypto --count 3"), added("krypto --variant prime --count 5")], [3, 1]);
    assert_eq!(by_rules(&desk.stats("a")), [("", 3), ("variant prime", 5)].into());
    assert_eq!(desk.codes("bank pick a --rules variant=prime --count 5").len(), 5);
}

#[test]
fn what_a_family_makes_unasked_has_its_usual_rules() {
    for family in registry::families() {
        let is_usual =
            |rule: &String| family.mixed_rules().contains(&rule.split(' ').next().unwrap());
        for (grade, seed) in Grade::LADDER.iter().zip(1..) {
            let made = family.generate(&[("grade", grade.name())], seed, &Budget::unlimited());
            let rules = made.unwrap().puzzle.variant();
            assert!(rules.iter().all(is_usual), "{} {grade}: {rules:?}", family.name());
        }
    }
}

#[test]
fn a_puzzle_that_could_not_come_out_never_goes_in() {
    let desk = Desk::with_bank();
    let ran = desk.run("bank fill a yohaku --open --count 1");
    assert!(ran.status == 2 && ran.err.contains("more than one solution"), "{}", ran.err);
    desk.done("yohaku generate --open -o open.txt");
    desk.refuses("bank import a open.txt", &["more than one solution"]);
    assert_eq!(desk.stats("a")["puzzles"], 20);
}

#[test]
fn one_bad_row_never_blocks_the_rest() {
    let desk = Desk::empty();
    desk.done("yohaku generate --open --seed 1 -o open.jsonl");
    let open: Value = serde_json::from_slice(&desk.read("open.jsonl")).unwrap();
    let new_kind = |family, grade| {
        format!(
            "INSERT INTO kinds VALUES (99, '{family}', '', '5x5', '{grade}', '', 1);
             UPDATE puzzles SET kind = 99"
        )
    };
    let damages = [
        "UPDATE puzzles SET code = 'kakuro-1-junk'".to_owned(),
        "UPDATE puzzles SET code = x'ff00'".to_owned(),
        "UPDATE puzzles SET fingerprint = x'00'".to_owned(),
        "UPDATE puzzles SET fingerprint = zeroblob(16)".to_owned(),
        "UPDATE puzzles SET score = 'high'".to_owned(),
        "UPDATE puzzles SET job = 99".to_owned(),
        "UPDATE puzzles SET kind = 99".to_owned(),
        new_kind("kakuro", "fiendish"),
        new_kind("hashi", "easy"),
        format!("{}, code = {}", new_kind("yohaku", "beyond"), open["code"]).replace('"', "'"),
    ];
    for damage in damages {
        let desk = Desk::with_bank();
        desk.sql("a", &format!("{damage} WHERE id = 7"));
        let flawed = |line: &str, status| {
            let ran = desk.run(line);
            assert!(
                ran.status == status && ran.err.contains("puzzle 7 ("),
                "{damage}: {line}: {}",
                ran.err
            );
            ran
        };
        assert_eq!(flawed("bank export a", 2).lines().len(), 19);
        let verified = flawed("bank verify a --json", 1).json();
        assert_eq!([&verified["puzzles"], &verified["faults"]], [20, 1], "{damage}");
        assert_eq!(flawed("bank merge b a --json", 2).json()["puzzles"], 19);
        assert_eq!(flawed("bank regrade a --json", 2).json()["puzzles"], 19);
        desk.refuses("bank pick a --count 20 --for x", &["19 such unused puzzles"]);
        assert_eq!(desk.codes("bank pick a --count 19 --for x"), desk.codes("bank export b"));
        assert_eq!(desk.codes("bank export a --for x").len(), 19);
        assert_eq!(flawed("bank remove a --faulty --json", 0).json()["puzzles"], 19);
        desk.done("bank verify a");
    }
}

#[test]
fn a_book_passes_over_a_bad_row() {
    let desk = Desk::with_bank();
    desk.sql("a", "UPDATE puzzles SET code = 'kakuro-1-junk' WHERE id > 4");
    let section = "[[section]]\nbank = \"a\"\nfamily = \"kakuro\"\ncount = 4\n";
    desk.write("one.toml", format!("title = \"One\"\ntrim = \"a4\"\npreflight = false\n{section}"));
    desk.done("book one.toml");
    assert_eq!(desk.codes("bank export a --for One").len(), 4);
}

#[test]
fn puzzles_are_removed_by_number_or_code_and_named() {
    let desk = Desk::with_bank();
    let code = desk.codes("bank pick a --for x --seed 1").into_iter().next().unwrap();
    desk.refuses(&format!("bank remove a {code} 21"), &["no puzzle `21`"]);
    desk.refuses("bank remove a", &["--faulty"]);
    assert!(
        desk.done(&format!("bank remove a {code}")).err.contains(&format!("{code}, used for `x`"))
    );
    let left = desk.done("bank export a").lines();
    assert_eq!(desk.done("bank remove a 20 --json").json()["codes"], json!([left[18]["code"]]));
    assert_eq!([&desk.stats("a")["puzzles"], &desk.stats("a")["unused"]], [18, 18]);
    desk.done("bank verify a");
}

#[test]
fn a_grade_of_another_scale_is_no_fault_and_can_be_brought_up_to_date() {
    let misgrade =
        "UPDATE kinds SET grade = 'expert', options = id; UPDATE puzzles SET score = 1000";
    for (scale, outdated) in [("0", 20), ("scale", 0), ("1000", 0)] {
        let desk = Desk::with_bank();
        desk.done("bank pick a --count 3 --for x");
        let (lines, stats) = (desk.done("bank export a").out, desk.stats("a"));
        desk.sql("a", &format!("{misgrade}; UPDATE kinds SET scale = {scale}"));
        let verified = desk.run("bank verify a --json").json();
        assert_eq!(
            (&verified["ok"], &verified["outdated"]),
            (&json!(scale != "scale"), &json!(outdated))
        );
        let regraded = desk.done("bank regrade a --json").json();
        if scale == "1000" {
            assert_eq!(regraded["changed"], 0);
            continue;
        }
        assert_eq!([&regraded["changed"], &regraded["outdated"]], [20, outdated]);
        assert_eq!((desk.done("bank export a").out, desk.stats("a")), (lines, stats));
        assert_eq!(desk.done("bank verify a --json").json()["outdated"], 0);
    }
}

#[test]
fn a_merge_keeps_the_scale_of_each_puzzle() {
    let desk = Desk::with_bank();
    desk.sql("a", "UPDATE kinds SET scale = 0");
    desk.done("bank fill b nim --count 3");
    desk.done("bank merge b a");
    assert_eq!(desk.done("bank verify b --json").json()["outdated"], 20);
}

#[test]
fn every_use_and_seed_survives_a_merge_and_each_format() {
    let desk = Desk::with_bank();
    desk.write("b", desk.read("a"));
    let names = ["Volume~“1”,~\"new\"", "B"];
    let first = desk.codes(&format!("bank pick a --count 15 --seed 1 --for {}", names[0]));
    let second = desk.codes("bank pick b --count 15 --seed 2 --for B");
    desk.done("bank fill b 24 --count 3 --seed 18446744073709551615");
    for shared in [first.intersection(&second).count(), 0] {
        let ran = desk.done("bank merge a b --json");
        assert_eq!(ran.json()["shared"], shared);
        assert_eq!(ran.err.contains("used for different things"), shared > 0);
    }
    for (name, codes) in names.iter().zip([first, second]) {
        assert_eq!(desk.codes(&format!("bank export a --for {name}")), codes);
    }
    let lines = desk.done("bank export a").out;
    assert_eq!(lines.matches("\"seed\":\"18446744073709551615\"").count(), 3);
    for format in ["jsonl", "json", "csv", "txt"] {
        desk.done(&format!("bank export a -o out.{format}"));
        desk.done(&format!("bank import {format} out.{format}"));
        assert_eq!(desk.done(&format!("bank export {format}")).out, lines, "{format}");
    }
}

#[test]
fn a_finished_pick_is_never_given_again() {
    let desk = Desk::with_bank();
    let line = "bank pick a --count 5 --seed 1 --for daily";
    let mut codes = desk.codes(line);
    let at_once = std::thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| desk.codes(line))).map(|it| it.join().unwrap())
    });
    codes.extend(at_once.into_iter().flatten());
    assert_eq!(codes.len(), 20);
}

#[cfg(target_os = "linux")]
#[test]
fn a_pick_that_could_not_be_written_is_given_again() {
    let desk = Desk::with_bank();
    desk.refuses("bank pick a --count 5 --for x -o /dev/full", &["run the same pick again"]);
    let ran = desk.done("bank pick a --count 5 --for x");
    assert!(ran.lines().len() == 5 && ran.err.contains("cut short"), "{}", ran.err);
    assert_eq!(desk.stats("a")["unused"], 15);
}

#[test]
fn a_lock_imports_as_puzzles_that_are_used() {
    const LOCK: &str = include_str!("../data/format-1.lock");
    let desk = Desk::empty();
    desk.write("first.lock", LOCK);
    let printed =
        LOCK.split("code = \"").skip(1).map(|it| it.split('"').next().unwrap().to_owned());
    desk.done("bank import a first.lock");
    assert_eq!(desk.codes("bank export a --for first.lock"), HashSet::from_iter(printed));
    assert_eq!(desk.stats("a")["unused"], 0);

    desk.done(&format!("bank fill b {GRIDS}"));
    let section = "[[section]]\nbank = \"b\"\nfamily = \"kakuro\"\ncount = 4\n";
    desk.write("one.toml", format!("title = \"One\"\ntrim = \"a4\"\npreflight = false\n{section}"));
    desk.done("book one.toml");
    let report = desk.done("bank import b one.lock --json").json();
    assert_eq!([&report["duplicates"], &report["shared"]], [4, 0]);
}
