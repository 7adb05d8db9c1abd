//! `bank`: a stock of puzzles in one file.

mod fill;

use crate::failure::Failure;
use clap::{ArgMatches, Command};
use sumsmith::registry::Outcome;

type Run = fn(&ArgMatches) -> Result<Outcome, Failure>;

const VERBS: &[(&str, fn() -> Command, Run)] = &[("fill", fill::command, fill::run)];

pub fn command() -> Command {
    Command::new("bank")
        .about("Keep a stock of distinct, graded puzzles in one file")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(VERBS.iter().map(|(_, command, _)| command()))
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let (name, matches) = matches.subcommand().expect("clap requires a verb");
    let (.., run) = VERBS.iter().find(|(known, ..)| *known == name).expect("clap knows only these");
    run(matches)
}
