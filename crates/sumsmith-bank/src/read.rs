//! Counting and listing what a bank holds.

use crate::{Bank, Filter, Stored, kinds};
use rusqlite::params;
use serde_json::json;
use std::collections::BTreeMap;
use sumsmith::{Grade, Result};

/// The puzzles of one family, rules, size and grade.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shelf {
    /// The family's name.
    pub family: String,
    /// How the rules differ from the usual ones.
    pub rules: String,
    /// The size.
    pub size: String,
    /// The grade.
    pub grade: Grade,
    /// How many there are.
    pub puzzles: u64,
    /// How many have not been picked for anything.
    pub unused: u64,
    /// How many have each score, lowest first.
    pub scores: Vec<(u32, u64)>,
}

pub(crate) fn count_at(row: &rusqlite::Row<'_>, column: usize) -> rusqlite::Result<u64> {
    Ok(row.get::<_, i64>(column)?.max(0).unsigned_abs())
}

impl Bank {
    /// What it holds, by family, rules, size and grade.
    pub fn stats(&self) -> Result<Vec<Shelf>> {
        let mut shelves = BTreeMap::<_, (u64, BTreeMap<u32, u64>)>::new();
        self.query(|connection| {
            let snapshot = connection.unchecked_transaction()?;
            let query = "SELECT score, puzzles, unused FROM tallies WHERE kind = ? AND puzzles > 0";
            let mut query = snapshot.prepare(query)?;
            for kind in kinds::all(&snapshot)? {
                let rules = kind.shelved_rules().to_string();
                let key = (kind.family, rules, kind.size.len(), kind.size, kind.grade);
                let (unused, scores) = shelves.entry(key).or_default();
                let mut rows = query.query([kind.id])?;
                while let Some(row) = rows.next()? {
                    *scores.entry(row.get(0).unwrap_or(0)).or_default() += count_at(row, 1)?;
                    *unused += count_at(row, 2)?;
                }
            }
            Ok(())
        })?;
        let shelves = shelves.into_iter().map(|((family, rules, _, size, grade), tallies)| {
            let (unused, puzzles) = (tallies.0, tallies.1.values().sum());
            Shelf { family, rules, size, grade, puzzles, unused, scores: Vec::from_iter(tallies.1) }
        });
        Ok(shelves.collect())
    }

    /// Up to `most` puzzles that were stored after the one with this id, in that order.
    pub fn scan(&self, filter: &Filter, after_id: i64, most: usize) -> Result<Vec<Stored>> {
        let query = format!(
            "{} WHERE p.id > ?1 AND (?2 IS NULL
                 OR +p.kind IN (SELECT value FROM json_each(?2)) AND p.score BETWEEN ?3 AND ?4)
             ORDER BY p.id LIMIT ?5",
            Stored::SELECT
        );
        let ([least, highest], most) = (filter.scores(), most.try_into().unwrap_or(i64::MAX));
        self.query(|connection| {
            // With no filter, even a row that has lost its kind is listed.
            let kinds =
                (*filter != Filter::default()).then(|| kinds::all(connection)).transpose()?;
            let kinds = kinds.map(|kinds| json!(filter.listed(&kinds)).to_string());
            let mut query = connection.prepare_cached(&query)?;
            query.query_map(params![after_id, kinds, least, highest, most], Stored::read)?.collect()
        })
    }

    /// What SQLite finds wrong with the file.
    pub fn damage(&self) -> Result<Vec<String>> {
        self.texts("SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'")
    }

    /// What is wrong with the file, and with the counts that it keeps.
    pub fn faults(&self) -> Result<Vec<String>> {
        let tallies = self.texts(
            "WITH counted AS (SELECT kind, score, count(*), sum(used_for IS NULL) FROM puzzles GROUP BY 1, 2),
                  kept AS (SELECT * FROM tallies WHERE puzzles != 0)
             SELECT 'the tallies do not match the puzzles'
             WHERE EXISTS (SELECT * FROM counted EXCEPT SELECT * FROM kept)
                OR EXISTS (SELECT * FROM kept EXCEPT SELECT * FROM counted)",
        );
        Ok([self.damage()?, tallies?].concat())
    }

    fn texts(&self, query: &str) -> Result<Vec<String>> {
        self.query(|it| it.prepare(query)?.query_map([], |row| row.get(0))?.collect())
    }
}
