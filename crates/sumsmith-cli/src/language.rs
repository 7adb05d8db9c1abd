//! `language`: a built-in language's file, to start a wording from.

use crate::failure::Failure;
use crate::{job, output};
use clap::{Arg, ArgMatches, Command};
use sumsmith::registry::Outcome;
use sumsmith_print::Language;

pub fn command() -> Command {
    Command::new("language")
        .about("List every line that sheets and books print in a language, to change or translate")
        .arg(Arg::new("code").value_name("CODE").required(true).help("en, es, fr, de or pt"))
        .after_help("Examples:\n  sumsmith language en > italian.ftl")
}

pub fn run(matches: &ArgMatches) -> Result<Outcome, Failure> {
    output::print(
        Language::file(job::value(matches, "code").expect("clap requires a code"))?.trim_end(),
    )?;
    Ok(Outcome::Answered)
}
