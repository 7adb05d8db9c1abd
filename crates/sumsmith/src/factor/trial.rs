//! Trial division and its refinements: run, or counted from the factors.

use super::Factors;
use sumsmith_core::{Budget, Result};

/// Which divisors are tried. Each is divided out for as long as it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trial {
    /// Every number, until 1 is left.
    Every,
    /// Every number, up to the square root of what is left.
    ToRoot,
    /// 2 and the odd numbers, up to that root.
    Odd,
}

impl Trial {
    /// From the plainest to the most refined.
    pub const ALL: [Self; 3] = [Self::Every, Self::ToRoot, Self::Odd];

    fn last_divisor(self, left: u128) -> u128 {
        if self == Self::Every { left } else { left.isqrt() }
    }

    /// The factors, by really trying. Also gives how many divisions were made.
    pub fn run(self, mut left: u128, budget: &mut Budget) -> (Result<Factors>, u64) {
        let (mut found, mut divisor, mut tried) = (Factors::default(), 2, 0);
        let mut last = self.last_divisor(left);
        while divisor <= last {
            if tried % 32 == 0
                && let Err(stop) = budget.spend(1)
            {
                return (Err(stop.into()), tried);
            }
            tried += 1;
            if left.is_multiple_of(divisor) {
                found.primes.push(divisor);
                left /= divisor;
                last = self.last_divisor(left);
            } else {
                divisor += if self == Self::Odd { 1 + divisor % 2 } else { 1 };
            }
        }
        found.primes.extend((left > 1).then_some(left));
        (Ok(found), tried)
    }

    /// How many divisions it would make, by arithmetic.
    pub fn count(self, factors: &Factors) -> u128 {
        let rank =
            |divisor: u128| if self == Self::Odd { divisor.div_ceil(2) } else { divisor - 1 };
        let (mut left, mut from, mut count) = (factors.primes.iter().product(), 2, 0);
        for &prime in &factors.primes {
            let to = prime.min(self.last_divisor(left));
            count += if to < from { 0 } else { rank(to) - rank(from) + 1 };
            (left, from) = (left / prime, prime);
        }
        count
    }
}
