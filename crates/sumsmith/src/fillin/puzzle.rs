//! A fill-in, and its text: the grid, and then the list.

use crate::lexicon::plain;
use crate::wordfit::{Model, Rule};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::grid::{self, Grid, Marks};
use sumsmith_core::language;
use sumsmith_core::text::{Token, tidy};
use sumsmith_core::words::{counted, list, quoted, wrapped};
use sumsmith_core::{Error, Result};

/// A grid, what is given in it, and as many listed numbers or words as it has entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) grid: Grid,
    pub(super) givens: Marks,
    /// By length, and then in order.
    pub(super) items: Vec<String>,
}

impl Puzzle {
    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        super::code::decode(code)
    }

    pub(super) fn new(grid: Grid, givens: Marks, mut items: Vec<String>) -> Result<Self> {
        items.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        let mismatch = |length: usize| {
            let listed = items.iter().filter(|it| it.len() == length).count();
            let entries = grid.entries().iter().filter(|it| it.cells.len() == length).count();
            (listed != entries).then(|| {
                format!("{} of length {length} for the list's {listed}", counted(entries, "place"))
            })
        };
        let faults: Vec<_> = (1..=grid::MAX_SIDE).filter_map(mismatch).collect();
        if !faults.is_empty() {
            return Err(Error::bad_input(format!("the grid has {}", list(faults, "and"))));
        }
        Ok(Self { grid, givens, items })
    }

    pub(super) fn is_numbers(&self) -> bool {
        self.items.iter().all(|item| item.bytes().all(|it| it.is_ascii_digit()))
    }

    /// The list in its parts, each with a heading such as `3 digits`.
    pub(super) fn lists(&self) -> impl Iterator<Item = (String, &[String])> {
        let noun = if self.is_numbers() { "digit" } else { "letter" };
        self.items
            .chunk_by(|a, b| a.len() == b.len())
            .map(move |it| (language::counted(it[0].len(), noun), it))
    }

    pub(super) fn as_model(&self) -> Model<'_> {
        let (words, copies) = self
            .items
            .chunk_by(|a, b| a == b)
            .map(|it| (it[0].as_bytes(), it.len() as u16))
            .unzip();
        let mut model =
            Model::new(&self.grid, (0..self.grid.len()).collect(), words, Rule::UseAll(copies));
        model
            .givens
            .extend((0..).zip(&self.givens).filter_map(|(cell, it)| Some((cell, (*it)? as u8))));
        model
    }
}

/// A line of the list without its heading, such as `Words:` or `3 digits`.
fn without_heading(line: &str) -> &str {
    let lower = line.trim_matches([' ', '\t', ',', ';']).to_lowercase();
    let unit = lower.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '-');
    let is_length =
        unit.len() < lower.len() && (unit.starts_with("digit") || unit.starts_with("letter"));
    match line.split_once(':') {
        Some((_, items)) => items,
        None if is_length || ["Words", "Numbers", "List"].contains(&line.trim()) => "",
        None => line,
    }
}

/// The numbers or words on some numbered lines.
pub(super) fn read_items<'a>(
    lines: impl IntoIterator<Item = (usize, &'a str)>,
) -> Result<Vec<String>> {
    let mut items = Vec::new();
    for (number, line) in lines {
        let listed = without_heading(line);
        // Between commas, a space is inside a phrase.
        let has_phrases = listed.contains([',', ';', '\t']) && listed.contains(char::is_alphabetic);
        let parts_items = |c: char| ",;\t\"".contains(c) || c == ' ' && !has_phrases;
        for typed in listed.split(parts_items).map(str::trim).filter(|it| !it.is_empty()) {
            let item = plain(typed).filter(|it| (2..=grid::MAX_SIDE).contains(&it.len()));
            items.push(item.ok_or_else(|| {
                let message =
                    format!("{} is not 2 to {} digits or letters", quoted(typed), grid::MAX_SIDE);
                Token::new(typed, line, number).error(message)
            })?);
        }
    }
    Ok(items)
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = tidy(text);
        let page = grid::read(&text)?;
        let (above, below): (Vec<_>, Vec<_>) =
            page.rest.iter().copied().partition(|it| it.0 < page.first_line);
        let items = read_items(if below.is_empty() { above } else { below })?;
        if items.is_empty() {
            return Err(Error::bad_input(
                "there is no list: write it below the grid, after a blank line",
            ));
        }
        Self::new(page.grid, page.marks, items)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.grid.write(&self.givens))?;
        for (heading, items) in self.lists() {
            for line in wrapped(&items.join(" "), 66) {
                write!(f, "\n{heading}: {line}")?;
            }
        }
        Ok(())
    }
}
