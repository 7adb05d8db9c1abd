//! Drawing unused puzzles, and using them up.

use crate::file::begin;
use crate::kinds::{self, USUAL};
use crate::read::count_at;
use crate::{Bank, Examiner, Filter, Stored, uses};
use rusqlite::{Connection, OptionalExtension, params};
use serde_json::json;
use std::collections::{BTreeSet, HashMap, HashSet};
use sumsmith::{Error, ErrorKind, Grade, Result};
use sumsmith_core::Rng;
use sumsmith_core::words::{counted, grouped, list, quoted};

/// How many of a bank's other rules a message names.
const MOST_NAMED: usize = 8;

/// What to draw.
pub struct Pick<'a> {
    /// Which puzzles.
    pub filter: &'a Filter,
    /// How many.
    pub count: usize,
    /// What fixes the choice.
    pub seed: u64,
    /// The fingerprints of puzzles to pass over.
    pub without: &'a HashSet<u128>,
}

/// Puzzles that have been used up.
pub struct Lot {
    /// The puzzles.
    pub puzzles: Vec<Stored>,
    /// Whether an earlier run used them up, and ended before it had written them.
    pub is_resumed: bool,
}

/// The unused puzzles of one kind and score.
struct Pile {
    key: [i64; 2],
    left: u64,
    /// The last one drawn. A pile is entered at random, and read round in a circle.
    after: Option<i64>,
}

impl Bank {
    /// Unused puzzles that can be restored, with scores spread as the bank's are. They stay unused.
    pub fn pick(&self, pick: &Pick<'_>, examiner: &Examiner<'_>) -> Result<Vec<Stored>> {
        let (mut is_sound, mut asked) = (HashMap::new(), pick.count);
        loop {
            // A longer draw starts with the shorter one.
            let mut drawn = self.query(|it| draw(&*it.unchecked_transaction()?, pick, asked))?;
            let is_all = drawn.len() < asked;
            let new = drawn.iter().filter(|stored| !is_sound.contains_key(&stored.id));
            let new: Vec<_> = new.cloned().collect();
            is_sound.extend(new.iter().map(|stored| (stored.id, false)));
            is_sound.extend(examiner.sound(new).iter().map(|stored| (stored.id, true)));
            drawn.retain(|stored| is_sound[&stored.id]);
            if drawn.len() >= pick.count {
                drawn.truncate(pick.count);
                return Ok(drawn);
            }
            if is_all {
                return Err(self.shortage(pick, drawn.len())?);
            }
            asked += asked - drawn.len();
        }
    }

    fn shortage(&self, pick: &Pick<'_>, found: usize) -> Result<Error> {
        let (found, count) = (counted(found, "such unused puzzle"), grouped(pick.count));
        let mut message = format!("the bank has {found}, not {count}");
        let kinds = self.query(kinds::all)?;
        let picked = pick.filter.picked(&kinds);
        let others = kinds.iter().filter(|it| pick.filter.suits(it) && !picked.contains(&it.id));
        let others: BTreeSet<_> = others.map(|kind| kind.shelved_rules().to_string()).collect();
        if !others.is_empty() {
            let names = others.iter().map(|it| if it.is_empty() { USUAL } else { it });
            let names = list(names.take(MOST_NAMED).chain(["any"]).map(quoted), "or");
            message += &format!(". It has some with other rules: `rules` may be {names}");
        }
        Ok(Error::new(ErrorKind::Impossible, message))
    }

    /// Picks puzzles, uses them up for `name` and has `deliver` write them, while no other process
    /// can change the bank. Until a delivery has succeeded, the same request gets the same puzzles.
    /// The seed is part of the request if it `is_seeded`.
    pub fn use_up(
        &self,
        pick: &Pick<'_>,
        name: &str,
        is_seeded: bool,
        examiner: &Examiner<'_>,
        deliver: impl FnOnce(Lot) -> Result<()>,
    ) -> Result<()> {
        let Filter { family, size, rules, grade, .. } = pick.filter;
        let (grade, seed) = (grade.map(Grade::name), is_seeded.then_some(pick.seed));
        let request =
            json!([name, family, size, rules, grade, pick.filter.scores(), pick.count, seed]);
        let (request, mut is_resumed) = (request.to_string(), true);
        let synchronous = |it| self.query(|bank| bank.pragma_update(None, "synchronous", it));
        loop {
            // Removing the journal ends the pick, so no sync may follow for a kill to fall on.
            synchronous("FULL")?;
            let transaction = self.query(begin)?;
            let puzzles = self.query(|connection| undelivered(connection, &request))?;
            if !puzzles.is_empty() {
                deliver(Lot { puzzles, is_resumed })?;
                let delete = "DELETE FROM undelivered WHERE request = ?";
                self.finish(transaction, |connection| connection.execute(delete, [&request]))?;
                return synchronous("EXTRA");
            }
            drop(transaction);
            synchronous("EXTRA")?;
            let picked = self.pick(pick, examiner)?;
            self.change(|connection| reserve(connection, &picked, name, &request))?;
            is_resumed = false;
        }
    }
}

fn undelivered(connection: &Connection, request: &str) -> rusqlite::Result<Vec<Stored>> {
    let mut query = connection.prepare(&format!(
        "{} JOIN undelivered u ON u.puzzle = p.id WHERE request = ? ORDER BY place",
        Stored::SELECT
    ))?;
    query.query_map([request], Stored::read)?.collect()
}

/// Does nothing if another process got there first.
fn reserve(
    connection: &Connection,
    picked: &[Stored],
    name: &str,
    request: &str,
) -> rusqlite::Result<()> {
    let mut unused =
        connection.prepare("SELECT 1 FROM puzzles WHERE id = ? AND used_for IS NULL")?;
    for stored in picked {
        if !unused.exists([stored.id])? {
            return Ok(());
        }
    }
    if connection.prepare("SELECT 1 FROM undelivered WHERE request = ?")?.exists([request])? {
        return Ok(());
    }
    let mut insert = connection.prepare("INSERT INTO undelivered VALUES (?, ?, ?)")?;
    for (place, stored) in (0_i64..).zip(picked) {
        uses::mark(connection, stored.row.fingerprint, name)?;
        insert.execute(params![request, place, stored.id])?;
    }
    Ok(())
}

fn draw(connection: &Connection, pick: &Pick<'_>, count: usize) -> rusqlite::Result<Vec<Stored>> {
    let kinds = json!(pick.filter.picked(&kinds::all(connection)?)).to_string();
    let [least, most] = pick.filter.scores();
    let mut piles = connection.prepare(
        "SELECT kind, score, unused FROM tallies WHERE kind IN (SELECT value FROM json_each(?))
         AND score BETWEEN ? AND ? AND typeof(score) = 'integer' AND unused > 0 ORDER BY 1, 2",
    )?;
    let piles = piles.query_map(params![kinds, least, most], |row| {
        Ok(Pile { key: [row.get(0)?, row.get(1)?], left: count_at(row, 2)?, after: None })
    })?;
    let mut piles = piles.collect::<rusqlite::Result<Vec<_>>>()?;
    let mut next = connection.prepare(&format!(
        "{} WHERE p.kind = ? AND p.score = ? AND used_for IS NULL AND p.id > ? ORDER BY p.id LIMIT 1",
        Stored::SELECT
    ))?;
    let (mut rng, mut picked, mut seen) = (Rng::new(pick.seed), Vec::new(), HashSet::new());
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
            // A tally that is too high sends the circle round again.
            if seen.insert(stored.id) && !pick.without.contains(&stored.row.fingerprint) {
                picked.push(stored);
            }
        }
    }
    Ok(picked)
}
