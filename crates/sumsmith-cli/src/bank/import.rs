//! `bank import`.

use super::{common, intake};
use crate::failure::Failure;
use crate::grammar::value;
use crate::pieces::Piece;
use crate::{files, job, output, progress};
use clap::builder::ValueHint;
use clap::{Arg, ArgMatches, Command};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;
use sumsmith::registry::{Args, Family, Outcome};
use sumsmith::{Error, Result};
use sumsmith_bank::{Bank, Row};
use sumsmith_core::words::{counted, grouped};

/// How many puzzles go into one transaction.
const BATCH: usize = 10_000;
/// The most bad lines in the JSON report. Standard error has them all.
const MOST_LISTED: usize = 1000;
const EXAMPLES: &str = "\
An input holds JSON Lines, codes, or a CSV with a `code` or `puzzle` column; with --family also links
or text. A `used_for` is kept. Bad lines are reported and the rest kept, with exit status 2.

Examples:
  sumsmith bank import stock.bank old.jsonl more.csv
  sumsmith bank import stock.bank grids.txt --family kakuro
  sumsmith 24 generate --count 500 --json | sumsmith bank import stock.bank -";

/// A sound puzzle, and what its line says it was used for.
type Arrival = (Row, Option<String>);

struct Import {
    bank: Bank,
    waiting: Vec<Row>,
    uses: BTreeMap<String, Vec<u128>>,
    sound: u64,
    added: u64,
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
    let (threads, timeout) = (common::threads(matches)?, common::timeout(matches)?);
    let (path, family) = (common::path(matches), common::family(matches));
    let inputs = matches.get_many::<String>("inputs").expect("clap requires an input");
    // A mistyped name stops the run before it changes anything. A pipe can be opened only once.
    for input in inputs.clone().filter(|it| *it != "-") {
        let input_path = Path::new(input);
        if input_path.is_file() || input_path.is_dir() || !input_path.exists() {
            drop(intake::open(input, family)?);
        }
    }
    let mut import = Import::new(Bank::create(Path::new(path))?);
    progress::during(|| {
        inputs.into_iter().try_for_each(|input| {
            let (name, mut stored) = (files::name(input), Ok(()));
            let work = |piece: Result<Piece>| {
                let piece = piece?;
                examine(&piece, family, timeout).map_err(|error| piece.blame(error))
            };
            threads.in_order(intake::open(input, family)?, work, |arrival| {
                stored = import.take(name, arrival);
                stored.is_ok()
            });
            stored.and_then(|()| import.store(name))
        })
    })?;
    let Import { bank, sound, added, rejected, listed, outcome, .. } = import;
    let (duplicates, puzzles) = (sound - added, common::total(&bank)?);
    let json = json!({
        "added": added, "duplicates": duplicates, "rejected": rejected, "puzzles": puzzles,
        "errors": listed,
    });
    let (added, duplicates) = (counted(added, "puzzle"), counted(duplicates, "duplicate"));
    let (rejected, puzzles) = (grouped(rejected), grouped(puzzles));
    let text = format!(
        "{path}: added {added}, dropped {duplicates}, rejected {rejected}, holds {puzzles}"
    );
    common::report(matches, &json, &text)?;
    Ok(outcome)
}

fn examine(
    piece: &Piece,
    given: Option<&'static dyn Family>,
    timeout: Duration,
) -> Result<Arrival> {
    let json = piece.json();
    let family = piece.family().or(given).ok_or_else(|| {
        Error::bad_input(match piece.text.trim_start().starts_with('{') && json.is_none() {
            true => "the line is not a whole JSON object",
            false => "this is no code and names no family: give one with --family",
        })
    })?;
    let puzzle = piece.read(family, &Args::defaults(&family.puzzle_options()))?;
    let (puzzle, difficulty) = crate::pieces::proved(family, puzzle, job::budget_for(timeout))?;
    let used_for = json.as_ref().and_then(|json| json["used_for"].as_str()).map(str::trim);
    let used_for = used_for.filter(|name| !name.is_empty()).map(str::to_owned);
    Ok((Row::of(family, puzzle.as_ref(), difficulty), used_for))
}

impl Import {
    fn new(bank: Bank) -> Self {
        let (waiting, uses, listed) = Default::default();
        let outcome = Outcome::Answered;
        Self { bank, waiting, uses, sound: 0, added: 0, rejected: 0, listed, outcome }
    }

    fn take(&mut self, input: &str, arrival: Result<Arrival>) -> Result<()> {
        match arrival {
            Ok((row, used_for)) => {
                if let Some(name) = used_for {
                    self.uses.entry(name).or_default().push(row.fingerprint);
                }
                self.sound += 1;
                self.waiting.push(row);
            }
            Err(error) => self.reject(input, &error),
        }
        progress::set(self.sound + self.rejected, 0);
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
        self.added += self.bank.import(input, &std::mem::take(&mut self.waiting))?;
        for (name, fingerprints) in std::mem::take(&mut self.uses) {
            if self.bank.record_use(&name, &fingerprints).is_ok() {
                continue;
            }
            // One that is already used for something else stays so, and must not free the others.
            for fingerprint in fingerprints {
                if let Err(error) = self.bank.record_use(&name, &[fingerprint]) {
                    self.outcome = self.outcome.max(Outcome::from(&error));
                    output::remark(&format!("error: {input}: {error}"));
                }
            }
        }
        Ok(())
    }
}
