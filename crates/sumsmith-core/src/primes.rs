//! Primes.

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

/// Whether `n` is prime, by Miller and Rabin's test with bases that are proved enough below 2^64.
pub fn is_prime(n: u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if let Some(&factor) = BASES.iter().find(|&&base| n.is_multiple_of(base)) {
        return n == factor;
    }
    if n < 41 * 41 {
        return n > 1;
    }
    let twos = (n - 1).trailing_zeros();
    let odd = (n - 1) >> twos;
    BASES.into_iter().all(|base| {
        let start = power_mod(base, odd, n);
        let squares = std::iter::successors(Some(start), |&power| Some(times_mod(power, power, n)));
        start == 1 || squares.take(twos as usize).any(|power| power == n - 1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_trial_division() {
        for n in 0..20_000u64 {
            assert_eq!(is_prime(n), n > 1 && (2..=n.isqrt()).all(|d| n % d != 0), "{n}");
        }
        assert!(is_prime(u64::MAX - 58) && !is_prime(3_825_123_056_546_413_051));
    }
}
