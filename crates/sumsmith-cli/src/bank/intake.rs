//! A file of any length as a stream of puzzles' texts.

use super::listing::unmarked;
use crate::pieces::{self, Piece};
use crate::{files, lines};
use serde_json::{Map, Value};
use std::io::BufRead;
use std::iter;
use sumsmith::registry::{Args, Family};
use sumsmith::{Error, Result};
use sumsmith_core::text;

/// How far down a CSV's header may be.
const HEAD_LINES: usize = 5;
/// A file is cut up about so much at a time.
const CHUNK_BYTES: usize = 1 << 20;
const MAX_PUZZLE_BYTES: usize = 32 << 20;

pub type Pieces<'a> = Box<dyn Iterator<Item = Result<Piece>> + Send + 'a>;

/// The puzzles of a file. An error stands for a line that could not be read.
pub fn open<'a>(path: &'a str, family: Option<&'static dyn Family>) -> Result<Pieces<'a>> {
    let (mut reader, mut head) = (lines::open(path)?, Vec::new());
    while head.len() < HEAD_LINES {
        let next = lines::next(&mut reader);
        let Some(line) = next.map_err(|error| files::cannot("read", path, &error))? else { break };
        if line.as_ref().is_ok_and(|line| line.starts_with(b"SQLite format 3\0")) {
            let name = files::name(path);
            return Err(Error::bad_input(format!(
                "{name} is a database: `bank merge` joins banks"
            )));
        }
        let line = line.and_then(|line| tidied(&line));
        if let Some((separator, columns)) = line.as_deref().ok().and_then(header) {
            return Ok(Box::new(records(reader, separator, columns, head.len() + 1)));
        }
        head.push(line);
    }
    let rest = lines::each(reader, path).map(|line| tidied(&line?));
    Ok(Box::new(chunks(head.into_iter().chain(rest), family).flatten()))
}

fn tidied(line: &[u8]) -> Result<String> {
    Ok(text::tidy(&text::decode(line)?).trim_end_matches(['\r', '\n']).to_owned())
}

/// The separator and the names of the columns, if this is the header of a table of puzzles.
fn header(line: &str) -> Option<(u8, Vec<String>)> {
    [b',', b';', b'\t'].into_iter().find_map(|separator| {
        let name = |cell: &str| cell.trim().trim_matches('"').to_lowercase().replace(' ', "_");
        let names: Vec<_> = line.split(char::from(separator)).map(name).collect();
        let is_header = !line.trim_start().starts_with(['{', '#'])
            && names.iter().any(|it| it == "code" || (it == "puzzle" && names.len() > 1));
        is_header.then_some((separator, names))
    })
}

/// Each row of a CSV as the JSON line that says the same.
fn records(
    reader: impl BufRead + Send,
    separator: u8,
    columns: Vec<String>,
    lines_before: usize,
) -> impl Iterator<Item = Result<Piece>> + Send {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator);
    let reader = builder.has_headers(false).flexible(true).from_reader(reader);
    reader.into_byte_records().filter_map(move |record| {
        let record = match record {
            Ok(record) => record,
            Err(error) => return Some(Err(Error::bad_input(error.to_string()))),
        };
        let line = lines_before + record.position().map_or(1, |at| at.line() as usize);
        let first = String::from_utf8_lossy(record.get(0)?);
        let is_alone = record.iter().skip(1).all(|cell| cell.trim_ascii().is_empty());
        if is_alone && !first.contains('\n') && pieces::is_remark(&first) {
            return None;
        }
        let mut object = Map::new();
        for (name, cell) in columns.iter().zip(&record) {
            match tidied(cell) {
                Ok(cell) if cell.trim().is_empty() => {}
                Ok(cell) => drop(object.insert(name.clone(), unmarked(cell.trim()).into())),
                Err(error) => return Some(Err(Error::bad_input(error.message()).at(line, 1, 0))),
            }
        }
        let has_puzzle = object.contains_key("code") || object.contains_key("puzzle");
        (!object.is_empty()).then(|| match has_puzzle {
            true => Ok(Piece { line, text: Value::Object(object).to_string() }),
            false => Err(Error::bad_input("this row has no `code` or `puzzle`").at(line, 1, 0)),
        })
    })
}

/// The puzzles of one run of lines after another. No run ends inside a grid.
fn chunks(
    lines: impl Iterator<Item = Result<String>> + Send,
    family: Option<&'static dyn Family>,
) -> impl Iterator<Item = Vec<Result<Piece>>> + Send {
    let (mut lines, mut lines_read) = (lines.fuse(), 0);
    iter::from_fn(move || {
        let (lines_before, mut text, mut found) = (lines_read, String::new(), Vec::new());
        for line in lines.by_ref() {
            lines_read += 1;
            let line = line.unwrap_or_else(|error| {
                found.push(Err(Error::bad_input(error.message()).at(lines_read, 1, 0)));
                String::new()
            });
            text.extend([&line, "\n"]);
            // Unicode's own line separators leave several lines in one.
            lines_read += line.matches('\n').count();
            if text.len() > MAX_PUZZLE_BYTES
                || (text.len() > CHUNK_BYTES && pieces::ends_puzzle(&line, family))
            {
                break;
            }
        }
        let is_whole_file = lines_before == 0 && text.len() <= CHUNK_BYTES;
        let cut = match family.filter(|_| is_whole_file) {
            Some(family) => {
                pieces::of_file(&text, family, &Args::defaults(&family.puzzle_options()))
            }
            None => pieces::cut(&text, lines_before + 1, family),
        };
        found.extend(cut.into_iter().map(Ok));
        (lines_read > lines_before).then_some(found)
    })
}
