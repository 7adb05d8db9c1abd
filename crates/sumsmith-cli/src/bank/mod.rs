//! `bank`: a stock of puzzles in one file.

mod common;
mod export;
mod faults;
mod fill;
mod import;
mod intake;
mod listing;
mod merge;
mod pick;
mod prints;
mod regrade;
mod remove;
mod stats;
mod verify;

pub use common::{edit, fitted, scores};
pub use pick::sound_pick;
pub use prints::{fingerprints, fingerprints_in};

use crate::failure::Failure;
use clap::{ArgMatches, Command};
use sumsmith::registry::Outcome;

type Grammar = fn() -> Command;
type Run = fn(&ArgMatches) -> Result<Outcome, Failure>;

const VERBS: &[(&str, Grammar, Run)] = &[
    ("fill", fill::command, fill::run),
    ("stats", stats::command, stats::run),
    ("export", export::command, export::run),
    ("import", import::command, import::run),
    ("verify", verify::command, verify::run),
    ("pick", pick::command, pick::run),
    ("merge", merge::command, merge::run),
    ("regrade", regrade::command, regrade::run),
    ("remove", remove::command, remove::run),
];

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
    common::prepare();
    run(matches)
}
