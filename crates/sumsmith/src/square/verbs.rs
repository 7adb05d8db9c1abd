//! The arithmetic square's entry in the registry.

use super::kit::NAME;
use super::{Options, Puzzle};
use sumsmith_core::Result;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Args, Entry, Kind, Opt, Scale, Verb, Verbs, Written};

const SIZE: Opt =
    Opt::new("size", "SIZE", Kind::Choice(&["3x3", "4x4", "3", "4"]), "The size").or("3x3");
const OPS: Opt = Opt::new("ops", "SIGNS", Kind::Text, "The operators to use").or("+-x/");
const PRECEDENCE: Opt =
    Opt::flag("precedence", "Multiply and divide first, and not from left to right");
const MISSING: Opt =
    Opt::new("missing", "WHAT", Kind::Choice(&["numbers", "operators"]), "What is to be found")
        .or("numbers");

const ABOUT: About = About {
    name: NAME,
    title: "Arithmetic squares",
    about: "Place the numbers so that every row and column makes its result",
    written: Written::AsFile,
    example: "5 + _ x 6 = 78\nx   +   +\n_ - 2 x _ = 45\n+   /   x\n_ x _ - 3 = 1\n39  10  45",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    puzzle_options: || vec![PRECEDENCE.per_line()],
    notation: Some("r2c3 is the box in row 2, column 3, and c2s1 the first sign in column 2."),
    scale: Some(Scale::by_option("cells to a side", "3-4", "size")),
    grade_scale: 2,
    variants: &[&[("missing", "operators")], &[("size", "4x4"), ("precedence", "true")]],
    ages: &[
        (7, &[("ops", "+-"), ("grade", "easy")]),
        (10, &[("grade", "easy")]),
        (12, &[("grade", "medium")]),
        (15, &[("grade", "hard")]),
    ],
    editor: Some(Editor::logic::<Puzzle>()),
    ..Entry::new(ABOUT, read, Puzzle::from_code, recipe, verbs)
};

fn read(text: &str, args: &Args) -> Result<Puzzle> {
    let mut puzzle: Puzzle = text.parse()?;
    puzzle.has_precedence |= args.flag(PRECEDENCE.name);
    Ok(puzzle)
}

fn verbs() -> Verbs {
    let about = "Make squares with one solution that logic alone finds";
    let generate = Verb::generate(about, [SIZE, Opt::GRADE, OPS, PRECEDENCE, MISSING])
        .example("--ops +- --grade easy")
        .example("--size 4x4 --missing operators --precedence");
    Verbs::logic::<Puzzle>("square.txt", "so-far.txt").and(generate)
}

fn recipe(args: &Args) -> Result<Options> {
    let options = Options {
        size: if args.text(SIZE.name).is_some_and(|it| it.starts_with('4')) { 4 } else { 3 },
        grade: args.grade(),
        precedence: args.flag(PRECEDENCE.name),
        missing_operators: args.text(MISSING.name) == Some("operators"),
        ..Options::default()
    };
    args.text(OPS.name).map_or(Ok(options.clone()), |signs| options.ops(signs))
}
