//! The combinations of each clue.

use super::puzzle::check_base;
use serde::Serialize;
use std::collections::BTreeMap;
use sumsmith_core::{DigitSet, Result};

/// A sum in so many cells, with the sets of digits that make it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clue {
    /// The sum.
    pub sum: u16,
    /// The number of cells.
    pub length: usize,
    /// The combinations, in dictionary order.
    pub combinations: Vec<DigitSet>,
    /// The digits that are in all of them.
    pub required: DigitSet,
    /// The digits that are in none of them.
    pub excluded: DigitSet,
}

impl Clue {
    /// The digits that are in some combination.
    pub fn digits(&self) -> DigitSet {
        self.combinations.iter().fold(DigitSet::EMPTY, |all, &set| all | set)
    }

    /// The digit where this clue crosses `other`, if only one is possible.
    pub fn forced_crossing(&self, other: &Self) -> Option<u8> {
        (self.digits() & other.digits()).only()
    }
}

/// Every clue of a base that has a combination which `keep` accepts, by length and then by sum.
///
/// ```
/// use sumsmith::kakuro::clues;
///
/// let all = clues(10, |digits| digits.len() >= 2)?;
/// assert_eq!(all.len(), 120);
/// assert_eq!(all.iter().map(|clue| clue.combinations.len()).sum::<usize>(), 502);
/// assert_eq!(all.iter().filter(|clue| clue.combinations.len() == 1).count(), 34);
/// # Ok::<(), sumsmith::Error>(())
/// ```
pub fn clues(base: u8, keep: impl Fn(DigitSet) -> bool) -> Result<Vec<Clue>> {
    check_base(base)?;
    let all = DigitSet::nonzero(base);
    let mut by_clue = BTreeMap::<_, Vec<_>>::new();
    for set in (2..=all.bits()).step_by(2).map(DigitSet::from_bits).filter(|&set| keep(set)) {
        by_clue.entry((set.len(), set.sum())).or_default().push(set);
    }
    let clue = |((length, sum), mut combinations): (_, Vec<DigitSet>)| {
        combinations.sort_by(|a, b| a.iter().cmp(b.iter()));
        let required = combinations.iter().fold(all, |common, &set| common & set);
        let excluded = combinations.iter().fold(all, |unused, &set| unused - set);
        Clue { sum, length, combinations, required, excluded }
    };
    Ok(by_clue.into_iter().map(clue).collect())
}
