//! A list of clues as a teacher types it or a spreadsheet saves it.

use super::list::{Clued, LONGEST_CLUE, one_line};
use super::unseparated::{Style, is_unseparated};
use super::{ClueList, bare_list};
use std::str::FromStr;
use sumsmith_core::spreadsheet::{self, Field};
use sumsmith_core::text::tidy;
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

/// In the order that settles a tie.
const SEPARATORS: [&str; 9] = ["\t", "|", ";", ":", ",", "=", " - ", "–", "—"];
const ANSWER_HEADS: [&str; 7] =
    ["word", "answer", "term", "entry", "solution", "keyword", "vocabulary"];
const CLUE_HEADS: [&str; 6] = ["clue", "definition", "hint", "question", "meaning", "description"];

/// A spreadsheet's cell is not taken to run over more lines than this.
const MOST_LINES: usize = 6;

/// How many lines after the first belong to a quoted cell that starts in it.
fn overrun(lines: &[&str]) -> usize {
    if !lines[0].contains('"') {
        return 0;
    }
    let text = lines.join("\n");
    let line_ends = |separator| {
        let fields = spreadsheet::row(&text, separator);
        let ends = |it: &Field<'_>| match it.typed.matches('\n').count() {
            ends if ends > 0 && it.quoted.is_none() => None,
            ends => Some(ends),
        };
        fields.iter().map(ends).sum::<Option<usize>>()
    };
    [',', ';', '\t'].into_iter().filter_map(line_ends).max().unwrap_or(0)
}

/// The lines that hold something, with their numbers. A quoted cell may run over several.
fn records(text: &str) -> Vec<(usize, String)> {
    let (lines, mut at) = (Vec::from_iter(text.lines()), 0);
    let mut records: Vec<(usize, String)> = Vec::new();
    while at < lines.len() {
        let count = 1 + overrun(&lines[at..lines.len().min(at + MOST_LINES)]);
        let record = lines[at..at + count].join(" ").trim_matches(' ').to_owned();
        let is_comment = ["#", "//", "sep=", "```"].iter().any(|start| record.starts_with(start));
        if !is_comment && record.contains(char::is_alphanumeric) {
            match records.last_mut().filter(|_| record.starts_with(": ")) {
                // As in a list of definitions, where each stands under its word.
                Some((_, word)) => *word += &record,
                None => records.push((at + 1, record)),
            }
        }
        at += count;
    }
    paired(records)
}

/// The records two by two, if they are in turn a lone word and a longer line with no separator.
fn paired(records: Vec<(usize, String)>) -> Vec<(usize, String)> {
    let words = |it: &(usize, String)| it.1.split_whitespace().count();
    let is_pair = |pair: &[(usize, String)]| {
        matches!(pair, [word, clue] if words(word) == 1 && words(clue) > 1
            && separator_of([word.1.trim_end_matches(':')].into_iter()).is_none())
    };
    if records.len() < 4 || !records.chunks(2).all(is_pair) {
        return records;
    }
    let joined = |pair: &[(usize, String)]| {
        (pair[0].0, format!("{}\t{}", pair[0].1.trim_end_matches(':'), pair[1].1.trim()))
    };
    records.chunks(2).map(joined).collect()
}

/// A line's cells as they were typed, so that joining them gives the line again.
fn cells<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    let mut cells: Vec<_> = match separator.as_bytes() {
        &[sign] => spreadsheet::row(line, sign.into()).iter().map(|it| it.typed).collect(),
        _ => line.split(separator).collect(),
    };
    while cells.len() > 1 && cells.last().is_some_and(|last| last.trim().is_empty()) {
        cells.pop();
    }
    cells
}

fn unquoted(cell: &str) -> String {
    match &spreadsheet::row(cell.trim(), '\0')[..] {
        [only] => only.text().to_owned(),
        _ => cell.trim().to_owned(),
    }
}

/// The separator that most lines have, and of those the one that comes soonest.
pub(super) fn separator_of<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Option<&'static str> {
    let merit = |separator: &'static str| {
        let places = lines.clone().filter_map(|line| line.find(separator));
        let (count, sum) = places.fold((0, 0), |(count, sum), at| (count + 1, sum + at));
        let sum = if separator == "\t" { 0 } else { sum };
        (count > 0).then_some(((std::cmp::Reverse(count), sum), separator))
    };
    SEPARATORS.into_iter().filter_map(merit).min_by_key(|it| it.0).map(|it| it.1)
}

/// The columns of the answer and the clue, if these cells are a header.
fn header(cells: &[&str]) -> Option<(usize, usize)> {
    let column = |heads: &[&str]| {
        cells
            .iter()
            .position(|it| heads.contains(&unquoted(it).to_lowercase().trim_end_matches('s')))
    };
    column(&ANSWER_HEADS).zip(column(&CLUE_HEADS))
}

/// Takes bullets, or the numbers 1, 2, 3..., off the lines if nearly all have them.
fn unnumber(records: &mut [(usize, String)]) {
    let mut next = 1;
    let mut bare = |line: &str| {
        let numbered = line.strip_prefix(&next.to_string());
        let rest = numbered.and_then(|rest| rest.strip_prefix(['.', ')', ',', ';', '\t', ' ']));
        let rest = rest.or_else(|| line.strip_prefix(['-', '*', '•']))?;
        next += 1;
        Some(rest.trim_start().to_owned())
    };
    let bare: Vec<_> = records.iter().map(|(_, line)| bare(line)).collect();
    if bare.iter().flatten().count() >= records.len().saturating_sub(1).max(2) {
        records.iter_mut().zip(bare).for_each(|(it, bare)| it.1 = bare.unwrap_or(it.1.clone()));
    }
}

impl FromStr for ClueList {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut list, mut records) = (Self::default(), records(&tidy(text)));
        let has_header = records.iter().take(4).any(|it| {
            [",", ";", "\t"].into_iter().any(|separator| header(&cells(&it.1, separator)).is_some())
        });
        let mut unnumbered = records.clone();
        unnumber(&mut unnumbered);
        if let Some((title, answers)) = bare_list::read(&unnumbered).filter(|_| !has_header) {
            list.title = one_line(title.strip_prefix("Title:").unwrap_or(title));
            answers.into_iter().for_each(|(number, answer)| list.take(number, answer, ""));
            return list.unless_empty();
        }
        let lines = records.iter().map(|(_, line)| line.as_str());
        let is_spaced =
            2 * lines.clone().filter(|line| is_unseparated(line)).count() > records.len();
        let usual = separator_of(lines.clone().take(200)).filter(|separator| {
            !is_spaced
                && 2 * lines.clone().filter(|line| line.contains(separator)).count()
                    >= records.len()
        });
        let (mut columns, mut is_wide) = (None, false);
        if let Some(separator) = usual {
            let width = |at: usize| records.get(at).map_or(0, |it| cells(&it.1, separator).len());
            let first = records[0].1.to_lowercase();
            if first.starts_with("title:")
                || (width(0) == 1
                    && width(1) > 1
                    && separator_of([first.trim_end_matches(separator)].into_iter()).is_none())
            {
                let title = records.remove(0).1;
                let title = if first.starts_with("title:") { &title[6..] } else { &title };
                list.title = one_line(&unquoted(cells(title, separator)[0]));
            }
            let heads = records.iter().take(4).map(|(_, line)| cells(line, separator));
            let found = heads.enumerate().find_map(|(at, it)| Some((at, header(&it)?, it.len())));
            if let Some((at, found, width)) = found {
                (columns, is_wide) = (Some(found), width > 2);
                records.drain(..=at);
            }
        }
        if columns.is_none() {
            unnumber(&mut records);
        }
        let lines = records.iter().map(|(_, line)| line.as_str());
        let style = Style::of(lines.filter(|line| !usual.is_some_and(|it| line.contains(it))));
        let rows: Vec<_> = (records.iter())
            .map(|(_, line)| {
                let usual = usual.filter(|separator| line.contains(separator));
                let own = || separator_of([line.as_str()].into_iter());
                let separator = usual.or_else(|| own().filter(|_| !style.covers(line)))?;
                Some((separator, cells(line, separator)))
            })
            .collect();
        let gaps = |cell: Option<&&str>| cell.map_or(0, |it| it.trim().matches(' ').count());
        let split = || rows.iter().flatten().map(|(_, cells)| cells);
        let clue_leads = split().map(|it| gaps(it.first())).sum::<usize>()
            > 2 * split().map(|it| gaps(it.last())).sum::<usize>() + split().count() / 2;
        for ((number, line), row) in records.iter().zip(&rows) {
            let (answer, clue) = match (row, columns) {
                (None, _) => style.split(line),
                (Some((separator, cells)), Some((answer, clue)))
                    if is_wide || *separator == "\t" || cells.len() == 2 =>
                {
                    let cell = |at: usize| unquoted(cells.get(at).unwrap_or(&""));
                    (cell(answer), cell(clue))
                }
                (Some((separator, cells)), _) => {
                    let leads = columns.map_or(clue_leads, |(answer, clue)| clue < answer);
                    let parts = if leads { cells.split_last() } else { cells.split_first() };
                    let (answer, mut rest) = parts.expect("a line has a cell");
                    // As in `WORD;50;clue`, a scored list.
                    if *separator == ";" && rest.first().is_some_and(|it| it.parse::<u8>().is_ok())
                    {
                        rest = &rest[1..];
                    }
                    let is_closed = rest.first().is_some_and(|it| unquoted(it) != it.trim());
                    let rest = if is_closed || *separator == "\t" {
                        &rest[..rest.len().min(1)]
                    } else {
                        rest
                    };
                    (unquoted(answer), unquoted(&rest.join(separator)))
                }
            };
            if clue.chars().count() > LONGEST_CLUE {
                let message = format!("a clue may have at most {LONGEST_CLUE} characters");
                return Err(Error::bad_input(message).at(*number, 1, 1));
            }
            list.take(*number, &answer, &clue);
        }
        list.unless_empty()
    }
}

impl ClueList {
    /// Adds the entry of a line, or notes why it is of no use.
    fn take(&mut self, line: usize, answer: &str, clue: &str) {
        let reason = match Clued::new(answer, clue).map(|entry| self.add(entry)) {
            Some(true) => return,
            Some(false) => "repeats an answer",
            None => "is not two or more letters A to Z or digits",
        };
        self.skipped.push(format!("line {line}, {}, {reason}", quoted(answer)));
    }

    fn unless_empty(self) -> Result<Self> {
        let advice = "found no answers: give lines such as `CAT, A pet that purrs`";
        if self.entries.is_empty() { Err(Error::bad_input(advice)) } else { Ok(self) }
    }
}
