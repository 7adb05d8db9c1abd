//! Every weighted sum of counters that some moves keep, exactly or as a remainder.
//!
//! With the moves as the columns of M, row and column operations make U M V diagonal. Row i of U is
//! then kept modulo the ith diagonal entry, and exactly where that is 0.

use dashu_int::IBig;
use dashu_int::ops::{Abs, RemEuclid};
use sumsmith_core::{Budget, OutOfBudget};

/// A weighted sum of the counters that no move changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invariant {
    /// Each counter's weight.
    pub weights: Vec<IBig>,
    /// What it is kept modulo, or 0 if it is kept exactly.
    pub modulus: IBig,
}

impl Invariant {
    /// Its value, or its remainder, for these values of the counters.
    pub fn value(&self, values: &[i64]) -> IBig {
        let sum: IBig =
            self.weights.iter().zip(values).map(|(weight, &value)| weight * value).sum();
        if self.modulus.is_zero() { sum } else { sum.rem_euclid(&self.modulus).into() }
    }

    /// Smaller is simpler: the weights' total size, then how many are not 0.
    fn bulk(&self) -> (IBig, usize) {
        (
            self.weights.iter().map(Abs::abs).sum(),
            self.weights.iter().filter(|it| !it.is_zero()).count(),
        )
    }

    /// With `times` another added, its weights as near 0 as the modulus lets them be.
    fn plus(&self, times: &IBig, other: &Self) -> Self {
        let near = |weight: IBig| match &self.modulus {
            modulus if modulus.is_zero() => weight,
            modulus => {
                let half = (modulus - IBig::ONE) / 2u8;
                IBig::from((weight + &half).rem_euclid(modulus)) - half
            }
        };
        let weights =
            self.weights.iter().zip(&other.weights).map(|(own, its)| near(own + times * its));
        Self { weights: weights.collect(), modulus: self.modulus.clone() }
    }
}

/// Invariants from which all the others of these moves follow.
pub(super) fn invariants(
    moves: &[Vec<i64>],
    counters: usize,
    budget: &mut Budget,
) -> Result<Vec<Invariant>, OutOfBudget> {
    // Each row of M carries its row of U after it.
    let row = |at: usize| {
        moves
            .iter()
            .map(|it| it[at])
            .chain((0..counters).map(|it| i64::from(it == at)))
            .map(IBig::from)
            .collect()
    };
    let (mut rows, width): (Vec<Vec<IBig>>, _) = ((0..counters).map(row).collect(), moves.len());
    let mut done = 0;
    loop {
        budget.spend((counters * (width + counters)) as u64)?;
        let cells = (done..counters).flat_map(|row| (done..width).map(move |column| (row, column)));
        let least = cells
            .filter(|&(row, column)| !rows[row][column].is_zero())
            .min_by_key(|&(row, column)| (&rows[row][column]).abs());
        let Some((row, column)) = least else { break };
        rows.swap(done, row);
        rows.iter_mut().for_each(|row| row.swap(done, column));
        let pivot = rows[done].clone();
        for row in &mut rows[done + 1..] {
            let times = &row[done] / &pivot[done];
            row.iter_mut().zip(&pivot).for_each(|(cell, above)| *cell -= &times * above);
        }
        for column in done + 1..width {
            let times = &pivot[column] / &pivot[done];
            for row in &mut rows {
                row[column] = &row[column] - &times * &row[done];
            }
        }
        let mut rest =
            rows[done + 1..].iter().map(|row| &row[done]).chain(&rows[done][done + 1..width]);
        done += usize::from(rest.all(IBig::is_zero));
    }
    let invariant = |(at, row): (usize, &Vec<IBig>)| Invariant {
        weights: row[width..].to_vec(),
        modulus: if at < done { (&row[at]).abs() } else { IBig::ZERO },
    };
    simplified(
        rows.iter().enumerate().rev().map(invariant).filter(|it| !it.modulus.is_one()).collect(),
        budget,
    )
}

/// The same facts with small weights: a multiple of one that is kept as well may be added to any.
fn simplified(mut all: Vec<Invariant>, budget: &mut Budget) -> Result<Vec<Invariant>, OutOfBudget> {
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (at, other) in (0..all.len())
            .flat_map(|at| (0..all.len()).map(move |other| (at, other)))
            .collect::<Vec<_>>()
        {
            let (own, its) = (&all[at], &all[other]);
            budget.spend(own.weights.len().pow(2) as u64)?;
            let is_kept = its.modulus.is_zero()
                || (!own.modulus.is_zero() && (&its.modulus % &own.modulus).is_zero());
            let pairs = own
                .weights
                .iter()
                .zip(&its.weights)
                .filter(|(_, its)| is_kept && at != other && !its.is_zero());
            let tries = pairs
                .map(|(own, its)| -(own / its))
                .chain([IBig::ZERO])
                .map(|times| own.plus(&times, its));
            if let Some(best) =
                tries.min_by_key(Invariant::bulk).filter(|best| best.bulk() < own.bulk())
            {
                (all[at], has_changed) = (best, true);
            }
        }
    }
    for it in &mut all {
        if it
            .weights
            .iter()
            .find(|weight| !weight.is_zero())
            .is_some_and(|first| *first < IBig::ZERO)
        {
            *it = it.plus(&IBig::from(-2), it);
        }
    }
    Ok(all)
}
