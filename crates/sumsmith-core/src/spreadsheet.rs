//! The rows of a CSV text, with each field still in its place, so that an error can point at it.

use crate::text::Token;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// One cell of a row.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    /// All that stands between its separators.
    pub typed: &'a str,
    /// What its quotes hold, if they are a spreadsheet's and not part of the text.
    pub quoted: Option<String>,
}

impl Field<'_> {
    /// What it says.
    pub fn text(&self) -> &str {
        self.quoted.as_deref().unwrap_or(self.typed.trim())
    }
}

thread_local! {
    /// Building a reader takes far longer than reading a line.
    static READERS: RefCell<BTreeMap<char, Reader>> = const { RefCell::new(BTreeMap::new()) };
}

/// The fields of a text's first row, which an ASCII sign parts. A quoted one may hold line ends.
pub fn row(text: &str, separator: char) -> Vec<Field<'_>> {
    let build = || {
        ReaderBuilder::new().delimiter(separator as u8).terminator(Terminator::Any(b'\n')).build()
    };
    READERS.with_borrow_mut(|readers| read(readers.entry(separator).or_insert_with(build), text))
}

fn read<'a>(reader: &mut Reader, mut rest: &'a str) -> Vec<Field<'a>> {
    reader.reset();
    let (mut fields, mut buffer) = (Vec::new(), vec![0; rest.len() + 1]);
    loop {
        // People put a space after a comma, and then a quote.
        let input = rest.trim_start_matches(' ');
        let (ending, read, written) = reader.read_field(input.as_bytes(), &mut buffer);
        let is_ended = matches!(ending, ReadFieldResult::Field { .. }) && read > 0;
        let end = rest.len() - input.len() + read;
        let typed = &rest[..end - usize::from(is_ended)];
        let value = String::from_utf8_lossy(&buffer[..written]);
        let inside = typed.trim().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        let is_quoted = inside.is_some_and(|it| it.trim() == value.trim().replace('"', "\"\""));
        fields.push(Field { typed, quoted: is_quoted.then(|| value.trim().to_owned()) });
        if ending != (ReadFieldResult::Field { record_end: false }) {
            return fields;
        }
        rest = &rest[end..];
    }
}

/// The fields of a line of numbers or words, empty ones too, without their quotes and padding.
pub fn fields(whole: &str, line: usize, separator: char) -> impl Iterator<Item = Token<'_>> {
    row(whole, separator).into_iter().map(move |field| {
        Token::new(field.typed.trim_ascii().trim_matches('"').trim_ascii(), whole, line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_knows_its_column() {
        let line = "é, \"a,b\",,z,";
        let found: Vec<_> = fields(line, 3, ',').collect();
        assert_eq!(found.iter().map(|f| f.text).collect::<Vec<_>>(), ["é", "a,b", "", "z", ""]);
        assert_eq!(found[3].error("no").to_string(), "line 3, column 11: no");
    }

    #[test]
    fn only_a_spreadsheets_quotes_are_taken_off() {
        let row = row("\"a \"\"b\"\"\nc\" ;\"Tom\" or \"Tim\";6\" nail\nnext;row", ';');
        let texts: Vec<_> = row.iter().map(Field::text).collect();
        assert_eq!(texts, ["a \"b\"\nc", "\"Tom\" or \"Tim\"", "6\" nail"]);
    }
}
