//! Works out Grundy values heap after heap.
//!
//! A mex needs proof that each smaller value is reached, and that the mex is not. The splits with a
//! rare part are all listed, which settles half of the values either way. For the other half,
//! [`Witnesses`] nearly always has a split, and what remains is searched for.

use super::Rule;
use super::sparse::Classes;
use super::witnesses::{BLOCK, Heaps, Witnesses};
use sumsmith_core::words::grouped;
use sumsmith_core::{Budget, Error, ErrorKind, Result, vectorised};

const LARGEST_VALUE: usize = u16::MAX as usize;
/// Smaller tables are not worth the setting up of blocks.
const FIRST_BLOCK: usize = 1024;
/// The heaps that share one pass over the rare parts.
const LANES: usize = 32;
/// Any `u16` indexes a row with no bounds check. The excess keeps rows in different cache sets.
const ROW: usize = (1 << 16) + 576;
/// How many table reads count as a node.
const READS_PER_NODE: usize = 1024;

/// Which values a heap is known to reach.
type Row = [bool; ROW];

/// A rare heap as one part of a split.
#[derive(Clone, Copy)]
struct Part {
    take: usize,
    size: usize,
    value: u16,
}

pub(super) struct Table {
    /// The takes that may leave nothing, one heap and two heaps.
    takes: [Vec<usize>; 3],
    /// By how much the parts of a split must differ.
    gap: usize,
    values: Vec<u16>,
    largest: usize,
    classes: Classes,
    rare: Vec<Part>,
}

impl Table {
    /// For a subtraction game, an octal game or Grundy's game.
    pub(super) fn new(rule: &Rule) -> Self {
        let takes = match rule {
            Rule::Octal(octal) => [0, 1, 2].map(|heaps| octal.takes_leaving(heaps).collect()),
            Rule::Subtract(takes) => {
                let takes: Vec<_> = takes.iter().map(|&take| take as usize).collect();
                [takes.clone(), takes, Vec::new()]
            }
            _ => [Vec::new(), Vec::new(), vec![0]],
        };
        let (gap, classes) = (usize::from(*rule == Rule::Grundy), Classes::default());
        Self { takes, gap, values: vec![0], largest: 0, classes, rare: Vec::new() }
    }

    pub(super) fn values(&self) -> &[u16] {
        &self.values
    }

    pub(super) fn into_values(self) -> Vec<u16> {
        self.values
    }

    /// Goes on until there are `heaps` values. Each call sorts the heaps into classes afresh.
    pub(super) fn extend(&mut self, heaps: usize, budget: &mut Budget) -> Result<()> {
        if self.values.len() >= FIRST_BLOCK && !self.takes[2].is_empty() {
            self.classes = Classes::best(&self.values, self.bound(), &self.takes[2]);
            self.rare.clear();
            (1..self.values.len()).for_each(|heap| self.list_if_rare(heap));
            return vectorised(
                #[inline(always)]
                || self.extend_in_blocks(heaps, budget),
            );
        }
        let mut seen = Vec::new();
        while self.values.len() < heaps {
            seen.clear();
            seen.resize(self.bound(), false);
            self.settle_next(&mut seen, budget)?;
        }
        Ok(())
    }

    /// A power of two above every value, and so above every nim-sum of values.
    fn bound(&self) -> usize {
        (self.largest + 1).next_power_of_two()
    }

    fn list_if_rare(&mut self, size: usize) {
        let value = self.values[size];
        if self.classes.is_rare(size, value) {
            self.rare.extend(self.takes[2].iter().map(|&take| Part { take, size, value }));
        }
    }

    #[inline(always)]
    fn extend_in_blocks(&mut self, heaps: usize, budget: &mut Budget) -> Result<()> {
        let mut witnesses = Witnesses::new(&self.values, self.bound(), &self.takes[2], heaps);
        let mut rows = vec![false; LANES * ROW];
        let rows: &mut [Row; LANES] = rows.as_chunks_mut().0.try_into().expect("a row to a lane");
        let (mut near, mut unproved) = (Vec::new(), vec![Vec::new(); BLOCK]);
        while self.values.len() < heaps {
            let presumed = self.witness_block(&witnesses, &mut unproved);
            for offset in (0..BLOCK.min(heaps - self.values.len())).step_by(LANES) {
                budget.spend((self.rare.len() * LANES / READS_PER_NODE) as u64)?;
                let (first, listed) = (self.values.len(), self.rare.len());
                for (lane, row) in rows.iter_mut().enumerate() {
                    // Nothing past the bound was ever marked, since the bound never shrinks.
                    row[..self.bound()].fill(false);
                    row[..presumed[0].len()].copy_from_slice(&presumed[lane % 2]);
                    unproved[offset + lane].iter().for_each(|&value| row[value] = false);
                }
                self.mark_far_parts(rows, &mut near);
                for (heap, row) in (first..heaps).zip(rows.iter_mut()) {
                    for part in near.iter().chain(&self.rare[listed..]) {
                        let other = heap.saturating_sub(part.take + part.size);
                        if other > 0 && other.abs_diff(part.size) >= self.gap {
                            row[usize::from(part.value ^ self.values[other])] = true;
                        }
                    }
                    self.settle_next(&mut row[..self.bound()], budget)?;
                    witnesses.record(heap, self.values[heap]);
                }
            }
        }
        Ok(())
    }

    /// The values, of those that rare parts do not settle, that the next block's heaps reach: a row
    /// for its even places and one for its odd. Each heap's exceptions go in `unproved`.
    #[inline(always)]
    fn witness_block(&self, witnesses: &Witnesses, unproved: &mut [Vec<usize>]) -> [Vec<bool>; 2] {
        const EVEN_PLACES: u64 = u64::MAX / 3;
        let first = self.values.len();
        let presumed = [first, first + 1].map(|heap| {
            let is_open = |value| self.open_totals(heap, value as u16).next().is_some();
            (0..=self.largest).map(is_open).collect::<Vec<_>>()
        });
        unproved.iter_mut().for_each(Vec::clear);
        let places = |(&even, &odd): (&bool, &bool)| {
            [EVEN_PLACES * (u64::from(even) + 2 * u64::from(odd)); _]
        };
        let mut doubted: Vec<Heaps> = presumed[0].iter().zip(&presumed[1]).map(places).collect();
        witnesses.clear_proved(first, &mut doubted);
        for (value, doubted) in doubted.into_iter().enumerate() {
            for (word, mut bits) in doubted.into_iter().enumerate() {
                while bits != 0 {
                    unproved[word * 64 + bits.trailing_zeros() as usize].push(value);
                    bits &= bits - 1;
                }
            }
        }
        presumed
    }

    /// Marks each rare part's split for the next heaps, a row each. The parts that do not suit
    /// every one of those heaps are left in `near`.
    #[inline(never)]
    fn mark_far_parts(&self, rows: &mut [Row; LANES], near: &mut Vec<Part>) {
        near.clear();
        let values = self.values.as_slice();
        for part in &self.rare {
            let other = values.len().saturating_sub(part.take + part.size);
            let may_halve = self.gap > 0 && (other..other + LANES).contains(&part.size);
            match values[other..].first_chunk::<LANES>() {
                Some(others) if other > 0 && !may_halve => {
                    for (row, &other) in rows.iter_mut().zip(others) {
                        row[usize::from(other) ^ usize::from(part.value)] = true;
                    }
                }
                _ => near.push(*part),
            }
        }
    }

    /// Adds the next heap's value, given that `seen` has every split with a rare part.
    #[inline(always)]
    fn settle_next(&mut self, seen: &mut [bool], budget: &mut Budget) -> Result<()> {
        let heap = self.values.len();
        seen[0] |= self.takes[0].contains(&heap);
        for take in self.takes[1].iter().filter(|&&take| take < heap) {
            seen[usize::from(self.values[heap - take])] = true;
        }
        let mut reads = 2 * self.takes[1].len();
        let mut mex = first_unseen(seen, 0);
        'mex: while mex < seen.len() {
            for total in self.open_totals(heap, mex as u16) {
                if self.has_split(total, mex as u16, &mut reads) {
                    mex = first_unseen(seen, mex + 1);
                    continue 'mex;
                }
            }
            break;
        }
        budget.spend(1 + (reads / READS_PER_NODE) as u64)?;
        let value = u16::try_from(mex).map_err(|_| {
            let message = format!("the values grow past {}", grouped(LARGEST_VALUE));
            Error::new(ErrorKind::GaveUp, message)
        })?;
        self.largest = self.largest.max(mex);
        self.values.push(value);
        self.list_if_rare(heap);
        Ok(())
    }

    /// What `heap` may leave to be split, where two parts that are not rare could have `value`.
    fn open_totals(&self, heap: usize, value: u16) -> impl Iterator<Item = usize> {
        let totals = self.takes[2].iter().filter_map(move |&take| heap.checked_sub(take));
        totals.filter(move |&total| total > 1 && !self.classes.needs_rare_part(total, value))
    }

    #[inline(always)]
    fn has_split(&self, total: usize, value: u16, reads: &mut usize) -> bool {
        const CHUNK: usize = 64;
        let splits = (total - self.gap) / 2;
        let (small, small_rest) = self.values[1..=splits].as_chunks::<CHUNK>();
        let (large_rest, large) = self.values[total - splits..total].as_rchunks::<CHUNK>();
        for (small, large) in small.iter().zip(large.iter().rev()) {
            *reads += CHUNK / 4;
            if meet(small, large, value) {
                return true;
            }
        }
        meet(small_rest, large_rest, value)
    }
}

/// Whether a value of `small` and its mirror in `large` make `value`.
#[inline(always)]
fn meet(small: &[u16], large: &[u16], value: u16) -> bool {
    // With no early exit, the loop becomes vector code.
    let mut least = u16::MAX;
    for (small, large) in small.iter().zip(large.iter().rev()) {
        least = least.min(small ^ large ^ value);
    }
    least == 0
}

#[inline(always)]
fn first_unseen(seen: &[bool], from: usize) -> usize {
    let chunks = seen[from..].as_chunks::<16>().0.iter();
    let full = chunks.take_while(|chunk| chunk.iter().fold(true, |all, &seen| all & seen)).count();
    let from = from + 16 * full;
    from + seen[from..].iter().take_while(|&&seen| seen).count()
}
