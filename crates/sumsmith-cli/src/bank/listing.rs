//! Writing a bank's puzzles.

use super::common;
use super::faults::LeftOut;
use crate::flags::{file, value};
use crate::records::{self, Format, Sink};
use crate::threads::Threads;
use crate::{job, output, progress};
use clap::{Arg, ArgMatches};
use serde_json::{Map, Value};
use std::time::Duration;
use sumsmith::{Error, Result};
use sumsmith_bank::Stored;
use sumsmith_core::words::counted;

/// Where puzzles go, and in what form.
pub struct Listing<'a> {
    format: Format,
    path: Option<&'a str>,
    sink: Sink,
    threads: Threads,
    timeout: Duration,
}

pub fn args() -> [Arg; 3] {
    [
        value("format", "FORMAT", "How to write them [default: by the file's name, or else jsonl]")
            .value_parser(["jsonl", "csv", "text"])
            .ignore_case(true),
        file("output", "Write to a file: .jsonl, .json, .csv or .txt").short('o'),
        common::timeout_arg(),
    ]
}

fn format(matches: &ArgMatches, path: &str) -> Result<Format> {
    let named = job::value(matches, "format").and_then(|it| Format::named(&it.to_lowercase()));
    let asked = matches.get_flag("json").then_some(Format::JsonLines).or(named);
    if named.is_some() && named != asked {
        return Err(Error::bad_input("`--json` goes only with `--format jsonl`"));
    }
    let extension = crate::paths::extension(path);
    let known = "a bank writes .jsonl, .json, .csv or .txt";
    match (Format::named(&extension), asked) {
        _ if ["pdf", "png", "svg"].contains(&extension.as_str()) => Err(Error::bad_input(format!(
            "{known}: to print its puzzles, give a section of a book a `bank`"
        ))),
        // Any of them is text, and a reader tells them apart by their look.
        (None | Some(Format::Text), Some(asked)) => Ok(asked),
        (None, None) if extension.is_empty() => Ok(Format::JsonLines),
        (None, None) => Err(Error::bad_input(format!("cannot write {path}: {known}"))),
        (Some(format), None) => Ok(format),
        (Some(format), Some(asked)) if format == asked || format.is_json() && asked.is_json() => {
            Ok(format)
        }
        _ => Err(records::misnamed(path, if named.is_some() { "--format" } else { "--json" })),
    }
}

impl<'a> Listing<'a> {
    /// Fails now if the file cannot be written.
    pub fn new(matches: &'a ArgMatches) -> Result<Self> {
        let path = job::value(matches, "output").filter(|&path| path != "-");
        let format = format(matches, path.unwrap_or(""))?;
        let (threads, timeout) = (job::threads(matches)?, job::timeout(matches)?);
        Ok(Self { format, path, sink: Sink::new(format, path)?, threads, timeout })
    }

    /// Writes every page, in order, but for the puzzles left out. A `total` of 0 is unknown.
    pub fn write(
        self,
        pages: impl Iterator<Item = Result<Vec<Stored>>> + Send,
        total: u64,
        left_out: &LeftOut<'_>,
    ) -> Result<()> {
        let Self { format, path, mut sink, threads, timeout } = self;
        let work = |page: Result<Vec<Stored>>| -> Result<Vec<_>> {
            let record = |stored: &Stored| Ok(format.record(fields(stored, format, timeout)?));
            Ok(page?.into_iter().map(|stored| (record(&stored), stored)).collect())
        };
        let mut written = Ok(());
        progress::during(|| {
            threads.in_order(pages, work, |page| {
                let sound = |(record, stored): (Result<String>, Stored)| {
                    record.inspect_err(|error| left_out.add(&stored, error)).ok()
                };
                written = page
                    .and_then(|page| sink.put(&Vec::from_iter(page.into_iter().filter_map(sound))));
                progress::set(sink.count(), total);
                written.is_ok()
            });
        });
        let done = sink.count();
        written.and_then(|()| sink.keep())?;
        match path {
            Some(path) => output::remark(&format!("wrote {} to {path}", counted(done, "puzzle"))),
            None if done == 0 => {
                output::remark("note: the bank has no such puzzles: `bank stats` shows what it has")
            }
            None => {}
        }
        Ok(())
    }
}

/// The line of `generate --json`, with what the bank knows.
fn fields(stored: &Stored, format: Format, timeout: Duration) -> Result<Map<String, Value>> {
    let Stored { row, seed, uses, .. } = stored;
    // Text has no solution, so it takes even a puzzle that has none.
    let mut fields = match format {
        Format::Text => Map::from_iter([
            ("puzzle".into(), stored.puzzle()?.to_string().into()),
            ("family".into(), row.family.as_str().into()),
            ("grade".into(), row.grade.name().into()),
        ]),
        _ => stored.restore(job::budget_for(timeout))?.to_json(&row.family),
    };
    let own = [
        ("size", Some(row.size.as_str().into())),
        ("score", Some(row.score.into())),
        ("rules", Some(row.rules.as_str().into())),
        ("seed", seed.as_deref().map(Value::from)),
        ("used_for", uses.first().map(|name| name.as_str().into())),
        ("also_used_for", (uses.len() > 1).then(|| uses[1..].into())),
    ];
    fields.extend(own.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))));
    Ok(fields)
}
