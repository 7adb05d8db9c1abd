//! Waiting for another process, and telling that from a file system that grants no locks.

use crate::halt;
use rusqlite::{Connection, ErrorCode};
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(5);
/// The pauses after which to ask why, and to give up: two seconds, and ten minutes.
const PAUSES_BEFORE_ASKING: i32 = 400;
const MOST_PAUSES: i32 = 120_000;

static LISTENER: OnceLock<fn(&Path)> = OnceLock::new();

/// Sets who is told when a bank has kept the process waiting for two seconds.
pub fn on_waiting(listener: fn(&Path)) {
    LISTENER.get_or_init(|| listener);
}

/// Pauses, and says whether to try for the lock again.
pub(crate) fn wait(path: &Path, pauses: i32) -> bool {
    if pauses == PAUSES_BEFORE_ASKING {
        if are_refused(path) {
            return false;
        }
        LISTENER.get().inspect(|listener| listener(path));
    }
    std::thread::sleep(PAUSE);
    pauses < MOST_PAUSES && !(halt::is_asked() && pauses >= PAUSES_BEFORE_ASKING)
}

/// SQLite reports ENOLCK as another's lock. No other process can hold a new file beside the bank.
pub(crate) fn are_refused(path: &Path) -> bool {
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    let Ok(file) = tempfile::Builder::new().prefix(".sumsmith-").tempfile_in(folder) else {
        return false;
    };
    let read = Connection::open(file.path()).and_then(|connection| {
        connection.busy_timeout(Duration::ZERO)?;
        connection.pragma_query(None, "user_version", |_| Ok(()))
    });
    read.is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}
