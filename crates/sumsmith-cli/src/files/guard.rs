//! The files that no output may replace.

use super::text;
use crate::paths::{extension, head, name};
use same_file::Handle;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use sumsmith::{Error, Result};

const DATABASE: &[u8] = b"SQLite format 3\0";
/// SQLite keeps commits that are not yet in a bank under its name with one of these.
const JOURNALS: [&str; 3] = ["-wal", "-shm", "-journal"];

/// The real paths of the files that this run has read. Standard input is `-`.
fn inputs() -> MutexGuard<'static, Vec<PathBuf>> {
    static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn note_input(path: &str) {
    inputs().extend(if path == "-" { Some(path.into()) } else { fs::canonicalize(path).ok() });
}

/// Fails if the file is one that this run has read.
pub(super) fn refuse_input(path: &str) -> Result<()> {
    let Some(target) = fs::canonicalize(path).ok().filter(|it| it.is_file()) else { return Ok(()) };
    let is_target = |input: &PathBuf| match input == Path::new("-") {
        true => Handle::stdin().is_ok_and(|it| Handle::from_path(&target).is_ok_and(|to| it == to)),
        false => *input == target,
    };
    if inputs().iter().any(is_target) { Err(refusal(path, "an input of this run")) } else { Ok(()) }
}

/// Fails if the file holds work that cannot be made again, whatever it is called.
pub(super) fn refuse_stored(path: &str) -> Result<()> {
    let Some(target) = fs::canonicalize(path).ok().filter(|it| it.is_file()) else { return Ok(()) };
    let name = target.to_string_lossy();
    let is_journal = |end| name.strip_suffix(end).is_some_and(|bank| Path::new(bank).is_file());
    let what = match extension(&name).as_str() {
        _ if is_bank(path) => "a bank",
        _ if JOURNALS.into_iter().any(is_journal) => "a bank's journal",
        "bank" => "a bank",
        "lock" => "a book's lock",
        "toml" => "a book file",
        _ if has_sections(path) => "a book file or a lock",
        _ => return Ok(()),
    };
    Err(refusal(path, what))
}

/// Whether a file is a database. Closing it would cancel SQLite's locks, so no bank may be open.
pub fn is_bank(path: &str) -> bool {
    head(path).starts_with(DATABASE)
}

/// Whether a file has the heading that book files and locks have.
pub fn has_sections(path: &str) -> bool {
    let is_heading = |line: &str| line.replace(' ', "").to_lowercase().starts_with("[[section]]");
    text::glance(&head(path)).split(['\n', '\r']).any(is_heading)
}

fn refusal(path: &str, what: &str) -> Error {
    Error::bad_input(format!(
        "{} is {what}, and is left as it is: write to another file",
        name(path)
    ))
}
