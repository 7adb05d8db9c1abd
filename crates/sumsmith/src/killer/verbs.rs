//! Killer Sudoku's entry in the registry.

use super::rules::Killer;
use super::{Options, Puzzle};
use crate::latin::{self, Rules, game_id, making};
use sumsmith_core::Result;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Opt, Scale, Verb, Verbs, Written};

const SIZE: Opt = making::size("The cells to a side: 4, 6 or 9", "9");

const ABOUT: About = About {
    name: Killer::NAME,
    title: "Killer Sudoku",
    about: "A Sudoku whose cages add up to their clues",
    written: Written::AsFile,
    example: "A B B C\nA A C C\nD E E F\nD G G F\nA 7\nB 7\nC 6\nD 4\nE 3\nF 7\nG 6",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    notation: latin::NOTATION_WITH_BOXES,
    scale: Some(Scale::by_option("cells to a side", "4,6,9", "size")),
    variants: &[&[("size", "4"), ("grade", "easy")], &[("size", "6"), ("grade", "medium")]],
    is_line: game_id::is_one,
    ages: &[
        (7, &[("size", "4"), ("grade", "easy")]),
        (10, &[("size", "6"), ("grade", "easy")]),
        (12, &[("size", "6"), ("grade", "medium")]),
        (14, &[("size", "9"), ("grade", "medium")]),
    ],
    smaller: &[&[("size", "6")], &[("size", "4")]],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, |text, _| text.parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let generate =
        Verb::generate("Make puzzles with one solution, and no need to guess", [SIZE, Opt::GRADE])
            .example("--grade hard --count 4 -o killer.pdf")
            .example("--size 6 --grade easy --solution");
    Verbs::logic::<Puzzle>("killer.txt", "mine.txt").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    Ok(Options { size: making::side_of::<Killer>(args)?, grade: args.grade() })
}
