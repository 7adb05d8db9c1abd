//! The plain search: every word in each entry in turn, going back at a clash.

use super::model::{Model, Rule};
use sumsmith_core::grid::Marks;
use sumsmith_core::{Budget, OutOfBudget};

struct Brute<'a, 'b> {
    model: &'a Model<'a>,
    order: Vec<usize>,
    left: Vec<u16>,
    tried: u64,
    budget: &'b mut Budget,
    visit: &'b mut dyn FnMut(&dyn Fn() -> Marks) -> bool,
}

impl Brute<'_, '_> {
    /// Writes a symbol for an unknown, unless that clashes.
    fn put(&self, values: &mut [u8], unknown: usize, symbol: u8) -> bool {
        let is_free = values[unknown] == 0
            && !(self.model.is_cipher() && (values.contains(&symbol) || symbol.is_ascii_digit()));
        values[unknown] = if is_free { symbol } else { values[unknown] };
        values[unknown] == symbol
    }

    /// Returns whether to go on.
    fn extend(&mut self, values: &[u8], depth: usize) -> Result<bool, OutOfBudget> {
        let model = self.model;
        let Some(&entry) = self.order.get(depth) else {
            return Ok((self.visit)(&|| model.marks(values)));
        };
        let slot = &model.slots[entry];
        let [start, end] =
            [0, 1].map(|more| model.words.partition_point(|it| it.len() < slot.len() + more));
        self.budget.spend((end - start) as u64 / 32 + 1)?;
        let known: Vec<_> =
            slot.iter().map(|&it| values[it]).enumerate().filter(|it| it.1 != 0).collect();
        for word in start..end {
            self.tried += 1;
            let symbols = model.words[word];
            if self.left[word] == 0 || known.iter().any(|&(at, symbol)| symbols[at] != symbol) {
                continue;
            }
            let mut next = values.to_vec();
            if slot
                .iter()
                .zip(symbols)
                .all(|(&unknown, &symbol)| self.put(&mut next, unknown, symbol))
            {
                self.left[word] -= 1;
                if !self.extend(&next, depth + 1)? {
                    return Ok(false);
                }
                self.left[word] += 1;
            }
        }
        Ok(true)
    }
}

impl Model<'_> {
    /// The entries, each next one with the most cells that the earlier ones have filled.
    fn brute_order(&self) -> Vec<usize> {
        let mut is_known = vec![false; self.entries_of.len()];
        self.givens.iter().for_each(|&(unknown, _)| is_known[unknown] = true);
        let mut rest: Vec<_> = (0..self.slots.len()).collect();
        let next = || {
            let share = |&at: &usize| {
                let slot = &self.slots[rest[at]];
                let known = slot.iter().filter(|&&it| is_known[it]).count();
                (known * 100 / slot.len(), slot.len())
            };
            let entry = rest.remove((0..rest.len()).max_by_key(share)?);
            self.slots[entry].iter().for_each(|&unknown| is_known[unknown] = true);
            Some(entry)
        };
        std::iter::from_fn(next).collect()
    }

    /// As [`Model::search`], and also how many words it tried.
    pub(crate) fn search_brute(
        &self,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&dyn Fn() -> Marks) -> bool,
    ) -> (Result<(), OutOfBudget>, u64) {
        let left = match &self.rule {
            Rule::Cipher => vec![u16::MAX; self.words.len()],
            Rule::UseAll(copies) => copies.clone(),
        };
        let mut brute =
            Brute { model: self, order: self.brute_order(), left, tried: 0, budget, visit };
        let mut values = vec![0; self.entries_of.len()];
        if !self.givens.iter().all(|&(unknown, symbol)| brute.put(&mut values, unknown, symbol)) {
            return (Ok(()), 0);
        }
        (brute.extend(&values, 0).map(drop), brute.tried)
    }
}
