//! The fast search: narrow every unknown to what its entries allow, then try the tightest entry.

use super::model::{Model, only};
use super::state::{Dead, State};
use sumsmith_core::grid::Marks;
use sumsmith_core::{Budget, OutOfBudget};

/// Words that are looked at in about a node's time.
pub(super) const WORDS_A_NODE: u64 = 64;

impl Model<'_> {
    fn propagate(&self, state: &mut State) -> Result<(), Dead> {
        let mut seen = vec![0; self.slots.len()];
        loop {
            let mut places = Vec::new();
            // Short lists first: what they settle spares a pass over the long ones.
            let changed = state.open_entries().filter(|&it| seen[it] != state.fits[it].len());
            if let Some(entry) = changed.min_by_key(|&it| state.fits[it].len()) {
                seen[entry] = state.fits[entry].len();
                for (&unknown, set) in self.slots[entry].iter().zip(state.supports(self, entry)) {
                    state.narrow(self, unknown, set)?;
                    places.extend(only(state.domains[unknown]).map(|symbol| (unknown, symbol)));
                }
                places = state.new_places(places.into_iter());
            } else if let Some((word, entry)) = state.cornered_word()? {
                places = state.places_of(self, entry, word);
            } else {
                return Ok(());
            }
            state.write(self, &places)?;
        }
    }

    /// Gives `visit` each solution, for as long as it returns true.
    pub(crate) fn search(
        &self,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&dyn Fn() -> Marks) -> bool,
    ) -> Result<(), OutOfBudget> {
        // Each level holds a state, the entry being tried, and how many of its words were.
        let mut levels: Vec<(State, usize, usize)> = Vec::new();
        let mut next = State::start(self).ok();
        loop {
            if let Some(mut state) = next.take() {
                let is_alive = self.propagate(&mut state).is_ok();
                budget.spend(
                    std::mem::take(&mut state.work) / WORDS_A_NODE + self.slots.len() as u64,
                )?;
                match state.open_entries().min_by_key(|&it| state.fits[it].len()) {
                    _ if !is_alive => {}
                    Some(entry) => levels.push((state, entry, 0)),
                    None if visit(&|| self.marks(&state.values)) => {}
                    None => return Ok(()),
                }
            }
            let Some((state, entry, tried)) = levels.last_mut() else { return Ok(()) };
            let Some(&word) = state.fits[*entry].get(*tried) else {
                levels.pop();
                continue;
            };
            *tried += 1;
            budget.tally(1);
            let mut child = state.clone();
            let is_alive = child.write(self, &state.places_of(self, *entry, word)).is_ok();
            budget.spend(std::mem::take(&mut child.work) / WORDS_A_NODE + 1)?;
            next = is_alive.then_some(child);
        }
    }

    /// At most `limit` solutions.
    pub(crate) fn solutions(
        &self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Marks>, OutOfBudget> {
        let mut found = Vec::new();
        if limit > 0 {
            self.search(budget, &mut |marks| {
                found.push(marks());
                found.len() < limit
            })?;
        }
        Ok(found)
    }
}
