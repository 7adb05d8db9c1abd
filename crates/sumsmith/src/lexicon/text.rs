//! Word lists as people keep them.

use super::{COMMON, Shelf, WordList};
use std::cmp::Reverse;
use std::str::FromStr;
use sumsmith_core::grid::MAX_SIDE;
use sumsmith_core::text::{tidy, without_accents};
use sumsmith_core::words::{grouped, quoted};
use sumsmith_core::{Error, Result};

const MAX_LINES: usize = 2_000_000;
const MOST_NAMED: usize = 10;
/// The score of a name or an abbreviation in a list that tells them by their capitals.
const NAME: u8 = 25;
const HEADERS: [&str; 7] = ["WORD", "WORDS", "WORDLIST", "ANSWER", "ANSWERS", "ENTRY", "ENTRIES"];

/// A word or phrase as a grid holds it: capitals and digits, with no accents, spaces or hyphens.
pub(crate) fn plain(word: &str) -> Option<String> {
    let is_kept = |c: &char| !" -–'.!?".contains(*c);
    let word: String = without_accents(word).chars().filter(is_kept).collect();
    word.bytes().all(|it| it.is_ascii_alphanumeric()).then(|| word.to_ascii_uppercase())
}

/// A line's word as typed, and its score.
fn fields(line: &str) -> (&str, Option<&str>) {
    let mut fields = line.split([';', '\t', ',', '|']).map(|it| it.trim().trim_matches('"'));
    let word = fields.next().unwrap_or(line);
    let spaced = word.rsplit_once(' ').filter(|(_, last)| last.parse::<f64>().is_ok());
    let is_score = |it: &str| it.parse::<u8>().is_ok();
    match (fields.next().filter(|it| !it.is_empty()), spaced) {
        (Some(second), _) if is_score(word) && !is_score(second) => (second, Some(word)),
        (None, Some((word, score))) => (word, Some(score)),
        (score, _) => (word, score),
    }
}

/// Whether a line has the headings of two or more columns.
fn names_columns(line: &str) -> bool {
    let (first, second) = fields(line);
    let is_heading = |it: &str| plain(it).is_some_and(|it| HEADERS.contains(&it.as_str()));
    second.is_some_and(|it| it.parse::<f64>().is_err() && (is_heading(first) || is_heading(it)))
}

/// Whether a first line names the list or its columns.
fn is_header(first: &str, second: Option<&str>) -> bool {
    let is_scored = |line| fields(line).1.is_some_and(|it| it.parse::<f64>().is_ok());
    let names_column = plain(fields(first).0).is_some_and(|it| HEADERS.contains(&it.as_str()));
    let is_title = first.split(' ').count() > 2 && second.is_some_and(|it| !it.contains(' '));
    !is_scored(first) && (names_column || is_title || second.is_some_and(is_scored))
}

impl FromStr for WordList {
    type Err = Error;

    /// Reads a word, or `WORD;score`, from each line. A word that is listed twice keeps its best score.
    fn from_str(text: &str) -> Result<Self> {
        let text = tidy(text);
        let is_content = |line: &&str| {
            !line.is_empty() && !["#", "//", "sep=", "```"].iter().any(|it| line.starts_with(it))
        };
        let mut lines: Vec<_> = text
            .lines()
            .map(|it| it.trim_matches([' ', '\t', ',', ';']))
            .filter(is_content)
            .take(MAX_LINES + 1)
            .collect();
        if lines.len() > MAX_LINES {
            return Err(Error::bad_input(format!("the limit is {} lines", grouped(MAX_LINES))));
        }
        if lines.first().is_some_and(|it| {
            lines.len() == 1 && fields(it).1.is_some_and(|it| it.parse::<f64>().is_err())
        }) {
            lines = lines[0].split([';', '\t', ',']).map(str::trim).collect();
        }
        let headers = (0..lines.len().min(2))
            .take_while(|&at| {
                lines.len() > at + 1 && is_header(lines[at], lines.get(at + 1).copied())
            })
            .count();
        let headers =
            lines.iter().take(4).position(|it| names_columns(it)).map_or(headers, |at| at + 1);
        let is_lower = |line: &str| line.starts_with(char::is_lowercase);
        let marks_names =
            lines.len() > 1000 && lines.iter().filter(|it| is_lower(it)).count() * 2 > lines.len();
        let read = |line: &&str| {
            let (typed, score) = fields(line);
            let word = plain(typed)
                .filter(|it| (2..=MAX_SIDE).contains(&it.len()) && !typed.ends_with("'s"))?;
            let score = match score.and_then(|it| it.parse::<f64>().ok()) {
                Some(score) => score.clamp(0.0, 100.0) as u8,
                None if marks_names && !is_lower(line) => NAME,
                None => COMMON,
            };
            Some((word, score))
        };
        let mut words: Vec<_> = lines[headers..].iter().filter_map(read).collect();
        let usable = words.len();
        words.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(b.1.cmp(&a.1)));
        words.dedup_by(|a, b| a.0 == b.0);
        words.sort_by_key(|(word, score)| (word.len(), Reverse(*score)));
        if words.is_empty() {
            return Err(Error::bad_input(
                "it has no word: write one, or `WORD;score`, on each line",
            ));
        }
        let mut list = Self::empty();
        list.skipped = [usable - words.len(), lines.len() - usable];
        let unusable = lines[headers..].iter().filter(|line| read(line).is_none());
        let unusable = lines[..headers].iter().chain(unusable);
        list.unusable =
            unusable.take(list.skipped[1].min(MOST_NAMED)).map(|it| quoted(it)).collect();
        for shelf in words.chunk_by(|a, b| a.0.len() == b.0.len()) {
            let letters = shelf.iter().flat_map(|it| it.0.bytes()).collect();
            let length = shelf[0].0.len();
            list.shelves[length] =
                Shelf::new(length, letters, shelf.iter().map(|it| it.1).collect());
        }
        Ok(list)
    }
}
