//! `bank regrade`.

use super::common;
use super::faults::LeftOut;
use crate::failure::Failure;
use crate::progress;
use clap::{ArgMatches, Command};
use serde_json::json;
use std::path::Path;
use sumsmith::registry::Outcome;
use sumsmith_bank::{Bank, Regraded};
use sumsmith_core::words::{counted, grouped};

const EXAMPLES: &str = "\
Uses are kept. It may be stopped and run again.

Examples:
  sumsmith bank regrade stock.bank";

pub fn command() -> Command {
    common::verb("regrade", "Bring grades and scores up to today's scale", "The bank")
        .arg(common::timeout_arg())
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let (threads, timeout) = (crate::job::threads(matches)?, crate::job::timeout(matches)?);
    let path = common::path(matches);
    let (bank, left_out) = (Bank::edit(Path::new(path))?, LeftOut::of(path));
    let total = common::total(&bank)?;
    let Regraded { puzzles, outdated, changed } = progress::during(|| {
        let show = |done| progress::set(done, total);
        left_out.examining(&threads, timeout, |examiner| bank.regrade(examiner, &show))
    })?;
    let json = json!({
        "puzzles": puzzles, "outdated": outdated, "changed": changed, "left_out": left_out.count(),
    });
    let (puzzles, outdated) = (counted(puzzles, "puzzle"), grouped(outdated));
    let changed = grouped(changed);
    let text =
        format!("{path}: {puzzles} graded, {outdated} from an older scale, {changed} changed");
    common::report(matches, &json, &text)?;
    Ok(left_out.report())
}
