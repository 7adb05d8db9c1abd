//! `book`: no puzzle is repeated in a series, and none is lost.

use crate::desk::{Desk, GRIDS, HANDS, HEAD};
use serde_json::json;
use std::collections::HashSet;
use std::fs;

#[cfg(target_os = "linux")]
const FROM_BANK: &str = "[[section]]\nfamily = \"24\"\nbank = \"s.bank\"\ncount = 3\n";

fn share_none(one: &[(String, String)], other: &[(String, String)]) -> bool {
    !one.is_empty() && !other.is_empty() && one.iter().all(|puzzle| !other.contains(puzzle))
}

#[test]
fn a_copied_book_file_gives_other_puzzles() {
    let desk = Desk::with(&[GRIDS, HANDS].concat());
    desk.write("Cargo.lock", "version = 4\n[[package]]\nname = \"a\"\n");
    let mut seen: HashSet<_> = desk.build("").into_iter().collect();
    for volume in ["v2", "v3"] {
        desk.write(&format!("{volume}.toml"), desk.read("b.toml"));
        assert_eq!(desk.done(&format!("book {volume}.toml --json")).json()["new"], 10);
        assert!(desk.locked(&format!("{volume}.lock")).into_iter().all(|it| seen.insert(it)));
    }
    desk.write("again.toml", [HEAD, "series = false\n", GRIDS, HANDS].concat());
    desk.done("book again.toml");
    assert_eq!(desk.locked("again.lock"), desk.locked("b.lock"));
    let reprint = desk.done("book b.toml --json");
    assert!(reprint.json()["repeated"][9] == 10 && reprint.err.contains("again.lock has numbers"));
}

#[test]
fn a_neighbour_that_cannot_be_read_stops_new_puzzles_but_no_reprint() {
    let desk = Desk::with(GRIDS);
    desk.build("");
    desk.write("other.lock", desk.lock().replace("version = 2", "version = 99"));
    desk.build("");
    desk.refuses("book b.toml --replace 1", &["other.lock", "newer Sumsmith"]);
}

#[test]
fn exclude_takes_locks_folders_banks_and_files() {
    let desk = Desk::with(HANDS);
    let first = desk.build("");
    let codes: Vec<_> = first.iter().map(|it| it.1.as_str()).collect();
    desk.write("codes.txt", codes.join("\n"));
    desk.done("bank import s.bank codes.txt");
    desk.done("bank export s.bank -o list.csv");
    let path = |name| desk.0.path().join(name);
    fs::create_dir(path("old")).unwrap();
    fs::rename(path("b.lock"), path("old/v1.lock")).unwrap();
    for name in ["old/v1.lock", "old", "s.bank", "codes.txt", "list.csv"] {
        desk.set(&format!("exclude = [\"{name}\"]\n{HANDS}"));
        assert!(share_none(&first, &desk.build("")), "{name}");
        fs::remove_file(path("b.lock")).unwrap();
    }
    desk.set(&format!("exclude = [\"gone.lock\"]\n{HANDS}"));
    desk.refuses("book b.toml", &["b.toml:5:12", "gone.lock"]);
    desk.set(HANDS);
    assert_eq!(desk.build(""), first);
}

#[test]
fn two_editions_share_a_lock() {
    let desk = Desk::with(GRIDS);
    desk.build("");
    let lock = desk.lock();
    desk.write("large.toml", [HEAD, "lock = \"b.lock\"\nlarge-print = true\n", GRIDS].concat());
    let report = desk.done("book large.toml --json").json();
    assert_eq!((&report["new"], &report["repeated"]), (&json!(0), &json!([])));
    assert!(desk.lock() == lock && !desk.0.path().join("large.lock").exists());
}

#[test]
fn to_undo_a_change_gives_the_same_book_again() {
    let whole = [GRIDS, HANDS].concat();
    let desk = Desk::with(&whole);
    desk.build("");
    let (pdf, lock) = (desk.read("b.pdf"), desk.lock());
    for (changed, gone) in
        [(whole.replace("= 6", "= 2"), 4), (GRIDS.to_owned(), 4), (whole.replace("5x5", "6x6"), 6)]
    {
        desk.set(&changed);
        let ran = desk.done("book b.toml --json");
        assert_eq!(ran.json()["set_aside"].as_array().unwrap().len(), gone);
        assert!(ran.err.contains(&format!("{gone} puzzles left the book")), "{}", ran.err);
        desk.set(&whole);
        let report = desk.done("book b.toml --json").json();
        assert_eq!((&report["new"], &report["restored"]), (&json!(0), &json!(gone)));
        assert!(desk.read("b.pdf") == pdf && desk.lock().starts_with(&lock));
    }
}

#[test]
fn to_state_a_default_changes_no_puzzle() {
    let desk = Desk::with(&[GRIDS, HANDS].concat());
    let first = desk.build("");
    desk.set(
        &[
            GRIDS,
            "method = \"fast\"\nbase = 10\n",
            HANDS,
            "target = 24\ncards = 4\nvariant = \"classic\"\n",
        ]
        .concat(),
    );
    assert_eq!(desk.build(""), first);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_book_killed_at_any_write_can_be_run_again() {
    use crate::crash::{at_each_write, copy_of, names_in};
    let desk = Desk::with(&[GRIDS, FROM_BANK].concat());
    // Just enough for the book and one replacement, so that no puzzle may be wasted.
    desk.done("bank fill s.bank 24 --grade easy --count 4 --seed 1");
    let state = |desk: &Desk| {
        let uses = desk.done("bank export s.bank").out;
        (names_in(desk.0.path()), desk.lock(), desk.read("b.pdf"), desk.read("b-cover.pdf"), uses)
    };
    for line in ["book b.toml", "book b.toml --replace 2,8"] {
        let start = copy_of(desk.0.path());
        desk.done(line);
        let end = state(&desk);
        let deaths = at_each_write(start.path(), line, |folder, moment| {
            let desk = Desk(copy_of(folder));
            // A replacement that is in the lock is done, and to ask again would be a second one.
            if !line.contains("--replace") || desk.lock() != end.1 {
                desk.done(line);
            }
            assert!(state(&desk) == end, "{moment}: {:?}", names_in(desk.0.path()));
        });
        assert!(deaths > 8, "{line} was killed only {deaths} times");
    }
}
