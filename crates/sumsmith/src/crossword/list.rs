//! A list of answers with their clues.

use std::collections::BTreeMap;
use sumsmith_core::text::tidy;

/// The most characters in a clue.
pub(super) const LONGEST_CLUE: usize = 500;

/// An answer in capitals and digits, and its clue, which may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Clued {
    pub answer: String,
    pub clue: String,
    /// What ends a phrase's clue, as in ` (3,5)`.
    pub lengths: String,
}

impl Clued {
    /// Nothing if the answer cannot be written in a grid. A phrase's clue gets its lengths.
    pub fn new(typed: &str, clue: &str) -> Option<Self> {
        let answer = spelt(typed).filter(|answer| answer.len() > 1)?;
        let mut clue = one_line(clue);
        let parts: Vec<_> = typed.split([' ', '-']).filter_map(spelt).collect();
        let lengths = Vec::from_iter(parts.iter().map(|part| part.len().to_string()));
        let lengths = match lengths.join(if typed.contains(' ') { "," } else { "-" }) {
            lengths if parts.len() > 1 => format!(" ({lengths})"),
            _ => String::new(),
        };
        if !clue.is_empty() && without_lengths(&clue) == clue {
            clue += &lengths;
        }
        Some(Self { answer, clue, lengths })
    }
}

/// An answer as the grid holds it. A sign or point would change a number's meaning if dropped.
pub(super) fn spelt(typed: &str) -> Option<String> {
    let typed = typed.trim();
    let is_number = !typed.contains(char::is_alphabetic);
    if is_number && typed.contains(|c: char| !c.is_ascii_digit() && c != ',' && c != ' ') {
        return None;
    }
    crate::lexicon::plain(&typed.replace(',', "")).filter(|it| !it.is_empty())
}

/// Text with single spaces for all its gaps and line ends.
pub(super) fn one_line(text: &str) -> String {
    let text = tidy(text);
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A clue without the lengths that may end it, such as `(3,5)`.
pub(super) fn without_lengths(clue: &str) -> &str {
    let parts = clue.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let are_lengths = |it: &str| it.split([',', '-']).all(|it| it.trim().parse::<u8>().is_ok());
    parts.filter(|(_, lengths)| are_lengths(lengths)).map_or(clue, |(clue, _)| clue)
}

/// Answers with their clues: one to a line, with a tab, comma, colon, semicolon, bar, dash or
/// equals sign between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClueList {
    pub(super) entries: Vec<Clued>,
    pub(super) title: String,
    places: BTreeMap<String, usize>,
    pub(super) skipped: Vec<String>,
}

impl ClueList {
    /// The clue for an answer in capitals.
    pub fn clue(&self, answer: &str) -> Option<&str> {
        Some(self.entries[*self.places.get(answer)?].clue.as_str()).filter(|it| !it.is_empty())
    }

    /// What must end a clue that is made for one of its answers.
    pub(super) fn lengths(&self, answer: &str) -> &str {
        self.places.get(answer).map_or("", |&place| &self.entries[place].lengths)
    }

    /// The lines that were of no use, each with the reason.
    pub fn skipped(&self) -> &[String] {
        &self.skipped
    }

    /// Says whether the answer is new.
    pub(super) fn add(&mut self, entry: Clued) -> bool {
        let is_new = !self.places.contains_key(&entry.answer);
        if is_new {
            self.places.insert(entry.answer.clone(), self.entries.len());
            self.entries.push(entry);
        }
        is_new
    }
}

impl FromIterator<Clued> for ClueList {
    fn from_iter<T: IntoIterator<Item = Clued>>(entries: T) -> Self {
        let mut list = Self::default();
        entries.into_iter().for_each(|entry| _ = list.add(entry));
        list
    }
}
