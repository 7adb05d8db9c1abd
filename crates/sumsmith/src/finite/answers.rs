//! The engine's search and reasoning in the terms of the kit.

use super::explain::Deduction;
use super::model::{Model, is_single};
use sumsmith_core::{Budget, Grade, Result};
use sumsmith_kit::{End, Searched, Trail, Until};

impl Model {
    /// With a player's entries as givens. `number` gives the engine's own for each, if it has one.
    pub fn begun<V>(mut self, from: &[Option<V>], number: impl Fn(&V) -> Option<i64>) -> Self {
        for (cell, value) in
            from.iter().enumerate().filter_map(|(cell, it)| Some((cell, it.as_ref()?)))
        {
            self.domains[cell] &= number(value).map_or(0, |it| self.bit(it));
        }
        self
    }

    pub fn searched(
        &self,
        is_brute: bool,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[i64]) -> bool,
    ) -> Searched {
        let (end, tried) = match is_brute {
            true => self.search_brute(budget, visit),
            false => (self.search(budget, visit), 0),
        };
        Searched::new(end, tried)
    }

    pub fn deduced<S>(&self, until: Until, budget: &mut Budget) -> Result<Trail<S>> {
        let mut trail = self.trail(self.domains.clone(), Grade::Expert, budget)?;
        let places = |it: &Deduction| it.changed().any(|cell| is_single(it.after[cell]));
        let first = trail.deductions.iter().position(places).filter(|_| until == Until::Placed);
        trail.deductions.truncate(first.map_or(usize::MAX, |at| at + 1));
        let end = match trail.dead {
            _ if first.is_some() => End::Paused,
            Some(dead) => End::Dead(self.contradiction(dead)),
            None if trail.end.iter().all(|&it| is_single(it)) => End::Finished,
            None => End::Stuck,
        };
        Ok(Trail::new(trail.deductions.iter().map(|it| self.step(it)).collect(), end))
    }
}
