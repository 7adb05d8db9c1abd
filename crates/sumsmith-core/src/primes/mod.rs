//! Primes and factors, up to 128 bits.

mod curve;
mod ring;
mod split;

use crate::{Budget, OutOfBudget};
use ring::{Ring, Word};

/// How many of the small primes are tried as divisors.
const TRIED: usize = 40;

/// The primes below 8,192.
static SMALL: [u16; 1028] = {
    let (mut primes, mut count, mut candidate) = ([2; 1028], 1, 3);
    while count < primes.len() {
        let mut at = 0;
        while primes[at] * primes[at] <= candidate && candidate % primes[at] != 0 {
            at += 1;
        }
        if primes[at] * primes[at] > candidate {
            primes[count] = candidate;
            count += 1;
        }
        candidate += 2;
    }
    primes
};

fn times_mod(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

/// The remainder of a power.
pub fn power_mod(base: u64, exponent: u64, modulus: u64) -> u64 {
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(1 % modulus, |power, bit| {
        let squared = times_mod(power, power, modulus);
        if exponent >> bit & 1 == 1 { times_mod(squared, base, modulus) } else { squared }
    })
}

/// What is known of whether a number is prime.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primality {
    /// It is not.
    Composite,
    /// It passes Miller and Rabin's test to 40 bases, and the budget ended before a proof.
    Probable,
    /// It is.
    Proved,
}

fn passes(n: u128, bases: &[u16]) -> bool {
    fn all<W: Word>(n: W, bases: &[u16]) -> bool {
        let ring = Ring::new(n);
        bases.iter().all(|&base| ring.passes(base.into()))
    }
    u64::try_from(n).map_or_else(|_| all(n, bases), |n| all(n, bases))
}

/// Whether `n` is prime, by Miller and Rabin's test with as many bases as are proved enough.
pub fn is_prime(n: u64) -> bool {
    if let Some(&factor) = SMALL[..12].iter().find(|&&prime| n.is_multiple_of(prime.into())) {
        return n == u64::from(factor);
    }
    let bases = match n {
        ..1681 => return n > 1,
        1681..3_215_031_751 => 4,
        3_215_031_751..341_550_071_728_321 => 7,
        _ => 12,
    };
    passes(n.into(), &SMALL[..bases])
}

/// Past 64 bits the proof is Lucas's: for each prime of `n - 1`, some base's order needs all of it.
pub fn primality(n: u128, budget: &mut Budget) -> Primality {
    match u64::try_from(n) {
        Ok(n) if is_prime(n) => return Primality::Proved,
        Err(_) if n % 2 == 1 && passes(n, &SMALL[..40]) => {}
        _ => return Primality::Composite,
    }
    let (ring, Ok(below)) = (Ring::new(n), factorise(n - 1, budget)) else {
        return Primality::Probable;
    };
    let mut unmet = below.primes;
    for base in 2.. {
        if !ring.passes(base) {
            return Primality::Composite;
        }
        unmet.retain(|prime| ring.power(ring.of(base), (n - 1) / prime) == ring.one);
        if unmet.is_empty() || budget.spend(100).is_err() {
            break;
        }
    }
    if unmet.is_empty() && below.probable.is_empty() {
        Primality::Proved
    } else {
        Primality::Probable
    }
}

/// A number's prime factors.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Factors {
    /// In rising order, with repeats. 0 and 1 have none.
    pub primes: Vec<u128>,
    /// Those of them that were not proved prime before the budget ended.
    pub probable: Vec<u128>,
}

/// The prime factors of `n`.
pub fn factorise(mut n: u128, budget: &mut Budget) -> Result<Factors, OutOfBudget> {
    let mut found = Factors::default();
    for prime in SMALL[..TRIED].iter().map(|&it| u128::from(it)) {
        while prime * prime <= n {
            budget.tally(1);
            if !n.is_multiple_of(prime) {
                break;
            }
            found.primes.push(prime);
            n /= prime;
        }
    }
    let mut rest = Vec::from_iter((n > 1).then_some(n));
    while let Some(n) = rest.pop() {
        let is_too_small = n < u128::from(SMALL[TRIED]).pow(2);
        match if is_too_small { Primality::Proved } else { primality(n, budget) } {
            Primality::Composite => {
                let factor = split::some_factor(n, budget)?;
                // The smaller part goes first, so that a long proof cannot use up its budget.
                rest.extend([factor.max(n / factor), factor.min(n / factor)]);
            }
            known => {
                found.primes.push(n);
                found.probable.extend((known == Primality::Probable).then_some(n));
            }
        }
    }
    found.primes.sort_unstable();
    Ok(found)
}

/// The prime factors of a small `n` in rising order, with repeats.
pub fn prime_factors(n: u64) -> Vec<u64> {
    let found = factorise(n.into(), &mut Budget::unlimited()).unwrap_or_default();
    found.primes.into_iter().map(|it| it as u64).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_trial_division() {
        for n in 0..20_000u64 {
            assert_eq!(is_prime(n), n > 1 && (2..=n.isqrt()).all(|d| n % d != 0), "{n}");
        }
        assert!(is_prime(u64::MAX - 58));
        // The least composites that pass the first 4, 7 and 9 bases.
        let liars = [3_215_031_751, 341_550_071_728_321, 3_825_123_056_546_413_051];
        assert!(!liars.into_iter().any(is_prime));
    }

    #[test]
    fn factors_are_prime_and_multiply_back() {
        for n in (1..3000).chain(160_000..166_000).chain([999_983u64.pow(2), u64::MAX]) {
            let factors = prime_factors(n);
            assert!(factors.iter().all(|&it| is_prime(it)) && factors.is_sorted(), "{n}");
            assert_eq!(factors.iter().product::<u64>(), n);
        }
    }

    #[test]
    fn a_large_prime_is_proved_unless_time_runs_out() {
        let known = |n, nodes| primality(n, &mut Budget::nodes(nodes));
        assert_eq!(known((1 << 127) - 1, u64::MAX), Primality::Proved);
        assert_eq!(known((1 << 127) - 1, 0), Primality::Probable);
        assert_eq!(known(3_317_044_064_679_887_385_961_981, u64::MAX), Primality::Composite);
    }

    #[test]
    fn products_of_known_primes_come_apart() {
        let rng = &mut crate::Rng::new(1);
        for round in 0..1500 {
            let (mut n, mut primes) = (1u128, Vec::new());
            let bits = 8 + rng.below(if round % 100 == 0 { 44 } else { 25 });
            while primes.len() < 2 + round % 7 {
                let fresh = (rng.bits() >> (64 - bits)..).find(|&it| is_prime(it)).unwrap().into();
                let prime = primes.last().copied().filter(|_| rng.chance(1, 3)).unwrap_or(fresh);
                let Some(product) = n.checked_mul(prime) else { break };
                n = product;
                primes.push(prime);
            }
            primes.sort_unstable();
            assert_eq!(factorise(n, &mut Budget::nodes(1 << 24)).unwrap().primes, primes);
        }
    }
}
