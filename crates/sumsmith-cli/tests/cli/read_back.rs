//! Whatever is written reads back as the same puzzles, in every family and format.

use crate::desk::Desk;
use serde_json::Value;
use sumsmith::registry::{self, Family};

const FORMATS: [&str; 5] = ["txt", "csv", "jsonl", "ndjson", "json"];

/// Options that keep a family quick, and others that bring out more of its text form.
fn jobs(family: &str) -> &'static [&'static str] {
    match family {
        "kakuro" => &[" --size 4x4", " --size 4x4 --base 12"],
        "alphametic" => &[" --topic planets", " --doubly-true english --leading-zeros"],
        "krypto" => &["", " --variant cards", " --variant prime", " --deck negatives"],
        "24" => &["", " --deal fair --variant possible"],
        "magic" => &[" --order 3", " --order 3 --numbers -4~to~4 --semi-magic"],
        "yohaku" => &[" --size 2", " --marked corners:~sum --missing-total"],
        "square" => &["", " --missing operators --precedence"],
        "crossnumber" => &[" --size 4x4"],
        "codeword" => &[" --size 11"],
        "fillin" => &[" --size 5", " --size 7 --kind words"],
        "crossword" => &["", " --clues clues.csv"],
        "column" => &["", " --operation subtract --missing 2 --decimals 1"],
        _ => &[""],
    }
}

const CLUES: &str = "otter,\"A river animal, “sleek”\"\ntrout,# A café's fish\nheron,=1 × 2\n\
                     toad,// Not a frog\nnewt,Down\nreed,\"It's \"\"tall\"\"\"\n";

fn codes_of(lines: &[Value]) -> Vec<String> {
    lines.iter().map(|line| line["code"].as_str().unwrap().to_owned()).collect()
}

/// The codes that a new bank takes from the files, in order.
fn imported(desk: &Desk, files: &str) -> Vec<String> {
    desk.write("new", "");
    desk.done(&format!("bank import new {files}"));
    codes_of(&desk.done("bank export new").lines())
}

/// Requires a book to take just these puzzles from the file.
fn assert_printed(desk: &Desk, file: &str, codes: &[String]) {
    let folder = Desk::empty();
    folder.write(file, desk.read(file));
    let section = format!("[[section]]\nfile = \"{file}\"\n");
    folder.write("b.toml", format!("title = \"B\"\ntrim = \"a4\"\npreflight = false\n{section}"));
    folder.done("book b.toml");
    let lock = String::from_utf8(folder.read("b.lock")).unwrap();
    assert_eq!(lock.matches("code = ").count(), codes.len(), "{file}");
    assert!(codes.iter().all(|code| lock.contains(code)), "{file}: {lock}");
}

fn assert_is_as_named(desk: &Desk, file: &str, puzzles: usize) {
    let bytes = desk.read(file);
    let text = str::from_utf8(&bytes).unwrap();
    let found = match file.split('.').next_back().unwrap() {
        "json" => serde_json::from_str::<Vec<Value>>(text).unwrap().len(),
        "csv" => {
            let table = text.strip_prefix("\u{feff}").unwrap();
            assert!(table.starts_with("code,family,"));
            csv::Reader::from_reader(table.as_bytes()).records().map(Result::unwrap).count()
        }
        "txt" => text.matches("\n// seed: 5\n").count(),
        _ => text.lines().filter(|line| serde_json::from_str::<Value>(line).is_ok()).count(),
    };
    assert_eq!(found, puzzles, "{file}");
}

fn written_then_read_back(family: &dyn Family, options: &str, is_first: bool) {
    let (desk, name) = (Desk::empty(), family.name());
    desk.write("clues.csv", CLUES);
    let generate = format!("{name} generate{options} --seed 5");
    let codes = codes_of(&desk.done(&format!("{generate} --count 2 --json")).lines());
    desk.done(&format!("bank fill a {name}{options} --seed 5 --count 2"));
    for format in FORMATS {
        let writers = [
            ("made", format!("{generate} --count 2 --solution")),
            ("exported", "bank export a".into()),
            ("picked", "bank pick a --count 2".into()),
        ];
        for (stem, writer) in writers {
            let file = format!("{name}-{stem}.{format}");
            desk.done(&format!("{writer} -o {file}"));
            assert_is_as_named(&desk, &file, 2);
            let mut found = imported(&desk, &file);
            found.sort_by_key(|code| codes.iter().position(|it| it == code));
            assert_eq!(found, codes, "{writer} -o {file}");
        }
        assert_printed(&desk, &format!("{name}-made.{format}"), &codes);
        if is_first {
            desk.done(&format!("{generate} -o one.{format}"));
            let drawn = |puzzle: &str| desk.done(&format!("{name} draw {puzzle}")).out;
            assert_eq!(drawn(&format!("one.{format}")), drawn(&codes[0]), "{name}: {format}");
        }
    }
    for format in family.formats() {
        desk.done(&format!("{generate} --count 2 -o own.{format}"));
        assert_eq!(
            imported(&desk, &format!("own-001.{format} own-002.{format}")),
            codes,
            "{format}"
        );
        assert_printed(&desk, &format!("own-001.{format}"), &codes[..1]);
    }
}

#[test]
fn every_family_in_every_format() {
    std::thread::scope(|scope| {
        for &family in registry::families() {
            scope.spawn(move || {
                for (index, options) in jobs(family.name()).iter().enumerate() {
                    written_then_read_back(family, options, index == 0);
                }
            });
        }
    });
}

#[test]
fn the_forms_of_a_kakuro() {
    let (desk, generate) = (Desk::empty(), "kakuro generate --size 4x4 --seed 5 --count 3");
    let codes = codes_of(&desk.done(&format!("{generate} --json")).lines());
    for solution in ["", " --solution"] {
        desk.done(&format!("{generate}{solution} -o k.pzprv3"));
        assert_eq!(imported(&desk, "k.pzprv3"), codes);
        assert_printed(&desk, "k.pzprv3", &codes);
        for format in ["aligned", "text", "csv", "json", "pzprv3", "code"] {
            desk.done(&format!("{generate}{solution} --format {format} -o k.txt"));
            assert_eq!(imported(&desk, "k.txt --family kakuro"), codes, "{format}{solution}");
        }
    }
    let keys = imported(&desk, "k-key.pzprv3");
    assert!(keys.len() == 3 && keys.iter().all(|key| !codes.contains(key)));
    desk.done(&format!("{generate} --format url -o k.txt"));
    assert_eq!(imported(&desk, "k.txt --family kakuro"), codes);
    desk.done(&format!("{generate} --format csv -o k.csv"));
    assert_eq!(imported(&desk, "k.csv --family kakuro"), codes);
}

#[test]
fn puzzles_with_blank_lines_in_them_need_no_headings() {
    for job in ["crossword generate", "crossnumber generate --size 4x4", "fillin generate --size 5"]
    {
        let desk = Desk::empty();
        let lines = desk.done(&format!("{job} --count 3 --seed 5 --json")).lines();
        let texts: Vec<_> = lines.iter().map(|line| line["puzzle"].as_str().unwrap()).collect();
        desk.write("in.txt", texts.join("\n\n"));
        let family = job.split(' ').next().unwrap();
        assert_eq!(imported(&desk, &format!("in.txt --family {family}")), codes_of(&lines));
    }
}

#[test]
fn a_long_text_is_not_cut_inside_a_puzzle() {
    let desk = Desk::empty();
    desk.done("crossword generate --seed 5 -o one.txt");
    let one = String::from_utf8(desk.read("one.txt")).unwrap();
    let padded = one.replacen('\n', &format!("\n// solution: {}\n", "x".repeat(400_000)), 1);
    desk.write("long.txt", padded.repeat(7));
    let report = desk.done("bank import a long.txt --json").json();
    assert_eq!([&report["added"], &report["duplicates"]], [1, 6]);
}

#[test]
fn a_name_that_would_mislead_is_refused() {
    let desk = Desk::with_bank();
    for family in registry::families() {
        desk.refuses(&format!("{} generate -o y.docx", family.name()), &[".csv"]);
    }
    desk.refuses("24 generate -o y.pzprv3", &[".csv"]);
    desk.refuses("24 generate --json -o y.csv", &["--json does not go with"]);
    desk.refuses("kakuro generate --format url -o y.csv", &["--format does not go with"]);
    for verb in ["export a", "pick a --for x"] {
        desk.refuses(&format!("bank {verb} -o y.xlsx"), &[".csv"]);
        desk.refuses(
            &format!("bank {verb} --format csv -o y.jsonl"),
            &["--format does not go with"],
        );
    }
    assert_eq!(std::fs::read_dir(&desk.0).unwrap().count(), 1);
    assert_eq!(desk.stats("a")["unused"], 20);
    desk.done("bank export a -o all.csv");
    desk.refuses("kakuro solve all.csv", &["a list of 20 puzzles"]);
}
