//! Drawing unused puzzles, and recording their use.

use crate::read::count_at;
use crate::{Bank, Filter, Stored};
use rusqlite::{Connection, OptionalExtension, params, params_from_iter};
use std::collections::HashSet;
use sumsmith::{Error, ErrorKind, Result};
use sumsmith_core::Rng;
use sumsmith_core::words::{counted, grouped, quoted};

/// The unused puzzles of one kind and score.
struct Pile {
    key: [i64; 2],
    left: u64,
    /// The last one drawn. A pile is entered at random, and read round in a circle.
    after: Option<i64>,
}

impl Bank {
    /// `count` unused puzzles whose fingerprints are not in `without`, with scores spread as the
    /// bank's are. With `used_for` they are used from then on. If there are too few, none is.
    pub fn pick(
        &self,
        filter: &Filter,
        count: usize,
        seed: u64,
        without: &HashSet<u128>,
        used_for: Option<&str>,
    ) -> Result<Vec<Stored>> {
        let draw = |connection: &Connection| draw(connection, filter, count, seed, without);
        let picked = match used_for {
            None => self.query(|connection| draw(&*connection.unchecked_transaction()?))?,
            Some(name) => self.change(|connection| {
                let mut picked = draw(connection)?;
                if picked.len() == count {
                    picked.iter().try_for_each(|it| mark(connection, it.row.fingerprint, name))?;
                    picked.iter_mut().for_each(|it| it.used_for = Some(name.to_owned()));
                }
                Ok(picked)
            })?,
        };
        if picked.len() < count {
            let (found, count) = (counted(picked.len(), "such unused puzzle"), grouped(count));
            return Err(Error::new(
                ErrorKind::Impossible,
                format!("the bank has {found}, not {count}"),
            ));
        }
        Ok(picked)
    }

    /// Records the use of the puzzles with these fingerprints, unless one is used for something else.
    pub fn record_use(&self, name: &str, fingerprints: &[u128]) -> Result<()> {
        let other: Option<String> = self.change(|connection| {
            let query = "SELECT used_for FROM puzzles WHERE fingerprint = ? AND used_for != ?";
            let mut query = connection.prepare(query)?;
            for fingerprint in fingerprints {
                let other =
                    query.query_row(params![fingerprint.to_be_bytes(), name], |row| row.get(0));
                if let Some(other) = other.optional()? {
                    return Ok(Some(other));
                }
            }
            fingerprints.iter().try_for_each(|&it| mark(connection, it, name)).map(|()| None)
        })?;
        other.map_or(Ok(()), |other| {
            Err(Error::bad_input(format!(
                "one of these puzzles is already used for {}",
                quoted(&other)
            )))
        })
    }
}

/// Records a use, unless there is one already.
pub(crate) fn mark(connection: &Connection, fingerprint: u128, name: &str) -> rusqlite::Result<()> {
    let update = "UPDATE puzzles SET used_for = ? WHERE fingerprint = ? AND used_for IS NULL";
    connection.prepare_cached(update)?.execute(params![name, fingerprint.to_be_bytes()]).map(drop)
}

fn draw(
    connection: &Connection,
    filter: &Filter,
    count: usize,
    seed: u64,
    without: &HashSet<u128>,
) -> rusqlite::Result<Vec<Stored>> {
    let mut piles = connection.prepare(&format!(
        "SELECT kind, score, unused FROM kinds k CROSS JOIN tallies ON kind = k.id WHERE {} AND unused > 0",
        Filter::CONDITION
    ))?;
    let piles = piles.query_map(params_from_iter(filter.parameters()), |row| {
        Ok(Pile { key: [row.get(0)?, row.get(1)?], left: count_at(row, 2)?, after: None })
    })?;
    let mut piles = piles.collect::<rusqlite::Result<Vec<_>>>()?;
    let mut next = connection.prepare(&format!(
        "{} WHERE p.kind = ? AND p.score = ? AND used_for IS NULL AND p.id > ? ORDER BY p.id LIMIT 1",
        Stored::SELECT
    ))?;
    let (mut rng, mut picked) = (Rng::new(seed), Vec::new());
    let last_id: i64 =
        connection.query_row("SELECT coalesce(max(id), 0) FROM puzzles", [], |row| row.get(0))?;
    let mut left: u64 = piles.iter().map(|pile| pile.left).sum();
    while picked.len() < count && left > 0 {
        let (place, mut passed) = (rng.index(left as usize) as u64, 0);
        let pile = piles.iter_mut().find(|pile| {
            passed += pile.left;
            passed > place
        });
        let pile = pile.expect("the piles add up to what is left");
        (pile.left, left) = (pile.left - 1, left - 1);
        let mut after =
            |id| next.query_row([pile.key[0], pile.key[1], id], Stored::read).optional();
        let ahead = after(pile.after.unwrap_or_else(|| rng.index(last_id as usize + 1) as i64))?;
        if let Some(stored) = ahead.map_or_else(|| after(0), |it| Ok(Some(it)))? {
            pile.after = Some(stored.id);
            picked.extend(Some(stored).filter(|it| !without.contains(&it.row.fingerprint)));
        }
    }
    Ok(picked)
}
