//! `bank`: what goes in, what comes out, and books that draw from one.

use crate::bank_desk::GRIDS;
use crate::desk::Desk;

const BOOK: &str = "title = \"One\"\ntrim = \"a4\"\npreflight = false\n\
    [[section]]\nbank = \"a\"\nfamily = \"kakuro\"\nsize = 5\ncount = 8\n";

#[test]
fn the_histograms_add_up() {
    let stats = Desk::with_bank().stats("a");
    let groups = stats["groups"].as_array().unwrap();
    let bars = groups.iter().flat_map(|group| group["scores"].as_array().unwrap());
    assert_eq!(bars.map(|bar| bar["puzzles"].as_u64().unwrap()).sum::<u64>(), 20);
    assert_eq!(stats["puzzles"], 20);
}

#[test]
fn an_export_has_the_lines_of_generate() {
    let desk = Desk::with_bank();
    let made = desk.done(&format!("{} --json", GRIDS.replacen(' ', " generate ", 1))).lines();
    let exported = desk.done("bank export a").lines();
    assert_eq!(exported.len(), made.len());
    for (exported, made) in exported.iter().zip(&made) {
        for field in ["family", "code", "puzzle", "solution", "grade", "seed"] {
            assert_eq!(exported[field], made[field]);
        }
    }
    desk.refuses("bank export a -o ./a", &["is a bank"]);
}

#[test]
fn every_format_is_imported_again() {
    let desk = Desk::with_bank();
    desk.done("bank export a -o grids.txt");
    desk.done("bank import text grids.txt");
    assert_eq!(desk.codes("bank export text"), desk.codes("bank export a"));
    desk.done("bank fill a 24 --count 5 --seed 1");
    desk.done("bank fill a krypto --count 5 --seed 1");
    desk.done("bank fill a alphametic --topic planets --count 2 --seed 1");
    desk.done("bank pick a --count 3 --for =1+1");
    for format in ["jsonl", "csv"] {
        desk.done(&format!("bank export a -o out.{format}"));
        desk.done(&format!("bank import {format} out.{format}"));
        assert_eq!(desk.codes(&format!("bank export {format}")), desk.codes("bank export a"));
        assert_eq!(desk.codes(&format!("bank export {format} --for =1+1")).len(), 3);
        desk.done(&format!("bank verify {format}"));
    }
    assert_eq!(String::from_utf8(desk.read("out.csv")).unwrap().matches(",'=1+1,").count(), 3);
}

#[test]
fn bad_lines_are_reported_and_the_rest_kept() {
    let desk = Desk::with_bank();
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
    desk.refuses("bank import new in.txt missing.txt", &["missing.txt"]);
    assert!(!desk.path("new").exists());
}

#[test]
fn an_import_streams_past_the_limit_of_a_whole_file() {
    let desk = Desk::with_bank();
    let padding = format!("{{\"note\":\"{}\",", "x".repeat(1_700_000));
    let lines = desk.done("bank export a").out.replace('{', &padding);
    assert!(lines.len() > 32 << 20);
    desk.write("big.jsonl", lines + "junk\n");
    let report = desk.run("bank import b big.jsonl --json").json();
    assert_eq!([&report["added"], &report["errors"][0]["line"]], [20, 21]);
}

#[test]
fn verify_finds_a_changed_code() {
    let desk = Desk::with_bank();
    assert_eq!(desk.done("bank verify a --json").json()["puzzles"], 20);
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
    let desk = Desk::with_bank();
    let look = "bank pick a kakuro --size 5 --count 12 --seed 3";
    let seen = desk.codes(look);
    desk.refuses(&format!("{look} --for one -o no/such.csv"), &["cannot write"]);
    assert_eq!(desk.codes(&format!("{look} --for one")), seen);
    desk.refuses(&format!("{look} --for two"), &["8 such unused puzzles"]);
    assert_eq!(desk.codes("bank pick a --count 8 --for two").union(&seen).count(), 20);
    assert_eq!(desk.codes("bank export a --for one"), seen);
    assert!(desk.codes("bank export a --unused").is_empty());
}

#[test]
fn scores_narrow_the_choice() {
    let desk = Desk::with_bank();
    let scores = |line: &str| -> Vec<_> {
        desk.done(line).lines().iter().map(|it| it["score"].as_u64().unwrap()).collect()
    };
    let mut all = scores("bank export a");
    let lowest = *all.iter().min().unwrap();
    all.retain(|&score| score > lowest);
    assert_eq!(scores(&format!("bank export a --score {}-", lowest + 1)), all);
    assert_eq!(scores(&format!("bank pick a --score -{lowest}")), [lowest]);
    desk.refuses("bank pick a --score 9-3", &["rising range"]);
}

#[test]
fn a_merge_checks_first_and_may_be_repeated() {
    let desk = Desk::with_bank();
    desk.done("bank fill b 24 --count 5 --seed 1");
    desk.write("notes", "no bank");
    desk.refuses("bank merge a b notes", &["notes is not a bank"]);
    assert_eq!(desk.stats("a")["puzzles"], 20);
    for added in [5, 0] {
        let report = desk.done("bank merge a ./a b --json").json();
        assert_eq!([&report["added"], &report["puzzles"]], [added, 25]);
    }
}

#[test]
fn a_book_uses_its_puzzles_once_and_only_if_it_is_printed() {
    let desk = Desk::with_bank();
    let unused = || desk.stats("a")["unused"].as_u64().unwrap();
    desk.write("one.toml", BOOK.replace("false", "true").replace("a4", "6x9"));
    desk.refuses("book one.toml", &["24"]);
    assert_eq!(unused(), 20);
    desk.write("one.toml", BOOK);
    for _ in 0..2 {
        desk.done("book one.toml");
        assert_eq!(unused(), 12);
    }
    let lock = String::from_utf8(desk.read("one.lock")).unwrap();
    let used = desk.codes("bank export a --for One");
    assert_eq!(used.iter().filter(|code| lock.contains(*code)).count(), 8);
    desk.done("book one.toml --replace 1");
    assert_eq!(unused(), 11);
    desk.write("two.toml", BOOK.replace("One", "Two"));
    desk.done("book two.toml");
    desk.write("three.toml", BOOK.replace("One", "Three"));
    desk.refuses("book three.toml", &["3 such unused puzzles"]);
    assert_eq!(unused(), 3);
}
