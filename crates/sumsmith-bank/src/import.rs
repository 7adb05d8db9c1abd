//! Adding puzzles from files.

use crate::write::{Origin, RELEASE, Writer};
use crate::{Bank, Row, uses};
use std::ops::AddAssign;
use sumsmith::Result;

/// A sound puzzle, and what its file says of it.
pub struct Arrival {
    /// The puzzle.
    pub row: Row,
    /// The seed of its batch.
    pub seed: Option<String>,
    /// What it was used for.
    pub uses: Vec<String>,
}

/// What an import or a merge did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// The puzzles that were new.
    pub new: u64,
    /// Those that the bank had already.
    pub duplicates: u64,
    /// Those that gained a use beside another.
    pub shared: u64,
}

impl AddAssign for Added {
    fn add_assign(&mut self, more: Self) {
        self.new += more.new;
        self.duplicates += more.duplicates;
        self.shared += more.shared;
    }
}

impl Bank {
    /// Adds puzzles from the file named `origin`, with their uses. A puzzle that is left with no
    /// use gets `least_use`.
    pub fn import(
        &self,
        origin: &str,
        arrivals: &[Arrival],
        least_use: Option<&str>,
    ) -> Result<Added> {
        self.change(|connection| {
            let (mut writer, mut shared) = (Writer::new(connection)?, 0);
            for batch in arrivals.chunk_by(|a, b| a.seed == b.seed) {
                let origin = Origin {
                    family: String::new(),
                    options: origin.to_owned(),
                    seed: batch[0].seed.clone().unwrap_or_default(),
                    shard: [1, 1],
                    release: RELEASE.to_owned(),
                };
                let job = origin.id(connection, 0)?;
                for Arrival { row, uses, .. } in batch {
                    writer.add(row, "", job)?;
                    shared += u64::from(uses::join(connection, row.fingerprint, uses)?);
                    least_use.map(|it| uses::mark(connection, row.fingerprint, it)).transpose()?;
                }
            }
            let new = writer.finish()?;
            Ok(Added { new, duplicates: arrivals.len() as u64 - new, shared })
        })
    }
}
