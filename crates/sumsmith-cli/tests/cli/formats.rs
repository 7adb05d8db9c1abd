//! Codes and files as the first release wrote them. They are never rewritten: if one of these tests
//! fails, the code is at fault. A new format adds files beside them.

use crate::run::{command, finish};
use serde_json::Value;
use std::fs;
use sumsmith::registry;

const CODES: &str = include_str!("../data/format-1.codes.jsonl");
const BOOK: &str = include_str!("../data/format-1.toml");
const LOCK: &str = include_str!("../data/format-1.lock");

#[test]
fn a_stored_code_spells_the_same_puzzle() {
    for line in CODES.lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        let [code, text, fingerprint] =
            ["code", "puzzle", "fingerprint"].map(|name| line[name].as_str().unwrap());
        let family = registry::family(code.split('-').next().unwrap()).unwrap();
        let decoded = family.decode(code).unwrap_or_else(|error| panic!("{code}: {error}"));
        let read = |text| family.parse(text, &[]).unwrap_or_else(|error| panic!("{text}: {error}"));
        let other_forms = line["also"].as_array().into_iter().flatten().filter_map(Value::as_str);
        for puzzle in [decoded, read(text)].into_iter().chain(other_forms.map(read)) {
            assert_eq!([puzzle.to_string(), puzzle.code()], [text, code]);
            // Banks hold fingerprints, and would take a puzzle twice if its fingerprint changed.
            assert_eq!(format!("{:032x}", puzzle.fingerprint()), fingerprint, "{code}");
        }
    }
}

#[test]
fn every_family_has_stored_codes() {
    for family in registry::families() {
        let start = format!("\"code\":\"{}-", family.name());
        assert!(CODES.matches(&start).count() >= 2, "{}", family.name());
    }
}

#[test]
fn a_stored_book_is_reprinted_from_its_lock() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for (name, text) in [("b.toml", BOOK), ("b.lock", LOCK), ("sums.txt", "send more money\n")] {
        fs::write(path(name), text).unwrap();
    }
    let ran = finish(command("book b.toml --json").current_dir(&folder), "");
    assert_eq!(ran.status, 0, "{}", ran.err);
    assert_eq!(ran.json()["new"], 0);
    assert_eq!(ran.json()["puzzles"], LOCK.matches("code = ").count());
    assert_eq!(fs::read_to_string(path("b.lock")).unwrap(), LOCK);
    assert!(fs::read(path("b.pdf")).unwrap().starts_with(b"%PDF-"));
}
