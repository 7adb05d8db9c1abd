//! `--input`: a line of JSON in, a line of JSON out.

use crate::failure::Failure;
use crate::job::Job;
use crate::picture::Pictures;
use crate::{ask, files, output, progress};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::Value;
use std::io::{self, BufRead, BufReader, Read};
use sumsmith::registry::{Action, OneThread, Outcome};
use sumsmith::{Error, Result};
use sumsmith_api::error_json;
use sumsmith_core::text;

const MAX_LINE_BYTES: u64 = 4 << 20;

pub fn run(job: &Job<'_>, path: &str) -> Result<Outcome, Failure> {
    let pictures = job.value("output").map(|path| Pictures::new(job, path)).transpose()?;
    let lines = lines(path)?;
    output::finish_lines_on_interrupt();
    let work = |(number, line): (u64, Result<Value>)| {
        line.and_then(|line| answer(job, &line, pictures.as_ref(), number)).unwrap_or_else(
            |error| {
                let mut json = error_json(&error);
                json["error"]["line"] = number.into();
                (json.to_string(), Outcome::from(&error))
            },
        )
    };
    let (mut worst, mut done, mut written) = (Outcome::Answered, 0, Ok(()));
    progress::during(|| {
        job.threads.in_order(lines, work, |(line, outcome)| {
            (worst, done, written) = (worst.max(outcome), done + 1, output::print(&line));
            progress::set(done, 0);
            written.is_ok()
        });
    });
    written?;
    Ok(worst)
}

/// The JSON objects of a file as they arrive, each with its line's number. Blank lines and
/// comments are passed over.
pub fn lines(path: &str) -> Result<impl Iterator<Item = (u64, Result<Value>)> + Send> {
    let parsed = raw_lines(decoded(path)?, path).map(|line| parse(&line?));
    Ok((1..).zip(parsed).filter_map(|(number, line)| Some((number, line.transpose()?))))
}

/// A file as it arrives, with UTF-16 turned into UTF-8 and without a byte order mark.
pub fn decoded(path: &str) -> Result<impl BufRead + Send + use<>> {
    let mut file = BufReader::new(files::open(path)?);
    let start = file.fill_buf().map_err(|error| files::cannot("read", path, &error))?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(text::unmarked_utf16(start).filter(|_| !start.starts_with(&[0xff, 0xfe])));
    Ok(BufReader::with_capacity(1 << 16, decoder.utf8_passthru(true).strip_bom(true).build(file)))
}

/// Each line with its end. A failure to read is the last.
pub fn raw_lines(
    mut reader: impl BufRead + Send,
    path: &str,
) -> impl Iterator<Item = Result<Vec<u8>>> + Send {
    let mut has_failed = false;
    std::iter::from_fn(move || match next_line(&mut reader) {
        _ if has_failed => None,
        Ok(line) => line,
        Err(error) => {
            has_failed = true;
            Some(Err(files::cannot("read", path, &error)))
        }
    })
}

pub fn next_line(reader: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>>>> {
    let mut line = Vec::new();
    let length = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? as u64;
    if length == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        // A stream with no line ends at all would otherwise be skipped for ever.
        if reader.by_ref().take(64 * MAX_LINE_BYTES).skip_until(b'\n')? as u64
            == 64 * MAX_LINE_BYTES
        {
            return Err(io::Error::other("a line is past the limit of 4 MB"));
        }
        return Ok(Some(Err(Error::bad_input("the line is past the limit of 4 MB"))));
    }
    Ok((length > 0).then_some(Ok(line)))
}

fn parse(line: &[u8]) -> Result<Option<Value>> {
    let line = text::decode(line)?;
    let parsed = serde_json::from_str(&line).or_else(|error| {
        // A word processor's quotes and spaces, tried second since they may stand inside a string.
        serde_json::from_str(&text::tidy(&line)).map_err(|_| error)
    });
    match parsed {
        Ok(object @ Value::Object(_)) => Ok(Some(object)),
        Ok(_) => Err(Error::bad_input("each line must be a JSON object")),
        Err(_) if is_remark(text::tidy(&line).trim()) => Ok(None),
        Err(error) => {
            let cause =
                error.to_string().replace(" at line 1 ", " at ").replace(" at line 2 column 0", "");
            Err(Error::bad_input(format!("the line is not a JSON object: {cause}")))
        }
    }
}

fn is_remark(line: &str) -> bool {
    line.is_empty() || ["#", "//", "```"].iter().any(|start| line.starts_with(start))
}

fn answer(
    job: &Job<'_>,
    line: &Value,
    pictures: Option<&Pictures>,
    number: u64,
) -> Result<(String, Outcome)> {
    let mut args = job.args.clone();
    args.set_from_json(job.options.iter().filter(|option| option.per_line), line)?;
    // A line from `generate` has its answer under another name.
    if job.verb.name == "check" && args.text("answer").is_none() {
        let answer = job.options.iter().filter(|option| option.name == "answer");
        args.set_from_json(answer, &serde_json::json!({"answer": line["solution"]}))?;
    }
    let puzzle = job.verb.takes_puzzle().then(|| job.family.read_json(line, &args)).transpose()?;
    if let (Action::Draw, Some(puzzle)) = (&job.verb.action, &puzzle) {
        let line = ask::draw(job, puzzle.as_ref(), pictures, Some(number), true)?;
        return Ok((line.unwrap_or_default(), Outcome::Answered));
    }
    // The lines already keep every core busy.
    let answer = ask::answer(job, puzzle.as_deref(), &args, &OneThread)?;
    if let Some(pictures) = pictures
        && let Some(contents) = pictures.of_answer(&answer)?
    {
        pictures.save(&contents, Some(number), false)?;
    }
    Ok((answer.json(), answer.outcome()))
}
