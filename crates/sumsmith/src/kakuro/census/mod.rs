//! How many puzzles with one solution a mask has.

mod estimate;
mod exact;

pub use estimate::{Estimate, estimate_census};
pub(super) use exact::{is_listable, unique_fillings};

use super::{Mask, grade};
use std::collections::{BTreeMap, HashSet};
use sumsmith_core::{Budget, Grade, Result};

/// A number of puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// All of them.
    pub count: u64,
    /// With turns and mirrors of one another counted once.
    pub distinct: u64,
}

/// The exact numbers for a mask.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The ways to fill the mask with no digit repeated in a run.
    pub fillings: u64,
    /// The puzzles with exactly one solution.
    pub unique: Tally,
    /// Those puzzles by grade.
    pub grades: BTreeMap<Grade, Tally>,
}

/// Counts a mask's puzzles by going through every filling. A mask with more than about ten white
/// cells gives [`ErrorKind::GaveUp`](crate::ErrorKind::GaveUp) at once: see [`estimate_census`].
pub fn census(mask: &Mask, base: u8, budget: &mut Budget) -> Result<Census> {
    let mut seen = HashSet::new();
    let mut unique = Tally::default();
    let mut grades = BTreeMap::from(Grade::LADDER.map(|grade| (grade, Tally::default())));
    let fillings = unique_fillings(mask, base, budget, |solution, budget| {
        let puzzle = solution.with_digits(|_| None);
        let is_new = seen.insert(puzzle.fingerprint());
        for tally in [&mut unique, grades.entry(grade(&puzzle, budget)?).or_default()] {
            tally.count += 1;
            tally.distinct += u64::from(is_new);
        }
        Ok(())
    })?;
    Ok(Census { fillings, unique, grades })
}
