//! `book`: the book file, the lock and files of puzzles.

use crate::desk::{Desk, GRIDS, HANDS, HEAD};
use crate::run::{command, finish, run};
use std::collections::HashSet;
use std::fs;

#[test]
fn the_starter_passes_preflight_and_is_never_overwritten() {
    let desk = Desk::with("");
    assert_eq!(desk.run("book init").status, 0);
    let starter = desk.read("book.toml");
    assert_eq!(desk.run("book book.toml --json").json()["preflight"], true);
    assert!(desk.read("book.pdf").starts_with(b"%PDF"));
    desk.refuses("book init", &["already exists"]);
    assert_eq!(desk.read("book.toml"), starter);
}

#[test]
fn a_book_is_the_same_from_its_lock_and_on_any_number_of_threads() {
    let desk = Desk::with(&[GRIDS, HANDS].concat());
    desk.build("--threads 3");
    let (pdf, lock) = (desk.read("b.pdf"), desk.lock());
    assert_eq!(desk.run("book b.toml -o again.pdf --json").json()["new"], 0);
    assert!(desk.read("again.pdf") == pdf && desk.lock() == lock);
    let other = Desk::with(&[GRIDS, HANDS].concat());
    other.build("--threads 1");
    assert!(other.read("b.pdf") == pdf);
    // The lock is believed: nothing is graded again.
    desk.write("b.lock", lock.replace("grade = \"easy\"", "grade = \"expert\""));
    assert_eq!(desk.build("")[9].0, "expert");
}

#[test]
fn an_edit_leaves_the_other_puzzles_alone() {
    let desk = Desk::with(&[GRIDS, HANDS].concat());
    let first = desk.build("");
    desk.set(&[HANDS, "title = \"Hands\"\nper_page = 2\n", GRIDS].concat());
    assert_eq!(desk.build(""), [&first[6..], &first[..6]].concat());
    desk.set(&[&GRIDS.replace("= 6", "= 9"), HANDS].concat());
    let grown = desk.build("");
    assert!(grown.len() == 13 && first.iter().all(|puzzle| grown.contains(puzzle)));
    desk.set(&[GRIDS.replace("= 6", "= 2"), HANDS.replace("easy", "hard")].concat());
    let cut = desk.build("");
    assert!(cut.len() == 6 && cut[..2].iter().all(|puzzle| grown.contains(puzzle)));
    assert!(cut[2..].iter().all(|(grade, _)| grade == "hard"));
}

#[test]
fn sections_rise_and_share_no_puzzle() {
    let any_hands = "[[section]]\nfamily = \"24\"\ncount = 60\n";
    let puzzles = Desk::with(&any_hands.repeat(2)).build("");
    assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), 120);
    for section in puzzles.chunks(60) {
        let grades: Vec<sumsmith::Grade> = section.iter().map(|it| it.0.parse().unwrap()).collect();
        assert!(grades.is_sorted() && grades[0] != grades[59]);
    }
}

#[test]
fn a_replaced_puzzle_never_returns() {
    let desk = Desk::with(&[GRIDS, HANDS].concat());
    let first = desk.build("");
    let mut seen: HashSet<_> = first.iter().cloned().collect();
    for _ in 0..6 {
        let now = desk.build("--replace 8");
        assert!(now[..7] == first[..7] && now[8..] == first[8..]);
        assert!(now[7].0 == first[7].0 && seen.insert(now[7].clone()));
    }
    desk.refuses("book b.toml --replace 11", &["the book has 10 puzzles"]);
}

#[test]
fn a_failure_harms_neither_pdf_nor_lock() {
    let desk = Desk::with(GRIDS);
    desk.build("");
    let (pdf, lock) = (desk.read("b.pdf"), desk.lock());
    desk.set(&[GRIDS, HANDS, "title = \"漢\"\n"].concat());
    desk.refuses("book b.toml", &["漢"]);
    assert!(desk.read("b.pdf") == pdf && desk.lock() == lock);
    desk.set(GRIDS);
    let newer = lock.replace("version = 2", "version = 3\nfuture = true");
    desk.write("b.lock", &newer);
    desk.refuses("book b.toml", &["b.lock", "newer Sumsmith"]);
    desk.refuses("book b.toml -o b.toml", &[".pdf"]);
    assert!(desk.read("b.pdf") == pdf && desk.lock() == newer);
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 4);
}

#[test]
fn a_file_may_hold_json_codes_or_text() {
    let made = |flags| run(&format!("kakuro generate --size 5x5 -n 3 --seed 1{flags}"), "").out;
    let desk = Desk::with("[[section]]\nfamily = \"kakuro\"\nfile = \"p.txt\"\n");
    let books = [" --json", " --format code", ""].map(|flags| {
        desk.write("p.txt", [made(flags), made(flags)].join("\n"));
        desk.build("")
    });
    assert!(books[0].len() == 3 && books[0] == books[1] && books[0] == books[2]);
    desk.write("p.txt", "# two ways\n\nX 3\\ 3\\\n\\3 . .\n\\3 . .\n");
    desk.refuses("book b.toml", &["p.txt:3", "more than one solution"]);
    desk.set("[[section]]\nfamily = \"alphametic\"\nfile = \"p.txt\"\n");
    desk.write("p.txt", "SEND + MORE = MONEY\nA + B = C\n");
    desk.refuses("book b.toml", &["p.txt:2", "more than one solution"]);
}

#[test]
fn paths_start_at_the_book_file() {
    let desk = Desk::with("[[section]]\nfamily = \"alphametic\"\nwords = \"w.txt\"\ncount = 1\n");
    desk.write("w.txt", "send\nmore\nmoney\n");
    let path = desk.0.path().join("b.toml");
    assert_eq!(finish(command("book --json").arg(path), "").json()["puzzles"], 1);
    desk.refuses("book b.toml --replace 1", &["cannot replace puzzle 1"]);
}

#[test]
fn a_mistake_is_shown_at_its_line() {
    for (sections, place, advice) in [
        (format!("autor = \"A\"\n{GRIDS}"), "b.toml:5:1", "`author`"),
        (format!("palette = \"gry\"\n{GRIDS}"), "b.toml:5:11", "`grey`"),
        (GRIDS.replace("kakuro", "kakoru"), "b.toml:6:10", "`kakuro`"),
        (GRIDS.replace("family", "famly"), "b.toml:6:1", "`family`"),
        (GRIDS.replace("size", "sise"), "b.toml:7:1", "`size`"),
        (GRIDS.replace("5x5", "big"), "b.toml:7:8", "10x14"),
        (GRIDS.replace("= 6", "= 99999"), "b.toml:8:9", "20,000"),
        (HANDS.replace("easy", "eazy"), "b.toml:7:9", "`easy`"),
        (format!("{GRIDS}author = \"A\"\n"), "b.toml:9:1", "move it above"),
        (HANDS.repeat(201), "b.toml:805:1", "200 sections"),
    ] {
        Desk::with(&sections).refuses("book b.toml", &[place, advice, "^"]);
    }
}

#[test]
fn a_book_file_reads_as_a_word_processor_saves_it() {
    let desk = Desk::with(GRIDS);
    desk.build("");
    let text = format!("\u{feff}{HEAD}{GRIDS}").replace('\n', "\r\n").replace("\"5x5\"", "“5x5”");
    let other = Desk::with("");
    other.write("b.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    other.build("");
    assert!(other.read("b.pdf") == desk.read("b.pdf"));
    for (desk, title) in [(&desk, "Zo\u{eb}"), (&other, "Zoe\u{308}")] {
        desk.set(&format!("{GRIDS}title = \"{title}\"\n"));
        desk.build("");
    }
    assert!(other.read("b.pdf") == desk.read("b.pdf"));
}
