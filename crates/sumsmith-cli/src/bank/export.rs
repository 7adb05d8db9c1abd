//! `bank export`.

use super::common;
use super::faults::LeftOut;
use super::listing::{self, Listing};
use crate::failure::Failure;
use crate::flags::{switch, value};
use crate::job;
use clap::{ArgMatches, Command};
use sumsmith::registry::Outcome;
use sumsmith_bank::{Filter, Stored};

const EXAMPLES: &str = "\
A JSON line is that of `generate --json`, with `size`, `score`, `rules` and any `used_for`.
A faulty puzzle is named and the rest are written, with exit status 2.

Examples:
  sumsmith bank export stock.bank > all.jsonl
  sumsmith bank export stock.bank --family kakuro --grade hard --unused -o hard.csv
  sumsmith bank export stock.bank --for \"Volume 1\" --format text";

pub fn command() -> Command {
    common::verb("export", "Write the puzzles as JSON Lines, CSV or text", "The bank")
        .args(common::filter_args())
        .arg(switch("unused", "Only those that have not been picked for anything"))
        .arg(value("for", "NAME", "Only those that were picked for this").conflicts_with("unused"))
        .args(listing::args())
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let (listing, bank) = (Listing::new(matches)?, common::open(matches)?);
    let filter = common::filter(matches, &bank)?;
    let name = job::value(matches, "for").map(str::trim);
    let minds_use = name.is_some() || matches.get_flag("unused");
    let total = if minds_use || filter != Filter::default() { 0 } else { common::total(&bank)? };
    let is_wanted = |stored: &Stored| match name {
        Some(name) => stored.uses.iter().any(|it| it == name),
        None => !minds_use || stored.uses.is_empty(),
    };
    let pages = common::pages(bank, filter);
    let pages = pages.map(|page| Ok(page?.into_iter().filter(is_wanted).collect()));
    let left_out = LeftOut::of(common::path(matches));
    listing.write(pages, total, &left_out)?;
    Ok(left_out.report())
}
