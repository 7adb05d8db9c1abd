//! The magic square's entry in the registry.

mod make;

use super::numbers::{Number, read_list};
use super::text::Settings;
use super::{MAX_ORDER, Options, Puzzle};
use sumsmith_core::Result;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

const ORDER: Opt = Opt::new(
    "order",
    "N",
    Kind::Number(2, MAX_ORDER as u64),
    "An empty square with N cells to a side, in place of a puzzle",
);
const NEW_ORDER: Opt = Opt::new("order", "N", Kind::Number(3, 6), "The cells to a side").or("4");
const NUMBERS: Opt = Opt::new(
    "numbers",
    "LIST",
    Kind::Text,
    "The numbers to use, as a list or as in \"-4 to 4\" or \"1/2 to 9/2 by 1/2\" (without it, from 1)",
);
const TOTAL: Opt = Opt::new(
    "total",
    "T",
    Kind::Text,
    "The total of a line, where there are more numbers than cells",
);
const SEMI_MAGIC: Opt = Opt::flag("semi-magic", "The diagonals need not add up");

fn settings(args: &Args) -> Result<Settings> {
    let numbers = args.text(NUMBERS.name).map(read_list).transpose();
    let total = args.text(TOTAL.name).map(Number::parse).transpose();
    Ok(Settings {
        order: args.number(ORDER.name),
        numbers: numbers.map_err(|error| error.within("the numbers"))?,
        total: total.map_err(|error| error.within("the total"))?,
        is_semi_magic: args.flag(SEMI_MAGIC.name),
    })
}

const ABOUT: About = About {
    name: "magic",
    title: "Magic squares",
    about: "Squares whose rows, columns and diagonals have one total",
    written: Written::AsFile,
    example: "4 3 .\n. 5 .\n. . .",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    puzzle_options: || [ORDER, NUMBERS, TOTAL, SEMI_MAGIC].map(Opt::per_line).into(),
    needs_no_text: |args| args.text(ORDER.name).is_some(),
    notation: Some("r2c3 is the cell in row 2 and column 3, counted from the top left."),
    scale: Some(Scale::by_option("cells to a side", "3-5", "order")),
    grade_scale: 2,
    variants: &[
        &[("order", "3"), ("numbers", "1/4 to 9/4 by 1/4")],
        &[("order", "3"), ("numbers", "-0.4 to 0.4 by 0.1")],
        &[("semi-magic", "true")],
    ],
    ages: &[
        (7, &[("order", "3"), ("grade", "easy")]),
        (10, &[("grade", "easy")]),
        (12, &[("grade", "medium")]),
        (15, &[("grade", "hard")]),
    ],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, read, Puzzle::from_code, recipe, verbs)
};

fn read(text: &str, args: &Args) -> Result<Puzzle> {
    Puzzle::read(text, settings(args)?)
}

fn recipe(args: &Args) -> Result<Options> {
    Ok(Options { empty: read("", args)?, grade: args.grade() })
}

fn verbs() -> Verbs {
    let about = "Make partly filled squares with one solution";
    let generate = Verb::generate(about, [NEW_ORDER, Opt::GRADE, NUMBERS, TOTAL, SEMI_MAGIC])
        .example("--order 5 --grade medium --solution")
        .example("--order 3 --numbers \"1/4 to 9/4 by 1/4\"");
    Verbs::logic::<Puzzle>("square.txt", "\"4 3 8 / 9 5 1 / 2 7 .\"")
        .amend("count", |verb| verb.example("--order 4"))
        .amend("check", |verb| verb.example("full.txt"))
        .and(generate)
        .and(make::verb())
}
