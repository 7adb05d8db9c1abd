//! Sorts heaps into two classes, so that one class is as rare as can be.
//!
//! A heap's class is the parity of some bits of its value, and perhaps of its size. Parity adds
//! up, so half of all values can only come from a split with one part in each class.

/// A way to sort heaps. The default puts them all in one class.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Classes {
    /// Bit 0 is for the heap's size, and the rest for its value.
    mask: usize,
    is_odd_rare: bool,
}

/// A class is worth listing if at most one heap in this many is in it.
const RARITY: usize = 12;

fn key(heap: usize, value: u16) -> usize {
    usize::from(value) << 1 | heap & 1
}

impl Classes {
    /// The best classes for `values`, which are all below `bound`, a power of two, in a game
    /// that splits after these `takes`.
    pub(super) fn best(values: &[u16], bound: usize, takes: &[usize]) -> Self {
        let mut balance = vec![0_i32; 2 * bound];
        for (heap, &value) in values.iter().enumerate().skip(1) {
            balance[key(heap, value)] += 1;
        }
        // The Walsh-Hadamard transform gives, for each mask, the even heaps less the odd.
        for half in (0..=bound.ilog2()).map(|bit| 1 << bit) {
            for pair in balance.chunks_exact_mut(2 * half) {
                let (low, high) = pair.split_at_mut(half);
                for (low, high) in low.iter_mut().zip(high) {
                    (*low, *high) = (*low + *high, *low - *high);
                }
            }
        }
        // Classes only help if the common values are those that need a rare part, after any take.
        let takes_agree = takes.iter().all(|take| take % 2 == takes[0] % 2);
        let is_odd_rare = |mask: usize| mask & takes[0] & 1 == 1;
        let lead = |mask: usize| if is_odd_rare(mask) { balance[mask] } else { -balance[mask] };
        let masks = (2..balance.len()).filter(|mask| takes_agree || mask & 1 == 0);
        (masks.max_by_key(|&mask| lead(mask)))
            .filter(|&mask| (balance[0] - lead(mask)) as usize / 2 * RARITY <= values.len())
            .map_or(Self::default(), |mask| Self { mask, is_odd_rare: is_odd_rare(mask) })
    }

    pub(super) fn is_rare(self, heap: usize, value: u16) -> bool {
        self.mask != 0 && self.is_odd(heap, value) == self.is_odd_rare
    }

    /// Whether a split of `total` can only have `value` if one of its parts is rare.
    pub(super) fn needs_rare_part(self, total: usize, value: u16) -> bool {
        self.is_odd(total, value)
    }

    fn is_odd(self, heap: usize, value: u16) -> bool {
        (key(heap, value) & self.mask).count_ones() & 1 == 1
    }
}
