//! Joining banks.

use crate::pick::mark;
use crate::write::{Origin, Writer};
use crate::{Bank, Stored};
use std::collections::BTreeMap;
use sumsmith::Result;

impl Bank {
    /// Adds another bank's puzzles, jobs and uses, and says how many puzzles were new.
    pub fn merge(&self, from: &Self) -> Result<u64> {
        self.change(|connection| {
            // One snapshot, so that no job's position is ahead of its puzzles.
            let source = from.connection.unchecked_transaction()?;
            let mut jobs = source.prepare(
                "SELECT id, family, options, seed, shard, shards, release, position FROM jobs",
            )?;
            let jobs = jobs.query_map([], |row| {
                let (family, options, seed) = (row.get(1)?, row.get(2)?, row.get(3)?);
                let origin = Origin {
                    family,
                    options,
                    seed,
                    shard: [row.get(4)?, row.get(5)?],
                    release: row.get(6)?,
                };
                Ok((row.get::<_, i64>(0)?, origin.id(connection, row.get(7)?)?))
            })?;
            let jobs = jobs.collect::<rusqlite::Result<BTreeMap<_, _>>>()?;
            let mut puzzles = source.prepare(&format!("{} ORDER BY p.id", Stored::SELECT))?;
            let (mut rows, mut writer) = (puzzles.query([])?, Writer::new(connection)?);
            while let Some(found) = rows.next()? {
                let Stored { row, used_for, .. } = Stored::read(found)?;
                writer.add(&row, &found.get::<_, String>(10)?, jobs[&found.get(9)?])?;
                used_for.map(|name| mark(connection, row.fingerprint, &name)).transpose()?;
            }
            writer.finish()
        })
    }
}
