//! The crossword's entry in the registry.

mod options;
pub(super) mod setter;
pub(super) mod solver;

use super::{Options, Puzzle, Style, Topic, puz, topics};
use crate::lexicon::{self, WORDS};
use options::*;
use sumsmith_core::Result;
use sumsmith_core::grid::{Grid, unnumbered};
use sumsmith_core::text::tidy;
use sumsmith_kit::sheet::Editor;
use sumsmith_kit::{About, Action, Args, Cells, Entry, Opt, Scale, Verb, Verbs, Written};

pub(super) const NAME: &str = "crossword";

const ABOUT: About = About {
    name: NAME,
    title: "Crosswords",
    about: "Fill a setter's grid with words, or build a crossword from words and clues",
    written: Written::AsFile,
    example: "S U M\nI # E\nX # A\n# # N\n\nAcross\n1. What you get by adding\n\nDown\n\
              1. Half a dozen\n2. The total divided by how many values there are",
};

pub(crate) static ENTRY: Entry<Options> = Entry {
    notation: Some("r2c3 is the square in row 2, column 3, and _ is a square that is still empty."),
    scale: Some(Scale::by_text("cells to a side, with no blocks", "2-5", |side, _| {
        vec![".".repeat(side); side].join("\n")
    })),
    variants: &[
        &[("hybrid", "true")],
        &[("style", "british"), ("grade", "medium")],
        &[("style", "british"), ("grade", "hard")],
    ],
    formats: &["puz", "ipuz"],
    converted: |file| puz::start_of(file).map(|_| Ok(Puzzle::from_puz(file)?.to_string())),
    ages: &[
        (7, &[("topic", "nature"), ("grade", "easy")]),
        (10, &[("grade", "medium")]),
        (13, &[("grade", "hard")]),
    ],
    smaller: &[
        &[("size", "13x13"), ("grade", "medium")],
        &[("size", "11x11"), ("grade", "easy")],
        &[("size", "9x9"), ("grade", "easy")],
        &[("size", "8x7"), ("grade", "easy")],
        &[("size", "8x6"), ("grade", "easy")],
    ],
    editor: Some(Editor::plain::<Puzzle>()),
    ..Entry::new(ABOUT, read, Puzzle::from_code, recipe, verbs)
};

fn read(text: &str, _: &Args) -> Result<Puzzle> {
    Puzzle::read(unnumbered(&tidy(text)).as_deref().unwrap_or(text))
}

fn verbs() -> Verbs {
    let verb = |name, about, answer| Verb::new(name, about, Action::on_puzzle::<Puzzle>(answer));
    let filling = [WORDS, MIN_SCORE, THEME, CLUES, DICTIONARY, Opt::METHOD];
    let options = [STYLE, Opt::GRADE, TOPIC, HYBRID, CLUES, SIZE, THEME, WORDS, MIN_SCORE];
    let generate = Verb::generate("Make crosswords with their clues", options)
        .options([DICTIONARY_FOR_STYLE])
        .example("--topic maths --grade easy -o sheet.pdf")
        .example("--clues spelling.csv -o week-3.pdf")
        .example("--style british --size 13x13 -o quick.puz");
    Verbs::worked::<Puzzle>("crossword.txt", "mine.txt")
        .amend("solve", |verb| {
            let verb = verb.about("Give the answers, filling any empty cells with words");
            verb.options(filling).pictured().example("crossword.txt -o crossword.ipuz")
        })
        .amend("explain", |verb| {
            verb.options([<Puzzle as Cells>::ANSWER, WORDS])
                .example("crossword.txt --answer mine.txt --hint")
        })
        .amend("check", |verb| verb.options([WORDS]))
        .amend("draw", |verb| {
            verb.about("Draw the crossword, or convert its file")
                .example("crossword.puz -o crossword.ipuz")
        })
        .and(generate)
        .and(
            verb("fill", "Fill a setter's grid around its theme entries", setter::fill)
                .options(filling)
                .pictured()
                .seeded()
                .example("grid.txt --words scored.txt --min-score 50")
                .example("grid.txt --theme 'ALGEBRA, 17A=PRIME NUMBER' -o draft.puz"),
        )
        .and(
            verb("clue", "Find clues for the entries that have none", setter::clue)
                .options([CLUES, INSTALLED_DICTIONARY])
                .pictured()
                .example("filled.txt --clues clues.csv -o crossword.pdf"),
        )
        .and(
            verb("words", "List the words that fit an entry", setter::words)
                .options([options::ENTRY, WORDS, MIN_SCORE, LIMIT])
                .example("grid.txt --entry 17A"),
        )
        .and(
            verb("inspect", "Check a grid's symmetry, connection and repeats", setter::inspect)
                .example("grid.txt"),
        )
}

fn recipe(args: &Args) -> Result<Options> {
    let style = match args.text(STYLE.name) {
        Some("american") => Style::American,
        Some("british") => Style::British,
        _ => Style::CrissCross,
    };
    let topic = topics::NAMES.iter().position(|&it| Some(it) == args.text(TOPIC.name));
    let (mut sources, mut words) = (sources(args)?, args.text(WORDS.name));
    // The words of a criss-cross are its answers.
    if let Some(list) = words.take_if(|_| style == Style::CrissCross && sources.list.is_none()) {
        sources.list = Some(
            list.parse().map_err(|error: sumsmith_core::Error| error.within("the word list"))?,
        );
    }
    Ok(Options {
        style,
        topic: topic.map(|index| [Topic::Maths, Topic::Science, Topic::Nature][index]),
        hybrid: args.flag(HYBRID.name),
        words: words.map(|_| lexicon::chosen(args)).transpose()?,
        min_score: args.number(MIN_SCORE.name),
        theme: theme(args)?,
        grade: args.grade(),
        size: args.text(SIZE.name).map(|it| Grid::read_size(it, style.sides())).transpose()?,
        sources,
    })
}
