//! Crossmath's entry in the registry.

use super::puzzle::MAX_RANGE;
use super::text::NAME;
use super::{Options, Puzzle};
use sumsmith_core::Result;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

const SIZE: Opt =
    Opt::new("size", "N", Kind::Text, "The squares to a side: 5, 7, 9, 11, 13 or 15").or("9");
const OPS: Opt = Opt::new("ops", "SIGNS", Kind::Text, "The signs to use").or("+-x/");
const LARGEST: Opt =
    Opt::new("largest", "N", Kind::Number(10, MAX_RANGE), "The largest number").or("50");
const NUMBERS: Opt = Opt::new(
    "numbers",
    "FROM",
    Kind::Choice(&["bank", "free"]),
    "Whether the missing numbers are listed under the grid (without it, when hard or expert)",
);
const LONG: Opt = Opt::flag("long", "Give some equations three numbers before the equals sign");

const ABOUT: About = About {
    name: NAME,
    title: "Crossmath",
    about: "Complete equations that cross like the words of a crossword",
    written: Written::AsFile,
    example: "4 x 3 = _\n+ . . . -\n5 . . . 7\n= . . . =\n_ - _ = _\nnumbers: 1 to 50",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    notation: Some(
        "r3c5 is the square in row 3, column 5. The rows and columns of signs count too.",
    ),
    scale: Some(Scale::by_option("squares to a side", "5,7,9", SIZE.name)),
    small: &[("size", "7"), ("largest", "24")],
    variants: &[
        &[("numbers", "bank")],
        &[("long", "true")],
        &[("numbers", "free"), ("grade", "hard")],
    ],
    ages: &[
        (7, &[("size", "5"), ("ops", "+-"), ("largest", "20"), ("grade", "medium")]),
        (8, &[("size", "7"), ("ops", "+-x"), ("largest", "30"), ("grade", "medium")]),
        (9, &[("size", "7"), ("grade", "medium")]),
        (11, &[("largest", "100"), ("grade", "hard")]),
        (14, &[("largest", "100"), ("long", "true"), ("grade", "hard")]),
    ],
    smaller: &[&[("size", "7")], &[("size", "5")]],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, |text, _| text.parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let generate = Verb::generate(
        "Make puzzles that have exactly one solution",
        [SIZE, OPS, LARGEST, NUMBERS, LONG, Opt::GRADE],
    )
    .example("--size 5 --ops +- --largest 20")
    .example("--grade hard -o sheet.pdf");
    Verbs::logic::<Puzzle>("puzzle.txt", "\"12 9 _ _\"").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    let (usual, size) = (Options::default(), args.text(SIZE.name).unwrap_or("9").to_lowercase());
    Ok(Options {
        size: (5..=15).find(|n| size == n.to_string() || size == format!("{n}x{n}")).unwrap_or(0),
        ops: args.text(OPS.name).map_or(usual.ops, str::to_owned),
        largest: args.number(LARGEST.name).unwrap_or(usual.largest),
        bank: args.text(NUMBERS.name).map(|from| from == "bank"),
        long: args.flag(LONG.name),
        grade: args.grade(),
    })
}
