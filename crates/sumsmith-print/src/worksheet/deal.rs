//! The puzzles of each version of a sheet.

use super::Worksheet;
use sumsmith_core::words::grouped;
use sumsmith_core::{Error, ErrorKind, Result};
use sumsmith_kit::{Batch, Made};

/// Puzzles to look at for each one that a later version needs.
const PATIENCE: u64 = 500;

impl Worksheet {
    /// `count` puzzles for each version, easier grades first. Puzzles with the same number have
    /// the same grade, and none is dealt twice.
    pub fn deal(&self, batch: &mut Batch<'_>, count: u64) -> Result<Vec<Vec<Made>>> {
        let total = count.saturating_mul(self.versions as u64);
        if total > Self::MAX_PUZZLES {
            let most = grouped(Self::MAX_PUZZLES);
            return Err(Error::bad_input(format!(
                "the sheets of one PDF hold at most {most} puzzles: for more, make a book"
            )));
        }
        let mut first = Vec::new();
        batch.take(
            count,
            |made| made,
            |made| {
                first.push(made);
                true
            },
        )?;
        first.sort_by_key(|made| made.grade);
        let mut wanted = [0; 5];
        first
            .iter()
            .for_each(|made| wanted[made.grade as usize] += self.versions.saturating_sub(1));
        let mut piles: [Vec<Made>; 5] = Default::default();
        if total > count {
            batch.take(
                total * PATIENCE,
                |made| made,
                |made| {
                    let grade = made.grade as usize;
                    if wanted[grade] > 0 {
                        wanted[grade] -= 1;
                        piles[grade].push(made);
                    }
                    wanted != [0; 5]
                },
            )?;
        }
        let version = |_| first.iter().map(|like| piles[like.grade as usize].pop()).collect();
        let others: Option<Vec<Vec<Made>>> = (1..self.versions).map(version).collect();
        let message = "too few puzzles match the grades of the first sheet: ask for one grade";
        let others = others.ok_or_else(|| Error::new(ErrorKind::GaveUp, message))?;
        Ok([first].into_iter().chain(others).collect())
    }
}
