//! Yohaku's entry in the registry.

use super::{MAX_SIZE, Options, Puzzle};
use sumsmith_core::{Error, Result};
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

const SIZE: Opt = Opt::new("size", "N", Kind::Text, "The grid, from 2x2 to 5x5").or("3x3");
const OPERATION: Opt = Opt::new(
    "operation",
    "OPERATION",
    Kind::Choice(&["sum", "product"]),
    "What the totals are (without it, either)",
);
const NUMBERS: Opt = Opt::new(
    "numbers",
    "RULE",
    Kind::Text,
    "As in \"all of 1 to 9\", \"consecutive odd\", \"different primes\" or \"multiples of 0.1\"",
);
const MARKED: Opt =
    Opt::new("marked", "REGION", Kind::Text, "As in \"centre: prime\" or \"corners: sum\"");
const MISSING: Opt = Opt::flag("missing-total", "Leave out one total");
const OPEN: Opt = Opt::flag("open", "Make puzzles that have several solutions, with no grade");

const ABOUT: About = About {
    name: "yohaku",
    title: "Yohaku",
    about: "Fill a square to make the sum or product of each row and column",
    written: Written::AsFile,
    example: "_ _ _ 60\n_ _ _ 14\n_ _ _ 432\n40 48 189 x\nuse all of 1 to 9",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    scale: Some(Scale::by_option("cells to a side", "2-4", "size")),
    mixed_rules: &["operation"],
    grade_scale: 2,
    variants: &[
        &[("numbers", "fractions"), ("operation", "sum")],
        &[("numbers", "decimals"), ("operation", "product")],
        &[("numbers", "integers")],
        &[("numbers", "different primes"), ("size", "2")],
        &[("marked", "centre: prime"), ("missing-total", "true")],
    ],
    ages: &[
        (7, &[("size", "2"), ("operation", "sum"), ("grade", "easy")]),
        (9, &[("operation", "sum"), ("grade", "easy")]),
        (11, &[("grade", "medium")]),
        (14, &[("grade", "hard")]),
    ],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, |text, _| text.parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let about = "Make puzzles that have exactly one solution";
    let generate =
        Verb::generate(about, [SIZE, OPERATION, NUMBERS, MARKED, MISSING, OPEN, Opt::GRADE])
            .example("--operation product --grade medium --solution")
            .example("--size 2 --operation sum --numbers \"different primes\"")
            .example("--numbers consecutive --open");
    Verbs::logic::<Puzzle>("puzzle.txt", "\"2 7 13 _\"").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    let size = args.text(SIZE.name).unwrap_or("3").to_lowercase();
    let size = (2..=MAX_SIZE).find(|n| size == n.to_string() || size == format!("{n}x{n}"));
    Ok(Options {
        size: size.ok_or_else(|| Error::bad_input("`size` must be 2x2, 3x3, 4x4 or 5x5"))?,
        product: args.text(OPERATION.name).map(|name| name == "product"),
        numbers: args.text(NUMBERS.name).map(str::to_lowercase),
        marked: args.text(MARKED.name).map(str::to_lowercase),
        missing_total: args.flag(MISSING.name),
        open: args.flag(OPEN.name),
        grade: args.grade(),
    })
}
