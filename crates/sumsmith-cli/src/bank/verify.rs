//! `bank verify`.

use super::common;
use crate::failure::Failure;
use crate::{job, output, progress};
use clap::{ArgMatches, Command};
use serde_json::{Value, json};
use sumsmith::registry::Outcome;
use sumsmith::{ErrorKind, Result};
use sumsmith_bank::{Filter, Stored};
use sumsmith_core::words::{counted, grouped};

/// The most faults in the JSON report. Standard error has them all.
const MOST_LISTED: usize = 1000;
const EXAMPLES: &str = "\
Exit status: 0 all is well, 1 a fault, 2 no bank, 3 a puzzle ran out of time.

Examples:
  sumsmith bank verify stock.bank";

#[derive(Default)]
struct Findings {
    puzzles: u64,
    faults: u64,
    undecided: u64,
    outdated: u64,
    listed: Vec<Value>,
}

impl Findings {
    fn fault(&mut self, puzzle: Option<&Stored>, message: &str) {
        self.faults += 1;
        let place = puzzle.map(|it| format!("puzzle {} ({}): ", it.id, it.row.code));
        output::remark(&format!("fault: {}{message}", place.unwrap_or_default()));
        if self.listed.len() < MOST_LISTED {
            let (id, code) = puzzle.map(|it| (it.id, &it.row.code)).unzip();
            self.listed.push(json!({"id": id, "code": code, "message": message}));
        }
    }

    fn add(&mut self, puzzle: &Stored, verdict: Result<()>) {
        self.puzzles += 1;
        self.outdated += u64::from(puzzle.row.is_outdated());
        match verdict {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::OutOfBudget => self.undecided += 1,
            Err(error) => self.fault(Some(puzzle), error.message()),
        }
    }
}

pub fn command() -> Command {
    common::verb("verify", "Check the file, and solve and grade every puzzle again", "The bank")
        .arg(common::timeout_arg())
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let (threads, timeout) = (job::threads(matches)?, job::timeout(matches)?);
    let (bank, mut found) = (common::open(matches)?, Findings::default());
    let work = |page: Result<Vec<Stored>>| -> Result<Vec<_>> {
        Ok(page?.into_iter().map(|it| (it.verify(job::budget_for(timeout)), it)).collect())
    };
    progress::during(|| {
        let faults = bank.faults().unwrap_or_else(|error| vec![error.to_string()]);
        faults.iter().for_each(|fault| found.fault(None, fault));
        let total = common::total(&bank).unwrap_or(0);
        threads.in_order(common::pages(bank, Filter::default()), work, |page| {
            match page {
                Ok(page) => page.into_iter().for_each(|(verdict, it)| found.add(&it, verdict)),
                Err(error) => found.fault(None, &format!("the rest cannot be read: {error}")),
            }
            progress::set(found.puzzles, total);
            true
        });
    });
    let Findings { puzzles, faults, undecided, outdated, listed } = found;
    let outcome = match (faults, undecided) {
        (0, 0) => Outcome::Answered,
        (0, _) => Outcome::Unknown,
        _ => Outcome::No,
    };
    let json = json!({
        "ok": outcome == Outcome::Answered, "puzzles": puzzles, "faults": faults,
        "undecided": undecided, "outdated": outdated, "errors": listed,
    });
    let (path, puzzles) = (common::path(matches), counted(puzzles, "puzzle"));
    let mut text = format!("{path}: {puzzles} checked, {}", counted(faults, "fault"));
    if undecided > 0 {
        text += &format!(", {} out of time (--timeout allows more)", grouped(undecided));
    }
    if outdated > 0 {
        text += &format!(", {} graded by an older scale (see `bank regrade`)", grouped(outdated));
    }
    common::report(matches, &json, &text)?;
    Ok(outcome)
}
