//! `bank merge`.

use super::common;
use super::faults::LeftOut;
use crate::failure::Failure;
use crate::progress;
use clap::builder::ValueHint;
use clap::{Arg, ArgMatches, Command};
use serde_json::json;
use std::path::Path;
use sumsmith::registry::Outcome;
use sumsmith::{Error, Result};
use sumsmith_bank::{Added, Bank};
use sumsmith_core::words::grouped;

const EXAMPLES: &str = "\
Duplicates are dropped and uses are kept, so merging again changes nothing.
A faulty puzzle is named and the rest are added, with exit status 2.

Examples:
  sumsmith bank merge stock.bank part*.bank";

pub fn command() -> Command {
    let from = Arg::new("from").value_name("FROM").value_hint(ValueHint::FilePath);
    common::verb("merge", "Add the puzzles of other banks", "The bank to add to, made if need be")
        .mut_arg("file", |arg| arg.value_name("INTO"))
        .arg(from.required(true).num_args(1..).help("The banks to take from, which are kept"))
        .arg(common::timeout_arg())
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let (threads, timeout) = (crate::job::threads(matches)?, crate::job::timeout(matches)?);
    let path = common::path(matches);
    let sources = matches.get_many::<String>("from").expect("clap requires a source");
    let sources: Vec<_> = sources.filter(|source| !common::is_same_file(source, path)).collect();
    let (mut added, mut left_out, mut outcome) = (Added::default(), 0, Outcome::Answered);
    let bank = progress::during(|| -> Result<_> {
        // One at a time, since there may be more shards than a process may have open files.
        for source in &sources {
            if let Some(damage) = Bank::open(Path::new(source))?.damage()?.first() {
                return Err(Error::bad_input(format!("{source} is damaged: {damage}")));
            }
        }
        let bank = Bank::create(Path::new(path))?;
        for (done, source) in (1..).zip(&sources) {
            let (faulty, source) = (LeftOut::of(source), Bank::open(Path::new(source))?);
            added += faulty.examining(&threads, timeout, |it| bank.merge(&source, it))?;
            (left_out, outcome) = (left_out + faulty.count(), outcome.max(faulty.report()));
            progress::set(done, sources.len() as u64);
        }
        Ok(bank)
    })?;
    let words = if left_out > 0 { format!(", left out {}", grouped(left_out)) } else { "".into() };
    common::report_added(matches, &bank, added, (json!({"left_out": left_out}), &words))?;
    Ok(outcome)
}
