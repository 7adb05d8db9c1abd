//! The .puz and ipuz files of other programs.

use crate::verbs::ask;
use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};
use sumsmith::Budget;
use sumsmith::crossword::{self, Puzzle};
use sumsmith::registry::{AnyPuzzle, View};

const MINI: &str = "title: Café\nauthor: A & B\nnotes: Short\ncircled: r1c1 r3c3\nSAP\nO#E\nBET\n\
    1A: \"Juice\" of a tree\n3A: <b>Wager</b>\n1D: Weep\n2D: A cat, say";

fn puzzles() -> Vec<Puzzle> {
    let list = include_str!("../../../../examples/crossword-clues.csv").parse().unwrap();
    let (hybrid, _) = crossword::criss_cross(&list, 1, &mut Budget::unlimited()).unwrap();
    let wide = MINI.replace("Weep", "Плакать ≠ √2") + "\ngiven: r1c1 r2c3";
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

/// The mini puzzle's ipuz file with some of its parts replaced.
fn changed(parts: &[(&str, Value)]) -> Puzzle {
    let mut file: Value = puzzles()[0].to_ipuz().parse().unwrap();
    parts.iter().for_each(|(place, value)| *file.pointer_mut(place).unwrap() = value.clone());
    file.to_string().parse().unwrap()
}

fn clues(puzzle: &Puzzle) -> Vec<&str> {
    puzzle.entries().map(|(.., clue)| clue).collect()
}

#[test]
fn markup_keeps_its_meaning() {
    for (html, text) in [
        ("2<sup>3</sup>", "2³"),
        ("H<SUB>2</SUB>O, e<sup>x+y</sup>, 1<sup>st</sup>", "H₂O, e^(x+y), 1st"),
        ("a<BR>b<br />c", "a b c"),
        ("caf&eacute; &#233; &amp;lt; <i>so</i>", "café é &lt; so"),
        ("a<b and b>c, 1 < 2", "a<b and b>c, 1 < 2"),
    ] {
        assert_eq!(clues(&changed(&[("/clues/Across/0/1", json!(html))]))[0], text);
    }
}

#[test]
fn links_labels_and_blank_clues_are_kept() {
    let continued = json!([{"direction": "Across", "number": 3}]);
    for first in [
        json!({"number": 1, "clue": "Both", "continued": continued}),
        json!({"numbers": [1, 3], "clue": "Both"}),
        json!({"label": "1/3", "clue": "Both"}),
        json!(["1,3", "Both"]),
    ] {
        let puzzle = changed(&[("/clues/Across", json!([first]))]);
        assert_eq!(clues(&puzzle)[..2], ["(With 3 Across) Both", "See 1"]);
    }
    let starred = json!({"number": 1, "label": "*", "clue": "Juice"});
    let puzzle = changed(&[("/clues/Across/0", starred), ("/clues/Across/1/1", json!(""))]);
    assert_eq!(clues(&puzzle)[..2], ["[*] Juice", "(no clue)"]);
    let solved = ask("crossword", "solve", &puzzle.to_string(), json!({})).unwrap();
    assert_eq!(solved["solution"], "SAP\nO#E\nBET");
    assert_eq!(puzzle.to_ipuz().parse::<Puzzle>().unwrap(), puzzle);
}

#[test]
fn a_given_letter_is_shown_to_the_solver() {
    let puzzle = changed(&[("/puzzle/0/1", json!({"cell": 0, "value": "A"}))]);
    let sketch = puzzle.sketch(View::Puzzle, &mut Budget::unlimited()).unwrap();
    assert!(sketch.starts_with("  1  A  2\n"), "{sketch}");
    assert_eq!(Puzzle::from_puz(&puzzle.to_puz().unwrap()).unwrap(), puzzle);
}

#[test]
fn a_locked_solution_is_said_to_be_locked() {
    let mut file = MINI.parse::<Puzzle>().unwrap().to_puz().unwrap();
    file[0x32] = 4;
    let sum = |bytes: &[u8], start| {
        bytes.iter().fold(start, |sum: u16, &it| sum.rotate_right(1).wrapping_add(it.into()))
    };
    let sizes = sum(&file[0x2c..0x34], 0);
    file[0x0e..0x10].copy_from_slice(&sizes.to_le_bytes());
    [file[0x10], file[0x14]] = [sizes as u8 ^ b'I', (sizes >> 8) as u8 ^ b'A'];
    // The checksum of the whole file is found by trying each.
    let read = |whole: u16| Puzzle::from_puz(&[&whole.to_le_bytes(), &file[2..]].concat()).ok();
    let puzzle = (0..=u16::MAX).find_map(read).unwrap();
    for verb in ["solve", "fill", "explain", "check"] {
        let options = json!({"answer": "SAP/O#E/BET"});
        let error = ask("crossword", verb, &puzzle.to_ipuz(), options).unwrap_err();
        assert!(error.message().contains("the solution is locked"), "{verb}: {error}");
    }
    assert!(puzzle.draw(View::Puzzle, &mut Budget::unlimited()).is_ok());
    assert!(puzzle.draw(View::Key, &mut Budget::unlimited()).is_err());
}
