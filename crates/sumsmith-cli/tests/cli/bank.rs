//! `bank`: what goes in, what comes out, and books that draw from one.

use crate::run::{Ran, command, finish};
use serde_json::Value;
use std::collections::HashSet;
use std::fs;
use tempfile::TempDir;

const GRIDS: &str = "kakuro --size 5x5 --seed 1 --count 20";
const BOOK: &str = "title = \"One\"\ntrim = \"a4\"\npreflight = false\n\
    [[section]]\nbank = \"a\"\nfamily = \"kakuro\"\nsize = 5\ncount = 8\n";

struct Desk(TempDir);

impl Desk {
    /// With 20 small Kakuro in the bank `a`.
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.ok(&format!("bank fill a {GRIDS}"));
        desk
    }

    fn run(&self, line: &str) -> Ran {
        finish(command(line).current_dir(self.0.path()), "")
    }

    fn ok(&self, line: &str) -> Ran {
        let ran = self.run(line);
        assert_eq!(ran.status, 0, "{line}: {}", ran.err);
        ran
    }

    fn refuses(&self, line: &str, cause: &str) {
        let ran = self.run(line);
        assert!(ran.status != 0 && ran.err.contains(cause), "{line}: {}", ran.err);
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn stats(&self, bank: &str) -> Value {
        self.ok(&format!("bank stats {bank} --json")).json()
    }

    fn codes(&self, line: &str) -> HashSet<String> {
        self.ok(line).lines().iter().map(|it| it["code"].as_str().unwrap().to_owned()).collect()
    }
}

#[test]
fn the_histograms_add_up() {
    let stats = Desk::new().stats("a");
    let groups = stats["groups"].as_array().unwrap();
    let bars = groups.iter().flat_map(|group| group["scores"].as_array().unwrap());
    assert_eq!(bars.map(|bar| bar["puzzles"].as_u64().unwrap()).sum::<u64>(), 20);
    assert_eq!(stats["puzzles"], 20);
}

#[test]
fn an_export_has_the_lines_of_generate() {
    let desk = Desk::new();
    let made = desk.ok(&format!("{} --json", GRIDS.replacen(' ', " generate ", 1))).lines();
    let exported = desk.ok("bank export a").lines();
    assert_eq!(exported.len(), made.len());
    for (exported, made) in exported.iter().zip(&made) {
        for field in ["family", "code", "puzzle", "solution", "grade", "seed"] {
            assert_eq!(exported[field], made[field]);
        }
    }
    desk.refuses("bank export a -o ./a", "is the bank");
}

#[test]
fn every_format_is_imported_again() {
    let desk = Desk::new();
    desk.ok("bank export a -o grids.txt");
    desk.ok("bank import text grids.txt");
    assert_eq!(desk.codes("bank export text"), desk.codes("bank export a"));
    desk.ok("bank fill a 24 --count 5 --seed 1");
    desk.ok("bank fill a krypto --count 5 --seed 1");
    desk.ok("bank fill a alphametic --topic planets --count 2 --seed 1");
    desk.ok("bank pick a --count 3 --for =1+1");
    for format in ["jsonl", "csv"] {
        desk.ok(&format!("bank export a -o out.{format}"));
        desk.ok(&format!("bank import {format} out.{format}"));
        assert_eq!(desk.codes(&format!("bank export {format}")), desk.codes("bank export a"));
        assert_eq!(desk.codes(&format!("bank export {format} --for =1+1")).len(), 3);
        desk.ok(&format!("bank verify {format}"));
    }
    assert_eq!(String::from_utf8(desk.read("out.csv")).unwrap().matches(",'=1+1,").count(), 3);
}

#[test]
fn bad_lines_are_reported_and_the_rest_kept() {
    let desk = Desk::new();
    let lines = ["\u{feff}# sums", "SEND+MORE=MONEY", "", "A+B=C", "{\"code\":", "send+more=money"];
    desk.write("in.txt", lines.join("\r\n"));
    let ran = desk.run("bank import a in.txt --family alphametic --json");
    let report = ran.json();
    assert_eq!((ran.status, &report["added"], &report["duplicates"]), (2, &1.into(), &1.into()));
    assert_eq!([&report["errors"][0]["line"], &report["errors"][1]["line"]], [4, 5]);
    assert!(ran.err.contains("more than one solution"), "{}", ran.err);

    desk.write(
        "in.csv",
        "Sums\r\nFamily;Puzzle\r\nalphametic;TO+GO=OUT\r\n;\r\nalphametic;A+B=C\r\n",
    );
    let report = desk.run("bank import a in.csv --json").json();
    assert_eq!([&report["added"], &report["rejected"], &report["errors"][0]["line"]], [1, 1, 5]);
    desk.refuses("bank import new in.txt missing.txt", "missing.txt");
    assert!(!desk.0.path().join("new").exists());
}

#[test]
fn an_import_streams_past_the_limit_of_a_whole_file() {
    let desk = Desk::new();
    let padding = format!("{{\"note\":\"{}\",", "x".repeat(1_700_000));
    let lines = desk.ok("bank export a").out.replace('{', &padding);
    assert!(lines.len() > 32 << 20);
    desk.write("big.jsonl", lines + "junk\n");
    let report = desk.run("bank import b big.jsonl --json").json();
    assert_eq!([&report["added"], &report["errors"][0]["line"]], [20, 21]);
}

#[test]
fn verify_finds_a_changed_code() {
    let desk = Desk::new();
    assert_eq!(desk.ok("bank verify a --json").json()["puzzles"], 20);
    let code = desk.codes("bank export a").into_iter().min().unwrap();
    let mut bytes = desk.read("a");
    let places = bytes.windows(code.len()).enumerate().filter(|(_, it)| *it == code.as_bytes());
    for at in places.map(|(at, _)| at).collect::<Vec<_>>() {
        bytes[at + code.len() - 3] ^= 1;
    }
    desk.write("a", bytes);
    let ran = desk.run("bank verify a --json");
    assert_eq!((ran.status, &ran.json()["faults"]), (1, &1.into()));
}

#[test]
fn a_second_volume_never_repeats_the_first() {
    let desk = Desk::new();
    let look = "bank pick a kakuro --size 5 --count 12 --seed 3";
    let seen = desk.codes(look);
    desk.refuses(&format!("{look} --for one -o no/such.csv"), "cannot write");
    assert_eq!(desk.codes(&format!("{look} --for one")), seen);
    desk.refuses(&format!("{look} --for two"), "8 such unused puzzles");
    assert_eq!(desk.codes("bank pick a --count 8 --for two").union(&seen).count(), 20);
    assert_eq!(desk.codes("bank export a --for one"), seen);
    assert!(desk.codes("bank export a --unused").is_empty());
}

#[test]
fn scores_narrow_the_choice() {
    let desk = Desk::new();
    let scores = |line: &str| -> Vec<_> {
        desk.ok(line).lines().iter().map(|it| it["score"].as_u64().unwrap()).collect()
    };
    let mut all = scores("bank export a");
    let lowest = *all.iter().min().unwrap();
    all.retain(|&score| score > lowest);
    assert_eq!(scores(&format!("bank export a --score {}-", lowest + 1)), all);
    assert_eq!(scores(&format!("bank pick a --score -{lowest}")), [lowest]);
    desk.refuses("bank pick a --score 9-3", "rising range");
}

#[test]
fn a_merge_checks_first_and_may_be_repeated() {
    let desk = Desk::new();
    desk.ok("bank fill b 24 --count 5 --seed 1");
    desk.write("notes", "no bank");
    desk.refuses("bank merge a b notes", "notes is not a bank");
    assert_eq!(desk.stats("a")["puzzles"], 20);
    for added in [5, 0] {
        let report = desk.ok("bank merge a ./a b --json").json();
        assert_eq!([&report["added"], &report["puzzles"]], [added, 25]);
    }
}

#[test]
fn a_book_uses_its_puzzles_once_and_only_if_it_is_printed() {
    let desk = Desk::new();
    let unused = || desk.stats("a")["unused"].as_u64().unwrap();
    desk.write("one.toml", BOOK.replace("false", "true").replace("a4", "6x9"));
    desk.refuses("book one.toml", "24");
    assert_eq!(unused(), 20);
    desk.write("one.toml", BOOK);
    for _ in 0..2 {
        desk.ok("book one.toml");
        assert_eq!(unused(), 12);
    }
    let lock = String::from_utf8(desk.read("one.lock")).unwrap();
    let used = desk.codes("bank export a --for One");
    assert_eq!(used.iter().filter(|code| lock.contains(*code)).count(), 8);
    desk.ok("book one.toml --replace 1");
    assert_eq!(unused(), 11);
    desk.write("two.toml", BOOK.replace("One", "Two"));
    desk.ok("book two.toml");
    desk.write("three.toml", BOOK.replace("One", "Three"));
    desk.refuses("book three.toml", "3 such unused puzzles");
    assert_eq!(unused(), 3);
}
