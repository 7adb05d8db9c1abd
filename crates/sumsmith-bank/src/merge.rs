//! Joining banks.

use crate::write::{Origin, Writer};
use crate::{Added, Bank, Examiner, Filter, Stored, uses};
use rusqlite::Connection;
use std::collections::{BTreeMap, HashSet};
use sumsmith::{Error, Result};

/// How many puzzles go into one transaction.
const BATCH: usize = 50_000;

impl Bank {
    /// Adds another bank's sound puzzles, its jobs and all its uses. One that is stopped can be run
    /// again to the same end.
    pub fn merge(&self, from: &Self, examiner: &Examiner<'_>) -> Result<Added> {
        // Positions are read first and written last, so that none is ever ahead of its puzzles.
        let (jobs, mut added, mut after) = (from.query(jobs)?, Added::default(), 0);
        loop {
            let page = from.scan(&Filter::default(), after, BATCH)?;
            let Some(last) = page.last() else { break };
            after = last.id;
            added += self.merge_page(page, &from.query(self::jobs)?, examiner)?;
        }
        self.change(|connection| {
            jobs.values().try_for_each(|(job, position)| job.id(connection, *position).map(drop))
        })?;
        Ok(added)
    }

    fn merge_page(&self, page: Vec<Stored>, jobs: &Jobs, examiner: &Examiner<'_>) -> Result<Added> {
        let known = self.query(|connection| {
            let (snapshot, mut known) = (connection.unchecked_transaction()?, HashSet::new());
            for stored in &page {
                let found = uses::find(&snapshot, stored.row.fingerprint)?;
                known.extend(found.map(|_| stored.id));
            }
            Ok(known)
        })?;
        let page = examiner.each(page, |stored, budget| match known.contains(&stored.id) {
            true => Ok(()),
            false if jobs.contains_key(&stored.job) => stored.admit(budget),
            false => Err(Error::bad_input("its job cannot be read")),
        });
        self.change(|connection| {
            let (mut writer, mut shared) = (Writer::new(connection)?, 0);
            let ids = jobs.iter().map(|(&id, (job, _))| Ok((id, job.id(connection, 0)?)));
            let ids = ids.collect::<rusqlite::Result<BTreeMap<_, _>>>()?;
            for (Stored { id, row, uses, job, options, .. }, ()) in &page {
                if !known.contains(id) {
                    writer.add(row, options, ids[job])?;
                }
                shared += u64::from(uses::join(connection, row.fingerprint, uses)?);
            }
            let new = writer.finish()?;
            Ok(Added { new, duplicates: page.len() as u64 - new, shared })
        })
    }
}

/// Each job and its position, by its id.
type Jobs = BTreeMap<i64, (Origin, i64)>;

/// The jobs that can be read.
fn jobs(connection: &Connection) -> rusqlite::Result<Jobs> {
    let query = "SELECT id, family, options, seed, shard, shards, release, position FROM jobs";
    let job = |row: &rusqlite::Row<'_>| -> rusqlite::Result<_> {
        let (family, options, seed, release) = (row.get(1)?, row.get(2)?, row.get(3)?, row.get(6)?);
        let origin = Origin { family, options, seed, shard: [row.get(4)?, row.get(5)?], release };
        Ok((row.get(0)?, (origin, row.get(7)?)))
    };
    let mut query = connection.prepare_cached(query)?;
    query.query_map([], |row| Ok(job(row).ok()))?.filter_map(Result::transpose).collect()
}
