//! A list of records that can be looked up by value.

use crate::cards::Number;

/// Records in the order of their arrival, so that no hash shapes an answer. Each is filed under a
/// value and a set of operators, as bits.
pub(in crate::cards) struct Index<T> {
    pub rows: Vec<Row<T>>,
    /// Open addressing: one more than a row's place, or 0.
    slots: Vec<u32>,
}

#[derive(Clone)]
pub(in crate::cards) struct Row<T> {
    pub value: Number,
    /// Which of the required operators appear.
    pub ops: u8,
    pub data: T,
}

impl<T> Index<T> {
    pub fn new() -> Self {
        Self { rows: Vec::with_capacity(8), slots: vec![0; 32] }
    }

    #[inline]
    fn home(&self, value: &Number) -> usize {
        (value.quick_hash() >> (64 - self.slots.len().trailing_zeros())) as usize
    }

    /// The places of the rows with this value.
    #[inline]
    pub fn places<'a>(&'a self, value: &'a Number) -> impl Iterator<Item = usize> + 'a {
        (self.home(value)..)
            .map_while(|slot| self.slots[slot & (self.slots.len() - 1)].checked_sub(1))
            .map(|place| place as usize)
            .filter(move |&place| self.rows[place].value == *value)
    }

    #[inline]
    pub fn get_mut(&mut self, value: &Number, ops: u8) -> Option<&mut T> {
        let place = self.places(value).find(|&place| self.rows[place].ops == ops)?;
        Some(&mut self.rows[place].data)
    }

    /// Each value once, though it may have several rows.
    pub fn values(&self) -> impl Iterator<Item = &Number> {
        let is_first =
            move |(place, row): &(usize, &Row<T>)| self.places(&row.value).next() == Some(*place);
        self.rows.iter().enumerate().filter(is_first).map(|(_, row)| &row.value)
    }

    /// Adds a row that is not yet there.
    pub fn push(&mut self, row: Row<T>) {
        self.rows.push(row);
        if self.rows.len() * 2 > self.slots.len() {
            self.slots = vec![0; self.slots.len() * 4];
            (0..self.rows.len()).for_each(|place| self.file(place));
        } else {
            self.file(self.rows.len() - 1);
        }
    }

    fn file(&mut self, place: usize) {
        let mut slot = self.home(&self.rows[place].value);
        while self.slots[slot] != 0 {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.slots[slot] = place as u32 + 1;
    }
}
