//! The crossword's options, and what they stand for.

use crate::crossword::dictionary::Dictionary;
use crate::crossword::setting::{Sources, Theme};
use crate::crossword::{ClueList, topics};
use sumsmith_core::Result;
use sumsmith_kit::{Args, Installed, Kind, Opt};

pub(super) const MIN_SCORE: Opt = Opt::new(
    "min-score",
    "N",
    Kind::Number(0, 100),
    "Use no word that scores less: 50 and up is common",
);
pub(super) const THEME: Opt = Opt::new(
    "theme",
    "WORDS",
    Kind::Text,
    "Answers that must go in, between commas: WORD, or 17A=WORD to choose its entry",
);
pub(super) const CLUES: Opt =
    Opt::new("clues", "FILE", Kind::File, "Your own list: an answer and its clue on each line");
pub(super) const ENTRY: Opt = Opt::new(
    "entry",
    "NAME",
    Kind::Text,
    "The entry, such as 17A (without it, the one with the fewest words)",
)
.per_line();
pub(super) const LIMIT: Opt =
    Opt::new("limit", "N", Kind::Number(1, 1_000_000), "The most words to list").or("50");
pub(super) const STYLE: Opt = Opt::new(
    "style",
    "STYLE",
    Kind::Choice(&["criss-cross", "american", "british"]),
    "A classroom criss-cross, or a symmetric grid filled from a word list",
)
.or("criss-cross");
pub(super) const TOPIC: Opt =
    Opt::new("topic", "TOPIC", Kind::Choice(&topics::NAMES), "The built-in words of a criss-cross");
pub(super) const HYBRID: Opt =
    Opt::flag("hybrid", "Mix in sums, and answers with both digits and letters, as 24HOURS");
pub(super) const SIZE: Opt =
    Opt::new("size", "WxH", Kind::Text, "The size, or for a criss-cross the most that it may take");

const WORDNET: Installed = Installed {
    folders: &[
        "/usr/share/wordnet",
        "/usr/share/wordnet-3.0/dict",
        "/usr/local/share/wordnet",
        "/usr/local/WordNet-3.0/dict",
    ],
    files: &[
        "index.noun",
        "index.verb",
        "index.adj",
        "index.adv",
        "data.noun",
        "data.verb",
        "data.adj",
        "data.adv",
        "verb.exc",
    ],
    is_wanted: |_| true,
};
const ANY_DICTIONARY: Opt = Opt::new(
    "dictionary",
    "PATH",
    Kind::File,
    "Other clues: WordNet's folder, a list of words and definitions, or `none` for no installed one",
);
pub(super) const INSTALLED_DICTIONARY: Opt = ANY_DICTIONARY.or_installed(&WORDNET);
pub(super) const DICTIONARY: Opt =
    Opt::new("dictionary", "PATH", Kind::File, "Other clues: WordNet's folder, or a list")
        .or_installed(&Installed { is_wanted: |_| false, ..WORDNET });
pub(super) const DICTIONARY_FOR_STYLE: Opt = ANY_DICTIONARY.or_installed(&Installed {
    is_wanted: |args| is_filled(args) || lacks_a_clue(args),
    ..WORDNET
});

/// Whether `generate` fills a pattern, and does not lay out a criss-cross.
pub(super) fn is_filled(args: &Args) -> bool {
    matches!(args.text(STYLE.name), Some("american" | "british"))
}

fn lacks_a_clue(args: &Args) -> bool {
    let list = sources(args).ok().and_then(|sources| sources.list);
    list.is_some_and(|list| list.entries.iter().any(|entry| entry.clue.is_empty()))
}

pub(super) fn least_score(args: &Args) -> u8 {
    args.number(MIN_SCORE.name).unwrap_or(0)
}

pub(super) fn theme(args: &Args) -> Result<Theme> {
    Theme::read(args.text(THEME.name).unwrap_or(""))
}

pub(super) fn sources(args: &Args) -> Result<Sources> {
    let list = args.text(CLUES.name).map(str::parse::<ClueList>).transpose();
    let dictionary = args.text(DICTIONARY.name).map(Dictionary::read).transpose();
    Ok(Sources {
        list: list.map_err(|error| error.within("the list of clues"))?,
        dictionary: dictionary.map_err(|error| error.within("the dictionary"))?,
    })
}
