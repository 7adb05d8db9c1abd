//! Reading and writing Kakuro grids.

use sumsmith::Budget;
use sumsmith::kakuro::{self, Format, Mask, Options, Puzzle};

const EXAMPLE: &str =
    "X 17\\ 8\\ X X\n\\11 . . 27\\ X\n\\21 . . . 11\\\nX \\10 . . .\nX X \\17 . .\nX X \\4 . .";
const LINK: &str = "https://puzz.link/p?kakuro/4/5/lH0.mb00am.0hl.04lh8bB";
const FORMATS: [Format; 6] =
    [Format::Text, Format::Aligned, Format::Csv, Format::Json, Format::Url, Format::Pzprv3];

fn grid(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

#[test]
fn every_format_reads_back() {
    for seed in 0..20 {
        let options = Options::default().size(6 + seed as usize, 7);
        let made = kakuro::generate(&options, seed, &mut Budget::unlimited()).unwrap();
        for format in FORMATS {
            assert_eq!(grid(&made.puzzle.write(format).unwrap()), made.puzzle, "{format:?}");
            match made.solution.write(format) {
                Ok(text) => assert_eq!(grid(&text), made.solution, "{format:?}"),
                Err(_) => assert_eq!(format, Format::Url),
            }
        }
    }
}

#[test]
fn an_unusual_grid_reads_back_or_is_refused() {
    for text in [
        "base 12\nX 4\\ 20\\\n\\13 . B\n\\11 . .",
        ". .\n. 3",
        "X X 3\\\nX . .\n\\99 . .",
        "X 3\\ 7\\\n\\4 . 5\\5\nX . X",
        "X X 3\\\n\\3 . .\nX . X",
        "X 0\\\n\\0 .",
    ] {
        let puzzle = grid(text);
        assert_eq!(puzzle.to_string(), text);
        assert_eq!(grid(&puzzle.code()), puzzle);
        for format in FORMATS {
            match puzzle.write(format) {
                Ok(written) => assert_eq!(grid(&written), puzzle, "{format:?}"),
                Err(_) => assert!([Format::Url, Format::Pzprv3].contains(&format)),
            }
        }
    }
}

#[test]
fn a_code_keeps_its_meaning() {
    assert_eq!(grid(EXAMPLE).code(), "kakuro-1-Chp5zmccJ8SF4QM8");
    assert_eq!(grid("kakuro-1-Chp5zmccJ8SF4QM8"), grid(EXAMPLE));
}

#[test]
fn both_dialects_of_link_and_file_are_read() {
    assert_eq!(grid(EXAMPLE).write(Format::Url).unwrap(), LINK);
    let file = "pzprv3\nkakuro\n5\n4\n0 17 8 -1 0 \n11 . . 0,27 -1,-1 \n21 . . . 0,11 \n0 10,0 . . . \n0 0,0 17,0 . . \n0 0,0 4,0 . . \n.[1,2,,] . . .\n. . . .\n. . . .\n. . . .\n. . . .\n";
    for text in [
        LINK,
        "http://pzv.jp/p.html?kakuro_edit/4/5/lH-.mb--am.-hl.-4lh8bB/",
        "Sunday's puzzle\nhttps://puzz.link/p?type=editor&kakuro/b/4/5/lH0.mb00am.0hl.04lh8bB\n",
        file,
        &format!(
            "https://puzz.link/p?{}",
            file.replace(' ', "%20").replace(',', "%2C").replace('\n', "/")
        ),
    ] {
        assert_eq!(grid(text), grid(EXAMPLE));
    }
}

#[test]
fn a_grid_as_people_save_it_is_read() {
    let csv = grid(EXAMPLE).write(Format::Csv).unwrap();
    let shifted: String = csv.lines().map(|line| format!(",{line},,\r\n")).collect();
    for text in [
        format!("\u{feff}{}\r\n\r\n", EXAMPLE.to_lowercase().replace('\n', "\r\n\r\n")),
        format!("Kakuro no. 5, hard\n# a comment\n{EXAMPLE}\nGood luck"),
        EXAMPLE.replace(' ', "\u{a0} "),
        EXAMPLE.replace(' ', "\t"),
        EXAMPLE.replace('X', "#"),
        EXAMPLE.replace('X', "0\\0"),
        format!("sep=;\n{}", csv.replace(',', ";")),
        csv.replace(',', "\t"),
        csv.replace("X", "\"X\""),
        format!(",\"Week 3, Monday\",,,,,,\r\n,,,,,,,\r\n{shifted}"),
        serde_json::json!({"puzzle": EXAMPLE}).to_string(),
    ] {
        assert_eq!(grid(&text), grid(EXAMPLE), "{text}");
    }
}

#[test]
fn bad_input_is_shown_at_its_place() {
    for (text, start) in [
        (
            "X 4\\ 11\\\n\\3 . .\n\\12 .",
            "line 3, column 5: this row has 2 cells, but the others have 3",
        ),
        ("X 4\\\n\\3 . .\n\\12 . .", "line 1, column 3: this row has 2"),
        ("X 4\\ 11\\\n\\3 . %\n\\12 . .", "line 2, column 6: `%` is not a cell"),
        ("X 4\\ 1l\\\n\\3 . .\n\\12 . .", "line 1, column 6: `1l\\` is not a clue"),
        ("X 4\\ 11\\\n\\3 . B\n\\12 . .", "line 2, column 6: `B` is not a digit in base 10"),
        ("X 4/ 11/\n/3 . .\n/12 . .", "line 1, column 3: `4/` does not say which"),
        (",4\\,11\\\n\\3,,\n\\12,,", "line 1, column 1: an empty cell is white"),
        (&"X ".repeat(102), "line 1, column 203: the grid is past the limit"),
        (&"X .\n".repeat(102), "line 102, column 1: the grid is past the limit"),
        (&LINK[..LINK.len() - 1], "line 1, column 53: the link is cut short"),
        ("https://puzz.link/p?sudoku/9/9/z", "line 1, column 21: this link is for `sudoku`"),
        ("https://puzz.link/p?kakuro/999999/999999/z", "line 1, column 28: a playing area"),
        ("", "there is no grid"),
    ] {
        assert!(refusal(text).starts_with(start), "{}", refusal(text));
    }
}

#[test]
fn a_damaged_text_never_panics_or_changes_on_rewriting() {
    let puzzle = grid(EXAMPLE);
    for text in
        FORMATS.map(|format| puzzle.write(format).unwrap()).into_iter().chain([puzzle.code()])
    {
        for at in 0..text.len() {
            for patch in ["", "é", "\n", "0", ",", "\\", "\"", "\u{b}"] {
                for damaged in
                    [[&text[..at], patch].concat(), [&text[..at], patch, &text[at + 1..]].concat()]
                {
                    let _ = damaged.parse::<Mask>();
                    damaged
                        .parse::<Puzzle>()
                        .iter()
                        .for_each(|read| assert_eq!(&grid(&read.to_string()), read));
                }
            }
        }
    }
}

#[test]
fn a_mask_is_read_with_or_without_spaces_and_border() {
    let mask: Mask = ". . X\n. . .\nX . .".parse().unwrap();
    for text in [
        "My layout\n..#\n...\n#..",
        "####\n#..#\n#...\n##..",
        ",,x\n.,.,.\nx,,",
        "X 3\\ 9\\ X\n\\3 . . 4\\\n\\7 . . .\nX \\4 . .",
    ] {
        assert_eq!(text.parse::<Mask>().unwrap(), mask, "{text}");
    }
    assert!(
        "..#\n.?.\n#..".parse::<Mask>().unwrap_err().to_string().starts_with("line 2, column 2")
    );
}

#[test]
fn turns_and_mirrors_share_a_fingerprint() {
    let original = grid("X 4\\ 11\\ X\n\\3 . . 5\\\n\\17 . . .").fingerprint();
    for image in ["X X 11\\ 4\\\nX 5\\3 . .\n\\17 . . .", "X 3\\ 17\\\n\\4 . .\n\\11 . .\nX \\5 ."]
    {
        assert_eq!(grid(image).fingerprint(), original);
    }
    assert_ne!(grid("X 11\\ 4\\ X\n\\3 . . 5\\\n\\17 . . .").fingerprint(), original);
}

#[test]
fn a_link_is_read_past_a_sites_additions_but_not_past_changed_rules() {
    let link = "https://puzz.link/p?kakuro/5/5/48la0.na0lh3l0Bn.0cl.c4a3";
    let read = |text: &str| text.parse::<sumsmith::kakuro::Puzzle>();
    for ending in ["&fbclid=IwAR-1/x", "#x", "=&fbclid=1#x", "/"] {
        assert_eq!(read(&format!("{link}{ending}")).unwrap(), read(link).unwrap());
    }
    let error = read(&link.replace("kakuro/", "kakuro/v:/")).unwrap_err();
    assert!(error.message().contains("`v:` marks a puzzle with changed rules"));
}
