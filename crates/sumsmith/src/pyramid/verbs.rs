//! The pyramids' entry in the registry.

use super::text::NAME;
use super::{MAX_NUMBER, MAX_ROWS, Options, Puzzle};
use sumsmith_core::Result;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

const ROWS: Opt = Opt::new(
    "rows",
    "N",
    Kind::Number(3, MAX_ROWS as u64),
    "How many rows (without it 4, or 3 of products)",
);
const OPERATION: Opt =
    Opt::new("operation", "OPERATION", Kind::Choice(&["sum", "product"]), "What two bricks make")
        .or("sum");
const LARGEST: Opt = Opt::new(
    "largest",
    "N",
    Kind::Number(10, MAX_NUMBER),
    "The most that the top may be (without it, 100 for four rows of sums)",
);

const ABOUT: About = About {
    name: NAME,
    title: "Number pyramids",
    about: "Fill a wall in which each brick is the sum, or product, of the two under it",
    written: Written::AsFile,
    example: "sum\n    _\n  12  _\n 5  _  9",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    scale: Some(Scale::by_option("rows", "3-6", ROWS.name)),
    small: &[("largest", "40")],
    variants: &[&[("operation", "product")], &[("rows", "3")]],
    ages: &[
        (7, &[("rows", "3"), ("largest", "20"), ("grade", "medium")]),
        (8, &[("rows", "4"), ("largest", "100"), ("grade", "medium")]),
        (11, &[("grade", "hard")]),
        (13, &[("grade", "expert")]),
        (15, &[("rows", "5"), ("grade", "expert")]),
    ],
    is_line: |line| line.contains('/'),
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, |text, _| text.parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let generate = Verb::generate(
        "Make pyramids that have exactly one solution",
        [ROWS, OPERATION, LARGEST, Opt::GRADE],
    )
    .example("--rows 3 --largest 20 --grade medium")
    .example("--operation product -o sheet.pdf");
    Verbs::logic::<Puzzle>("puzzle.txt", "\"_ / 12 _ / 5 7 9\"").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    let (rows, largest) = (args.number(ROWS.name), args.number(LARGEST.name));
    Ok(Options {
        rows,
        product: args.text(OPERATION.name) == Some("product"),
        largest,
        grade: args.grade(),
    })
}
