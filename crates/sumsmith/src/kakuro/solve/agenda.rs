//! The order in which the search guesses: the cells of the latest dead end come first.

const END: usize = usize::MAX;

/// A list of cells in which any can be moved to the front.
pub(super) struct Agenda {
    ahead: Vec<usize>,
    behind: Vec<usize>,
    /// Grows towards the front. Zero for a cell that is not on the list.
    rank: Vec<u64>,
    front: usize,
    /// No cell ahead of this one is open.
    cursor: usize,
}

impl Agenda {
    /// `cells`, which are all below `size`, in their given order.
    pub fn new(size: usize, cells: &[usize]) -> Self {
        let (ahead, behind) = (vec![END; size], vec![END; size]);
        let mut agenda = Self { ahead, behind, rank: vec![0; size], front: END, cursor: END };
        cells.iter().rev().for_each(|&cell| agenda.push(cell));
        agenda
    }

    /// The foremost open cell.
    pub fn first(&mut self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        while self.cursor != END && !is_open(self.cursor) {
            self.cursor = self.behind[self.cursor];
        }
        (self.cursor != END).then_some(self.cursor)
    }

    /// Notes that a cell is open again.
    pub fn reopen(&mut self, cell: usize) {
        if self.rank[cell] > self.rank.get(self.cursor).copied().unwrap_or(0) {
            self.cursor = cell;
        }
    }

    /// Moves cells to the front, keeping their order among themselves.
    pub fn promote(&mut self, cells: &mut [usize]) {
        cells.sort_unstable_by_key(|&cell| self.rank[cell]);
        for &cell in &*cells {
            let (ahead, behind) = (self.ahead[cell], self.behind[cell]);
            if ahead != END {
                self.behind[ahead] = behind;
                if behind != END {
                    self.ahead[behind] = ahead;
                }
                self.push(cell);
            }
        }
    }

    fn push(&mut self, cell: usize) {
        (self.ahead[cell], self.behind[cell]) = (END, self.front);
        self.rank[cell] = self.rank.get(self.front).map_or(1, |rank| rank + 1);
        if self.front != END {
            self.ahead[self.front] = cell;
        }
        (self.front, self.cursor) = (cell, cell);
    }
}
