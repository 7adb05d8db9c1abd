//! Telling when two grids are turns or mirrors of each other.

use super::{Direction, Puzzle};
use sumsmith_core::code::fingerprint;

impl Puzzle {
    /// A hash that is the same for a grid and its turns and mirrors, whatever black margin
    /// surrounds them, and otherwise differs.
    pub fn fingerprint(&self) -> u128 {
        // A clue moves to the other end of its run in a mirror, so each white cell is described
        // by its digit and its two sums.
        let mut sums = vec![[0u16; 2]; self.cells.len()];
        let (mut top, mut left, mut bottom, mut right) = (usize::MAX, usize::MAX, 0, 0);
        for run in self.runs() {
            let side = usize::from(run.direction == Direction::Down);
            run.cells()
                .for_each(|cell| sums[cell][side] = run.sum.map_or(1, |sum| sum.saturating_add(2)));
            let (row, column) = (run.start / self.columns, run.start % self.columns);
            (top, bottom) = (top.min(row), bottom.max(row));
            (left, right) = (left.min(column), right.max(column));
        }
        let rows: Vec<usize> = (top..=bottom).map(|row| row * self.columns).collect();
        let columns: Vec<usize> = (left..=right).collect();
        let mut bytes = Vec::with_capacity(rows.len() * columns.len() * 5 + 2);
        let mut least = u128::MAX;
        for (outer, inner, first) in [(&rows, &columns, 0), (&columns, &rows, 1)] {
            // Only the upright position can be the canonical one, which halves the work.
            if outer.len() < inner.len() {
                continue;
            }
            for flips in 0..4 {
                let nth = |offsets: &[usize], n: usize, flip: u8| {
                    offsets[if flips & flip == 0 { n } else { offsets.len() - 1 - n }]
                };
                bytes.clear();
                bytes.extend([self.base, inner.len() as u8]);
                for a in 0..outer.len() {
                    for b in 0..inner.len() {
                        let cell = nth(outer, a, 1) + nth(inner, b, 2);
                        let [p, q] = sums[cell][first].to_le_bytes();
                        let [r, s] = sums[cell][1 - first].to_le_bytes();
                        bytes.extend([p, q, r, s, self.cells[cell].digit().unwrap_or(0)]);
                    }
                }
                least = least.min(fingerprint(&bytes));
            }
        }
        least
    }
}
