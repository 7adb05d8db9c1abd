//! The codeword's entry in the registry.

use super::code::NAME;
use super::generate::SIDES;
use super::{Options, Puzzle};
use crate::lexicon::{self, WORDS};
use sumsmith_core::Result;
use sumsmith_core::grid::Grid;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

const SIZE: Opt =
    Opt::new("size", "WxH", Kind::Text, "The size, with odd sides from 11 to 21").or("13x13");

const ABOUT: About = About {
    name: NAME,
    title: "Codewords",
    about: "Find the letter that each number stands for, so that every entry is a word",
    written: Written::AsFile,
    example: "1 2 3 2 1\n2 # # # 7\n4 # # # 8\n5 # # # 4\n6 7 6 4 1\ngiven 1=L, 5=S, 8=C",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    puzzle_options: || vec![WORDS],
    notation: Some("r2c3 is the cell in row 2, column 3."),
    scale: Some(Scale::by_option("cells to a side", "11,13,15", "size")),
    casual: &[("size", "11x11"), ("grade", "easy")],
    ages: &[(7, &[("size", "11x11"), ("grade", "easy")]), (13, &[("grade", "medium")])],
    smaller: &[&[("size", "11x11")]],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, read, Puzzle::from_code, recipe, verbs)
};

fn read(text: &str, args: &Args) -> Result<Puzzle> {
    Ok(text.parse::<Puzzle>()?.with_words(lexicon::chosen(args)?))
}

fn verbs() -> Verbs {
    let about = "Make codewords with all 26 letters and one solution";
    let generate = Verb::generate(about, [SIZE, Opt::GRADE, WORDS])
        .example("--grade easy --count 4 -o codewords.pdf")
        .example("--size 15x15 --words words.txt");
    Verbs::logic::<Puzzle>("codeword.txt", "\"1=L 2=E\"").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    Ok(Options {
        size: Grid::read_size(args.text(SIZE.name).unwrap_or("13"), SIDES)?,
        grade: args.grade(),
        words: args.text(WORDS.name).map(|_| lexicon::chosen(args)).transpose()?,
    })
}
