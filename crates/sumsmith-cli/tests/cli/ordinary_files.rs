//! However a file was saved, every reader gives the result of the clean one.

use crate::run::{Ran, command, finish, run};
use std::fs;
use sumsmith::registry;

/// A text as different programs and people save it, each with a name.
fn savings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let (marked, spaced) = (format!("\u{feff}{text}"), text.replace(' ', "\u{a0}"));
    let mut quotes = ['“', '”'].into_iter().cycle();
    let curly = text.chars().filter_map(|c| if c == '"' { quotes.next() } else { Some(c) });
    let mut savings = vec![
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("CRLF", format!("{text}\n").replace('\n', "\r\n").into()),
        ("CR", format!("{text}\n").replace('\n', "\r").into()),
        ("curly quotes", curly.collect::<String>().into()),
        ("blank rows", format!("\n\n{}\n \n", text.replace('\n', "\n\n")).into()),
        ("comments", format!("# from the blue book\n{text}\n# checked twice\n").into()),
        ("a fence", format!("```\n{text}\n```\n").into()),
        ("BOM", marked.into()),
    ];
    let latin: Result<_, _> = spaced.chars().map(u8::try_from).collect();
    savings.extend(latin.map(|bytes| ("Windows-1252", bytes)));
    savings.push(("non-breaking spaces", spaced.into()));
    savings
}

/// Runs a command on a file, which it knows as `in.txt`.
fn run_on(line: &str, file: &[u8]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), file).unwrap();
    finish(command(line).current_dir(&folder), "")
}

/// Every saving of the text, and these other forms of it, give what the text gives.
fn assert_alike(line: &str, text: &str, others: &[(&'static str, String)]) {
    let clean = run_on(line, text.as_bytes());
    assert_eq!(clean.status, 0, "{line}: {}{}", clean.out, clean.err);
    let others = others.iter().map(|(name, text)| (*name, text.clone().into_bytes()));
    let differ = savings(text).into_iter().chain(others).filter_map(|(name, file)| {
        let mut ran = run_on(line, &file);
        // Digits between non-breaking spaces are valid Chinese too. The refusal says how it was read.
        if ran.status == 2 && ran.err.contains("was read as GBK") {
            ran = run_on(&format!("{line} --encoding windows-1252"), &file);
        }
        let is_alike = ran.status == 0 && ran.out.to_lowercase() == clean.out.to_lowercase();
        (!is_alike).then(|| format!("{line}, with {name}: {}{:.200}", ran.err, ran.out))
    });
    let differ: Vec<_> = differ.collect();
    assert!(differ.is_empty(), "{}", differ.join("\n"));
}

#[test]
fn puzzles_and_their_answers() {
    for family in registry::families() {
        let name = family.name();
        let made = run(&format!("{name} generate --seed 1 --json"), "").json();
        let (text, line) =
            (made["puzzle"].as_str().unwrap(), format!("{name} solve in.txt --json"));
        let mut others = vec![
            ("capitals", text.to_uppercase()),
            ("small letters", text.to_lowercase()),
            ("a // comment", format!("// from the blue book\n{text}")),
        ];
        // Only a grid has cells to separate.
        if text.contains('\n') && !text.contains("[[") {
            let row = |row: &str| row.split_whitespace().collect::<Vec<_>>().join("\t") + "\n";
            others.push(("tabs", text.lines().map(row).collect()));
        }
        assert_alike(&line, text, &others);

        let titled = run_on(&line, format!("Monday homework\n{text}").as_bytes());
        let is_named = titled.status == 2 && titled.err.contains("is a title, start it with #");
        let is_read = titled.status == 0
            && titled.json()["solution"] == run_on(&line, text.as_bytes()).json()["solution"];
        assert!(is_named || is_read, "{name} with a title: {}", titled.err);

        if let Some(answer) = made["solution"].as_str().filter(|it| it.contains('\n')) {
            let line =
                format!("{name} check --code {} --answer in.txt", made["code"].as_str().unwrap());
            assert_alike(&line, answer, &[("a title", format!("Monday homework\n{answer}"))]);
        }
    }
}

#[test]
fn grids_and_hands_from_a_spreadsheet() {
    for (name, text) in [
        ("kakuro", "X 4\\ 11\\\n\\3 . .\n\\12 . ."),
        ("magic", "2 7 6\n9 . .\n4 . ."),
        ("yohaku", "1 _ 3\n_ _ 7\n4 6 +"),
        ("codeword", "1 2 3 2 1\n2 # # # 7\n4 # # # 8\n5 # # # 4\n6 7 6 4 1\ngiven 1=L 5=S 8=C"),
        ("24", "3 3 8 8"),
        ("nim", "3 4 5"),
    ] {
        let others = ["\t", ";", ","].map(|separator| (separator, text.replace(' ', separator)));
        assert_alike(&format!("{name} solve in.txt --json"), text, &others);
    }
}

#[test]
fn lists_of_words_and_clues() {
    let words = "send\nmore\nmoney";
    let others = [
        ("a title", format!("Words for the week\n{words}")),
        ("capitals", words.to_uppercase()),
        ("semicolons", words.replace('\n', ";")),
        ("tabs", words.replace('\n', "\t")),
    ];
    assert_alike("alphametic generate --words in.txt --addends 2 --all --seed 1", words, &others);
    // This one also says that it skipped the title.
    assert_alike("crossword words M??E? --words in.txt", words, &others[1..]);

    let clues = "cat,\"A pet that purrs\"\ntea,\"Served in a café\"\nant,\"A small insect\"";
    let others = [
        ("capitals", clues.to_uppercase()),
        ("headings", format!("Answer,Clue\n{clues}")),
        ("semicolons", clues.replace(',', ";")),
        ("tabs", clues.replace(',', "\t")),
    ];
    assert_alike("crossword generate --clues in.txt --seed 1", clues, &others);
}

#[test]
fn batches() {
    let (first, second) = (r#"{"puzzle": "221"}"#, r#"{"puzzle": "360"}"#);
    let others = [
        ("an array", format!("[{first}, {second}]")),
        ("an array on many lines", format!("[\n{first},\n{}\n]\n", second.replace('{', "{\n"))),
    ];
    assert_alike("factor solve --input in.txt", &format!("{first}\n{second}"), &others);
    let unclosed = run("factor solve --input -", format!("[\n{first}\n")).lines();
    assert!(unclosed[0]["error"]["line"] == 1 && unclosed[1]["factors"][0] == "13");
}

#[test]
fn books_and_files_for_a_bank() {
    let book = "title = \"Café sums\"\ntrim = \"a5\"\npreflight = false\n[[section]]\nfamily = \"nim\"\ncount = 1";
    assert_alike("book in.txt --json", book, &[("capitals", book.to_uppercase())]);
    let table = "family,puzzle\nfactor,\"221\"\nfactor,\"360\"";
    let others = [
        ("semicolons", table.replace(',', ";")),
        ("tabs", table.replace(',', "\t")),
        ("a title", format!("Stock for May\n{table}")),
    ];
    assert_alike("bank import a.bank in.txt --json", table, &others);
    let ran =
        run_on("bank import a.bank in.txt --json", b"no,family,puzzle\n#1,factor,6\n#2,factor,");
    assert!(ran.json()["added"] == 1 && ran.err.contains("line 3, column 1: this row has no"));
}

#[test]
fn every_verb_tells_what_a_word_list_lost() {
    let example = registry::family("codeword").unwrap().example();
    for verb in ["solve", "count", "explain", "grade"] {
        let mut command = command(&format!("codeword {verb} --json --words -"));
        let ran = finish(command.arg(example), "level\nlevel\ncat");
        assert!(ran.json().to_string().contains("skipped 1 line"), "{verb}: {}", ran.out);
    }
}
