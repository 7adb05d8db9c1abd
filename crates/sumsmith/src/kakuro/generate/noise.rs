//! Random costs in whole numbers, so that every machine draws the same ones.

use sumsmith_core::Rng;

/// An exponentially distributed cost: each further 16 is half as likely.
#[inline]
pub(super) fn exponential(rng: &mut Rng) -> i32 {
    let bits = rng.bits();
    // The whole part of a logarithm is a count of zeros; the fraction is near enough uniform.
    16 * (bits | 1 << 40).trailing_zeros() as i32 + (bits >> 60) as i32
}
