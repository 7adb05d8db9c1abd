//! SQLite's errors in words that say what to do.

use crate::locks;
use rusqlite::{ErrorCode, ffi};
use std::path::Path;
use sumsmith::Error;

const NO_LOCKS: &str = "its file system refuses locks: work on a copy on a local disk";
const LOCK_FAILURES: [i32; 6] = [
    ffi::SQLITE_PERM,
    ffi::SQLITE_IOERR_LOCK,
    ffi::SQLITE_IOERR_RDLOCK,
    ffi::SQLITE_IOERR_UNLOCK,
    ffi::SQLITE_IOERR_CHECKRESERVEDLOCK,
    ffi::SQLITE_IOERR_SHMLOCK,
];
const WRITE_FAILURES: [i32; 4] = [
    ffi::SQLITE_FULL,
    ffi::SQLITE_IOERR_WRITE,
    ffi::SQLITE_IOERR_FSYNC,
    ffi::SQLITE_IOERR_TRUNCATE,
];
pub(crate) const READ_ONLY: &str =
    "changing a bank needs permission to write both it and its folder";

pub(crate) fn failure(path: &Path, error: &rusqlite::Error) -> Error {
    let detail = error.sqlite_extended_error_code().unwrap_or(0);
    let cause = match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase) => return no_bank(path),
        _ if LOCK_FAILURES.contains(&detail) => NO_LOCKS.into(),
        _ if WRITE_FAILURES.contains(&detail) => {
            format!("{error} (what was stored is safe: make room on the disk, and run this again)")
        }
        _ if detail == ffi::SQLITE_READONLY_ROLLBACK => {
            "a change was cut short: someone who may write the bank must open it once".into()
        }
        Some(ErrorCode::DatabaseBusy) if locks::are_refused(path) => NO_LOCKS.into(),
        Some(ErrorCode::DatabaseBusy) => {
            "it stayed locked: another program holds it, or its file system refuses locks".into()
        }
        Some(ErrorCode::ReadOnly) => READ_ONLY.into(),
        Some(ErrorCode::CannotOpen) => {
            format!("it cannot be opened: check its path and permissions ({READ_ONLY})")
        }
        _ => error.to_string(),
    };
    Error::bad_input(format!("{}: {cause}", path.display()))
}

pub(crate) fn no_bank(path: &Path) -> Error {
    Error::bad_input(format!("{} is not a bank of puzzles", path.display()))
}

pub(crate) fn sqlite_error(code: i32) -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(ffi::Error::new(code), None)
}
