//! The crossword's entry in the registry.

mod options;
mod setter;
mod solver;

use super::generate::{Maker, Style};
use super::{Puzzle, puz, topics};
use crate::lexicon::{self, WORDS};
use options::*;
use sumsmith_core::grid::Grid;
use sumsmith_core::registry::{
    Action, AnyPuzzle, Args, Family, Generator, Opt, Scale, Verb, Written,
};
use sumsmith_core::{Error, Result, code};

pub(super) const NAME: &str = "crossword";

pub(crate) struct Crossword;

impl Family for Crossword {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> &'static str {
        "Crosswords"
    }

    fn about(&self) -> &'static str {
        "Fill a setter's grid with words, or build a crossword from words and clues"
    }

    fn written(&self) -> Written {
        Written::AsFile
    }

    fn verbs(&self) -> Vec<Verb> {
        let verb =
            |name, about, answer| Verb::new(name, about, Action::on_puzzle::<Puzzle>(answer));
        let filling = [WORDS, MIN_SCORE, THEME, CLUES, DICTIONARY, Opt::METHOD];
        vec![
            verb("solve", "Give the answers, filling any empty cells with words", setter::solve)
                .options(filling)
                .pictured()
                .example("crossword.puz")
                .example("crossword.txt -o crossword.ipuz"),
            verb("fill", "Fill a setter's grid around its theme entries", setter::fill)
                .options(filling)
                .pictured()
                .seeded()
                .example("grid.txt --words scored.txt --min-score 50")
                .example("grid.txt --theme 'ALGEBRA, 17A=PRIME NUMBER' -o draft.puz"),
            verb("clue", "Find clues for the entries that have none", setter::clue)
                .options([CLUES, INSTALLED_DICTIONARY])
                .pictured()
                .example("filled.txt --clues clues.csv -o crossword.pdf"),
            verb("words", "List the words that fit an entry", setter::words)
                .options([ENTRY, WORDS, MIN_SCORE, LIMIT])
                .example("grid.txt --entry 17A"),
            verb("inspect", "Check a grid's symmetry, connection and repeats", setter::inspect)
                .example("grid.txt"),
            verb("explain", "Answer the clues in a solver's order", solver::explain)
                .options([Opt::HINT, ANSWER, WORDS])
                .example("crossword.txt --answer mine.txt --hint"),
            verb("check", "Check your answers, or without any, inspect the grid", solver::check)
                .options([ANSWER, WORDS])
                .example("crossword.txt --answer mine.txt"),
            Verb::new("generate", "Make crosswords with their clues", Action::Generate)
                .options([STYLE, Opt::GRADE, TOPIC, HYBRID, CLUES, SIZE, THEME, WORDS, MIN_SCORE])
                .options([DICTIONARY_FOR_STYLE])
                .example("--topic maths --grade easy -o sheet.pdf")
                .example("--clues spelling.csv -o week-3.pdf")
                .example("--style british --size 13x13 -o quick.puz"),
            Verb::new("draw", "Draw the crossword, or convert its file", Action::Draw)
                .example("crossword.puz -o crossword.pdf")
                .example("crossword.puz -o crossword.ipuz"),
        ]
    }

    fn puzzle_options(&self) -> Vec<Opt> {
        Vec::new()
    }

    fn read(&self, text: &str, _: &Args) -> Result<Box<dyn AnyPuzzle>> {
        let puzzle: Puzzle = text.parse()?;
        // A puzzle of the built-in topics needs no answers in its file.
        if !puzzle.is_filled() && puzzle.unclued().is_empty() {
            let mut answered = puzzle.clone();
            answered.look_up(&topics::all());
            if answered.is_filled() {
                return Ok(Box::new(answered));
            }
        }
        Ok(Box::new(puzzle))
    }

    fn decode(&self, code: &str) -> Result<Box<dyn AnyPuzzle>> {
        self.read(&code::text_of(code, NAME, 1)?, &Args::default())
    }

    fn formats(&self) -> &'static [&'static str] {
        &["puz", "ipuz"]
    }

    fn converted(&self, file: &[u8]) -> Option<Result<String>> {
        puz::start_of(file).map(|_| Ok(Puzzle::from_puz(file)?.to_string()))
    }

    fn generator(&self, args: &Args) -> Result<Box<dyn Generator>> {
        let is_given = |option: &&Opt| args.text(option.name).is_some_and(|it| it != "false");
        let refuse = |options: &[Opt], reason: &str| match options.iter().find(is_given) {
            Some(option) => Err(Error::bad_input(format!("`{}` {reason}", option.name))),
            None => Ok(()),
        };
        let style = if is_filled(args) {
            refuse(&[TOPIC, HYBRID], "is for a criss-cross: put such answers in `theme`")?;
            Style::Filled {
                is_american: args.text(STYLE.name) == Some("american"),
                words: lexicon::chosen(args)?,
                least_score: args.number(MIN_SCORE.name),
                theme: theme(args)?,
            }
        } else {
            let reason = "is for the styles american and british: a criss-cross takes `clues`";
            refuse(&[THEME, WORDS, MIN_SCORE], reason)?;
            if is_given(&&CLUES) {
                refuse(
                    &[TOPIC, HYBRID],
                    "is for the built-in words: `clues` may hold numbers too",
                )?;
            }
            let topic = topics::NAMES.iter().position(|&it| Some(it) == args.text(TOPIC.name));
            Style::CrissCross { topic, is_hybrid: args.flag(HYBRID.name) }
        };
        let sides = if is_filled(args) { 4..=21 } else { 3..=40 };
        let size = args.text(SIZE.name).map(|it| Grid::read_size(it, sides)).transpose()?;
        Ok(Box::new(Maker { style, grade: args.grade(), size, sources: sources(args)? }))
    }

    fn scale(&self) -> Option<Scale> {
        Some(Scale::by_text("cells to a side, with no blocks", "2-5", |side, _| {
            vec![".".repeat(side); side].join("\n")
        }))
    }

    fn example(&self) -> &'static str {
        "S U M\nI # E\nX # A\n# # N\n\nAcross\n1. What you get by adding\n\nDown\n\
         1. Half a dozen\n2. The total divided by how many values there are"
    }

    fn notation(&self) -> Option<&'static str> {
        Some("r2c3 is the square in row 2, column 3, and _ is a square that is still empty.")
    }
}
