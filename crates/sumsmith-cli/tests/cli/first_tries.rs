//! What people type before they have read the manual.

use crate::desk::Desk;
use crate::run::run;
use std::collections::HashSet;

const SUDOKU: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

fn answers(desk: &Desk, list: &str) -> String {
    desk.write("week.txt", list);
    let line =
        desk.done("crossword generate --words week.txt --dictionary none --seed 1 --json").json();
    line["puzzle"].as_str().unwrap().to_owned()
}

#[test]
fn a_spelling_list_is_read_however_it_is_set_out() {
    let desk = Desk::with("");
    for list in [
        "because, friend, people, school, island, believe",
        "\"because\"\t\"friend\"\t\"people\"\t\tschool\r\nisland.\tbelieve\t\r\n",
        "Week 3:\nbecause; friend; people; school\nisland; believe\n",
        "Week 3 spellings\n\n1. because\n2. friend\n3. people\n4. school\n5. island\n6. believe",
    ] {
        let puzzle = answers(&desk, list);
        assert_eq!(puzzle.matches("Anagram of").count(), 6, "{puzzle}");
        assert_eq!(puzzle.starts_with("title: Week 3"), list.starts_with("Week"), "{puzzle}");
    }
    assert!(answers(&desk, "ice cream\ncake\nrice").contains("(3,5)"));
    assert!(answers(&desk, "cat, pet, furry\nbat, animal, flying").contains("pet, furry"));
    assert!(answers(&desk, "cat: a pet that purrs\nbat\ntap").contains(". a pet that purrs"));
    let table = "word\tclue\tlevel\ttopic\ncat\tpet\teasy\thome\nbat\tflier\teasy\twild";
    assert!(!answers(&desk, table).contains("Anagram"));
}

#[test]
fn a_wrong_digit_is_found_and_refuted() {
    let begun = SUDOKU.replacen("530", "531", 1);
    let blamed = run(&format!("sudoku {begun}"), "");
    assert!(blamed.status == 1 && blamed.out.contains("the 1 in r1c3"), "{}", blamed.out);
    for answer in [begun.as_str(), "R1C3=1"] {
        let hint = run(&format!("sudoku hint {SUDOKU} --answer {answer}"), "").out;
        assert!(hint.contains("The 1 of column 8 can go only in r1c8"), "{hint}");
    }
    assert!(run(&format!("sudoku {}", &SUDOKU[1..]), "").err.contains("80 cells"));
}

#[test]
fn a_line_of_another_family_is_refused() {
    let line = run("sudoku generate --size 4 --seed 7 --json", "").out;
    assert_eq!(run("futoshiki solve --input -", &line).status, 2);
    assert_eq!(run("sudoku solve --input -", &line).status, 0);
}

#[test]
fn a_bad_flag_is_an_error_in_json_too() {
    let ran = run("sudoku generate --grade x --json", "");
    assert_eq!((ran.status, &ran.json()["error"]["kind"]), (2, &"bad_input".into()));
}

#[test]
fn a_verb_that_is_out_of_place_is_told_where_it_belongs() {
    for (line, tip) in [
        ("solve a.txt", "`sumsmith kakuro solve`"),
        ("sudoku play", "`sumsmith serve`"),
        ("nim count --input -", "has no `count`"),
    ] {
        let ran = run(line, "");
        assert!(ran.status == 2 && ran.err.contains(tip), "{line}: {}", ran.err);
    }
}

#[test]
fn commas_may_part_the_moves_of_a_crossing() {
    let ran = run("crossing check wolf --answer goat,back,wolf,goat,cabbage,back,goat", "");
    assert_eq!(ran.status, 0, "{}", ran.out);
    assert!(run("crossing jugs 4 6 = 3", "").out.contains("multiple of 2"));
}

#[test]
fn a_second_sheet_leaves_the_first() {
    let desk = Desk::with("");
    assert!(desk.done("sheet pyramid 3 --seed 1").err.contains("3 puzzles"));
    let first = desk.read("sheet.pdf");
    assert!(desk.done("sheet pyramid --count 4 --seed 2").err.contains("4 puzzles"));
    assert!(desk.read("sheet.pdf") == first && desk.read("sheet-2.pdf") != first);
}

#[test]
fn sheets_by_age_are_varied_and_have_two_sides() {
    let desk = Desk::with("");
    let sums = desk.done("column generate --age 7 --grade hard --count 12 --seed 2 --json").lines();
    let sums = sums.iter().filter(|it| !it["puzzle"].as_str().unwrap().contains('['));
    assert!(HashSet::<_>::from_iter(sums.map(|it| it["solution"].to_string())).len() > 3);
    let lines = desk.done("sheet --age 9 --seed 1 --json").lines();
    let squares =
        lines.iter().filter(|it| it["family"] == "magic").map(|it| it["solution"].to_string());
    assert_eq!(HashSet::<_>::from_iter(squares).len(), 3);
    for options in ["--language de --seed 2", "--paper letter --seed 1"] {
        let ran = desk.done(&format!("sheet --age 12 --key none {options}"));
        assert!(ran.err.contains("on 2 pages"), "{options}: {}", ran.err);
    }
}

#[test]
fn a_shape_keeps_its_size_and_is_told_its_paper() {
    let desk = Desk::with("");
    let heart = desk.done("kakuro generate --shape heart --age 9 --seed 1 --json").json();
    assert!(heart["puzzle"].as_str().unwrap().lines().count() > 15);
    desk.refuses("kakuro generate --shape text:MUM --seed 1 -o m.pdf", &["a3-landscape"]);
    desk.done("kakuro generate --shape text:MUM --seed 1 -o m.pdf --paper a3-landscape");
}

#[test]
fn killer_in_large_print_is_full_size_on_a_larger_trim() {
    let desk = Desk::with("");
    let section = "[[section]]\nfamily = \"killer\"\ngrade = \"hard\"\ncount = 2\n";
    desk.write(
        "b.toml",
        format!("title = \"L\"\nlarge-print = true\npreflight = false\n{section}"),
    );
    let notes = desk.done("book b.toml").err;
    assert!(notes.contains("8.5x11") && !notes.contains("the size"), "{notes}");
    std::fs::rename(desk.0.path().join("b.toml"), desk.0.path().join("c.toml")).unwrap();
    assert!(desk.done("book c.toml").err.contains("rename b.lock to c.lock"));
    desk.write("d.toml", format!("title = \"L\"\nintroduction = \"intro.docx\"\n{section}"));
    desk.refuses("book d.toml", &["d.toml:2", ".md or .txt"]);
    let titles = "other-titles = \"See example.com/books.html\"\npreflight = false";
    desk.write("d.toml", format!("title = \"L\"\n{titles}\n{section}"));
    desk.done("book d.toml");
}
