//! The fill-in's entry in the registry.

use super::code::NAME;
use super::generate::SIDES;
use super::{Options, Puzzle};
use crate::lexicon::{self, WORDS};
use sumsmith_core::Result;
use sumsmith_core::grid::Grid;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

const SIZE: Opt = Opt::new("size", "WxH", Kind::Text, "The size, from 5x5 to 25x25").or("9x9");
const KIND: Opt =
    Opt::new("kind", "KIND", Kind::Choice(&["numbers", "words"]), "What the list holds")
        .or("numbers");

const ABOUT: About = About {
    name: NAME,
    title: "Fill-ins",
    about: "Put each listed number or word into the grid once",
    written: Written::AsFile,
    example: ".4.\n.#.\n...\n\n247 258 713 863",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    notation: Some("r2c3 is the cell in row 2, column 3."),
    scale: Some(Scale::by_option("cells to a side", "5,7,9,11,13", "size")),
    variants: &[&[("kind", "words")]],
    ages: &[
        (7, &[("size", "5x5"), ("grade", "easy")]),
        (10, &[("size", "7x7"), ("grade", "easy")]),
        (13, &[("grade", "medium")]),
    ],
    smaller: &[&[("size", "8x8")], &[("size", "7x7")], &[("size", "6x6")], &[("size", "5x5")]],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, |text, _| text.parse(), Puzzle::from_code, recipe, verbs)
};

fn verbs() -> Verbs {
    let about = "Make fill-ins with one solution that logic alone finds";
    let generate = Verb::generate(about, [SIZE, Opt::GRADE, KIND, WORDS])
        .example("--size 13x13 --grade hard")
        .example("--kind words --count 8 -o fillins.pdf");
    Verbs::logic::<Puzzle>("fillin.txt", "so-far.txt").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    let has_words = args.text(KIND.name) == Some("words") || args.text(WORDS.name).is_some();
    Ok(Options {
        size: Grid::read_size(args.text(SIZE.name).unwrap_or("9"), SIDES)?,
        grade: args.grade(),
        words: has_words.then(|| lexicon::chosen(args)).transpose()?,
    })
}
