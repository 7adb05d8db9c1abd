//! `bank fill`.

use crate::failure::Failure;
use crate::flags::{self, option, switch, value};
use crate::{job, output, progress};
use clap::{Arg, ArgMatches, Command};
use serde_json::json;
use std::path::Path;
use sumsmith::registry::{self, Family, Kind, Opt, Outcome};
use sumsmith::{Error, Result};
use sumsmith_bank::{Bank, Fill, Filled};
use sumsmith_core::words::{counted, grouped, quoted};

const MAX_COUNT: u64 = 100_000_000;
const MAX_SHARDS: u32 = 100_000;
const EXAMPLES: &str = "\
Run again, it goes on where it stopped.

Examples:
  sumsmith bank fill stock.bank kakuro --size 8x8 --grade hard --count 100000
  sumsmith bank fill part3.bank kakuro --count 1000000 --seed 7 --shard 3/16";

/// The options of a family's `generate`, which include those that a bank has no use for.
fn options_of(family: &dyn Family) -> Option<Vec<Opt>> {
    family.verb("generate").map(|verb| verb.options)
}

pub fn command() -> Command {
    let own = [
        value("count", "N", "How many such puzzles the bank is to hold [default: 1]").short('n'),
        value("seed", "S", "Fixes the puzzles (without it, the bank's last such job goes on)"),
        value("shard", "I/N", "Do only part I of N, from 1").requires("seed"),
        value("max-seconds", "SECONDS", "The most time for this run"),
        value("max-attempts", "N", "The most seeds to try in this run"),
        super::common::timeout_arg(),
        flags::threads(),
        switch("json", "Report as one JSON object"),
    ];
    let family = |&family: &&dyn Family| {
        let options = options_of(family)?;
        let options = options.iter().map(|it| {
            let is_text = matches!(it.kind, Kind::Text | Kind::FileOrText);
            option(it).allow_hyphen_values(is_text).hide(["format", "all"].contains(&it.name))
        });
        Some(Command::new(family.name()).about(family.about()).args(options).args(own.clone()))
    };
    Command::new("fill")
        .about("Generate until the bank holds enough")
        .arg(Arg::new("file").value_name("FILE").required(true).help("The bank, made if need be"))
        .subcommand_required(true)
        .subcommand_value_name("FAMILY")
        .subcommand_help_heading("Families")
        .subcommands(registry::families().iter().filter_map(family))
        .after_help(EXAMPLES)
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let path = job::value(matches, "file").expect("clap requires a file");
    let (name, matches) = matches.subcommand().expect("clap requires a family");
    let family = registry::family(name).expect("clap knows only the families");
    let args = job::args_of(&options_of(family).unwrap_or_default(), matches)?;
    let count = job::number(matches, "count", 1, MAX_COUNT)?.unwrap_or(1);
    let seed = job::seed(matches)?;
    let seconds = |name| job::value(matches, name).map(job::seconds).transpose();
    let mut fill = Fill::new(family, args, count, seed.unwrap_or_else(job::fresh_seed));
    fill.resumes = seed.is_none();
    fill.shard = job::value(matches, "shard").map_or(Ok(fill.shard), shard)?;
    fill.most_time = seconds("max-seconds")?.unwrap_or(fill.most_time);
    fill.most_attempts =
        job::number(matches, "max-attempts", 1, fill.most_attempts)?.unwrap_or(fill.most_attempts);
    let timeout = job::timeout(matches)?;
    let threads = job::threads(matches)?;
    // Bad options leave no new file behind.
    family.generator(&fill.args)?;

    let bank = Bank::create(Path::new(path))?;
    let filled = progress::during(|| {
        bank.fill(&fill, &threads, &|| job::budget_for(timeout), &progress::set)
    })?;
    let Filled { added, held, wanted, seed, storing, shortfall, .. } = filled;
    output::print(&match matches.get_flag("json") {
        true => {
            json!({"added": added, "puzzles": held, "wanted": wanted, "seed": seed.to_string(), "storing": storing.as_secs_f64()})
                .to_string()
        }
        false => format!(
            "{path}: added {}, and holds {} of the {} asked for (seed {seed})",
            counted(added, "puzzle"),
            grouped(held),
            grouped(wanted)
        ),
    })?;
    let Some(error) = shortfall else { return Ok(Outcome::Answered) };
    output::remark(&format!("error: {error} (stopped at {})", counted(held, "puzzle")));
    Ok(Outcome::from(&error))
}

fn shard(text: &str) -> Result<[u32; 2]> {
    let parts =
        text.split_once('/').and_then(|(i, n)| i.trim().parse().ok().zip(n.trim().parse().ok()));
    let parts =
        parts.filter(|&(shard, shards)| (1..=shards).contains(&shard) && shards <= MAX_SHARDS);
    parts.map(Into::into).ok_or_else(|| {
        let most = grouped(MAX_SHARDS);
        Error::bad_input(format!(
            "{} is no shard: write I/N, with I from 1 to N and N at most {most}",
            quoted(text)
        ))
    })
}
