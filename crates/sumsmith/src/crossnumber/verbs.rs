//! The crossnumber's entry in the registry.

use super::code::NAME;
use super::generate::SIDES;
use super::{Level, Options, Puzzle, Topic};
use sumsmith_core::Result;
use sumsmith_core::grid::Grid;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

const SIZE: Opt = Opt::new("size", "WxH", Kind::Text, "The size, from 3x3 to 15x15").or("7x7");
const TOPIC: Opt = Opt::new(
    "topic",
    "TOPIC",
    Kind::Choice(&["tables", "squares", "digits", "mixed"]),
    "What the clues are about: times tables, squares and primes, digits, or everything",
)
.or("mixed");
const LEVEL: Opt = Opt::new(
    "level",
    "LEVEL",
    Kind::Choice(&["primary", "secondary", "contest"]),
    "The school level (without it, primary for tables, and otherwise secondary)",
);
const GRID: Opt = Opt::new(
    "grid",
    "GRID",
    Kind::FileOrText,
    "Your own grid to write clues for, with all, some or none of its digits",
);

const ABOUT: About = About {
    name: NAME,
    title: "Crossnumbers",
    about: "Fill a crossword with digits, from clues about numbers",
    written: Written::AsFile,
    example: "...\n.#.\n...\n\n1A: A cube\n3A: 1 Down plus 360\n1D: A square\n\
              2D: A palindrome with digit sum 14",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    scale: Some(Scale::by_option("cells to a side", "3-6", "size")),
    small: &[("size", "4x4")],
    variants: &[&[("topic", "tables")], &[("level", "contest")]],
    ages: &[
        (7, &[("size", "4x4"), ("topic", "tables"), ("grade", "easy")]),
        (9, &[("size", "5x5"), ("topic", "tables"), ("grade", "easy")]),
        (11, &[("size", "5x5"), ("grade", "medium")]),
        (14, &[("grade", "hard")]),
    ],
    smaller: &[&[("size", "6x6")], &[("size", "5x5")], &[("size", "4x4")], &[("size", "3x3")]],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, |text, _| text.parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let options = [SIZE, Opt::GRADE, TOPIC, LEVEL, GRID];
    let generate = Verb::generate("Fill a grid and write its clues", options)
        .example("--topic tables --size 5x5 --grade easy")
        .example("--level contest --count 4 -o crossnumbers.pdf")
        .example("--grid 216/5#2/616");
    Verbs::logic::<Puzzle>("crossnumber.txt", "216/.#./...").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    let mut options = Options::default().topic(match args.text(TOPIC.name) {
        Some("tables") => Topic::Tables,
        Some("squares") => Topic::Squares,
        Some("digits") => Topic::Digits,
        _ => Topic::Mixed,
    });
    options.grade = args.grade();
    options.level = args.text(LEVEL.name).map(|level| match level {
        "primary" => Level::Primary,
        "contest" => Level::Contest,
        _ => Level::Secondary,
    });
    if let Some(text) = args.text(GRID.name).filter(|it| !it.trim().is_empty()) {
        return options.grid(text).map_err(|error| error.within("the grid"));
    }
    let [width, height] = Grid::read_size(args.text(SIZE.name).unwrap_or("7"), SIDES)?;
    Ok(options.size(width, height))
}
