//! A bank's format, and bringing an older one up to date.

use crate::Stored;
use crate::failure::sqlite_error;
use crate::file::begin;
use crate::kinds::Rules;
use crate::write::Writer;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ffi};

/// SQLite's `application_id` and `user_version`.
pub(crate) type Stamp = [i32; 2];

/// "SumS".
const APPLICATION: i32 = 0x5375_6d53;
pub(crate) const NEW: Stamp = [0, 0];
pub(crate) const FIRST: Stamp = [APPLICATION, 1];
pub(crate) const TODAY: Stamp = [APPLICATION, 2];

const SCHEMA: &str = include_str!("schema.sql");
const PAGE: i64 = 10_000;

pub(crate) fn stamp(connection: &Connection) -> rusqlite::Result<Stamp> {
    let read = |name| connection.pragma_query_value(None, name, |row| row.get(0));
    // A new bank gets both at once, so the other order could see one without the other.
    match read("user_version")? {
        0 => Ok(NEW),
        version => Ok([read("application_id")?, version]),
    }
}

/// Makes the tables of a new bank or migrates an old one, in one transaction. Gives the stamp.
pub(crate) fn bring_up(connection: &Connection) -> rusqlite::Result<Stamp> {
    let found = stamp(connection)?;
    if ![NEW, FIRST].contains(&found) {
        return Ok(found);
    }
    let transaction = begin(connection)?;
    match stamp(connection)? {
        NEW => connection.execute_batch(SCHEMA)?,
        FIRST => from_first(connection)?,
        done_meanwhile => return Ok(done_meanwhile),
    }
    connection.pragma_update(None, "application_id", TODAY[0])?;
    connection.pragma_update(None, "user_version", TODAY[1])?;
    transaction.commit().map(|()| TODAY)
}

/// Format 1 knew no rules, and every family's scale was its first.
fn from_first(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(&format!(
        "CREATE TEMP TABLE first_kinds AS SELECT * FROM kinds;
         DROP TABLE kinds; DROP TRIGGER used; DROP TRIGGER removed;
         {SCHEMA}
         INSERT INTO kinds SELECT *, '', 1 FROM first_kinds; DROP TABLE first_kinds;"
    ))?;
    let query = format!("{} WHERE p.id > ? ORDER BY p.id LIMIT {PAGE}", Stored::SELECT);
    let (mut query, mut writer) = (connection.prepare(&query)?, Writer::new(connection)?);
    let mut after = 0;
    loop {
        let page = query.query_map([after], Stored::read)?.collect::<rusqlite::Result<Vec<_>>>()?;
        let Some(last) = page.last() else { return Ok(()) };
        after = last.id;
        for mut stored in page {
            // A row that cannot be read stays as it is, for `verify` to name.
            let Ok(puzzle) = stored.puzzle() else { continue };
            stored.row.rules = Rules::of(puzzle.as_ref()).to_string();
            if !stored.row.rules.is_empty() {
                writer.refile(&stored.row, &stored.options)?;
            }
        }
    }
}

/// A copy in SQLite's temporary storage, which goes when it is closed.
pub(crate) fn private_copy(bank: &Connection) -> rusqlite::Result<Connection> {
    let mut copy = Connection::open("")?;
    let ending = Backup::new(bank, &mut copy)?.step(-1)?;
    match ending {
        StepResult::Done => Ok(copy),
        _ => Err(sqlite_error(ffi::SQLITE_BUSY)),
    }
}
