//! Counting and listing what a bank holds.

use crate::row::grade_at;
use crate::{Bank, Stored};
use rusqlite::ToSql;
use rusqlite::types::Value;
use sumsmith::{Grade, Result};

/// Which puzzles are meant. What is left out may be anything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// The family's name.
    pub family: Option<String>,
    /// The size, as `stats` shows it.
    pub size: Option<String>,
    /// The grade.
    pub grade: Option<Grade>,
    /// The lowest score.
    pub least_score: Option<u32>,
    /// The highest score.
    pub most_score: Option<u32>,
}

impl Filter {
    /// The condition on `kinds k` and a `score`, with the parameters 1 to 5.
    pub(crate) const CONDITION: &str = "
        k.family = coalesce(?1, k.family) AND k.size = coalesce(?2, k.size)
        AND k.grade = coalesce(?3, k.grade) AND score BETWEEN ?4 AND ?5";

    pub(crate) fn parameters(&self) -> Vec<Value> {
        let text =
            |text: Option<&str>| Value::from(text.map(|it| it.to_lowercase().replace('×', "x")));
        let texts = [self.family.as_deref(), self.size.as_deref(), self.grade.map(Grade::name)];
        let scores = [self.least_score.unwrap_or(0), self.most_score.unwrap_or(u32::MAX)];
        texts.map(text).into_iter().chain(scores.map(Value::from)).collect()
    }
}

/// The puzzles of one family, size and grade.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shelf {
    /// The family's name.
    pub family: String,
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
    /// What it holds, by family, size and grade.
    pub fn stats(&self) -> Result<Vec<Shelf>> {
        let mut shelves: Vec<Shelf> = Vec::new();
        self.query(|connection| {
            let mut query = connection.prepare(
                "SELECT family, size, grade, score, sum(puzzles), sum(unused)
                 FROM tallies JOIN kinds ON id = kind WHERE puzzles > 0 GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4",
            )?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                let (family, size, grade) = (row.get(0)?, row.get(1)?, grade_at(row, 2)?);
                if shelves.last().is_none_or(|it| (&it.family, &it.size, it.grade) != (&family, &size, grade)) {
                    shelves.push(Shelf { family, size, grade, puzzles: 0, unused: 0, scores: Vec::new() });
                }
                let shelf = shelves.last_mut().expect("one was just added");
                shelf.puzzles += count_at(row, 4)?;
                shelf.unused += count_at(row, 5)?;
                shelf.scores.push((row.get(3)?, count_at(row, 4)?));
            }
            Ok(())
        })?;
        shelves.sort_by_key(|it| (it.family.clone(), it.size.len(), it.size.clone(), it.grade));
        Ok(shelves)
    }

    /// Up to `most` puzzles that were stored after the one with this id, in that order.
    pub fn scan(&self, filter: &Filter, after_id: i64, most: usize) -> Result<Vec<Stored>> {
        let (select, condition) = (Stored::SELECT, Filter::CONDITION);
        let query = format!("{select} WHERE {condition} AND p.id > ?6 ORDER BY p.id LIMIT ?7");
        let mut parameters = filter.parameters();
        parameters.extend([after_id, most.try_into().unwrap_or(i64::MAX)].map(Value::from));
        let parameters: Vec<_> = parameters.iter().map(|it| it as &dyn ToSql).collect();
        self.query(|it| it.prepare_cached(&query)?.query_map(&*parameters, Stored::read)?.collect())
    }

    /// What is wrong with the file itself.
    pub fn faults(&self) -> Result<Vec<String>> {
        let query = "
            WITH counted AS (SELECT kind, score, count(*), sum(used_for IS NULL) FROM puzzles GROUP BY 1, 2),
                 kept AS (SELECT * FROM tallies WHERE puzzles != 0)
            SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'
            UNION ALL SELECT 'the tallies do not match the puzzles'
            WHERE EXISTS (SELECT * FROM counted EXCEPT SELECT * FROM kept)
               OR EXISTS (SELECT * FROM kept EXCEPT SELECT * FROM counted)
            UNION ALL SELECT DISTINCT 'some puzzles have no kind or job' FROM pragma_foreign_key_check";
        self.query(|it| it.prepare(query)?.query_map([], |row| row.get(0))?.collect())
    }
}
