//! The .puz and ipuz files of other programs.

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};
use sumsmith::Budget;
use sumsmith::crossword::{self, Puzzle};

const MINI: &str = "title: Café\nauthor: A & B\nnotes: Short\ncircled: r1c1 r3c3\nSAP\nO#E\nBET\n\
    1A: \"Juice\" of a tree\n3A: <b>Wager</b>\n1D: Weep\n2D: A cat, say";

fn puzzles() -> Vec<Puzzle> {
    let list = include_str!("../../../../examples/crossword-clues.csv").parse().unwrap();
    let (hybrid, _) = crossword::criss_cross(&list, 1, &mut Budget::unlimited()).unwrap();
    let wide = MINI.replace("Weep", "Плакать ≠ √2");
    vec![MINI.parse().unwrap(), wide.parse().unwrap(), "100/A#./X..".parse().unwrap(), hybrid]
}

#[test]
fn every_format_keeps_the_whole_puzzle() {
    for puzzle in puzzles() {
        assert_eq!(Puzzle::from_puz(&puzzle.to_puz().unwrap()).unwrap(), puzzle);
        assert_eq!(puzzle.to_ipuz().parse::<Puzzle>().unwrap(), puzzle);
        assert_eq!(puzzle.to_string().parse::<Puzzle>().unwrap(), puzzle);
    }
    let barred: Puzzle = "A B| C\nD E_ F\nG H I".parse().unwrap();
    assert_eq!(barred.to_ipuz().parse::<Puzzle>().unwrap(), barred);
    assert!(barred.to_puz().unwrap_err().message().contains("cannot hold bars"));
}

#[test]
fn a_puz_with_a_changed_byte_or_a_lost_end_is_refused() {
    let file =
        MINI.replace("circled: r1c1 r3c3\n", "").parse::<Puzzle>().unwrap().to_puz().unwrap();
    // No checksum covers the version and the reserved bytes.
    for at in (0..2).chain(0x0e..0x18).chain(0x2c..file.len()) {
        let mut changed = file.clone();
        changed[at] ^= 4;
        let error = Puzzle::from_puz(&changed).unwrap_err();
        assert!(error.message().starts_with("the .puz file is damaged"), "{at}: {error}");
    }
    for length in 0x0e..file.len() {
        assert!(Puzzle::from_puz(&file[..length]).unwrap_err().message().contains("too short"));
    }
}

#[test]
fn a_faulty_ipuz_is_refused_with_its_cause() {
    for (place, value, cause) in [
        ("/kind/0", json!("http://ipuz.org/sudoku#1"), "`kind`"),
        ("/dimensions/width", json!(4_000_000), "`width` from 1 to 40"),
        ("/solution/1", json!(["O"]), "`solution` as 3 rows of 3"),
        ("/solution/0/0", json!("STAR"), "r1c1"),
        ("/clues/Down/0/0", json!(9), "9 Down"),
    ] {
        let mut file: Value = puzzles()[0].to_ipuz().parse().unwrap();
        *file.pointer_mut(place).unwrap() = value;
        let error = file.to_string().parse::<Puzzle>().unwrap_err();
        assert!(error.message().contains(cause), "{error} lacks {cause}");
    }
}

#[test]
#[ignore = "needs PyPI's ipuz and puzpy, in the Python that PYTHON names"]
fn independent_readers_and_writers_agree() {
    for puzzle in puzzles() {
        let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()));
        python.args(["-c", include_str!("../crossword_peers.py")]);
        let mut python = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let files = json!({"puz": puzzle.to_puz().unwrap(), "ipuz": puzzle.to_ipuz()});
        write!(python.stdin.take().unwrap(), "{files}").unwrap();
        let theirs: Value =
            serde_json::from_slice(&python.wait_with_output().unwrap().stdout).unwrap();
        let entries = json!(puzzle.entries().collect::<Vec<_>>());
        assert_eq!([&theirs["puz_entries"], &theirs["ipuz_entries"]], [&entries; 2]);
        let puz: Vec<u8> = serde_json::from_value(theirs["puz"].clone()).unwrap();
        assert_eq!(Puzzle::from_puz(&puz).unwrap(), puzzle);
        assert_eq!(theirs["ipuz"].as_str().unwrap().parse::<Puzzle>().unwrap(), puzzle);
    }
}
