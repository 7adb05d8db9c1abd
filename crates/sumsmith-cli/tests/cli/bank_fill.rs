//! Filling a bank: whole, broken off, at once, and in shards.

use crate::run::{command, finish, run};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use sumsmith::Budget;
use sumsmith_bank::{Bank, Filter};
use tempfile::TempDir;

const JOB: &str = "kakuro --size 5x5 --seed 9";

fn files<const N: usize>() -> (TempDir, [PathBuf; N]) {
    let folder = tempfile::tempdir().unwrap();
    let paths = std::array::from_fn(|index| folder.path().join(format!("{index}.bank")));
    (folder, paths)
}

fn fill(path: &Path, rest: &str) -> String {
    format!("bank fill {} {rest}", path.display())
}

fn codes(path: &Path) -> Vec<String> {
    let bank = Bank::open(path).unwrap();
    assert_eq!(bank.faults(), Ok(Vec::new()));
    let stored = bank.scan(&Filter::default(), 0, usize::MAX).unwrap();
    stored.into_iter().map(|it| it.row.code).collect()
}

fn generated(count: usize) -> Vec<String> {
    let line = format!("kakuro generate --size 5x5 --seed 9 --count {count} --json");
    run(&line, "").lines().iter().map(|line| line["code"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_fill_stops_at_its_count_and_a_larger_one_goes_on() {
    let (_folder, [path]) = files();
    fs::write(&path, "").unwrap();
    assert_eq!(run(&fill(&path, &format!("{JOB} --count 90 --max-attempts 40")), "").status, 3);
    assert_eq!(codes(&path), generated(40));
    for added in [50, 0] {
        let report = run(&fill(&path, "kakuro --size 5x5 --count 90 --json"), "").json();
        assert_eq!((&report["added"], &report["seed"]), (&added.into(), &"9".into()));
    }
    assert_eq!(codes(&path), generated(90));
    assert_eq!(
        run(&fill(&path, "kakuro --size 5 --grade easy --count 5 --json"), "").json()["added"],
        0
    );
}

#[test]
fn a_killed_fill_ends_with_the_same_puzzles() {
    let (_folder, [path]) = files();
    let held = || {
        Bank::open(&path)
            .and_then(|it| it.stats())
            .map_or(0, |it| it.iter().map(|it| it.puzzles).sum())
    };
    for least in [1, 1200] {
        let mut child = command(&fill(&path, &format!("{JOB} --count 1000000"))).spawn().unwrap();
        while held() < least {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(5));
        }
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    let count = codes(&path).len() + 300;
    assert_eq!(run(&fill(&path, &format!("{JOB} --count {count}")), "").status, 0);
    assert_eq!(codes(&path), generated(count));
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_nothing_that_was_reported() {
    let (_folder, [path]) = files();
    let line = fill(&path, &format!("{JOB} --count 3000 --json"));
    let limited =
        format!("trap '' XFSZ; ulimit -f 500; exec '{}' {line}", env!("CARGO_BIN_EXE_sumsmith"));
    let output = std::process::Command::new("sh").args(["-c", &limited]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("make room on the disk"));
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["puzzles"], codes(&path).len());
    assert_eq!(finish(&mut command(&line), "").status, 0);
    assert_eq!(codes(&path), generated(3000));
}

#[test]
fn two_fills_of_one_new_file_both_finish() {
    let (_folder, [path]) = files();
    let jobs = [JOB, JOB, "krypto"].map(|job| fill(&path, &format!("{job} --count 700")));
    for mut child in jobs.map(|line| command(&line).spawn().unwrap()) {
        assert!(child.wait().unwrap().success());
    }
    let (kakuro, others): (Vec<_>, Vec<_>) =
        codes(&path).into_iter().partition(|it| it.starts_with("kakuro"));
    assert_eq!((kakuro, others.len()), (generated(700), 700));
}

#[test]
fn merged_shards_are_the_whole_job() {
    let (_folder, [whole, shards @ ..]) = files::<4>();
    for (path, shard) in shards.iter().zip(1..) {
        assert_eq!(run(&fill(path, &format!("{JOB} --count 100 --shard {shard}/3")), "").status, 0);
        let merge = format!("bank merge {} {} --json", whole.display(), path.display());
        for added in [if shard == 1 { 34 } else { 33 }, 0] {
            assert_eq!(run(&merge, "").json()["added"], added);
        }
    }
    // So few attempts are enough only if the shards' indices are not done again.
    assert_eq!(run(&fill(&whole, &format!("{JOB} --count 110 --max-attempts 15")), "").status, 0);
    assert_eq!(HashSet::<_>::from_iter(codes(&whole)), HashSet::from_iter(generated(110)));
    assert_eq!(run(&fill(&whole, "kakuro --shard 1/3"), "").status, 2);
}

#[test]
fn a_size_that_runs_dry_says_so() {
    let (_folder, [path]) = files();
    let ran = run(&fill(&path, "kakuro --size 2x2 --count 1000"), "");
    assert_eq!((ran.status, codes(&path).len()), (1, 79));
    assert!(ran.err.contains("run out"), "{}", ran.err);
}

#[test]
fn the_first_format_opens_whole_and_other_files_are_left_alone() {
    let (folder, [path]) = files();
    let first = include_bytes!("../data/format-1.bank");
    fs::write(&path, first).unwrap();
    let stored = Bank::open(&path).unwrap().scan(&Filter::default(), 0, 100).unwrap();
    assert_eq!((stored.len(), stored.iter().filter(|it| it.uses == ["Volume 1"]).count()), (12, 2));
    stored.iter().for_each(|it| it.verify(Budget::unlimited()).unwrap());

    let changed = |at: usize| [&first[..at], &[7], &first[at + 1..]].concat();
    for (bytes, cause) in
        [(changed(63), "format 7"), (changed(71), "not a bank"), (b"notes".into(), "not a bank")]
    {
        fs::write(&path, &bytes).unwrap();
        let ran = run(&fill(&path, JOB), "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (bytes, 1));
    }
}
