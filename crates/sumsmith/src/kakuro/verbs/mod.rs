//! Kakuro's entry in the registry.

mod census;
mod combos;
mod generate;

use super::Puzzle;
use super::kit::FORMAT;
use serde::Serialize;
use std::fmt;
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{
    About, Action, Answer, Args, Entry, Kind, Opt, Outcome, Request, Scale, Verb, Verbs, Written,
};

const BASE: Opt =
    Opt::new("base", "B", Kind::Number(3, 16), "Use the digits from 1 to B-1, with A, B… after 9");
const MASK: Opt =
    Opt::new("mask", "FILE", Kind::File, "Your own layout: rows of . for white and X for black");

const ABOUT: About = About {
    name: "kakuro",
    title: "Kakuro",
    about: "Cross sums: fill each run with different digits that add up to its clue",
    written: Written::AsFile,
    example: "X 4\\ 19\\ X\n\\4 . . 11\\\n\\20 . . .\nX \\10 . .",
};

pub(crate) static ENTRY: Entry<generate::Maker> = Entry {
    puzzle_options: || vec![BASE.per_line()],
    notation: Some("r2c3 is row 2, column 3, counting the clues at the top and left."),
    scale: Some(Scale::by_option("cells to a side", "3-8", "size")),
    reference: || combos::reference().ok(),
    grade_scale: 2,
    small: &[("size", "6x6")],
    variants: &[&[("base", "7")], &[("base", "16")], &[("shape", "diamond"), ("size", "9x9")]],
    casual: &[("size", "7x7"), ("grade", "easy")],
    ages: &[
        (7, &[("size", "4x4"), ("grade", "easy")]),
        (9, &[("size", "5x5"), ("grade", "easy")]),
        (11, &[("size", "6x6"), ("grade", "medium")]),
        (14, &[("size", "8x8"), ("grade", "hard")]),
    ],
    smaller: &[
        &[("size", "9x12")],
        &[("size", "8x10")],
        &[("size", "7x9")],
        &[("size", "6x8")],
        &[("size", "6x6")],
        &[("size", "5x5")],
    ],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, read, Puzzle::from_code, generate::recipe, verbs)
};

fn read(text: &str, args: &Args) -> Result<Puzzle> {
    args.number(BASE.name).map_or_else(|| text.parse(), |base| Puzzle::parse_in_base(text, base))
}

fn verbs() -> Verbs {
    let link = "'https://puzz.link/p?kakuro/4/5/lH0.mb00am.0hl.04lh8bB' --format grid";
    let convert =
        Verb::new("convert", "Write a grid in another format", Action::on_puzzle(convert));
    Verbs::logic::<Puzzle>("puzzle.txt", "so-far.txt")
        .amend("solve", |verb| verb.example(link).example("--input puzzles.jsonl --json"))
        .amend("count", |verb| verb.timeout(10))
        .amend("check", |verb| verb.example("so-far.txt"))
        .and(generate::verb())
        .and(convert.options([FORMAT]).example("puzzle.txt --format url"))
        .and(combos::verb())
        .and(census::verb())
}

fn format_of(args: &Args) -> String {
    args.text(FORMAT.name).unwrap_or_default().to_owned()
}

fn base_of(args: &Args) -> u8 {
    args.number(BASE.name).unwrap_or(10)
}

/// `WxH`, or one number for a square.
fn read_size(text: &str) -> Result<(usize, usize)> {
    let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    width.trim().parse().ok().zip(height.trim().parse().ok()).ok_or_else(|| {
        Error::bad_input(format!(
            "{} is not a size: write width x height, as in 10x14",
            quoted(text)
        ))
    })
}

#[derive(Serialize)]
struct Converted {
    format: String,
    text: String,
    code: String,
}

impl fmt::Display for Converted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn convert(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let format = format_of(request.args);
    let text = puzzle.shown(&format)?;
    Ok(Answer::new(Outcome::Answered, Converted { format, text, code: puzzle.code() }))
}
