//! The quick test that nearly every sum of words fails, made without building its puzzle.

use super::pool::{Partial, Pool};
use crate::alphametic::sums::{Linear, narrow, ways};
use dashu_int::UBig;
use sumsmith_core::{Budget, OutOfBudget};

pub(super) struct Sieve<'a> {
    pool: &'a Pool,
    /// For each letter of the pool, its index in the sum, if `letters` agrees.
    slots: Vec<usize>,
    letters: Vec<usize>,
    weights: Vec<i64>,
    allowed: Vec<u64>,
    idle: Vec<(usize, u64)>,
    linear: Linear<i64>,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(pool: &'a Pool) -> Self {
        let (letters, weights, allowed, idle) = Default::default();
        let slots = vec![0; pool.alphabet];
        Self { pool, slots, letters, weights, allowed, idle, linear: Linear::new(pool.rules.base) }
    }

    /// False only if the sum has no solution, or several.
    pub(super) fn passes(
        &mut self,
        sum: &Partial,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        budget.spend(1)?;
        let base = self.pool.rules.base;
        let is_weighed = self.weigh(sum);
        if self.letters.len() > base.into() || !is_weighed {
            return Ok(self.letters.len() <= base.into());
        }
        let terms = self.weights.iter().zip(&self.allowed);
        // Two letters that weigh the same could swap their digits.
        if terms.clone().enumerate().any(|(index, a)| terms.clone().take(index).any(|b| a == b)) {
            return Ok(false);
        }
        let endings = self.weights.iter().map(|weight| (weight % i64::from(base)) as i32);
        narrow(base, endings.enumerate(), 0, &mut self.allowed);
        let terms = (0..self.letters.len()).map(|it| (it, self.weights[it], self.allowed[it]));
        self.linear.set(terms.clone().filter(|&(_, weight, _)| weight != 0));
        self.idle.clear();
        self.idle.extend(terms.filter(|term| term.1 == 0).map(|(letter, _, set)| (letter, set)));
        self.idle.sort_by_key(|&(_, allowed)| allowed);
        let mut count = UBig::ZERO;
        self.linear.search(0, (1 << base) - 1, &mut [0; 64], budget, &mut |_, free, budget| {
            count += ways(&self.idle, free, budget)?;
            Ok(count <= UBig::ONE)
        })?;
        Ok(count == UBig::ONE)
    }

    /// Gathers the sum's letters, and says whether their weights are right.
    fn weigh(&mut self, sum: &Partial) -> bool {
        let rules = self.pool.rules;
        self.letters.clear();
        self.weights.clear();
        self.allowed.clear();
        let mut is_right = true;
        for (word, sign) in sum.addends.iter().map(|&word| (word, 1)).chain([(sum.total, -1)]) {
            let entry = &self.pool.entries[word];
            for &(letter, weight) in &entry.weights {
                if self.letters.get(self.slots[letter]) != Some(&letter) {
                    self.slots[letter] = self.letters.len();
                    self.letters.push(letter);
                    self.weights.push(0);
                    self.allowed.push((1 << rules.base) - 1);
                }
                self.weights[self.slots[letter]] += sign * weight;
            }
            let may_be_zero =
                if entry.length == 1 { rules.single_zero } else { rules.leading_zeros };
            self.allowed[self.slots[entry.weights[0].0]] &= !u64::from(!may_be_zero);
            is_right &= !entry.is_long;
        }
        is_right
    }
}
