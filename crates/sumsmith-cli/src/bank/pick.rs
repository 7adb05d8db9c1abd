//! `bank pick`.

use super::common;
use super::listing::{self, Listing};
use crate::failure::Failure;
use crate::grammar::value;
use crate::{job, output};
use clap::{Arg, ArgMatches, Command};
use std::collections::HashSet;
use sumsmith::Error;
use sumsmith::registry::Outcome;
use sumsmith_core::words::quoted;

const MAX_COUNT: u64 = 1_000_000;
const EXAMPLES: &str = "\
Without --for nothing is recorded. If the bank has too few, none is taken.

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
            value("seed", "S", "A number that fixes the random choices"),
            value("for", "NAME", "Record them as used for this, never to be picked again"),
        ])
        .args(listing::args())
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let count = job::number(matches, "count", 1, MAX_COUNT)?.unwrap_or(1);
    let given_seed = job::number(matches, "seed", 0, u64::MAX)?;
    let name = job::value(matches, "for").map(str::trim);
    if name == Some("") {
        return Err(Error::bad_input("`for` needs a name, such as \"Volume 1\"").into());
    }
    let bank = common::open(matches)?;
    let filter = common::filter(matches, &bank)?;
    // Opened first, so that a path that cannot be written uses up nothing.
    let listing = Listing::new(matches)?;
    let seed = given_seed.unwrap_or_else(job::fresh_seed);
    let picked = bank.pick(&filter, count as usize, seed, &HashSet::new(), name)?;
    if given_seed.is_none() {
        output::remark(&format!("seed {seed}"));
    }
    let written = listing.write(picked.chunks(common::PAGE).map(|page| Ok(page.to_vec())), count);
    if let Some(name) = name.filter(|_| written.is_err()).map(quoted) {
        output::remark(&format!("note: they are used for {name}: `bank export --for` lists them"));
    }
    written?;
    Ok(Outcome::Answered)
}
