//! The Grundy values of single heaps: by table, by formula or by a proved period.

pub(super) mod brute;
mod period;
pub(super) mod plot;
mod rule;
mod sparse;
mod table;
#[cfg(test)]
mod tests;
mod witnesses;

pub use period::Period;
pub use rule::{Octal, Rule};

use sumsmith_core::words::grouped;
use sumsmith_core::{Budget, Error, ErrorKind, Result};
use table::Table;

/// The Grundy values of a game's heaps, from 0 up to some size or for ever.
///
/// ```
/// use sumsmith::Budget;
/// use sumsmith::nim::Sequence;
///
/// let kayles = Sequence::covering(&"kayles".parse()?, 1 << 63, &mut Budget::unlimited())?;
/// assert_eq!(kayles.period().map(|period| period.length), Some(12));
/// assert_eq!(kayles.value(1 << 63), 1);
/// # Ok::<(), sumsmith::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sequence {
    rule: Rule,
    table: Vec<u16>,
    period: Option<Period>,
}

impl Sequence {
    /// The largest heap that a table holds. Larger ones need a formula or a period.
    pub const LARGEST_TABULATED: u64 = 1 << 23;

    /// The values of every heap up to `largest_heap`.
    ///
    /// Fails with [`ErrorKind::GaveUp`] if that is past [`Self::LARGEST_TABULATED`] and the table
    /// proves no period.
    pub fn covering(rule: &Rule, largest_heap: u64, budget: &mut Budget) -> Result<Self> {
        let (sequence, ended) = Self::towards(rule, largest_heap, budget)?;
        ended?;
        if sequence.largest_heap() < largest_heap {
            let most = grouped(sequence.largest_heap());
            let message = format!(
                "no period of {rule} was found in the heaps up to {most}, so the value of a \
                 larger heap is not known"
            );
            return Err(Error::new(ErrorKind::GaveUp, message));
        }
        Ok(sequence)
    }

    /// The values as far as they could be taken towards `heap`, and what cut that short.
    pub(super) fn towards(
        rule: &Rule,
        heap: u64,
        budget: &mut Budget,
    ) -> Result<(Self, Result<()>)> {
        let sequence = |table, period| Self { rule: rule.clone(), table, period };
        match rule {
            Rule::Nim => return Ok((sequence(Vec::new(), None), Ok(()))),
            // A rule built from its parts has not met the reader's limits.
            Rule::UpTo(_) | Rule::Subtract(_) => drop(rule.to_string().parse::<Rule>()?),
            _ => {}
        }
        if let Rule::UpTo(most) = rule {
            let period = Period { start: 0, length: most + 1 };
            return Ok((sequence(Vec::new(), Some(period)), Ok(())));
        }
        let wanted = heap.min(Self::LARGEST_TABULATED) as usize + 1;
        let mut table = Table::new(rule);
        loop {
            let heaps = table.values().len();
            let ended = table.extend(wanted.min(heaps + heaps / 4 + 64), budget);
            let period = period::prove(rule, table.values());
            if period.is_some() || ended.is_err() || table.values().len() == wanted {
                let ended = if period.is_some() { Ok(()) } else { ended };
                return Ok((sequence(table.into_values(), period), ended));
            }
        }
    }

    /// The largest heap whose value is known.
    pub fn largest_heap(&self) -> u64 {
        let is_endless = self.rule == Rule::Nim || self.period.is_some();
        if is_endless { u64::MAX } else { self.table.len() as u64 - 1 }
    }

    /// The least period, if the heaps covered were enough to prove it.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The Grundy value of a heap.
    ///
    /// # Panics
    /// If the heap is larger than [`Self::largest_heap`].
    pub fn value(&self, heap: u64) -> u64 {
        assert!(heap <= self.largest_heap(), "the sequence does not cover a heap of {heap}");
        let heap = self.period.map_or(heap, |period| period.first_like(heap));
        match self.rule {
            Rule::Nim | Rule::UpTo(_) => heap,
            _ => self.table[heap as usize].into(),
        }
    }

    /// One of [`Rule::options`] whose parts have `value` as the nim-sum of their values.
    ///
    /// # Panics
    /// If the heap is larger than [`Self::largest_heap`].
    pub fn option_with_value(&self, heap: u64, value: u64) -> Option<[u64; 2]> {
        let own = self.value(heap);
        match self.rule {
            _ if value == own => None,
            Rule::Nim | Rule::UpTo(_) if value < own => Some([heap - (own - value), 0]),
            Rule::UpTo(most) if value <= most => {
                Some([(heap - own).checked_sub(most - value + 1)?, 0])
            }
            Rule::Nim | Rule::UpTo(_) => None,
            _ => {
                // Moving a period from a split's smaller part to its larger changes neither value.
                let smaller = self.period.map_or(u64::MAX, |period| period.start + period.length);
                let mut options = self.rule.options_within(heap, smaller);
                options.find(|&[large, small]| self.value(large) ^ self.value(small) == value)
            }
        }
    }
}
