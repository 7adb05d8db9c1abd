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

/// A proper factor of a composite number, by Pollard's rho method.
fn some_factor(n: u64) -> u64 {
    let attempt = |shift: u64| {
        let step = |x: u64| ((u128::from(x).pow(2) + u128::from(shift)) % u128::from(n)) as u64;
        let (mut slow, mut fast, mut common) = (2, 2, 1);
        while common == 1 {
            (slow, fast, common) = (step(slow), step(step(fast)), n);
            let mut rest = slow.abs_diff(fast);
            while rest != 0 {
                (common, rest) = (rest, common % rest);
            }
        }
        (common < n).then_some(common)
    };
    (1..n).find_map(attempt).unwrap_or(n)
}

/// The prime factors of `n` in rising order, with repeats. 0 and 1 have none.
pub fn prime_factors(mut n: u64) -> Vec<u64> {
    const MOST_TRIED: u64 = 400;
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while divisor <= MOST_TRIED && divisor * divisor <= n {
        match n.is_multiple_of(divisor) {
            true => {
                factors.push(divisor);
                n /= divisor;
            }
            false => divisor += 1 + divisor % 2,
        }
    }
    let mut rest = Vec::from_iter((n > 1).then_some(n));
    while let Some(n) = rest.pop() {
        if n < MOST_TRIED * MOST_TRIED || is_prime(n) {
            factors.push(n);
        } else {
            let factor = some_factor(n);
            rest.extend([factor, n / factor]);
        }
    }
    factors.sort_unstable();
    factors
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

    #[test]
    fn factors_are_prime_and_multiply_back() {
        for n in (1..3000).chain(160_000..166_000).chain([999_983u64.pow(2), u64::MAX]) {
            let factors = prime_factors(n);
            assert!(factors.iter().all(|&it| is_prime(it)) && factors.is_sorted(), "{n}");
            assert_eq!(factors.iter().product::<u64>(), n);
        }
    }
}
