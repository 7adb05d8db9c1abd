//! Writing a bank's puzzles as JSON Lines, CSV or text.

use super::common;
use crate::files::Draft;
use crate::grammar::{file, value};
use crate::threads::Threads;
use crate::{job, output, picture, progress};
use clap::{Arg, ArgMatches};
use serde_json::Value;
use std::borrow::Cow;
use std::time::Duration;
use sumsmith::registry::{self, Written};
use sumsmith::{Error, Result};
use sumsmith_bank::{Row, Stored};
use sumsmith_core::words::{counted, quoted};

const COLUMNS: [&str; 9] =
    ["code", "family", "size", "grade", "score", "puzzle", "solution", "seed", "used_for"];
/// What a spreadsheet takes for the start of a formula, and the mark that tells it not to.
const NEEDS_MARK: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

#[derive(Clone, Copy, PartialEq)]
enum Format {
    JsonLines,
    Csv,
    Text,
}

/// Where puzzles go, and in what form.
pub struct Listing<'a> {
    format: Format,
    file: Option<(&'a str, Draft)>,
    threads: Threads,
    timeout: Duration,
}

pub fn args() -> [Arg; 3] {
    [
        value("format", "FORMAT", "How to write them [default: by the file's name, or else jsonl]")
            .value_parser(["jsonl", "csv", "text"])
            .ignore_case(true),
        file("output", "Write to a file: .jsonl, .csv or .txt").short('o'),
        common::timeout_arg(),
    ]
}

impl<'a> Listing<'a> {
    /// Fails now if the file cannot be written.
    pub fn new(matches: &'a ArgMatches) -> Result<Self> {
        let path = job::value(matches, "output").filter(|&path| path != "-");
        let extension = path.map(picture::extension).unwrap_or_default();
        if let Some(path) = path.filter(|path| common::is_same_file(path, common::path(matches))) {
            return Err(Error::bad_input(format!("{path} is the bank: write to another file")));
        }
        if ["pdf", "png", "svg"].contains(&extension.as_str()) {
            let advice = "to print its puzzles, give a section of a book a `bank`";
            return Err(Error::bad_input(format!("a bank writes .jsonl, .csv or .txt: {advice}")));
        }
        let named = job::value(matches, "format").map(str::to_lowercase);
        let as_json = matches.get_flag("json");
        let format = match named.as_deref().unwrap_or(if as_json { "jsonl" } else { &extension }) {
            "csv" => Format::Csv,
            "text" | "txt" => Format::Text,
            _ => Format::JsonLines,
        };
        if as_json && format != Format::JsonLines {
            return Err(Error::bad_input("`--json` goes only with `--format jsonl`"));
        }
        let (threads, timeout) = (common::threads(matches)?, common::timeout(matches)?);
        let file = path.map(|path| Draft::new(path).map(|draft| (path, draft))).transpose()?;
        Ok(Self { format, file, threads, timeout })
    }

    /// Writes every page, in order. A `total` of 0 is unknown.
    pub fn write(
        self,
        pages: impl Iterator<Item = Result<Vec<Stored>>> + Send,
        total: u64,
    ) -> Result<()> {
        let Self { format, mut file, threads, timeout } = self;
        output::finish_lines_on_interrupt();
        let mut put = |text: &str| match (&mut file, text.strip_suffix('\n')) {
            (Some((_, draft)), _) => draft.write(text.as_bytes()),
            (None, lines) => lines.map_or(Ok(()), output::print),
        };
        if format == Format::Csv {
            put(&csv_record(COLUMNS.map(Cow::from)))?;
        }
        let work = |page: Result<Vec<Stored>>| {
            let render = |stored: &Stored| {
                let text = render(stored, format, timeout);
                text.map_err(|error| error.within(&format!("puzzle {}", stored.id)))
            };
            page?.iter().map(render).collect::<Result<Vec<_>>>()
        };
        let (mut done, mut written) = (0, Ok(()));
        progress::during(|| {
            threads.in_order(pages, work, |texts| {
                written = texts.and_then(|texts| {
                    done += texts.len() as u64;
                    put(&texts.concat())
                });
                progress::set(done, total);
                written.is_ok()
            });
        });
        written?;
        if let Some((path, draft)) = file {
            draft.keep()?;
            output::remark(&format!("wrote {} to {path}", counted(done, "puzzle")));
        } else if done == 0 {
            output::remark("note: the bank has no such puzzles");
        }
        Ok(())
    }
}

/// A puzzle's lines, with their ends.
fn render(stored: &Stored, format: Format, timeout: Duration) -> Result<String> {
    let row = &stored.row;
    if format == Format::Text {
        return as_text(row);
    }
    let mut line = stored.restore(job::budget_for(timeout))?.to_json(&row.family);
    line.insert("size".into(), row.size.as_str().into());
    line.insert("score".into(), row.score.into());
    for (name, text) in [("seed", &stored.seed), ("used_for", &stored.used_for)] {
        line.extend(text.as_deref().map(|text| (name.to_owned(), text.into())));
    }
    if format == Format::JsonLines {
        return Ok(format!("{}\n", Value::Object(line)));
    }
    Ok(csv_record(COLUMNS.map(|name| match line.get(name) {
        None | Some(Value::Null) => Cow::from(""),
        Some(Value::String(text)) if text.starts_with(NEEDS_MARK) => format!("'{text}").into(),
        Some(Value::String(text)) => text.into(),
        Some(other) => other.to_string().into(),
    })))
}

fn as_text(Row { family, size, grade, score, code, .. }: &Row) -> Result<String> {
    let unknown = || Error::bad_input(format!("this release has no family {}", quoted(family)));
    let family = registry::family(family).ok_or_else(unknown)?;
    let (title, puzzle) = (family.title(), family.decode(code)?.to_string());
    let gap = if family.written() == Written::AsFile { "\n" } else { "" };
    Ok(format!("# {title}, {size}, {grade}, score {score}\n{}\n{gap}", puzzle.trim_end()))
}

fn csv_record(cells: [Cow<'_, str>; COLUMNS.len()]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.iter().map(|cell| cell.as_bytes())).expect("memory takes any record");
    String::from_utf8(writer.into_inner().expect("memory takes any record"))
        .expect("cells are text")
}

/// A cell of a CSV without the mark that kept it text.
pub fn unmarked(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(NEEDS_MARK)).unwrap_or(cell)
}
