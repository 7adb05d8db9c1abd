//! Recording what puzzles were used for.

use crate::{Bank, Stored};
use rusqlite::{Connection, OptionalExtension, params};
use sumsmith::{Error, Result};
use sumsmith_core::words::quoted;

impl Bank {
    /// Records the use of the puzzles with these fingerprints, unless one is used only for
    /// something else. Recording it again changes nothing.
    pub fn record_use(&self, name: &str, fingerprints: &[u128]) -> Result<()> {
        let other = self.change(|connection| {
            for &fingerprint in fingerprints {
                let uses = find(connection, fingerprint)?.map_or(Vec::new(), |it| it.uses);
                if !uses.is_empty() && !uses.iter().any(|it| it == name) {
                    return Ok(uses.into_iter().next());
                }
            }
            fingerprints.iter().try_for_each(|&it| mark(connection, it, name).map(drop))?;
            Ok(None)
        })?;
        other.map_or(Ok(()), |other| {
            let other = quoted(&other);
            Err(Error::bad_input(format!("one of these puzzles is already used for {other}")))
        })
    }

    /// The puzzle with this fingerprint.
    pub fn find(&self, fingerprint: u128) -> Result<Option<Stored>> {
        self.query(|connection| find(connection, fingerprint))
    }
}

pub(crate) fn find(connection: &Connection, fingerprint: u128) -> rusqlite::Result<Option<Stored>> {
    let mut query =
        connection.prepare_cached(&format!("{} WHERE fingerprint = ?", Stored::SELECT))?;
    query.query_row([fingerprint.to_be_bytes()], Stored::read).optional()
}

/// Records the use of a puzzle that has none, and says whether it had none.
pub(crate) fn mark(
    connection: &Connection,
    fingerprint: u128,
    name: &str,
) -> rusqlite::Result<bool> {
    let update = "UPDATE puzzles SET used_for = ? WHERE fingerprint = ? AND used_for IS NULL";
    Ok(connection.prepare_cached(update)?.execute(params![name, fingerprint.to_be_bytes()])? > 0)
}

/// Records these uses beside any others, and says whether a used puzzle gained one.
pub(crate) fn join(
    connection: &Connection,
    fingerprint: u128,
    names: &[String],
) -> rusqlite::Result<bool> {
    let insert = "INSERT OR IGNORE INTO further_uses
                  SELECT id, ?1 FROM puzzles WHERE fingerprint = ?2 AND used_for != ?1";
    let mut has_gained = false;
    for name in names {
        if !mark(connection, fingerprint, name)? {
            let mut insert = connection.prepare_cached(insert)?;
            has_gained |= insert.execute(params![name, fingerprint.to_be_bytes()])? > 0;
        }
    }
    Ok(has_gained)
}
