//! One over a sum of radicals.

use super::{MAX_TERMS, Radical, Surd};
use crate::cards::Undefined;
use dashu_ratio::RBig;

impl Surd {
    /// One over a number that is not zero.
    pub fn inverse(&self) -> Result<Self, Undefined> {
        if let [(radical, multiple)] = self.0.as_slice() {
            let rest = radical.primes.iter().map(|&(prime, n)| (prime, radical.degree - n));
            let (_, partner) = Radical::new(radical.degree, rest.collect())?;
            let (whole, _) = radical.times(&partner)?;
            return Ok(Self(vec![(partner, RBig::ONE / (multiple * RBig::from(whole)))]));
        }
        // Gaussian elimination on pairs `(self * x, x)`, with `x` running over the radicals that
        // those of `self` generate, until the first of a pair is rational.
        let mut rows: Vec<(Self, Self)> = Vec::new();
        for radical in self.generated()? {
            let mut factor = Self(vec![(radical, RBig::ONE)]);
            let mut product = self.times(&factor)?;
            while let Some((top, multiple)) = product.0.last()
                && let Some(row) = rows.iter().find(|row| row.0.0[row.0.terms() - 1].0 == *top)
            {
                let scale = Self::from(-multiple / &row.0.0[row.0.terms() - 1].1);
                product = product.plus(&row.0.times(&scale)?);
                factor = factor.plus(&row.1.times(&scale)?);
            }
            if let Some(ratio) = product.to_ratio() {
                return factor.times(&(RBig::ONE / ratio).into());
            }
            rows.push((product, factor));
        }
        unreachable!("the radicals span a field, which holds the inverse")
    }

    /// Every product of its radicals.
    fn generated(&self) -> Result<Vec<Radical>, Undefined> {
        let mut group = vec![Radical::ONE];
        let mut next = 0;
        while next < group.len() {
            for (radical, _) in &self.0 {
                let (_, product) = group[next].times(radical)?;
                if !group.contains(&product) {
                    group.push(product);
                }
            }
            if group.len() > MAX_TERMS {
                return Err(Undefined::PastLimit);
            }
            next += 1;
        }
        Ok(group)
    }
}
