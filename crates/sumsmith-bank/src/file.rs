//! Opening a bank, and refusing any other file untouched.
//!
//! A bank has a rollback journal, which exists only during a transaction. So it is one file at any
//! other time, and a reader writes nothing. Only SQLite opens such a file: closing any other handle
//! would drop every lock that the process holds on it.

use crate::failure::{READ_ONLY, failure, no_bank};
use crate::halt::Hold;
use crate::migrate::{self, FIRST, NEW, Stamp, TODAY, stamp};
use crate::{locks, wal};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
use std::path::{Path, PathBuf};
use std::{fs, io};
use sumsmith::{Error, Result};

/// 64 MB of cache holds the fingerprints of a million and a half puzzles. `EXTRA` syncs the removal
/// of the journal, which is what commits.
const SETTINGS: &str = "
    PRAGMA cache_size = -65536; PRAGMA synchronous = EXTRA; PRAGMA temp_store = MEMORY;
    PRAGMA foreign_keys = OFF; PRAGMA trusted_schema = OFF;";

/// An open bank. Any number may be open on one file, in any number of processes.
pub struct Bank {
    pub(crate) connection: Connection,
    path: PathBuf,
}

impl Bank {
    /// Opens a bank only to read it. One of an older format is read from a private copy.
    pub fn open(path: &Path) -> Result<Self> {
        let seen = glance(path)?;
        let open = || {
            if let Some(copy) = wal::copy_if_logged(path, seen)? {
                return Ok(copy);
            }
            // With permission to write, SQLite undoes a change that was cut short.
            let connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            match stamp(&connection)? {
                NEW | FIRST => migrate::private_copy(&connection),
                _ => Ok(connection),
            }
        };
        let bank = Self::ready(path, open())?;
        bank.query(|connection| connection.pragma_update(None, "query_only", true))?;
        Ok(bank)
    }

    /// Opens a bank to change it, and brings it to today's format. An empty file is a new bank.
    pub fn edit(path: &Path) -> Result<Self> {
        glance(path)?;
        Self::writable(path)
    }

    /// As [`Bank::edit`], but makes the file if there is none.
    pub fn create(path: &Path) -> Result<Self> {
        if path.exists() { Self::edit(path) } else { Self::writable(path) }
    }

    fn writable(path: &Path) -> Result<Self> {
        let fail = |error| failure(path, &error);
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let _until_migrated = Hold::new();
        let mut connection = connect(path, flags).map_err(fail)?;
        if connection.is_readonly("main").map_err(fail)? {
            return Err(Error::bad_input(format!("{}: {READ_ONLY}", path.display())));
        }
        if stamp(&connection).map_err(fail)? == FIRST {
            drop(connection);
            connection = wal::leave(path).and_then(|()| connect(path, flags)).map_err(fail)?;
        }
        Self::ready(path, Ok(connection))
    }

    fn ready(path: &Path, connection: rusqlite::Result<Connection>) -> Result<Self> {
        let connection = connection.map_err(|error| failure(path, &error))?;
        let bank = Self { connection, path: path.to_owned() };
        let found = bank.query(|connection| {
            connection.execute_batch(SETTINGS)?;
            migrate::bring_up(connection)
        })?;
        if found == TODAY { Ok(bank) } else { Err(refusal(path, found)) }
    }

    /// Runs something that reads.
    pub(crate) fn query<'a, T>(
        &'a self,
        read: impl FnOnce(&'a Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        read(&self.connection).map_err(|error| failure(&self.path, &error))
    }

    /// Runs something that writes: all of it is on the disk afterwards, or none.
    pub(crate) fn change<T>(
        &self,
        write: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.finish(self.query(begin)?, write)
    }

    /// The rest of a change that [`begin`] began.
    pub(crate) fn finish<T>(
        &self,
        transaction: Transaction<'_>,
        write: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let _until_committed = Hold::new();
        self.query(|_| write(&transaction).and_then(|it| transaction.commit().map(|()| it)))
    }
}

/// Keeps other writers out. No file changes yet.
pub(crate) fn begin(connection: &Connection) -> rusqlite::Result<Transaction<'_>> {
    Transaction::new_unchecked(connection, TransactionBehavior::Immediate)
}

pub(crate) fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    connect_with(path, flags, "")
}

/// With the parameters of a SQLite URI.
pub(crate) fn connect_with(
    path: &Path,
    flags: OpenFlags,
    parameters: &str,
) -> rusqlite::Result<Connection> {
    // A leading dot keeps SQLite from taking a name such as `:memory:` for anything but a file.
    let (file, path) = (Path::new(".").join(path), path.to_owned());
    let file = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = flags | OpenFlags::SQLITE_OPEN_URI;
    let mut connection = Connection::open_with_flags(format!("file:{file}?{parameters}"), flags)?;
    connection.busy_handler(Some(move |pauses| locks::wait(&path, pauses)))?;
    Ok(connection)
}

/// Refuses a file that is no bank by its header alone, since SQLite may write to a database merely
/// to open it. Gives the stamp, unless the file is empty or in the middle of a change.
fn glance(path: &Path) -> Result<Option<Stamp>> {
    let cannot = |it: io::Error| {
        let cause = match it.kind() {
            io::ErrorKind::NotFound => "no such file".to_owned(),
            kind => kind.to_string(),
        };
        Error::bad_input(format!("cannot open {}: {cause}", path.display()))
    };
    let file = fs::metadata(path).map_err(cannot)?;
    if !file.is_file() {
        return Err(no_bank(path));
    }
    if file.len() == 0 {
        return Ok(None);
    }
    let connection = connect_with(path, OpenFlags::SQLITE_OPEN_READ_ONLY, "immutable=1");
    match connection.and_then(|connection| stamp(&connection)) {
        Ok(found @ (FIRST | TODAY)) => Ok(Some(found)),
        Ok(found) => Err(refusal(path, found)),
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => Ok(None),
        Err(error) => Err(failure(path, &error)),
    }
}

fn refusal(path: &Path, [application, version]: Stamp) -> Error {
    match application == TODAY[0] && version > TODAY[1] {
        true => Error::bad_input(format!(
            "{} is a bank of format {version}, and this release reads up to {}: upgrade Sumsmith",
            path.display(),
            TODAY[1]
        )),
        false => no_bank(path),
    }
}
