//! `bank remove`.

use super::{common, faults};
use crate::failure::Failure;
use crate::flags::switch;
use crate::{job, output, progress};
use clap::{Arg, ArgGroup, ArgMatches, Command};
use serde_json::json;
use std::path::Path;
use sumsmith::registry::Outcome;
use sumsmith::{Error, ErrorKind, Result};
use sumsmith_bank::{Bank, Filter, Stored};
use sumsmith_core::words::{counted, grouped, quoted};

const EXAMPLES: &str = "\
Each puzzle that goes is named with its code and uses. A later fill or merge may bring it back.

Examples:
  sumsmith bank remove stock.bank --faulty
  sumsmith bank remove stock.bank 17 krypto-1-ZIQuOUAWK";

pub fn command() -> Command {
    let puzzles = Arg::new("puzzles").value_name("PUZZLE").num_args(1..);
    common::verb("remove", "Take puzzles out", "The bank")
        .override_usage("sumsmith bank remove [OPTIONS] <FILE> <PUZZLE...|--faulty>")
        .arg(puzzles.help("Their codes, or the numbers that messages give them"))
        .arg(switch("faulty", "Those that cannot be read, or lack the one solution that they need"))
        .group(ArgGroup::new("which").args(["puzzles", "faulty"]).required(true).multiple(true))
        .arg(common::timeout_arg())
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let (path, chosen) = (common::path(matches), progress::during(|| chosen(matches))?);
    let bank = Bank::edit(Path::new(path))?;
    bank.remove(&chosen)?;
    chosen.iter().for_each(|stored| output::remark(&format!("removed {}", faults::named(stored))));
    let (codes, puzzles) =
        (Vec::from_iter(chosen.iter().map(|it| &it.row.code)), common::total(&bank)?);
    let json = json!({"removed": codes.len(), "puzzles": puzzles, "codes": codes});
    let (removed, puzzles) = (counted(codes.len(), "puzzle"), grouped(puzzles));
    common::report(matches, &json, &format!("{path}: removed {removed}, holds {puzzles}"))?;
    Ok(Outcome::Answered)
}

/// Fails unless every puzzle that was named is there.
fn chosen(matches: &ArgMatches) -> Result<Vec<Stored>> {
    let (threads, timeout) = (job::threads(matches)?, job::timeout(matches)?);
    let names: Vec<&String> = matches.get_many("puzzles").into_iter().flatten().collect();
    let is_called = |it: &Stored, name: &str| it.row.code == name || name.parse() == Ok(it.id);
    // One that is merely slow is not faulty.
    let is_faulty = |stored: &Stored| {
        let restored = stored.restore(job::budget_for(timeout));
        restored.is_err_and(|error| error.kind() != ErrorKind::OutOfBudget)
    };
    let is_chosen = |stored: &Stored| {
        names.iter().any(|name| is_called(stored, name))
            || (matches.get_flag("faulty") && is_faulty(stored))
    };
    let work = |page: Result<Vec<Stored>>| Ok(page?.into_iter().filter(is_chosen).collect());
    let (mut chosen, mut read) = (Vec::new(), Ok(()));
    let pages = common::pages(common::open(matches)?, Filter::default());
    threads.in_order(pages, work, |page: Result<Vec<_>>| {
        read = page.map(|page| chosen.extend(page));
        read.is_ok()
    });
    read?;
    match names.iter().find(|name| !chosen.iter().any(|stored| is_called(stored, name))) {
        Some(name) => Err(Error::bad_input(format!(
            "{} has no puzzle {}, so nothing was removed",
            common::path(matches),
            quoted(name)
        ))),
        None => Ok(chosen),
    }
}
