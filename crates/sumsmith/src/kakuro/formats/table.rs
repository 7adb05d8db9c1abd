//! Finds the rows of cells in a text, among its titles, comments and separators.

use crate::kakuro::MAX_SIDE;
use sumsmith_core::spreadsheet::fields;
use sumsmith_core::text::{Token, words};
use sumsmith_core::words::counted;
use sumsmith_core::{Error, Result};

/// Rows of equal length.
pub(super) struct Table<'a> {
    pub(super) columns: usize,
    pub(super) tokens: Vec<Token<'a>>,
    /// The number in a line such as `base 12`.
    pub(super) base: Option<Token<'a>>,
}

/// `#` also stands for a black cell, so a comment needs a word.
pub(super) fn is_blank_or_comment(line: &str) -> bool {
    let line = line.trim_start();
    let has_word = || {
        line.split(|c: char| !c.is_alphabetic())
            .any(|word| word.chars().count() > 1 && word.contains(|c| !"xXoO".contains(c)))
    };
    line.is_empty()
        || line.starts_with("//")
        || line.starts_with("```")
        || (line.starts_with('#') && has_word())
}

/// The table in a text whose cells are those tokens that `is_cell` accepts.
pub(super) fn read(text: &str, is_cell: fn(&str) -> bool) -> Result<Table<'_>> {
    let mut base = None;
    let mut lines = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        if let Some(found) = base_named(line) {
            base = Some(Token::new(found, line, number));
        } else if !is_blank_or_comment(line) {
            lines.push((line, number));
        }
    }
    let separator = separator(&lines);
    let mut rows = split(&lines, separator, is_cell);
    if separator == Some('\t') {
        // Tabs either pad the text form or part a spreadsheet's fields, some of them empty.
        let padded = split(&lines, None, is_cell);
        if padded.iter().all(|row| row.len() == padded[0].len()) {
            rows = padded;
        }
    }
    drop_empty_margins(&mut rows);
    let columns = check_shape(&rows)?;
    Ok(Table { columns, tokens: rows.concat(), base })
}

fn base_named(line: &str) -> Option<&str> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
    let (word, rest) = line.split_at_checked(4)?;
    let number = rest.trim_start_matches([' ', '\t', ':', '=', ',', ';']);
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    (word.eq_ignore_ascii_case("base") && is_number).then_some(number)
}

/// The separator that most lines have. A title with a comma does not make a text CSV.
fn separator(lines: &[(&str, usize)]) -> Option<char> {
    let lines_with = |separator| lines.iter().filter(|(line, _)| line.contains(separator)).count();
    let counts = ['\t', '|', ';', ','].map(|separator| (lines_with(separator), separator));
    let (count, separator) = counts.into_iter().max_by_key(|&(count, _)| count)?;
    (count * 2 > lines.len()).then_some(separator)
}

fn split<'a>(
    lines: &[(&'a str, usize)],
    separator: Option<char>,
    is_cell: fn(&str) -> bool,
) -> Vec<Vec<Token<'a>>> {
    let row = |&(line, number): &(&'a str, usize)| -> Vec<Token<'a>> {
        match separator {
            Some(separator) => fields(line, number, separator).collect(),
            None => words(line, number).collect(),
        }
    };
    let is_blank = |row: &Vec<Token<'_>>| row.iter().all(|token| token.text.is_empty());
    let mut rows: Vec<_> = lines.iter().map(row).filter(|row| !is_blank(row)).collect();
    // A mistyped row has a clue or mostly cells, and so is reported and not passed over.
    let is_prose = |row: &&Vec<Token<'_>>| {
        let written = || row.iter().map(|token| token.text).filter(|text| !text.is_empty());
        let cells = written().filter(|text| is_cell(text)).count();
        let has_word = written().any(|text| !is_cell(text) && text.contains(char::is_alphabetic));
        has_word && !written().any(|text| text.contains('\\')) && cells * 2 <= written().count()
    };
    let titles = rows.iter().take_while(is_prose).count();
    if titles < rows.len() {
        let notes = rows.iter().rev().take_while(is_prose).count();
        let width = rows[titles].len();
        // A last line as wide as the grid is more likely a row than a note.
        if separator.is_some() || rows[rows.len() - notes..].iter().all(|row| row.len() != width) {
            rows.truncate(rows.len() - notes);
        }
        rows.drain(..titles);
    }
    rows
}

/// Drops the columns at either side that a spreadsheet left empty.
fn drop_empty_margins(rows: &mut [Vec<Token<'_>>]) {
    let is_written = |token: &Token<'_>| !token.text.is_empty();
    let start = rows.iter().filter_map(|row| row.iter().position(is_written)).min();
    let end = rows.iter().filter_map(|row| row.iter().rposition(is_written)).max();
    if let (Some(start), Some(end)) = (start, end) {
        for row in rows {
            row.truncate(end + 1);
            row.drain(..start);
        }
    }
}

/// The number of columns, if every row has it and the size is within the limit.
fn check_shape(rows: &[Vec<Token<'_>>]) -> Result<usize> {
    const MOST: usize = MAX_SIDE + 1;
    let past_limit = |token: &Token<'_>, side: &str| {
        token.error(format!("the grid is past the limit of {MAX_SIDE} {side} and the clue border"))
    };
    if let Some(token) = rows.iter().find_map(|row| row.get(MOST)) {
        return Err(past_limit(token, "columns"));
    }
    if let Some(row) = rows.get(MOST) {
        return Err(past_limit(&row[0], "rows"));
    }
    // The usual length, so that a short first row is blamed and not the second.
    let rows_of = |length: &usize| rows.iter().filter(|row| row.len() == *length).count();
    let columns = (rows.iter().rev().map(Vec::len).max_by_key(rows_of))
        .ok_or_else(|| Error::bad_input("there is no grid: the text is empty"))?;
    match rows.iter().find(|row| row.len() != columns) {
        None => Ok(columns),
        Some(row) => Err(row[columns.min(row.len() - 1)].error(format!(
            "this row has {}, but the others have {columns}",
            counted(row.len(), "cell")
        ))),
    }
}
