//! A product of roots of primes.

use crate::cards::Undefined;
use crate::cards::number::small::gcd;
use dashu_int::UBig;
use std::fmt;

/// The highest root taken.
const MAX_DEGREE: u32 = 64;
/// Trial division goes this far, so what it leaves is prime if below the square of this.
const MAX_DIVISOR: u32 = 1 << 16;

/// The `degree`th root of a product of prime powers. The primes ascend, each exponent is from 1 to
/// `degree - 1`, and the degree is as low as it can be.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Radical {
    pub degree: u32,
    pub primes: Vec<(u32, u32)>,
}

impl Radical {
    pub const ONE: Self = Self { degree: 1, primes: Vec::new() };

    /// The `degree`th root of these prime powers, as a whole number times a radical.
    pub fn new(degree: u32, mut powers: Vec<(u32, u32)>) -> Result<(UBig, Self), Undefined> {
        powers.sort_unstable();
        let (mut whole, mut primes, mut common) = (UBig::ONE, Vec::new(), degree);
        for run in powers.chunk_by(|a, b| a.0 == b.0) {
            let (prime, exponent) = (run[0].0, run.iter().map(|power| power.1).sum::<u32>());
            whole *= UBig::from(prime).pow((exponent / degree) as usize);
            if exponent % degree != 0 {
                primes.push((prime, exponent % degree));
                common = gcd(common.into(), exponent.into()) as u32;
            }
        }
        primes.iter_mut().for_each(|power| power.1 /= common);
        let degree = degree / common;
        if degree > MAX_DEGREE {
            Err(Undefined::PastLimit)
        } else {
            Ok((whole, Self { degree, primes }))
        }
    }

    pub fn times(&self, other: &Self) -> Result<(UBig, Self), Undefined> {
        let scaled = |radical: &Self, by: u32| -> Vec<_> {
            radical.primes.iter().map(|&(prime, exponent)| (prime, exponent * by)).collect()
        };
        let powers = [scaled(self, other.degree), scaled(other, self.degree)].concat();
        Self::new(self.degree * other.degree, powers)
    }

    /// The number under the root sign.
    pub fn radicand(&self) -> UBig {
        let power = |&(prime, exponent): &(u32, u32)| UBig::from(prime).pow(exponent as usize);
        self.primes.iter().map(power).product()
    }
}

/// The prime powers in a positive number.
pub(super) fn factors(mut rest: UBig) -> Result<Vec<(u32, u32)>, Undefined> {
    let mut powers = Vec::new();
    for divisor in std::iter::once(2).chain((3..MAX_DIVISOR).step_by(2)) {
        if rest < UBig::from(divisor * divisor) {
            break;
        }
        let mut exponent = 0;
        while &rest % divisor == 0 {
            rest /= divisor;
            exponent += 1;
        }
        powers.extend((exponent > 0).then_some((divisor, exponent)));
    }
    let last = u32::try_from(rest).map_err(|_| Undefined::PastLimit)?;
    powers.extend((last > 1).then_some((last, 1)));
    Ok(powers)
}

impl fmt::Display for Radical {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.degree {
            2 => write!(f, "sqrt({})", self.radicand()),
            degree => write!(f, "{}^(1/{degree})", self.radicand()),
        }
    }
}
