//! A bank's verbs, killed at each write, rename and commit, and run again to the same end.

use crate::crash::{at_each_write, copy_of, names_in};
use crate::desk::Desk;
use rusqlite::Connection;
use rusqlite::types::Value;
use std::path::Path;

const TABLES: [&str; 6] = ["jobs", "kinds", "puzzles", "further_uses", "undelivered", "tallies"];

/// The name of each file, every row of the bank `a`, and the bytes of the other files.
fn state(desk: &Desk) -> (Vec<String>, Vec<Vec<Value>>, Vec<Vec<u8>>) {
    let names = names_in(desk.0.path());
    let bank = Connection::open(desk.path("a")).unwrap();
    let mut rows = Vec::new();
    for table in TABLES.into_iter().chain(["pragma_integrity_check", "pragma_journal_mode"]) {
        let mut query = bank.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let columns = query.column_count();
        let found = query.query_map([], |row| (0..columns).map(|at| row.get(at)).collect());
        rows.extend(found.unwrap().map(Result::unwrap));
    }
    let others = names.iter().filter(|name| *name != "a").map(|name| desk.read(name)).collect();
    (names, rows, others)
}

/// `look` sees what each kill left, before the rerun.
fn survives(start: &Desk, line: &str, look: impl Fn(&Desk)) {
    let unbroken = Desk(copy_of(start.0.path()));
    unbroken.done(line);
    let wanted = state(&unbroken);
    let deaths = at_each_write(start.0.path(), line, |folder: &Path, moment| {
        look(&Desk(copy_of(folder)));
        let desk = Desk(copy_of(folder));
        desk.done(line);
        assert!(state(&desk) == wanted, "{moment}: {:?}", names_in(desk.0.path()));
    });
    assert!(deaths > 20, "{line}: {deaths}");
    println!("{line}: killed {deaths} times");
}

#[test]
#[ignore = "needs strace"]
fn a_fill_of_a_new_bank() {
    survives(&Desk::empty(), "bank fill a factor --digits 6 --count 520 --seed 1", |_| {});
}

#[test]
#[ignore = "needs strace"]
fn a_fill_that_migrates() {
    survives(&Desk::with_first_format(), "bank fill a factor --count 8", |desk| {
        let stats = desk.stats("a");
        let [puzzles, unused] = ["puzzles", "unused"].map(|name| stats[name].as_u64().unwrap());
        assert!([47, 50].contains(&puzzles) && unused == puzzles - 2, "{stats}");
    });
}

#[test]
#[ignore = "needs strace"]
fn a_pick() {
    for output in [" -o lot.csv", ""] {
        let line = format!("bank pick a --count 5 --seed 1 --for A{output}");
        survives(&Desk::with_bank(), &line, |desk| {
            // No puzzle is ever in a file without being used up.
            let unused = desk.stats("a")["unused"].clone();
            assert!(unused == 15 || (unused == 20 && !desk.path("lot.csv").exists()));
        });
    }
}

#[test]
#[ignore = "needs strace"]
fn a_pick_with_no_seed() {
    let line = "bank pick a --count 5 --for A";
    at_each_write(Desk::with_bank().0.path(), line, |folder, moment| {
        let desk = Desk(copy_of(folder));
        let lot = desk.codes(line);
        assert_eq!((lot.len(), desk.codes("bank export a --for A")), (5, lot), "{moment}");
    });
}

#[test]
#[ignore = "needs strace"]
fn a_merge() {
    let desk = Desk::with_bank();
    desk.write("b", desk.read("a"));
    desk.done("bank pick a --count 15 --for A");
    desk.done("bank pick b --count 15 --for B");
    desk.done("bank fill b nim --count 5 --seed 1");
    desk.done("bank fill c factor --count 6 --seed 1 --shard 1/2");
    survives(&desk, "bank merge a b c", |_| {});
}
