//! The `sumsmith` command: arguments, files, threads and the clock. It knows no puzzle's rules.
//!
//! Internal to Sumsmith: it may change in any release.

mod arguments;
mod ask;
mod bank;
mod batch;
mod book;
mod check;
mod failure;
mod files;
mod flags;
mod generate;
mod graded;
mod grammar;
mod job;
mod language;
mod lesson;
mod lines;
mod lock;
mod manpages;
mod output;
mod paths;
mod picture;
mod pieces;
mod play;
mod progress;
mod records;
mod serve;
mod sheet;
mod threads;
mod worksheet;

use clap::ArgMatches;
use failure::Failure;
use job::Job;
pub use job::fresh_seed;
use std::ffi::OsString;
use sumsmith::registry::{self, Outcome, Role};

/// Runs a command line, and gives its exit status.
pub fn main(arguments: Vec<OsString>) -> u8 {
    let arguments = arguments::normalised(arguments);
    let as_json = arguments.iter().any(|argument| argument == "--json");
    let matches = grammar::command_for(&arguments).try_get_matches_from(&arguments);
    let matches = matches.unwrap_or_else(|error| {
        let first_word = arguments.get(1).and_then(|it| it.to_str());
        failure::exit_for_usage(error, first_word.unwrap_or_default(), as_json)
    });
    let outcome = run(&matches).unwrap_or_else(|failure| {
        let verb = matches
            .subcommand()
            .and_then(|(name, it)| registry::family(name).and(it.subcommand_name()));
        let is_question = verb.is_some_and(|it| it != "generate");
        failure.report(as_json, is_question);
        failure.outcome()
    });
    outcome as u8
}

fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    job::value(matches, "encoding").map(files::text::choose_encoding).transpose()?;
    let (name, matches) = matches.subcommand().expect("clap requires a subcommand");
    match name {
        "bank" => return bank::run(matches),
        "book" => return book::run(matches),
        "check" => return check::run(matches),
        "sheet" => return sheet::run(matches),
        "lesson" => return lesson::run(matches),
        "language" => return language::run(matches),
        "serve" => return serve::run(matches),
        "manpages" => return manpages::run(matches, grammar::whole_command()),
        _ => {}
    }
    let Some(family) = registry::family(name) else { return completions(matches) };
    let job = Job::new(family, matches)?;
    match job.verb.role() {
        Role::Generate => generate::run(&job),
        Role::Play => {
            // Standard input is for the moves.
            let is_given =
                job.verb.takes_puzzle() && (job.words().is_some() || job.value("code").is_some());
            let puzzle = is_given.then(|| ask::puzzle(&job)).transpose()?;
            play::run(job.verb.play(family, puzzle.as_deref(), &job.args, job.seed)?, &job)
        }
        _ => match job.value("input") {
            Some(input) => batch::run(&job, input),
            None => ask::run(&job),
        },
    }
}

fn completions(matches: &ArgMatches) -> Result<Outcome, Failure> {
    let shell: clap_complete::Shell = *matches.get_one("shell").expect("clap requires a shell");
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar::whole_command(), "sumsmith", &mut script);
    output::print(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Outcome::Answered)
}
