//! Adding jobs and puzzles.

use crate::Row;
use rusqlite::{CachedStatement, Connection, params};
use std::collections::HashMap;

pub(crate) const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// What tells one job from another.
pub(crate) struct Origin {
    pub(crate) family: String,
    pub(crate) options: String,
    pub(crate) seed: String,
    /// Which shard, from 1, and of how many.
    pub(crate) shard: [u32; 2],
    pub(crate) release: String,
}

impl Origin {
    /// The job's row, which is added if it is new, with its position at least this.
    pub(crate) fn id(&self, connection: &Connection, position: i64) -> rusqlite::Result<i64> {
        connection.query_row(
            "INSERT INTO jobs (family, options, seed, shard, shards, release, position)
             VALUES (?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET position = max(position, excluded.position) RETURNING id",
            params![
                self.family,
                self.options,
                self.seed,
                self.shard[0],
                self.shard[1],
                self.release,
                position
            ],
            |row| row.get(0),
        )
    }
}

/// Adds puzzles within one transaction.
pub(crate) struct Writer<'a> {
    connection: &'a Connection,
    insert: CachedStatement<'a>,
    kinds: HashMap<([String; 5], u32), i64>,
    /// The puzzles added to each job.
    added: Vec<(i64, i64)>,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(connection: &'a Connection) -> rusqlite::Result<Self> {
        let insert = connection.prepare_cached(
            "INSERT OR IGNORE INTO puzzles (kind, score, code, fingerprint, job) VALUES (?, ?, ?, ?, ?)",
        )?;
        Ok(Self { connection, insert, kinds: HashMap::new(), added: Vec::new() })
    }

    /// The id of a row's kind, which is added if it is new.
    fn kind(&mut self, row: &Row, options: &str) -> rusqlite::Result<i64> {
        let texts = [&row.family, options, &row.rules, &row.size, row.grade.name()];
        let key = (texts.map(str::to_owned), row.scale);
        if let Some(&id) = self.kinds.get(&key) {
            return Ok(id);
        }
        let id = self.connection.query_row(
            "INSERT INTO kinds (family, options, rules, size, grade, scale) VALUES (?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET grade = grade RETURNING id",
            params![texts[0], texts[1], texts[2], texts[3], texts[4], row.scale],
            |row| row.get(0),
        )?;
        self.kinds.insert(key, id);
        Ok(id)
    }

    /// Whether the puzzle was new.
    pub(crate) fn add(&mut self, row: &Row, options: &str, job: i64) -> rusqlite::Result<bool> {
        let (kind, fingerprint) = (self.kind(row, options)?, row.fingerprint.to_be_bytes());
        let is_new = self.insert.execute(params![kind, row.score, row.code, fingerprint, job])? > 0;
        match self.added.last_mut() {
            Some((last, count)) if *last == job => *count += i64::from(is_new),
            _ => self.added.push((job, is_new.into())),
        }
        Ok(is_new)
    }

    /// Gives a stored puzzle the kind and score of this row.
    pub(crate) fn refile(&mut self, row: &Row, options: &str) -> rusqlite::Result<()> {
        let kind = self.kind(row, options)?;
        let update = "UPDATE puzzles SET kind = ?, score = ? WHERE fingerprint = ?";
        let mut update = self.connection.prepare_cached(update)?;
        update.execute(params![kind, row.score, row.fingerprint.to_be_bytes()]).map(drop)
    }

    /// How many were new.
    pub(crate) fn finish(self) -> rusqlite::Result<u64> {
        for &(job, count) in &self.added {
            self.connection
                .execute("UPDATE jobs SET stored = stored + ? WHERE id = ?", [count, job])?;
        }
        Ok(self.added.iter().map(|(_, count)| count.unsigned_abs()).sum())
    }
}
