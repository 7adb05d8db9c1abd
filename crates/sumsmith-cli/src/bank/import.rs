//! `bank import`.

use super::{common, intake};
use crate::failure::Failure;
use crate::flags::value;
use crate::graded::Graded;
use crate::lock::{self, Lock};
use crate::pieces::heading::Notes;
use crate::pieces::{self, Piece};
use crate::{files, job, output, progress};
use clap::builder::ValueHint;
use clap::{Arg, ArgMatches, Command};
use serde_json::{Value, json};
use std::path::Path;
use std::time::Duration;
use sumsmith::registry::{Args, Family, Outcome};
use sumsmith::{Error, Result};
use sumsmith_bank::{Added, Arrival, Bank, Row};
use sumsmith_core::words::{counted, grouped};

/// How many puzzles go into one transaction.
const BATCH: usize = 10_000;
/// The most bad lines in the JSON report. Standard error has them all.
const MOST_LISTED: usize = 1000;
const EXAMPLES: &str = "\
An input is any file of puzzles that Sumsmith wrote, codes, or a CSV with a `code` or `puzzle`
column; with --family also links or text. Seeds and uses are kept, and a lock's puzzles count as
used. Bad lines are reported and the rest kept, with exit status 2.

Examples:
  sumsmith bank import stock.bank old.jsonl more.csv
  sumsmith bank import stock.bank grids.txt --family kakuro
  sumsmith 24 generate --count 500 --json | sumsmith bank import stock.bank -";

struct Import {
    bank: Bank,
    waiting: Vec<Arrival>,
    /// What the puzzles of the present input are used for, if nothing else.
    least_use: Option<String>,
    read: u64,
    added: Added,
    rejected: u64,
    listed: Vec<Value>,
    outcome: Outcome,
}

pub fn command() -> Command {
    let inputs = Arg::new("inputs").value_name("INPUT").value_hint(ValueHint::FilePath);
    common::verb("import", "Solve, grade and add puzzles from files", "The bank, made if need be")
        .arg(inputs.required(true).num_args(1..).help("Files of puzzles, or - for standard input"))
        .arg(common::of_families(value("family", "FAMILY", "The family of lines that name none")))
        .arg(common::timeout_arg())
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let (threads, timeout) = (job::threads(matches)?, job::timeout(matches)?);
    let (path, family) = (common::path(matches), common::family(matches));
    let inputs = matches.get_many::<String>("inputs").expect("clap requires an input");
    // A mistyped name stops the run before it changes anything. A pipe can be opened only once.
    for input in inputs.clone().filter(|it| *it != "-") {
        let input_path = Path::new(input);
        if input_path.is_file() || input_path.is_dir() || !input_path.exists() {
            drop(open(input, family)?);
        }
    }
    let mut import = Import::new(Bank::create(Path::new(path))?);
    progress::during(|| {
        inputs.into_iter().try_for_each(|input| {
            let (name, mut stored) = (files::name(input), Ok(()));
            let family = family.or(crate::records::family_of_path(input));
            let (pieces, lock) = open(input, family)?;
            import.least_use = lock.map(|lock| note_lock(input, &lock));
            let work = |piece: Result<Piece>| {
                let piece = piece?;
                examine(&piece, family, timeout).map_err(|error| piece.blame(error))
            };
            threads.in_order(pieces, work, |arrival| {
                stored = import.take(name, arrival);
                stored.is_ok()
            });
            Ok::<_, Failure>(stored.and_then(|()| import.store(name))?)
        })
    })?;
    let Import { bank, added, rejected, listed, outcome, .. } = import;
    let more = json!({"rejected": rejected, "errors": listed});
    let words = format!(", rejected {}", grouped(rejected));
    common::report_added(matches, &bank, added, (more, &words))?;
    Ok(outcome)
}

/// An input's puzzles, and the input itself if it is a book's lock.
fn open<'a>(
    input: &'a str,
    family: Option<&'static dyn Family>,
) -> Result<(intake::Pieces<'a>, Option<Lock>), Failure> {
    // Looking at the start of a pipe would use it up.
    if !Path::new(input).is_file() || !lock::is_one(input) {
        return Ok((intake::open(input, family)?, None));
    }
    let (lock, text) = (Lock::open(input)?, files::text::glance(&files::read_bytes(input)?));
    let mut lines = (1..).zip(text.lines());
    let piece = |graded: &Graded| {
        let code = graded.puzzle.code();
        Ok(Piece::new(lines.find(|it| it.1.contains(&code)).map_or(1, |it| it.0), code))
    };
    let pieces: Vec<_> = lock.sections.iter().flat_map(|it| &it.puzzles).map(piece).collect();
    Ok((Box::new(pieces.into_iter()), Some(lock)))
}

/// Says what a lock holds beside the puzzles that it prints, and gives the name of their use.
fn note_lock(input: &str, lock: &Lock) -> String {
    if let unprinted @ 1.. = lock.fingerprints().count() - lock.printed().count() {
        let unprinted = counted(unprinted, "rejected or spare puzzle");
        output::remark(&format!("note: {input}: left out {unprinted}"));
    }
    Path::new(input).file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn examine(
    piece: &Piece,
    given: Option<&'static dyn Family>,
    timeout: Duration,
) -> Result<Arrival> {
    let family = piece.family().or(given).ok_or_else(|| {
        Error::bad_input(match piece.text.trim_start().starts_with('{') && !piece.is_json() {
            true => "the line is not a whole JSON object",
            false => "this is no code and names no family: give one with --family",
        })
    })?;
    let puzzle = piece.read(family, &Args::defaults(&family.puzzle_options()))?;
    // Only the code is stored, so it is the code that must be sound.
    let puzzle = family.decode(&puzzle.code())?;
    let (puzzle, difficulty) = pieces::proved(puzzle, job::budget_for(timeout))?;
    let Notes { seed, uses } = piece.notes();
    Ok(Arrival { row: Row::of(family, puzzle.as_ref(), difficulty), seed, uses })
}

impl Import {
    fn new(bank: Bank) -> Self {
        let (waiting, least_use, added, listed) = Default::default();
        let outcome = Outcome::Answered;
        Self { bank, waiting, least_use, read: 0, added, rejected: 0, listed, outcome }
    }

    fn take(&mut self, input: &str, arrival: Result<Arrival>) -> Result<()> {
        self.read += 1;
        match arrival {
            Ok(arrival) => self.waiting.push(arrival),
            Err(error) => self.reject(input, &error),
        }
        progress::set(self.read, 0);
        if self.waiting.len() < BATCH { Ok(()) } else { self.store(input) }
    }

    fn reject(&mut self, input: &str, error: &Error) {
        self.rejected += 1;
        self.outcome = self.outcome.max(Outcome::from(error));
        output::remark(&format!("error: {input}: {error}"));
        if self.listed.len() < MOST_LISTED {
            let line = error.position().map(|at| at.line);
            self.listed.push(json!({"input": input, "line": line, "message": error.message()}));
        }
    }

    fn store(&mut self, input: &str) -> Result<()> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let waiting = std::mem::take(&mut self.waiting);
        self.added += self.bank.import(input, &waiting, self.least_use.as_deref())?;
        Ok(())
    }
}
