//! Counts real roots by Sturm's theorem, in plain fractions. It shares nothing with the solver.

use dashu_int::IBig;
use dashu_int::ops::{Abs, BitTest};
use dashu_ratio::RBig;
use sumsmith_core::{Budget, Result};

/// The Sturm sequence of a polynomial with its repeated factors taken out.
pub(super) struct Sturm(Vec<Vec<RBig>>);

impl Sturm {
    pub(super) fn new(coefficients: &[IBig], budget: &mut Budget) -> Result<Self> {
        let first: Vec<RBig> = coefficients.iter().cloned().map(RBig::from).collect();
        let slope = first.iter().enumerate().skip(1).map(|(power, it)| it * RBig::from(power));
        let mut next: Vec<RBig> = slope.collect();
        let mut chain = vec![first];
        while let Some(lead) = next.last().map(|it| it.clone().abs()) {
            next.iter_mut().for_each(|it| *it /= &lead);
            let (_, rest) = divide(&chain[chain.len() - 1], &next, budget)?;
            chain.push(next);
            next = rest.into_iter().map(|it| -it).collect();
        }
        let common = &chain[chain.len() - 1];
        chain.iter().map(|it| Ok(divide(it, common, budget)?.0)).collect::<Result<_>>().map(Self)
    }

    /// How many different real roots there are.
    pub(super) fn count(&self) -> usize {
        self.changes_far_left() - changes(self.0.iter().map(|it| it[it.len() - 1].clone()))
    }

    /// How many are less than `x`, and how many are at most `x`.
    pub(super) fn up_to(&self, x: &RBig, budget: &mut Budget) -> Result<[usize; 2]> {
        let mut values = Vec::new();
        for member in &self.0 {
            budget.spend(10 * member.len() as u64)?;
            values.push(member.iter().rev().fold(RBig::ZERO, |sum, it| sum * x + it));
        }
        let is_root = values[0].is_zero();
        let at_most = self.changes_far_left() - changes(values.into_iter());
        Ok([at_most - usize::from(is_root), at_most])
    }

    fn changes_far_left(&self) -> usize {
        let far = |it: &Vec<RBig>| &it[it.len() - 1] * RBig::from([-1, 1][it.len() % 2]);
        changes(self.0.iter().map(far))
    }
}

fn changes(values: impl Iterator<Item = RBig>) -> usize {
    let signs: Vec<_> = values.filter(|it| !it.is_zero()).map(|it| it > RBig::ZERO).collect();
    signs.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

/// The quotient and the remainder.
fn divide(whole: &[RBig], by: &[RBig], budget: &mut Budget) -> Result<(Vec<RBig>, Vec<RBig>)> {
    let (mut rest, mut quotient) = (whole.to_vec(), Vec::new());
    for from in (0..(whole.len() + 1).saturating_sub(by.len())).rev() {
        let term = &rest[from + by.len() - 1] / &by[by.len() - 1];
        for (it, by) in rest[from..].iter_mut().zip(by) {
            budget.spend(1 + by.denominator().bit_len() as u64 / 32)?;
            *it -= by * &term;
        }
        quotient.insert(0, term);
    }
    while rest.last().is_some_and(RBig::is_zero) {
        rest.pop();
    }
    Ok((quotient, rest))
}
