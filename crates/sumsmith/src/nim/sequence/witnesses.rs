//! Shows for a whole block of heaps at once that each has a split of some value.
//!
//! Each of the most frequent values has a bit plane, which marks the heaps that have it. A part of
//! value `a` beside a marked heap of the plane for `b` is a split of value `a ^ b`, so one read of
//! that plane tries the part on every heap of a block.

use std::cmp::Reverse;

/// The heaps in a block.
pub(super) const BLOCK: usize = 512;
/// A bit for each heap of a block.
pub(super) type Heaps = [u64; BLOCK / 64];

const PLANES: usize = 48;
/// So few heaps are quicker to search one by one.
const FEW: u32 = 2;
const READS_PER_VALUE: usize = 1024;
const READS_PER_ROUND: usize = 32;
/// Small parts keep the reads near the end of each plane, and so in the cache.
const LARGEST_PART: usize = 1 << 15;

pub(super) struct Witnesses {
    first_heap: usize,
    /// The planes, end to end.
    bits: Vec<u8>,
    /// For each value, where its plane starts.
    planes: Vec<Option<usize>>,
    /// For each value, where the first block reads `bits`, likeliest first.
    reads: Vec<Vec<u32>>,
}

impl Witnesses {
    /// For the blocks that follow `values`, which are below `bound`, until there are `heaps`.
    pub(super) fn new(values: &[u16], bound: usize, takes: &[usize], heaps: usize) -> Self {
        let first_heap = values.len();
        let mut counts = vec![0_u32; bound];
        values[first_heap / 2..].iter().for_each(|&value| counts[usize::from(value)] += 1);
        let mut frequent: Vec<_> = (0..bound).filter(|&value| counts[value] > 0).collect();
        frequent.sort_by_key(|&value| Reverse(counts[value]));
        frequent.truncate(PLANES);

        let plane_bytes = heaps.div_ceil(8);
        let (mut planes, mut reads) = (vec![None; bound], vec![Vec::new(); bound]);
        for (plane, &value) in frequent.iter().enumerate() {
            planes[value] = Some(plane * plane_bytes);
            for total in takes.iter().map(|take| first_heap - take) {
                // The other parts start at a whole byte, are all known, and are larger.
                for part in (BLOCK + total % 8..LARGEST_PART.min(total / 2)).step_by(8) {
                    let reads = &mut reads[value ^ usize::from(values[part])];
                    if reads.len() < READS_PER_VALUE {
                        reads.push((plane * plane_bytes + (total - part) / 8) as u32);
                    }
                }
            }
        }
        let bits = vec![0; frequent.len() * plane_bytes];
        let mut witnesses = Self { first_heap, bits, planes, reads };
        values.iter().enumerate().for_each(|(heap, &value)| witnesses.record(heap, value));
        witnesses
    }

    pub(super) fn record(&mut self, heap: usize, value: u16) {
        if let Some(&Some(plane)) = self.planes.get(usize::from(value)) {
            self.bits[plane + heap / 8] |= 1 << (heap % 8);
        }
    }

    /// For each value, clears from `doubted` those heaps of the block that starts at `heap` for
    /// which a split of that value is found. The others may still have one.
    #[inline(always)]
    pub(super) fn clear_proved(&self, heap: usize, doubted: &mut [Heaps]) {
        let bits = &self.bits[(heap - self.first_heap) / 8..];
        let mut open = Vec::from_iter(0..doubted.len().min(self.reads.len()));
        // Every value reads the planes in one order, so going round by round keeps them in the cache.
        for first in (0..READS_PER_VALUE).step_by(READS_PER_ROUND) {
            let mut kept = 0;
            for at in 0..open.len() {
                let (doubted, reads) = (&mut doubted[open[at]], &self.reads[open[at]]);
                if first >= reads.len()
                    || doubted.iter().map(|it| it.count_ones()).sum::<u32>() <= FEW
                {
                    continue;
                }
                let mut found = [0; BLOCK / 8];
                for &read in &reads[first..reads.len().min(first + READS_PER_ROUND)] {
                    let marked = &bits[read as usize..read as usize + BLOCK / 8];
                    found.iter_mut().zip(marked).for_each(|(found, marked)| *found |= marked);
                }
                for (doubted, found) in doubted.iter_mut().zip(found.as_chunks().0) {
                    *doubted &= !u64::from_le_bytes(*found);
                }
                (open[kept], kept) = (open[at], kept + 1);
            }
            open.truncate(kept);
        }
    }
}
