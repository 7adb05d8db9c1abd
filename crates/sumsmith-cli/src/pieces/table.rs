//! Puzzles as the rows of a CSV.

use super::piece::{Piece, is_remark};
use serde_json::{Map, Value};
use std::borrow::Cow;
use std::io::Read;
use sumsmith::{Error, Result};
use sumsmith_core::text::tidy;

pub const COLUMNS: [&str; 11] = [
    "code",
    "family",
    "size",
    "grade",
    "score",
    "puzzle",
    "solution",
    "seed",
    "used_for",
    "also_used_for",
    "rules",
];
/// How far down a header may be.
pub const HEAD_LINES: usize = 5;
/// What a spreadsheet takes for the start of a formula, and the mark that tells it not to.
const NEEDS_MARK: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

/// The row for the fields of a JSON line, with no line end.
pub fn row(fields: &Map<String, Value>) -> String {
    let cells = COLUMNS.map(|name| match fields.get(name) {
        None | Some(Value::Null) => Cow::from(""),
        Some(Value::String(text)) if text.starts_with(NEEDS_MARK) => format!("'{text}").into(),
        Some(Value::String(text)) => text.into(),
        Some(other) => other.to_string().into(),
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.iter().map(|cell| cell.as_bytes())).expect("memory takes any record");
    let mut bytes = writer.into_inner().expect("memory takes any record");
    bytes.pop();
    String::from_utf8(bytes).expect("cells are text")
}

/// The first line of a table of puzzles.
pub struct Header {
    separator: u8,
    columns: Vec<String>,
}

impl Header {
    pub fn read(line: &str) -> Option<Self> {
        [b',', b';', b'\t'].into_iter().find_map(|separator| {
            let mut reader = builder(separator).from_reader(line.as_bytes());
            let name = |cell: &str| cell.trim().trim_matches('"').to_lowercase().replace(' ', "_");
            let columns: Vec<_> = reader.records().next()?.ok()?.iter().map(name).collect();
            let is_header = !line.trim_start().starts_with(['{', '#'])
                && columns.iter().any(|it| it == "code" || (it == "puzzle" && columns.len() > 1));
            is_header.then_some(Self { separator, columns })
        })
    }

    /// Each row that follows it as the JSON line that says the same.
    pub fn rows(
        self,
        rest: impl Read + Send,
        lines_before: usize,
    ) -> impl Iterator<Item = Result<Piece>> + Send {
        builder(self.separator).from_reader(rest).into_records().filter_map(move |record| {
            let place = record.as_ref().map_or_else(csv::Error::position, |it| it.position());
            let line = lines_before + place.map_or(1, |at| at.line() as usize);
            let refuse = |message: &str| Some(Err(Error::bad_input(message).at(line, 1, 0)));
            let record = match record {
                Ok(record) => record,
                Err(error) if error.is_io_error() => return refuse(&error.to_string()),
                Err(_) => return refuse("this row is not text"),
            };
            let first = record.get(0)?;
            let is_alone = record.iter().skip(1).all(|cell| cell.trim().is_empty());
            if is_alone && !first.contains('\n') && is_remark(first) {
                return None;
            }
            let cells = self.columns.iter().zip(&record);
            let object: Map<_, _> =
                cells.filter_map(|(name, cell)| Some((name.clone(), field(name, cell)?))).collect();
            match object.contains_key("code") || object.contains_key("puzzle") {
                true => Some(Ok(Piece::new(line, Value::Object(object).to_string()))),
                false if object.is_empty() => None,
                false => refuse("this row has no `code` or `puzzle`"),
            }
        })
    }
}

fn builder(separator: u8) -> csv::ReaderBuilder {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    builder
}

fn field(column: &str, cell: &str) -> Option<Value> {
    // A name is kept as it was typed.
    let cell = if column.ends_with("used_for") { cell.into() } else { tidy(cell) };
    let cell = Some(cell.trim()).filter(|cell| !cell.is_empty())?;
    let text = cell.strip_prefix('\'').filter(|rest| rest.starts_with(NEEDS_MARK)).unwrap_or(cell);
    let list = (column == "also_used_for").then(|| serde_json::from_str(text).ok()).flatten();
    Some(list.filter(Value::is_array).unwrap_or_else(|| text.into()))
}
