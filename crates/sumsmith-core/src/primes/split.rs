//! One factor of a composite number: Pollard's rho for a small one, and curves for a large one.

use super::curve;
use super::ring::{Ring, Word};
use crate::{Budget, OutOfBudget};

/// Rho's steps between two highest common factors.
const BATCH: u64 = 64;

/// A proper factor, if Brent's form of the walk meets one within about `most` steps.
fn rho<W: Word>(ring: Ring<W>, shift: u64, most: u64, budget: &mut Budget) -> Option<W> {
    let shift = ring.of(shift);
    let step = |x| ring.plus(ring.times(x, x), shift);
    let (mut runner, mut lap) = (ring.one, BATCH / 4);
    while lap < most {
        let post = runner;
        for _ in 0..lap.div_ceil(BATCH) {
            let (start, mut product) = (runner, ring.one);
            for _ in 0..lap.min(BATCH) {
                runner = step(runner);
                product = ring.times(product, ring.minus(runner, post));
            }
            budget.tally(lap.min(BATCH));
            if ring.common_factor(product) != W::from(1) {
                let walk = std::iter::successors(Some(start), |&it| Some(step(it)));
                let mut again = walk.skip(1).take(BATCH as usize);
                return ring
                    .proper_factor(product)
                    .or_else(|| again.find_map(|it| ring.proper_factor(ring.minus(it, post))));
            }
        }
        lap *= 2;
    }
    None
}

/// `rounds` holds the first stage's bound and the number of curves. The last is repeated.
fn in_rounds<W: Word>(
    n: W,
    rounds: &[(u64, u64)],
    budget: &mut Budget,
) -> Result<u128, OutOfBudget> {
    let (ring, mut number) = (Ring::new(n), 0);
    let mut round = 0;
    loop {
        let (bound, curves) = rounds[round.min(rounds.len() - 1)];
        round += 1;
        // Ever longer walks part the small factors that each curve would find together.
        let steps = if curves == 0 { 1 << 14 } else { 256 << round.min(12) };
        budget.spend(steps / 64)?;
        if let Some(factor) = rho(ring, round as u64, steps, budget) {
            return Ok(factor.into());
        }
        for _ in 0..curves {
            budget.spend(bound / 2)?;
            budget.tally(1);
            number += 1;
            if let Some(factor) = curve::factor(ring, number, bound) {
                return Ok(factor.into());
            }
        }
    }
}

/// A proper factor of an odd composite number.
pub(super) fn some_factor(n: u128, budget: &mut Budget) -> Result<u128, OutOfBudget> {
    match u64::try_from(n) {
        _ if n.isqrt().pow(2) == n => Ok(n.isqrt()),
        Ok(n) if n < 1 << 40 => in_rounds(n, &[(0, 0)], budget),
        Ok(n) => in_rounds(n, &[(8 * u64::from(n.ilog2() - 37).max(6), 24)], budget),
        Err(_) => in_rounds(n, &[(200, 8), (700, 12), (2500, 24), (8000, 200)], budget),
    }
}
