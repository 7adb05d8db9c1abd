//! Dividing all the sums of one size into parts that are each quick to search.

use super::pool::{Partial, Pool};

/// The most sums in a part.
const PART_SUMS: u64 = 500_000;
/// The most parts to write down, and the most candidates to look at in doing so.
const MAX_LISTED: usize = 400_000;
const MAX_EFFORT: usize = 20_000_000;

/// The sums of `size` addends. A part is a total and its first few picks among the candidates.
pub(super) struct Plan {
    pub(super) size: usize,
    shape: Shape,
}

enum Shape {
    /// Each total with its picks, split only as far as it needs.
    Listed(Vec<(usize, Vec<usize>)>),
    /// Every total with every so many picks, whether or not it has that many candidates. The last
    /// pick changes slowest, so that the early parts are not empty.
    Grid(usize),
}

impl Plan {
    pub(super) fn new(pool: &Pool, size: usize) -> Self {
        let (mut parts, mut effort) = (Vec::new(), 0);
        let is_listed = pool.totals.iter().all(|&total| {
            effort += pool.entries.len();
            let start = pool.start(total, size);
            start.is_none_or(|it| split(pool, &it, &mut Vec::new(), &mut parts, &mut effort))
        });
        if is_listed {
            return Self { size, shape: Shape::Listed(parts) };
        }
        let missing = size - pool.phrase.len();
        let is_small = |left: &usize| pool.ways(pool.entries.len(), *left) <= PART_SUMS;
        Self { size, shape: Shape::Grid(missing - (1..=missing).take_while(is_small).count()) }
    }

    /// Whether there are too many parts to go through unasked.
    pub(super) fn is_vast(&self) -> bool {
        matches!(self.shape, Shape::Grid(_))
    }

    /// How many parts there are. No run could get as far as the largest answer.
    pub(super) fn parts(&self, pool: &Pool) -> u64 {
        match self.shape {
            Shape::Listed(ref parts) => parts.len() as u64,
            Shape::Grid(picks) => (pool.entries.len() as u64)
                .saturating_pow(picks as u32)
                .saturating_mul(pool.totals.len() as u64),
        }
    }

    /// What the sums of a part have in common, if it has any.
    pub(super) fn part(&self, pool: &Pool, index: u64) -> Option<Partial> {
        let (total, picks) = match self.shape {
            Shape::Listed(ref parts) => parts.get(index as usize)?.clone(),
            Shape::Grid(picks) => {
                let mut rest = index;
                let mut digit = |radix: usize| {
                    let digit = rest % radix as u64;
                    rest /= radix as u64;
                    digit as usize
                };
                let total = pool.totals[digit(pool.totals.len())];
                (total, (0..picks).map(|_| digit(pool.entries.len())).collect())
            }
        };
        picks.into_iter().try_fold(pool.start(total, self.size)?, |partial, pick| {
            partial.candidates.get(pick)?;
            let mut next = Partial::default();
            pool.extend(&partial, pick, &mut next);
            Some(next)
        })
    }
}

/// Writes down the parts of a partial sum, unless that takes too much.
fn split(
    pool: &Pool,
    partial: &Partial,
    picks: &mut Vec<usize>,
    parts: &mut Vec<(usize, Vec<usize>)>,
    effort: &mut usize,
) -> bool {
    if parts.len() > MAX_LISTED || *effort > MAX_EFFORT {
        return false;
    }
    let sums = pool.ways(partial.candidates.len(), partial.missing);
    if sums <= PART_SUMS {
        parts.extend((sums > 0).then(|| (partial.total, picks.clone())));
        return true;
    }
    let mut next = Partial::default();
    (0..partial.candidates.len()).all(|pick| {
        *effort += partial.candidates.len() - pick;
        pool.extend(partial, pick, &mut next);
        picks.push(pick);
        let is_listed = split(pool, &next, picks, parts, effort);
        picks.pop();
        is_listed
    })
}
