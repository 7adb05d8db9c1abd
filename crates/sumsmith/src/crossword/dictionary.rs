//! Clues from a dictionary: WordNet's index and data files, joined, or any list of words and clues.

use super::ClueList;
use crate::lexicon::is_blocked;
use std::cmp::Reverse;
use std::collections::HashMap;
use sumsmith_core::Result;

/// A longer definition is used only if the word has no other.
const SHORT: usize = 60;
const LONGEST: usize = 140;
/// Rarer senses than these make unfair clues.
const SENSES: usize = 3;

/// An ending, what it replaced, the part of speech that takes it, and how a clue says so.
const ENDINGS: [(&str, &str, u8, &str); 16] = [
    ("s", "", b'n', "plural"),
    ("es", "", b'n', "plural"),
    ("ies", "y", b'n', "plural"),
    ("s", "", b'v', "-s form"),
    ("es", "", b'v', "-s form"),
    ("ies", "y", b'v', "-s form"),
    ("ed", "e", b'v', "past tense"),
    ("ed", "", b'v', "past tense"),
    ("ied", "y", b'v', "past tense"),
    ("ing", "e", b'v', "-ing form"),
    ("ing", "", b'v', "-ing form"),
    ("er", "e", b'a', "comparative"),
    ("er", "", b'a', "comparative"),
    ("ier", "y", b'a', "comparative"),
    ("est", "e", b'a', "superlative"),
    ("est", "", b'a', "superlative"),
];

/// Definitions to look words up in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Dictionary {
    WordNet(WordNet),
    List(ClueList),
}

impl Dictionary {
    pub fn read(text: &str) -> Result<Self> {
        let is_wordnet = text.lines().take(40).any(|line| line.contains("WordNet"));
        match is_wordnet.then(|| WordNet::read(text)).filter(|it| !it.senses.is_empty()) {
            Some(wordnet) => Ok(Self::WordNet(wordnet)),
            None => text.parse().map(Self::List),
        }
    }

    /// A clue that does not give its answer away.
    pub fn clue(&self, answer: &str) -> Option<String> {
        match self {
            Self::WordNet(wordnet) => wordnet.clue(&answer.to_ascii_lowercase()),
            Self::List(list) => list.clue(answer).map(str::to_owned),
        }
    }
}

/// A definition without its asides in brackets, and if it is long, without what only adds detail.
fn gist(definition: &str) -> String {
    let outside = definition.split('(').map(|it| it.split_once(')').map_or(it, |it| it.1));
    let whole = outside.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    let details = [": ", " especially ", " usually ", " typically ", " e.g.", " such as "];
    let cuts = details.iter().filter_map(|it| whole.find(it)).filter(|&at| at > 25);
    let end = cuts.min().filter(|_| whole.len() > SHORT).unwrap_or(whole.len());
    let kept = whole[..end].trim_end_matches([':', ',']);
    // Not `a fruit that is`, from `a fruit that is usually red`.
    let dangles =
        [" and", " or", " is", " are", " that", " which"].iter().any(|it| kept.ends_with(it));
    if dangles { &whole } else { kept }.to_owned()
}

/// A word as one part of speech.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Use {
    part: u8,
    /// How many of its senses were met in real text: a measure of how common it is.
    met: u32,
    /// Its commonest senses.
    offsets: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct WordNet {
    uses: HashMap<String, Vec<Use>>,
    /// The definition of each part of speech and offset.
    senses: HashMap<(u8, u32), String>,
    /// The verb of each irregular form.
    verbs: HashMap<String, String>,
}

impl WordNet {
    fn read(text: &str) -> Self {
        let mut wordnet = Self::default();
        for line in text.lines().filter(|line| !line.starts_with(' ')) {
            match line.split_once('|') {
                Some((head, gloss)) => wordnet.add_sense(head, gloss),
                None => wordnet.add_use(line).or_else(|| wordnet.add_form(line)),
            };
        }
        wordnet
    }

    /// From `offset file part count word ... | definition; "example"`.
    fn add_sense(&mut self, head: &str, gloss: &str) -> Option<()> {
        let mut fields = head.split(' ');
        let (offset, part) = (fields.next()?.parse().ok()?, fields.nth(1)?.bytes().next()?);
        // `;u` marks slang, slurs and trade names, and `@i` a particular person or place.
        let is_name = fields.nth(1)?.starts_with(char::is_uppercase);
        if is_name || head.contains(" ;u ") || head.contains(" @i ") {
            return None;
        }
        let definition = gist(gloss.split([';', '"']).next()?);
        self.senses.insert((if part == b's' { b'a' } else { part }, offset), definition);
        Some(())
    }

    /// From `word part senses pointers pointer... senses met offset...`.
    fn add_use(&mut self, line: &str) -> Option<()> {
        let mut fields = line.split_ascii_whitespace();
        let (word, part) = (fields.next()?.replace(['_', '-'], ""), fields.next()?.bytes().next()?);
        let pointers: u8 = fields.nth(1)?.parse().ok()?;
        let met = fields.nth(usize::from(pointers) + 1)?.parse().ok()?;
        let offsets = fields.take(SENSES).filter_map(|offset| offset.parse().ok()).collect();
        let uses = self.uses.entry(word).or_default();
        uses.push(Use { part, met, offsets });
        uses.sort_by_key(|it| Reverse(it.met));
        Some(())
    }

    /// From `took take`.
    fn add_form(&mut self, line: &str) -> Option<()> {
        let mut fields = line.split_ascii_whitespace().map(str::to_owned);
        self.verbs.insert(fields.next()?, fields.next()?);
        Some(())
    }

    fn irregular(&self, word: &str) -> Option<(u32, String)> {
        let verb =
            self.verbs.get(word).filter(|_| !word.ends_with('s') && !word.ends_with("ing"))?;
        let (met, definition) = self.define(verb, Some(b'v'))?;
        let is_present = ["am", "are"].contains(&word);
        Some((met, format!("{definition} ({} form)", if is_present { "present" } else { "past" })))
    }

    fn clue(&self, word: &str) -> Option<String> {
        let inflected = ENDINGS.iter().filter_map(|&(ending, replaced, part, form)| {
            let stem = word.strip_suffix(ending).filter(|stem| stem.len() + replaced.len() > 2)?;
            let (met, definition) =
                self.define(&[stem, replaced].concat(), Some(part)).or_else(|| {
                    // As in STOPPED.
                    let (single, last) = stem.split_at(stem.len() - 1);
                    (single.ends_with(last) && part != b'n')
                        .then(|| self.define(single, Some(part)))?
                })?;
            Some((met, format!("{definition} ({form})")))
        });
        // A word's own entry wins unless it is never met, as with the letters that spell AS.
        let own = self.define(word, None);
        let inflected = inflected.chain(self.irregular(word)).min_by_key(|(met, _)| Reverse(*met));
        match (own, inflected) {
            (Some((0, _)), Some((1.., clue))) | (Some((_, clue)), _) | (_, Some((_, clue))) => {
                Some(clue)
            }
            _ => None,
        }
    }

    fn define(&self, word: &str, part: Option<u8>) -> Option<(u32, String)> {
        let root = &word[..word.len().saturating_sub(3).max(4).min(word.len())];
        let is_fit = |definition: &str| {
            let mut words = definition.split(|c: char| !c.is_ascii_alphabetic());
            !definition.is_empty()
                && words.all(|it| {
                    let (it, upper) = (it.to_ascii_lowercase(), it.to_ascii_uppercase());
                    !it.starts_with(root) && !it.ends_with(word) && !is_blocked(upper.as_bytes())
                })
        };
        let uses = self.uses.get(word)?.iter().filter(|it| part.is_none_or(|part| part == it.part));
        let senses = uses.flat_map(|it| {
            it.offsets.iter().filter_map(|&at| Some((it.met, self.senses.get(&(it.part, at))?)))
        });
        let mut fit = senses.filter(|(_, it)| it.len() <= LONGEST && is_fit(it));
        let first = fit.next()?;
        let shorter = || fit.next().filter(|(met, it)| *met > 1 && it.len() <= SHORT);
        let (met, definition) = (first.1.len() > SHORT).then(shorter).flatten().unwrap_or(first);
        let (initial, rest) = definition.split_at_checked(1).unwrap_or(("", definition));
        Some((met, initial.to_uppercase() + &rest.replace('`', "'")))
    }
}
