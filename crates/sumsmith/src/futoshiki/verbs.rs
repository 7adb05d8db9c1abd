//! Futoshiki's entry in the registry.

use super::rules::Futoshiki;
use super::{Options, Puzzle};
use crate::latin::{self, Rules, game_id, making};
use sumsmith_core::Result;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Opt, Scale, Verb, Verbs, Written};

const SIZE: Opt = making::size("The cells to a side, from 4 to 9", "5");

const ABOUT: About = About {
    name: Futoshiki::NAME,
    title: "Futoshiki",
    about: "Fill a Latin square so that each sign between two cells holds",
    written: Written::AsFile,
    example: ". - . - . - .\n^   -   -   -\n. > . > . - .\n-   -   ^   v\n1 < . > . - .\n-   -   -   -\n. > . - . - 4",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    notation: latin::NOTATION,
    scale: Some(Scale::by_option("cells to a side", "4-7", "size")),
    variants: &[&[("size", "4")], &[("size", "7")]],
    is_line: game_id::is_one,
    ages: &[
        (7, &[("size", "4"), ("grade", "easy")]),
        (10, &[("size", "5"), ("grade", "medium")]),
        (14, &[("size", "6"), ("grade", "hard")]),
    ],
    smaller: &[&[("size", "4")]],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, |text, _| text.parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let generate =
        Verb::generate("Make puzzles with one solution, and no need to guess", [SIZE, Opt::GRADE])
            .example("--grade hard --count 4 -o futoshiki.pdf")
            .example("--size 7 --grade medium --solution");
    Verbs::logic::<Puzzle>("futoshiki.txt", "mine.txt").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    Ok(Options { size: making::side_of::<Futoshiki>(args)?, grade: args.grade() })
}
