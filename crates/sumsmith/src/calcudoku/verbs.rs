//! Calcudoku's entry in the registry.

use super::rules::Calcudoku;
use super::{Options, Puzzle};
use crate::latin::{self, Rules, game_id, making};
use sumsmith_core::Result;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

const SIZE: Opt = making::size("The cells to a side, from 3 to 9", "6");
const OPS: Opt = Opt::new("ops", "SIGNS", Kind::Text, "The operations to use").or("+-x/");
const HIDDEN: Opt = Opt::flag("hidden", "Leave the signs out of the clues");

const ABOUT: About = About {
    name: Calcudoku::NAME,
    title: "Calcudoku",
    about: "Fill a Latin square so that each cage makes its clue",
    written: Written::AsFile,
    example: "A A A B\nC C B B\nD E F F\nD E E E\nA 9+\nB 5+\nC 2/\nD 3/\nE 32*\nF 1-",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    notation: latin::NOTATION,
    scale: Some(Scale::by_option("cells to a side", "3-7", "size")),
    variants: &[&[("hidden", "true")], &[("ops", "+")], &[("ops", "-/"), ("size", "4")]],
    is_line: game_id::is_one,
    ages: &[
        (7, &[("size", "3"), ("ops", "+-"), ("grade", "easy")]),
        (8, &[("size", "4"), ("ops", "+-"), ("grade", "easy")]),
        (9, &[("size", "4"), ("grade", "easy")]),
        (11, &[("size", "5"), ("grade", "medium")]),
        (14, &[("size", "6"), ("grade", "hard")]),
    ],
    smaller: &[&[("size", "5")], &[("size", "4")]],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, |text, _| text.parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let generate = Verb::generate(
        "Make puzzles with one solution, and no need to guess",
        [SIZE, Opt::GRADE, OPS, HIDDEN],
    )
    .example("--grade hard --count 4 -o calcudoku.pdf")
    .example("--size 4 --ops +- --grade easy --solution")
    .example("--hidden");
    Verbs::logic::<Puzzle>("calcudoku.txt", "mine.txt").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    let mut options =
        Options::default().size(making::side_of::<Calcudoku>(args)?).hidden(args.flag(HIDDEN.name));
    options.grade = args.grade();
    options.ops(args.text(OPS.name).unwrap_or_default())
}
