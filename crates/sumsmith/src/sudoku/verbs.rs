//! Sudoku's entry in the registry.

use super::rules::Sudoku;
use super::{Options, Puzzle, Symmetry};
use crate::latin::{self, Rules, game_id, making, rows};
use sumsmith_core::Result;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

const SIZE: Opt = making::size("The cells to a side: 4, 6, 8, 9, 12 or 16", "9");
const SYMMETRY: Opt = Opt::new(
    "symmetry",
    "KIND",
    Kind::Choice(&["rotational", "mirror", "diagonal", "none"]),
    "How the givens lie",
)
.or("rotational");

const ABOUT: About = About {
    name: Sudoku::NAME,
    title: "Sudoku",
    about: "Fill each row, column and box with each number once",
    written: Written::AsFile,
    example: "5 . . 4 2 3\n. . . 5 6 .\n. 5 . . . 4\n3 . . . 1 .\n. 3 5 . . .\n1 6 4 . . 2",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    notation: latin::NOTATION_WITH_BOXES,
    scale: Some(Scale::by_option("cells to a side", "4,6,8,9", "size")),
    variants: &[&[("size", "6"), ("grade", "easy")], &[("size", "12")], &[("symmetry", "none")]],
    is_line: |line| game_id::is_one(line) || rows::one_line(line).is_some(),
    ages: &[
        (7, &[("size", "4"), ("grade", "easy")]),
        (8, &[("size", "6"), ("grade", "easy")]),
        (11, &[("size", "9"), ("grade", "easy")]),
        (13, &[("size", "9"), ("grade", "medium")]),
        (15, &[("size", "9"), ("grade", "hard")]),
    ],
    smaller: &[&[("size", "6")], &[("size", "4")]],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, |text, _| text.parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let generate = Verb::generate(
        "Make puzzles with one solution, and no need to guess",
        [SIZE, Opt::GRADE, SYMMETRY],
    )
    .example("--grade hard --count 4 -o sudoku.pdf")
    .example("--size 6 --grade easy --solution");
    Verbs::logic::<Puzzle>("sudoku.txt", "mine.txt").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    let symmetry = match args.text(SYMMETRY.name) {
        Some("mirror") => Symmetry::Mirror,
        Some("diagonal") => Symmetry::Diagonal,
        Some("none") => Symmetry::None,
        _ => Symmetry::Rotational,
    };
    Ok(Options { size: making::side_of::<Sudoku>(args)?, grade: args.grade(), symmetry })
}
