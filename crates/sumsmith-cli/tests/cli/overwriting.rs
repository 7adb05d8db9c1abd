//! No output replaces an input, a bank, a lock or a book file.

use crate::desk::{Desk, HANDS};
use crate::run::command;
use std::fs::{self, File};

const CLUES: &str = "cat,A pet\ntea,A drink\nant,An insect\n";

fn survives(desk: &Desk, name: &str, line: &str) {
    let before = desk.read(name);
    let ran = desk.run(line);
    assert_eq!(ran.status, 2, "{line}: {}", ran.err);
    assert!(desk.read(name) == before, "{line}");
}

#[test]
fn an_input_is_never_the_output() {
    let desk = Desk::with("");
    desk.write("c.csv", CLUES);
    desk.write("w.txt", "send\nmore\nmoney\n");
    desk.write("m.txt", include_str!("../../../../examples/kakuro-mask.txt"));
    desk.done("crossword generate --clues c.csv -o x.ipuz");
    for (name, line) in [
        ("c.csv", "crossword generate --clues c.csv -o c.csv"),
        ("c.csv", "crossword generate --clues c.csv -o ./c.csv"),
        ("w.txt", "alphametic generate --words w.txt -o w.txt"),
        ("m.txt", "kakuro generate --mask m.txt -o m.txt"),
        ("x.ipuz", "crossword draw x.ipuz -o x.ipuz"),
    ] {
        survives(&desk, name, line);
        assert!(desk.run(line).err.contains("an input of this run"), "{line}");
    }
    let mut piped = command("alphametic generate --words - -o w.txt");
    piped.current_dir(desk.0.path()).stdin(File::open(desk.0.path().join("w.txt")).unwrap());
    assert_eq!(piped.output().unwrap().status.code(), Some(2));
    assert_eq!(desk.read("w.txt"), b"send\nmore\nmoney\n");
}

#[test]
fn stored_work_is_known_whatever_it_is_called() {
    let desk = Desk::with(HANDS);
    desk.build("");
    desk.done("bank fill s.bank 24 --count 5");
    desk.done("bank fill other.bank 24 --count 5");
    for stored in ["other.bank", "b.lock", "b.toml"] {
        for name in [stored, "copy.txt", "copy.pdf"] {
            desk.write(name, desk.read(stored));
            for start in ["bank export s.bank", "bank pick s.bank --for x", "24 generate"] {
                survives(&desk, name, &format!("{start} -o {name}"));
            }
        }
        survives(&desk, "copy.pdf", "book b.toml -o copy.pdf");
    }
    assert_eq!(desk.done("bank export s.bank --unused").lines().len(), 5);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("s.bank", desk.0.path().join("link.csv")).unwrap();
        survives(&desk, "s.bank", "bank export s.bank -o link.csv");
    }
}

#[test]
fn an_earlier_output_is_replaced() {
    let desk = Desk::with("");
    let written = ["1", "2"].map(|seed| {
        desk.done(&format!("24 generate --seed {seed} -o a.txt"));
        desk.read("a.txt")
    });
    assert!(written[0] != written[1] && fs::read_dir(desk.0.path()).unwrap().count() == 2);
}
