//! Reading a list of words as people save it.

use sumsmith_core::spreadsheet::fields;
use sumsmith_core::text::{is_in_word, tidy};
use sumsmith_core::words::{counted, list};
use sumsmith_core::{Error, Result};

const MOST_NAMED: usize = 5;

/// What heads a column of words.
const HEADINGS: [&str; 6] = ["word", "words", "name", "names", "entry", "term"];

/// The words of a list: one to a line, run together with spaces or commas, or a column of a table.
///
/// Comments, a title, headings and numbers are passed over. An entry of several words is closed up.
/// A sentence names the entries that mix in digits, which are left out.
pub(in crate::alphametic) fn read_list(text: &str) -> Result<(Vec<String>, Option<String>)> {
    let text = tidy(text);
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or(line).trim());
    let is_remark = |line: &str| line.starts_with("//") || line.starts_with("sep=");
    let lines = lines.filter(|line| line.contains(char::is_alphabetic) && !is_remark(line));
    let mut lines: Vec<&str> = lines.collect();
    if has_title(&lines) {
        lines.remove(0);
    }
    let separator = separator(&lines);
    let mut rows: Vec<Vec<&str>> = match separator {
        Some(separator) => {
            let row = |line| fields(line, 0, separator).map(|field| field.text).collect();
            lines.iter().copied().map(row).collect()
        }
        None if is_mostly_single(&lines) => lines.iter().map(|&line| vec![line]).collect(),
        None => lines.iter().map(|line| line.split_whitespace().collect()).collect(),
    };
    let is_heading = |field: &&str| HEADINGS.iter().any(|it| field.eq_ignore_ascii_case(it));
    if let [first, _, ..] = &rows[..]
        && let Some(column) = first.iter().position(is_heading)
        && (separator.is_some() || first.len() == 1)
    {
        let is_table = first.len() > 1;
        rows.remove(0);
        for row in rows.iter_mut().filter(|_| is_table) {
            *row = row.get(column).copied().into_iter().collect();
        }
    }
    let entries = rows.into_iter().flatten().map(closed_up).filter(|word| !word.is_empty());
    let (mixed, words): (Vec<_>, Vec<_>) =
        entries.partition(|word| word.contains(char::is_numeric));
    if words.is_empty() {
        return Err(Error::bad_input("there are no words in it"));
    }
    let (count, named) = (counted(mixed.len(), "word"), list(mixed.iter().take(MOST_NAMED), "and"));
    Ok((words, mixed.first().map(|_| format!("left out {count} with digits, such as {named}"))))
}

/// An entry's letters, without punctuation, numbering or a count.
fn closed_up(entry: &str) -> String {
    let pieces = entry.split(|c| !is_in_word(c));
    pieces.filter(|piece| !piece.chars().all(char::is_numeric)).collect()
}

/// The commonest of the marks that part fields.
fn separator(lines: &[&str]) -> Option<char> {
    let count = |mark: char| lines.iter().map(|line| line.matches(mark).count()).sum::<usize>();
    let counted = ['|', ';', '\t', ','].map(|mark| (count(mark), mark));
    counted.into_iter().max().filter(|&(count, _)| count > 0).map(|(_, mark)| mark)
}

fn is_single(line: &str) -> bool {
    line.split_whitespace().filter(|piece| piece.contains(char::is_alphabetic)).count() == 1
}

fn is_mostly_single(lines: &[&str]) -> bool {
    lines.iter().filter(|line| is_single(line)).count() * 2 > lines.len()
}

/// Whether the first line is prose where the others are not.
fn has_title(lines: &[&str]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let first = first.trim_end_matches([',', ';']);
    let is_prose = !is_single(first) && separator(&[first]).is_none();
    let is_list = separator(rest).is_some() || is_mostly_single(rest);
    !rest.is_empty() && (first.ends_with(':') || is_prose && is_list)
}
