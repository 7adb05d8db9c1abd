//! Opening a bank, and refusing any other file untouched.

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, Instant};
use sumsmith::{Error, Result};

/// The format that this release writes, kept as SQLite's `user_version`.
const VERSION: u32 = 1;
/// "SumS", kept as SQLite's `application_id`.
const APPLICATION: u32 = 0x5375_6d53;
/// How long to wait for another writer.
const PATIENCE: Duration = Duration::from_secs(600);

/// An open bank. Any number may be open on one file, in any number of processes.
pub struct Bank {
    pub(crate) connection: Connection,
    name: String,
}

impl Bank {
    /// Opens a file that exists. An empty one is a new bank.
    pub fn open(path: &Path) -> Result<Self> {
        Self::connect(path, false)
    }

    /// Opens a bank, or makes one.
    pub fn create(path: &Path) -> Result<Self> {
        Self::connect(path, true)
    }

    fn connect(path: &Path, may_create: bool) -> Result<Self> {
        let name = path.display().to_string();
        // SQLite may write to a file merely to open it, so the header is looked at first.
        let mut header = Vec::new();
        match File::open(path).and_then(|file| file.take(100).read_to_end(&mut header)) {
            Ok(0) => {}
            Ok(_) => {
                let is_sqlite = header.len() == 100 && header.starts_with(b"SQLite format 3\0");
                let at =
                    |at: usize| header[at..at + 4].iter().fold(0, |n, &it| n << 8 | u32::from(it));
                accept(&name, if is_sqlite { [at(68), at(60)] } else { [0, 0] })?;
            }
            Err(error) if may_create && error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => {
                return Err(Error::bad_input(format!("cannot open {name}: {}", error.kind())));
            }
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        // A leading dot keeps SQLite from taking a name such as `:memory:` for anything but a file.
        let connection = Connection::open_with_flags(Path::new(".").join(path), flags);
        let bank = Self { connection: connection.map_err(|error| failure(&name, &error))?, name };
        accept(&bank.name, bank.query(prepare)?)?;
        Ok(bank)
    }

    /// Runs something that reads.
    pub(crate) fn query<T>(
        &self,
        read: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        read(&self.connection).map_err(|error| failure(&self.name, &error))
    }

    /// Runs something that writes: all of it is on the disk afterwards, or none.
    pub(crate) fn change<T>(
        &self,
        write: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.query(|connection| in_transaction(connection, write))
    }
}

fn in_transaction<T>(
    connection: &Connection,
    write: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
    let result = write(&transaction)?;
    transaction.commit().map(|()| result)
}

fn stamp(connection: &Connection) -> rusqlite::Result<[u32; 2]> {
    let query = "SELECT * FROM pragma_application_id, pragma_user_version";
    connection.query_row(query, [], |row| Ok([row.get(0)?, row.get(1)?]))
}

/// Makes the tables of a new bank, and gives the file's stamp.
fn prepare(connection: &Connection) -> rusqlite::Result<[u32; 2]> {
    connection.busy_timeout(PATIENCE)?;
    if stamp(connection)? == [0, 0] {
        in_transaction(connection, |connection| match stamp(connection)? {
            [0, 0] => connection.execute_batch(&format!(
                "PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION}; {}",
                include_str!("schema.sql")
            )),
            _ => Ok(()),
        })?;
    }
    let (found, start) = (stamp(connection)?, Instant::now());
    // The log lets readers work during a fill. SQLite does not wait for the lock that starts it.
    while found == [APPLICATION, VERSION]
        && !connection.is_readonly("main")?
        && let Err(error) = connection.pragma_update(None, "journal_mode", "wal")
    {
        if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) || start.elapsed() > PATIENCE
        {
            return Err(error);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    // 64 MB of cache holds the fingerprints of a million and a half puzzles. Each commit rewrites
    // much of their index, so a late checkpoint copies a page once for several commits.
    connection.execute_batch(
        "PRAGMA cache_size = -65536; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;
         PRAGMA wal_autocheckpoint = 30000; PRAGMA foreign_keys = OFF; PRAGMA trusted_schema = OFF;",
    )?;
    Ok(found)
}

fn accept(name: &str, stamp: [u32; 2]) -> Result<()> {
    match stamp {
        [APPLICATION, VERSION] => Ok(()),
        [APPLICATION, newer] if newer > VERSION => Err(Error::bad_input(format!(
            "{name} is a bank of format {newer}, and this release reads format {VERSION}: upgrade Sumsmith"
        ))),
        _ => Err(Error::bad_input(format!("{name} is not a bank of puzzles"))),
    }
}

fn failure(name: &str, error: &rusqlite::Error) -> Error {
    let advice = match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => {
            " (what was stored is safe: make room on the disk, and run this again)"
        }
        _ => "",
    };
    Error::bad_input(format!("{name}: {error}{advice}"))
}
