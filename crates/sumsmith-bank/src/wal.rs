//! Banks of format 1, which have a write-ahead log: a `-wal` file with a `-shm` index beside them.
//! Opened in the usual way, one gets both files, and a reader who may not write leaves them there.

use crate::failure::sqlite_error;
use crate::file::{connect, connect_with};
use crate::halt::Hold;
use crate::locks;
use crate::migrate::{FIRST, Stamp, private_copy};
use rusqlite::{Connection, ErrorCode, OpenFlags, ffi};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

/// About a second.
const PAUSES_FOR_INDEX: i32 = 200;

/// What shows whether a bank has changed.
#[derive(PartialEq)]
struct Files {
    modified: Option<SystemTime>,
    has_journal: bool,
    has_log: bool,
    has_index: bool,
}

impl Files {
    fn of(path: &Path) -> Self {
        let [has_journal, has_log, has_index] =
            ["-journal", "-wal", "-shm"].map(|end| beside(path, end).exists());
        let modified = fs::metadata(path).and_then(|file| file.modified()).ok();
        Self { modified, has_journal, has_log, has_index }
    }
}

fn beside(path: &Path, end: &str) -> PathBuf {
    let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(end);
    name.into()
}

/// A private copy of such a bank with all that its log holds. No file of it is made or changed.
pub(crate) fn copy_if_logged(
    path: &Path,
    seen: Option<Stamp>,
) -> rusqlite::Result<Option<Connection>> {
    if seen != Some(FIRST) {
        return Ok(None);
    }
    let mut pauses = 0;
    loop {
        let before = Files::of(path);
        // It is being migrated, or that was cut short.
        if before.has_journal {
            return Ok(None);
        }
        let copy = copy_of(path, &before);
        // Only the index holds a writer back. Without it, one may have come meanwhile.
        let is_indexed = before.has_log && before.has_index;
        if !(is_indexed && copy.is_ok()) && Files::of(path) != before {
            continue;
        }
        // A writer who has just come builds the index, and a reader may not help.
        let code = copy.as_ref().err().and_then(rusqlite::Error::sqlite_error_code);
        let is_early = is_indexed && code == Some(ErrorCode::ReadOnly);
        if !(is_early && pauses < PAUSES_FOR_INDEX && locks::wait(path, pauses)) {
            return copy.map(Some);
        }
        pauses += 1;
    }
}

fn copy_of(path: &Path, files: &Files) -> rusqlite::Result<Connection> {
    let read = |parameters| {
        private_copy(&connect_with(path, OpenFlags::SQLITE_OPEN_READ_ONLY, parameters)?)
    };
    match (files.has_log, files.has_index) {
        (false, _) => read("immutable=1"),
        (true, true) => read("readonly_shm=1"),
        // Read in place, it would need no lock, and would put back a log that a writer just removed.
        (true, false) => {
            let _until_removed = Hold::new();
            let folder = set_aside(path).map_err(|_| sqlite_error(ffi::SQLITE_CANTOPEN))?;
            private_copy(&Connection::open(folder.path().join("bank"))?)
        }
    }
}

/// A temporary folder with the bank and its log, as `bank`. They are ours to write, whoever's the bank is.
fn set_aside(path: &Path) -> io::Result<TempDir> {
    let folder = tempfile::tempdir()?;
    for end in ["", "-wal"] {
        let mut copy = File::create(folder.path().join(format!("bank{end}")))?;
        io::copy(&mut File::open(beside(path, end))?, &mut copy)?;
    }
    Ok(folder)
}

/// Moves the log into the bank, and gives it a rollback journal from now on.
pub(crate) fn leave(path: &Path) -> rusqlite::Result<()> {
    let mut pauses = 0;
    loop {
        let connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        // Two that each waited with a lock in hand would wait for ever.
        connection.busy_timeout(Duration::ZERO)?;
        // This keeps the index in memory.
        connection.pragma_update(None, "locking_mode", "exclusive")?;
        // Its row comes before its commit, which may yet fail, so it is read to the end.
        let Err(error) = connection.pragma(None, "journal_mode", "delete", |_| Ok(())) else {
            // SQLite takes up again, in silence, a log that it may not remove.
            if beside(path, "-wal").exists() {
                return Err(sqlite_error(ffi::SQLITE_READONLY));
            }
            // Nothing reads it again, so it is no failure if it stays.
            let _ = fs::remove_file(beside(path, "-shm"));
            return Ok(());
        };
        let may_retry = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => {
                drop(connection);
                locks::wait(path, pauses)
            }
            // An empty log that a reader left, and we may not write. Our lock keeps all others out.
            Some(ErrorCode::ReadOnly) if pauses == 0 => {
                let log = beside(path, "-wal");
                fs::metadata(&log).is_ok_and(|log| log.len() == 0) && fs::remove_file(log).is_ok()
            }
            _ => false,
        };
        if !may_retry {
            return Err(error);
        }
        pauses += 1;
    }
}
