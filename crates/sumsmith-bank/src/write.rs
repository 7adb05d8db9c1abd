//! Adding jobs and puzzles.

use crate::{Bank, Row};
use rusqlite::{CachedStatement, Connection, params};
use sumsmith::{Grade, Result};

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
    kinds: Vec<([String; 3], Grade, i64)>,
    /// The puzzles added to each job.
    added: Vec<(i64, i64)>,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(connection: &'a Connection) -> rusqlite::Result<Self> {
        let insert = connection.prepare_cached(
            "INSERT OR IGNORE INTO puzzles (kind, score, code, fingerprint, job) VALUES (?, ?, ?, ?, ?)",
        )?;
        Ok(Self { connection, insert, kinds: Vec::new(), added: Vec::new() })
    }

    fn kind(&mut self, row: &Row, options: &str) -> rusqlite::Result<i64> {
        let key = [row.family.as_str(), options, &row.size];
        if let Some((.., id)) = self.kinds.iter().find(|it| it.1 == row.grade && it.0 == key) {
            return Ok(*id);
        }
        let id = self.connection.query_row(
            "INSERT INTO kinds (family, options, size, grade) VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET grade = grade RETURNING id",
            [key[0], key[1], key[2], row.grade.name()],
            |row| row.get(0),
        )?;
        self.kinds.push((key.map(str::to_owned), row.grade, id));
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

    /// How many were new.
    pub(crate) fn finish(self) -> rusqlite::Result<u64> {
        for &(job, count) in &self.added {
            self.connection
                .execute("UPDATE jobs SET stored = stored + ? WHERE id = ?", [count, job])?;
        }
        Ok(self.added.iter().map(|(_, count)| count.unsigned_abs()).sum())
    }
}

impl Bank {
    /// Adds puzzles from the file named `origin`, and says how many were new.
    pub fn import(&self, origin: &str, rows: &[Row]) -> Result<u64> {
        let (family, seed, release) = (String::new(), String::new(), RELEASE.to_owned());
        let origin = Origin { family, options: origin.to_owned(), seed, shard: [1, 1], release };
        self.change(|connection| {
            let (job, mut writer) = (origin.id(connection, 0)?, Writer::new(connection)?);
            rows.iter().try_for_each(|row| writer.add(row, "", job).map(drop))?;
            writer.finish()
        })
    }
}
