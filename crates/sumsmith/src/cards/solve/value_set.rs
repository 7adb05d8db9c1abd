//! The values that some cards reach.

use std::sync::OnceLock;

/// A hash set of whole numbers that never grows, and lists them in the order they came.
#[derive(Debug, Default)]
pub(in crate::cards) struct ValueSet {
    values: Vec<i64>,
    /// Places in `values`, counted from 1. Five cards, the most that are ever listed, have only
    /// 27,142 formulas.
    slots: Vec<u16>,
    sorted: OnceLock<Vec<i64>>,
}

impl ValueSet {
    /// A set for at most `offers` calls of [`Self::insert`].
    pub fn with_room(offers: usize) -> Self {
        let slots = vec![0; (4 * offers).next_power_of_two().min(1 << 16)];
        Self { values: Vec::with_capacity(offers.min(1 << 12)), slots, sorted: OnceLock::new() }
    }

    /// False for the default, which stands for a set that has not been worked out.
    #[inline]
    pub fn is_made(&self) -> bool {
        !self.slots.is_empty()
    }

    /// The slot that holds `value`, or the empty one where it belongs.
    #[inline]
    fn slot(&self, value: i64) -> usize {
        let mut slot = ((value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        loop {
            slot &= self.slots.len() - 1;
            match usize::from(self.slots[slot]) {
                0 => return slot,
                place if self.values[place - 1] == value => return slot,
                _ => slot += 1,
            }
        }
    }

    /// Adds a value, and tells its place in [`Self::values`].
    #[inline]
    pub fn insert(&mut self, value: i64) -> usize {
        let slot = self.slot(value);
        if self.slots[slot] == 0 {
            self.values.push(value);
            self.slots[slot] = self.values.len() as u16;
        }
        usize::from(self.slots[slot]) - 1
    }

    #[inline]
    pub fn contains(&self, value: i64) -> bool {
        self.slots[self.slot(value)] != 0
    }

    pub fn values(&self) -> &[i64] {
        &self.values
    }

    /// The values, ascending. Only a search for near misses pays for this.
    pub fn sorted(&self) -> &[i64] {
        self.sorted.get_or_init(|| {
            let mut sorted = self.values.clone();
            sorted.sort_unstable();
            sorted
        })
    }
}
