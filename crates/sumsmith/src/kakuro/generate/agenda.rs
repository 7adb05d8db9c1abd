//! Which run gets its clue next.

/// A priority for each run, with the least always at hand: a tournament tree.
pub(super) struct Agenda {
    /// Each node holds the least below it, as a priority above a run's index.
    tree: Vec<u32>,
}

const ABSENT: u32 = u32::MAX;

impl Agenda {
    pub fn new(runs: usize) -> Self {
        Self { tree: vec![ABSENT; 2 * runs.next_power_of_two()] }
    }

    /// Sets a run's priority, or takes it off the agenda.
    #[inline]
    pub fn set(&mut self, run: usize, priority: Option<u16>) {
        let mut node = self.tree.len() / 2 + run;
        let mut least = priority.map_or(ABSENT, |priority| u32::from(priority) << 16 | run as u32);
        while node > 0 && self.tree[node] != least {
            self.tree[node] = least;
            least = least.min(self.tree[node ^ 1]);
            node /= 2;
        }
    }

    /// The run with the least priority.
    pub fn first(&self) -> Option<usize> {
        (self.tree[1] != ABSENT).then_some(usize::from(self.tree[1] as u16))
    }
}
