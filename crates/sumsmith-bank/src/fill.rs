//! Generating until the bank holds enough.
//!
//! Puzzles are stored in the order of their indices, and each transaction moves the job's position
//! with them. So a run that is stopped at any moment goes on to the same puzzles.

use crate::Bank;
use crate::halt::{self, Hold};
use crate::kinds::{self, Rules};
use crate::read::count_at;
use crate::supply::{Delivery, Drought, Supply};
use crate::write::{Origin, RELEASE, Writer};
use rusqlite::{Connection, OptionalExtension, params};
use std::cell::LazyCell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use sumsmith::registry::{Args, Family, Generator, Kind, Made, Workers};
use sumsmith::{Budget, Error, ErrorKind, Result};
use sumsmith_core::Rng;
use sumsmith_core::code::fingerprint;

/// The most work that a crash can lose.
const MOST_UNSAVED: Duration = Duration::from_secs(5);
/// The puzzles that may wait while a transaction is written.
const WAITING: usize = 20_000;

/// What a fill is to do.
#[non_exhaustive]
pub struct Fill {
    /// The kind of puzzle.
    pub family: &'static dyn Family,
    /// The options of its `generate`.
    pub args: Args,
    /// How many such puzzles the bank is to hold, or all the shards together.
    pub count: u64,
    /// The seed, unless `resumes` finds an earlier one.
    pub seed: u64,
    /// Whether to go on with the seed of the bank's last job that had these options.
    pub resumes: bool,
    /// Which shard, from 1, and of how many.
    pub shard: [u32; 2],
    /// The most seeds to try in this run.
    pub most_attempts: u64,
    /// The most time for this run.
    pub most_time: Duration,
}

/// How a fill ended.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filled {
    /// The puzzles that this run stored.
    pub added: u64,
    /// The puzzles that count towards the goal.
    pub held: u64,
    /// The goal: the count, or a shard's share of it.
    pub wanted: u64,
    /// The job's seed.
    pub seed: u64,
    /// The time spent in transactions, during which generating goes on.
    pub storing: Duration,
    /// Why the goal was not reached.
    pub shortfall: Option<Error>,
}

impl Fill {
    /// A fill with no shards and no limits.
    pub fn new(family: &'static dyn Family, args: Args, count: u64, seed: u64) -> Self {
        let (most_attempts, most_time) = (u64::MAX >> 24, Duration::MAX);
        Self { family, args, count, seed, resumes: false, shard: [1, 1], most_attempts, most_time }
    }

    /// The options that differ from their defaults, each in one spelling.
    fn options(&self, left_out: &[&str]) -> Vec<String> {
        let mut options = self.family.generate_options();
        options.retain(|it| !left_out.contains(&it.name) && !["format", "all"].contains(&it.name));
        options.sort_by_key(|option| option.name);
        let spelt = options.iter().filter_map(|option| {
            let value = self.args.text(option.name).filter(|&it| Some(it) != option.default)?;
            Some(match option.kind == Kind::File || value.len() > 80 {
                true => format!("{}=#{:032x}", option.name, fingerprint(value.as_bytes())),
                false => format!("{}={value}", option.name),
            })
        });
        spelt.collect()
    }
}

/// Which puzzles count towards a fill.
struct Goal {
    /// The options other than size and grade.
    options: String,
    size: Option<String>,
    /// The rules with which a puzzle that was imported or made with no options counts, if any do.
    rules: Option<Rules>,
}

/// A fill under way.
struct Run<'a> {
    bank: &'a Bank,
    fill: &'a Fill,
    origin: Origin,
    goal: Goal,
    filled: Filled,
    start: Instant,
    progress: &'a dyn Fn(u64, u64),
}

/// Why a stream of puzzles was left.
#[derive(PartialEq)]
enum End {
    Full,
    Dry,
    Exhausted,
}

impl Bank {
    /// Generates until the bank holds the count. `progress` hears of puzzles once they are stored.
    pub fn fill(
        &self,
        fill: &Fill,
        workers: &dyn Workers,
        budgets: &(dyn Fn() -> Budget + Sync),
        progress: &dyn Fn(u64, u64),
    ) -> Result<Filled> {
        let [shard, shards] = fill.shard.map(u64::from);
        if !(1..=shards).contains(&shard) {
            return Err(Error::bad_input("a shard is I/N, with I from 1 to N"));
        }
        let (start, generator) = (Instant::now(), fill.family.generator(&fill.args)?);
        let (family, options) = (fill.family.name().to_owned(), fill.options(&[]).join(" "));
        let mut origin = Origin {
            family,
            options,
            seed: String::new(),
            shard: fill.shard,
            release: RELEASE.into(),
        };
        let (seed, position) = self.change(|connection| begin(connection, fill, &mut origin))?;
        let goal = self.goal(fill, || generator.make(Rng::derive(0, 0), &mut budgets()).ok())?;
        let filled =
            Filled { wanted: (fill.count + shards - shard) / shards, seed, ..Filled::default() };
        let mut run = Run { bank: self, fill, origin, goal, filled, start, progress };
        run.filled.held = self.query(|connection| run.held(connection))?;
        let generator = generator.as_ref();
        let options = run.goal.options.clone();
        let supply = Supply {
            fill,
            options,
            generator,
            workers,
            budgets,
            seed,
            is_enough: Default::default(),
        };
        run.filled.shortfall = run.complete(&supply, position).err();
        Ok(run.filled)
    }

    /// One of the job's puzzles shows how its size and rules are spelt. It is made only if need be.
    fn goal(&self, fill: &Fill, sample: impl FnOnce() -> Option<Made>) -> Result<Goal> {
        let (sample, options) = (LazyCell::new(sample), fill.options(&["size", "grade"]));
        let size = fill.args.text("size").map(|asked| {
            sample.as_ref().map_or_else(|| asked.to_owned(), |made| made.puzzle.size())
        });
        let names: Vec<_> = options.iter().filter_map(|it| it.split('=').next()).collect();
        let may_count = |kind: &kinds::Kind| {
            kind.family == fill.family.name() && kind.options.is_empty() && !kind.rules.is_empty()
        };
        let rules = if names.is_empty() {
            Some(Rules::default())
        } else if self.query(kinds::all)?.iter().any(may_count) {
            let rules = sample.as_ref().map(|made| Rules::of(made.puzzle.as_ref()));
            let rules =
                rules.map(|it| it.settled(fill.family.name(), |name| names.contains(&name)));
            // Any other option, such as a mask, asks for more than a stored puzzle's rules show.
            rules.filter(|rules| names.iter().all(|name| rules.has(name)))
        } else {
            None
        };
        Ok(Goal { options: options.join(" "), size, rules })
    }
}

/// Settles the job's seed, and gives that and the position to go on from.
fn begin(
    connection: &Connection,
    fill: &Fill,
    origin: &mut Origin,
) -> rusqlite::Result<(u64, u64)> {
    let last = "SELECT seed FROM jobs WHERE family = ? AND options = ? AND ? ORDER BY id DESC";
    let last =
        connection.query_row(last, params![origin.family, origin.options, fill.resumes], |row| {
            row.get(0)
        });
    let seed = last.optional()?.and_then(|seed: String| seed.parse().ok()).unwrap_or(fill.seed);
    origin.seed = seed.to_string();
    let job = origin.id(connection, 0)?;
    // Where every shard of the job has been merged in, all that lies below the slowest is done.
    let position = "
        SELECT max(position) FROM (
            SELECT position FROM jobs WHERE id = ?1 UNION ALL
            SELECT min(o.position) FROM jobs j JOIN jobs o USING (family, options, seed, release)
            WHERE j.id = ?1 AND j.shards = 1 GROUP BY o.shards HAVING count(*) = o.shards)";
    Ok((seed, connection.query_row(position, [job], |row| count_at(row, 0))?))
}

impl Run<'_> {
    fn complete(&mut self, supply: &Supply<'_>, position: u64) -> Result<()> {
        let gave_up = |message| Err(Error::new(ErrorKind::GaveUp, message));
        let seems_dry = "these options seem to have run out: thousands of seeds gave nothing new";
        match self.store(supply, |sender| supply.by_seed(position, sender))? {
            End::Full => return Ok(()),
            End::Exhausted => return gave_up("the limit on attempts was reached"),
            End::Dry => {}
        }
        let Some(parts) = supply.generator.parts() else { return gave_up(seems_dry) };
        match self.store(supply, |sender| supply.by_listing(parts, sender))? {
            End::Full => Ok(()),
            _ => Err(Error::new(
                ErrorKind::Impossible,
                "these options have run out: the bank holds every puzzle that they allow",
            )),
        }
    }

    /// Stores what `send` sends from another thread, so that writing overlaps with generating.
    fn store(
        &mut self,
        supply: &Supply<'_>,
        send: impl FnOnce(SyncSender<Delivery>) + Send,
    ) -> Result<End> {
        if self.filled.held >= self.filled.wanted {
            return Ok(End::Full);
        }
        let (sender, receiver) = mpsc::sync_channel(WAITING);
        supply.is_enough.store(false, Relaxed);
        std::thread::scope(|scope| {
            scope.spawn(|| send(sender));
            let end = self.drain(receiver, supply.generator);
            supply.is_enough.store(true, Relaxed);
            end
        })
    }

    fn drain(&mut self, receiver: Receiver<Delivery>, generator: &dyn Generator) -> Result<End> {
        let mut drought = Drought::default();
        loop {
            let Filled { held, wanted, .. } = self.filled;
            (self.progress)(held, wanted);
            // A transaction rewrites much of the fingerprints' index, so they grow with the bank.
            let size = (held / 10).clamp(500, 50_000).min(wanted - held + drought.length());
            let (mut rows, mut end, opened) = (Vec::new(), None, Instant::now());
            // A halt cuts the wait short, and lets what has been made be stored.
            let _until_stored = Hold::new();
            let may_wait = || opened.elapsed() < MOST_UNSAVED && !halt::is_asked();
            while end.is_none() && (rows.len() as u64) < size && may_wait() {
                match receiver.recv_timeout(Duration::from_millis(50)) {
                    Ok(Ok(row)) => rows.push(row),
                    Ok(Err(error)) => end = Some(Err(error)),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => end = Some(Ok(End::Exhausted)),
                }
                if end.is_none() && self.start.elapsed() >= self.fill.most_time {
                    end = Some(Err(Error::new(ErrorKind::GaveUp, "the limit on time was reached")));
                }
            }
            let closed = Instant::now();
            let (added, held, is_dry) = self.bank.change(|connection| {
                let (job, held) = (self.origin.id(connection, 0)?, self.held(connection)?);
                let (mut writer, mut added, mut position) = (Writer::new(connection)?, 0, 0);
                let mut is_dry = false;
                for (row, next) in &rows {
                    if is_dry || held + added >= wanted {
                        break;
                    }
                    let is_new = writer.add(row, &self.goal.options, job)?;
                    added += u64::from(is_new);
                    if let Some(next) = *next {
                        drought.note(row.fingerprint, is_new);
                        is_dry = drought.is_dry(|| generator.parts().is_some());
                        // A drought starts again from its beginning, and so ends at the same index.
                        position = if is_new { next } else { position };
                    }
                }
                self.origin.id(connection, position.cast_signed())?;
                Ok((writer.finish()?, held + added, is_dry))
            })?;
            self.filled.storing += closed.elapsed();
            (self.filled.added, self.filled.held) = (self.filled.added + added, held);
            match end {
                _ if held >= wanted => return Ok(End::Full),
                _ if is_dry => return Ok(End::Dry),
                Some(end) => return end,
                None => {}
            }
        }
    }

    /// The puzzles that count: for a shard its own, and otherwise all of the kind asked for.
    fn held(&self, connection: &Connection) -> rusqlite::Result<u64> {
        let Origin { family, options, seed, shard: [shard, shards], release } = &self.origin;
        if *shards > 1 {
            let query = "SELECT stored FROM jobs WHERE (family, options, seed, shard, shards, release) = (?, ?, ?, ?, ?, ?)";
            return connection.query_row(
                query,
                params![family, options, seed, shard, shards, release],
                |row| count_at(row, 0),
            );
        }
        let Goal { options, size, rules } = &self.goal;
        let counts = |kind: &kinds::Kind| {
            kind.family == *family
                && size.as_ref().is_none_or(|size| *size == kind.size)
                && self.fill.args.grade().is_none_or(|grade| grade == kind.grade)
                && match kind.options.is_empty() {
                    true => rules.as_ref().is_some_and(|rules| kind.obeys(rules)),
                    false => kind.options == *options,
                }
        };
        Ok(kinds::all(connection)?.into_iter().filter(counts).map(|kind| kind.puzzles).sum())
    }
}
