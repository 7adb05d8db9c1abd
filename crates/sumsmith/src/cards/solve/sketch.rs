//! A set that errs only by holding too much, and is far quicker to fill than an exact one.

const WORDS: usize = 256;

/// Values by their low bits. Most of a few cards' values are small, and so do not meet.
pub(super) struct Sketch([u64; WORDS]);

impl Sketch {
    pub fn empty() -> Box<Self> {
        Box::new(Self([0; WORDS]))
    }

    #[inline]
    pub fn insert(&mut self, value: i64) {
        self.0[value as usize / 64 % WORDS] |= 1 << (value & 63);
    }

    #[inline]
    pub fn may_contain(&self, value: i64) -> bool {
        self.0[value as usize / 64 % WORDS] >> (value & 63) & 1 == 1
    }
}
