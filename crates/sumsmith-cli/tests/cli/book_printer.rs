//! `book`: what "preflight passed" promises.

use crate::desk::{Desk, GRIDS};
use std::process::Command;

fn book(head: &str, sections: &str) -> Desk {
    let desk = Desk::with("");
    desk.write("b.toml", format!("title = \"Test\"\n{head}\n{sections}"));
    desk
}

fn pages_of_hands(count: usize) -> String {
    format!("[[section]]\nfamily = \"24\"\ncount = {count}\nper-page = 1\n")
}

#[test]
fn a_pack_for_the_office_printer_may_be_thin() {
    for trim in ["a4", "Letter", "210x297mm", "a3"] {
        let desk = book(&format!("trim = \"{trim}\""), GRIDS);
        assert_eq!(desk.done("book b.toml --json").json()["preflight"], false, "{trim}");
    }
}

#[test]
fn every_trim_that_the_printer_takes_is_checked() {
    for trim in ["a5", "8x8", "8.5x11", "8.27x11.69", "a4\"\npaper = \"cream"] {
        let head = format!("trim = \"{trim}\"");
        book(&head, GRIDS).refuses("book b.toml", &["preflight", "KDP prints 24 to"]);
        let thick = book(&head, &pages_of_hands(24));
        assert_eq!(thick.done("book b.toml --json").json()["preflight"], true, "{trim}");
    }
}

#[test]
fn the_limits_are_those_of_the_trim_and_paper() {
    book("trim = \"8.5x11\"", &pages_of_hands(600)).refuses("book b.toml", &["24 to 590 on white"]);
    book("paper = \"standard-color\"", &pages_of_hands(24)).refuses("book b.toml", &["72 to 600"]);
    let too_large = book("trim = \"12x18\"\npreflight = true", &pages_of_hands(24));
    too_large.refuses("book b.toml", &["b.toml:2:8", "no trim of 12x18"]);
}

#[test]
fn anagrams_in_place_of_clues_make_only_a_proof() {
    let grids = "[[section]]\nfamily = \"crossword\"\nstyle = \"british\"\ncount = 1\n";
    let desk = book("trim = \"a4\"", grids);
    desk.refuses("book b.toml", &["puzzle 1 is not fit for a book"]);
    assert!(!desk.0.path().join("b.lock").exists());
    book("trim = \"a4\"\npreflight = false", grids).done("book b.toml");
}

#[test]
#[ignore = "needs pdftotext"]
fn a_how_to_play_page_teaches_the_rules_of_its_section() {
    let text_of = |sections: &str| {
        let desk = book("trim = \"a4\"", sections);
        desk.done("book b.toml");
        let output = Command::new("pdftotext").arg(desk.0.path().join("b.pdf")).arg("-").output();
        String::from_utf8(output.unwrap().stdout).unwrap().replace('\n', " ")
    };
    let section = |options| format!("[[section]]\ncount = 2\n{options}\n");
    let (small, large) = ("family = \"magic\"\norder = 3", "family = \"magic\"\norder = 4");
    for (options, stated, usual) in [
        (large, "1 to 16", "1 to 9"),
        ("family = \"kakuro\"\nbase = 7\nsize = \"5x5\"", "1 to 6", "1 to 9"),
    ] {
        let text = text_of(&section(options));
        assert!(text.contains(stated) && !text.contains(usual), "{text}");
        assert!(text.contains("An example"), "{text}");
    }
    let both = text_of(&[section(small), section(large)].concat());
    assert_eq!(both.matches("An example").count(), 2);
}
