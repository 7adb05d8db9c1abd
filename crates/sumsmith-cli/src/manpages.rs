//! `manpages`: the help as pages for `man`.

use crate::failure::Failure;
use crate::{files, job, output};
use clap::{Arg, ArgMatches, Command, ValueHint};
use std::fs;
use sumsmith::registry::Outcome;

pub fn command() -> Command {
    let folder = Arg::new("folder").value_name("FOLDER").value_hint(ValueHint::DirPath);
    Command::new("manpages")
        .about("Write a manual page for each family and verb")
        .arg(folder.required(true).help("Where to write them; it is created if need be"))
        .after_help("Examples:\n  sumsmith manpages ~/.local/share/man/man1")
}

pub fn run(matches: &ArgMatches, whole: Command) -> Result<Outcome, Failure> {
    let folder = job::value(matches, "folder").expect("clap requires a folder");
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(whole, folder))
        .map_err(|cause| files::cannot("write to", folder, &cause))?;
    output::remark(&format!("wrote the manual pages to {folder}"));
    Ok(Outcome::Answered)
}
