//! `generate`.

use super::{RULES, adjust};
use crate::alphametic::generate::{Source, read_list};
use crate::alphametic::{Generated, MAX_ADDENDS, Options, Puzzle, Rules, numerals, topics};
use std::ops::RangeInclusive;
use sumsmith_core::text::{is_in_word, tidy};
use sumsmith_core::words::quoted;
use sumsmith_core::{Budget, Error, Result};
use sumsmith_kit::{Args, Kind, Opt, Recipe, Verb};

const WORDS: Opt = Opt::new(
    "words",
    "FILE",
    Kind::FileOrText,
    "Your own words, up to 500,000: one to a line, with commas, or a table with a `word` column",
);
const TOPIC: Opt = Opt::new(
    "topic",
    "NAME",
    Kind::Choice(&topics::NAMES),
    "A built-in list (without it, any, or everyday words)",
);
const DOUBLY_TRUE: Opt = Opt::new(
    "doubly-true",
    "LANGUAGE",
    Kind::Choice(&numerals::LANGUAGES),
    "Use number words that also add up. They may repeat",
);
const PHRASE: Opt = Opt::new("phrase", "WORDS", Kind::Text, "Words that must all be addends");
const TOTAL: Opt = Opt::new("total", "WORD", Kind::Text, "The word that must be the total");
const ADDENDS: Opt = Opt::new(
    "addends",
    "K",
    Kind::Text,
    "How many words are added, up to 50, as in 3 or 2-4 (without it 2-5, or 2-12 if doubly true)",
);
const ALL: Opt = Opt::flag("all", "List every such sum that has one solution, however hard");

pub(super) fn verb() -> Verb {
    let about = "Make sums of words that have exactly one solution";
    Verb::generate(about, [WORDS, TOPIC, DOUBLY_TRUE, PHRASE, TOTAL, ADDENDS, Opt::GRADE, ALL])
        .options(RULES)
        .example("--topic planets --grade medium --solution")
        .example("--phrase \"good luck\" --count 3")
        .example("--doubly-true english")
        .example("--topic colours --addends 2 --all")
}

pub(crate) struct Maker {
    source: Source,
    wants_all: bool,
    /// What the word list lost.
    warning: Option<String>,
}

pub(super) fn recipe(args: &Args) -> Result<Maker> {
    let mut rules = Rules::default();
    adjust(&mut rules, args);
    let (options, mut warning) = (Options::default().rules(rules), None);
    let mut options = match [WORDS, TOPIC, DOUBLY_TRUE].map(|option| args.text(option.name)) {
        [None, None, None] => options,
        [Some(list), None, None] => {
            let words;
            (words, warning) = read_list(list).map_err(|error| error.within("the word list"))?;
            options.words(words)
        }
        [None, Some(topic), None] => options.topic(topic),
        [None, None, Some(language)] => options.doubly_true(language),
        _ => return Err(Error::bad_input("give only one of `words`, `topic` and `doubly-true`")),
    };
    if let Some(phrase) = args.text(PHRASE.name) {
        let phrase = tidy(phrase).replace('\'', "");
        options = options.phrase(phrase.split(|c| !is_in_word(c)).filter(|word| !word.is_empty()));
    }
    if let Some(total) = args.text(TOTAL.name) {
        options = options.total(total);
    }
    if let Some(addends) = args.text(ADDENDS.name) {
        options = options.addends(read_range(addends)?);
    }
    if let Some(grade) = args.grade() {
        options = options.grade(grade);
    }
    Ok(Maker { warning, source: Source::new(options)?, wants_all: args.flag(ALL.name) })
}

fn read_range(text: &str) -> Result<RangeInclusive<usize>> {
    let ends = ["..=", "..", "-", "–", "to"].into_iter().find_map(|link| text.split_once(link));
    let (least, most) = ends.unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) => Ok(least..=most),
        _ => Err(Error::bad_input(format!(
            "`addends` must be a number from 2 to {MAX_ADDENDS} or a range such as 2-4, not {}",
            quoted(text)
        ))),
    }
}

impl PartialEq for Maker {
    fn eq(&self, other: &Self) -> bool {
        self.source.options == other.source.options
    }
}

impl Recipe for Maker {
    type Puzzle = Puzzle;

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        Ok(self.source.draw(seed, budget)?.warn(self.warning.clone()))
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let line = format!("{}  # {}", made.puzzle, made.grade);
        Ok(if with_solution {
            format!("{line}: {}", made.puzzle.key_line(&made.solution))
        } else {
            line
        })
    }

    fn parts(&self) -> Option<u64> {
        (self.wants_all || !self.source.is_vast()).then(|| self.source.parts())
    }

    fn part(&self, index: u64, budget: &mut Budget) -> Result<Vec<Generated>> {
        let part = self.source.part(index, self.wants_all, budget)?;
        Ok(part.into_iter().map(|made| made.warn(self.warning.clone())).collect())
    }
}
