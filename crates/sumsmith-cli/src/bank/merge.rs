//! `bank merge`.

use super::common;
use crate::failure::Failure;
use crate::progress;
use clap::builder::ValueHint;
use clap::{Arg, ArgMatches, Command};
use serde_json::json;
use std::path::Path;
use sumsmith::registry::Outcome;
use sumsmith::{Error, Result};
use sumsmith_bank::Bank;
use sumsmith_core::words::{counted, grouped};

const EXAMPLES: &str = "\
Duplicates are dropped and uses are kept, so merging again changes nothing.

Examples:
  sumsmith bank merge stock.bank part*.bank";

pub fn command() -> Command {
    let from = Arg::new("from").value_name("FROM").value_hint(ValueHint::FilePath);
    common::verb("merge", "Add the puzzles of other banks", "The bank to add to, made if need be")
        .mut_arg("file", |arg| arg.value_name("INTO"))
        .arg(from.required(true).num_args(1..).help("The banks to take from, which are kept"))
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    common::threads(matches)?;
    let path = common::path(matches);
    let sources = matches.get_many::<String>("from").expect("clap requires a source");
    let sources: Vec<_> = sources.filter(|source| !common::is_same_file(source, path)).collect();
    let (read, added, puzzles) = progress::during(|| merge(path, &sources))?;
    let duplicates = read.saturating_sub(added);
    let json = json!({"added": added, "duplicates": duplicates, "puzzles": puzzles});
    let (added, duplicates) = (counted(added, "puzzle"), counted(duplicates, "duplicate"));
    let text = format!("{path}: added {added}, dropped {duplicates}, holds {}", grouped(puzzles));
    common::report(matches, &json, &text)?;
    Ok(Outcome::Answered)
}

/// How many puzzles were read, how many were new, and how many the bank then holds.
fn merge(path: &str, sources: &[&String]) -> Result<(u64, u64, u64)> {
    // One at a time, since there may be more shards than a process may have open files.
    for source in sources {
        if let Some(fault) = Bank::open(Path::new(source))?.faults()?.first() {
            return Err(Error::bad_input(format!("{source} is damaged: {fault}")));
        }
    }
    let (bank, mut read, mut added) = (Bank::create(Path::new(path))?, 0, 0);
    for (done, source) in (1..).zip(sources) {
        let source = Bank::open(Path::new(source))?;
        added += bank.merge(&source)?;
        read += common::total(&source)?;
        progress::set(done, sources.len() as u64);
    }
    Ok((read, added, common::total(&bank)?))
}
