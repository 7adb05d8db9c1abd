//! `bank pick`.

use super::common;
use super::faults::LeftOut;
use super::listing::{self, Listing};
use crate::failure::Failure;
use crate::flags::{self, value};
use crate::threads::Threads;
use crate::{job, output};
use clap::{Arg, ArgMatches, Command};
use std::collections::HashSet;
use std::path::Path;
use sumsmith::registry::Outcome;
use sumsmith::{Error, Result};
use sumsmith_bank::{Bank, Lot, Pick, Stored};
use sumsmith_core::words::quoted;

const MAX_COUNT: u64 = 1_000_000;
const EXAMPLES: &str = "\
Without --for nothing is recorded. If the bank has too few, none is taken. Without --rules, a
family's usual rules are meant. A pick that was cut short gives the same puzzles when run again.

Examples:
  sumsmith bank pick stock.bank kakuro --size 8x8 --grade hard --count 100 --for \"Volume 1\"
  sumsmith bank pick stock.bank --score 20-40 --count 7 --seed 1 -o week.csv";

pub fn command() -> Command {
    let family = Arg::new("of").value_name("FAMILY").help("The same as --family");
    common::verb("pick", "Draw unused puzzles, and record what they are for", "The bank")
        .arg(common::of_families(family).conflicts_with("family").hide_possible_values(true))
        .args(common::filter_args())
        .args([
            value("count", "N", "How many puzzles [default: 1]").short('n'),
            flags::seed(),
            value("for", "NAME", "Record them as used for this, never to be picked again"),
        ])
        .args(listing::args())
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let count = job::number(matches, "count", 1, MAX_COUNT)?.unwrap_or(1);
    let given_seed = job::seed(matches)?;
    let name = job::value(matches, "for").map(str::trim);
    if name == Some("") {
        return Err(Error::bad_input("`for` needs a name, such as \"Volume 1\"").into());
    }
    let (threads, timeout) = (job::threads(matches)?, job::timeout(matches)?);
    let path = common::path(matches);
    // Opened first, so that a path that cannot be written uses up nothing.
    let listing = Listing::new(matches)?;
    let bank = if name.is_some() { Bank::edit } else { Bank::open }(Path::new(path))?;
    let filter = &common::filter(matches, &bank)?;
    let (seed, without) = (given_seed.unwrap_or_else(job::fresh_seed), &HashSet::new());
    let pick = Pick { filter, count: count as usize, seed, without };
    let (passed_over, left_out) = (LeftOut::of(path), LeftOut::of(path));
    let deliver = |Lot { puzzles, is_resumed }| {
        passed_over.report();
        if is_resumed {
            output::remark(
                "note: this pick was cut short before: here are the puzzles that it took",
            );
        } else if given_seed.is_none() {
            output::remark(&format!("seed {seed}"));
        }
        let pages = puzzles.chunks(common::PAGE).map(|page| Ok(page.to_vec()));
        listing.write(pages, count, &left_out).inspect_err(|_| {
            if let Some(name) = name.map(quoted) {
                output::remark(&format!("note: they are kept for {name}: run the same pick again"));
            }
        })
    };
    passed_over.examining(&threads, timeout, |examiner| match name {
        Some(name) => bank.use_up(&pick, name, given_seed.is_some(), examiner, deliver),
        None => deliver(Lot { puzzles: bank.pick(&pick, examiner)?, is_resumed: false }),
    })?;
    Ok(left_out.report())
}

/// Unused puzzles for a book. Each faulty one that is passed over is named.
pub fn sound_pick(bank: &Bank, path: &Path, pick: &Pick<'_>) -> Result<Vec<Stored>> {
    let (path, timeout) = (path.display().to_string(), job::TIMEOUT);
    LeftOut::of(&path).examining(&Threads::new(Some(1)), timeout, |it| bank.pick(pick, it))
}
