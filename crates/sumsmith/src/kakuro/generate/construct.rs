//! Clues chosen one at a time, while the techniques of a rung fill the grid.
//!
//! Once every cell has one digit, the puzzle has one solution and those techniques find it.

use super::agenda::Agenda;
use super::board::Board;
use super::style::Style;
use super::sums::{Choices, weight};
use sumsmith_core::{Budget, OutOfBudget, Rng};

/// Where runs that have a clue and are still open go on the agenda: after all the others.
const STUCK: u16 = 1 << 15;
/// How far a run may jump the agenda by chance, in the units of [`weight`].
const ORDER_NOISE: u32 = 24;
/// How many sums a run tries before its neighbours are blamed.
const SUMS_TRIED: usize = 3;
/// How long a mask is persevered with. One of ours needs about a sixth of a setback for each run.
const SETBACKS_PER_RUN: usize = 2;

/// Gives clues until the board is settled. False if its mask proves too stubborn.
///
/// The higher the `boldness`, from 0 up, the more often a clue is not the most telling one.
pub(super) fn construct(
    board: &mut Board,
    boldness: i32,
    style: &Style,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let runs = board.run_count();
    let mut setbacks_left = (runs + 10) * SETBACKS_PER_RUN;
    let mut builder = Builder {
        board,
        rng,
        boldness,
        style,
        agenda: Agenda::new(runs),
        setbacks: vec![0; runs],
        seen: vec![0; runs],
        visit: 0,
        found: Vec::new(),
    };
    (0..runs).for_each(|run| builder.schedule(run));
    while let Some(run) = builder.agenda.first() {
        budget.spend(2)?;
        if builder.board.sum(run).is_some() || !builder.give_clue(run) {
            if setbacks_left == 0 {
                return Ok(false);
            }
            setbacks_left -= 1;
            builder.retreat(run);
        }
        while let Some(run) = builder.board.next_touched() {
            builder.schedule(run);
        }
    }
    Ok(true)
}

struct Builder<'a> {
    board: &'a mut Board,
    rng: &'a mut Rng,
    boldness: i32,
    style: &'a Style,
    agenda: Agenda,
    /// How often the work has been stuck at each run.
    setbacks: Vec<u8>,
    /// The last walk that reached each run.
    seen: Vec<u32>,
    visit: u32,
    /// The runs that the current walk has reached.
    found: Vec<usize>,
}

impl Builder<'_> {
    /// Runs whose cells are nearly decided go first, so the solved part grows from its edge. Of
    /// those the short ones lead, since a long run's sum says little until most of it is filled.
    fn schedule(&mut self, run: usize) {
        let links = self.board.links(run);
        let total: i32 = links.iter().map(|&link| weight(self.board.candidates(link))).sum();
        let priority = (total > 0).then(|| {
            let key = (total / links.len() as i32 + total / 2) as u16;
            let noise = self.rng.below(ORDER_NOISE) as u16;
            noise + if self.board.sum(run).is_some() { STUCK } else { key }
        });
        self.agenda.set(run, priority);
    }

    fn give_clue(&mut self, run: usize) -> bool {
        let mut choices = Choices::new(self.board, run, self.boldness, self.style, self.rng);
        let mut best = std::iter::from_fn(|| choices.take_best()).take(SUMS_TRIED);
        best.any(|sum| self.board.try_clue(run, sum))
    }

    /// Withdraws the clues of the open runs near a run, and a few of the settled ones. Where it
    /// keeps getting stuck, this now and then reaches further.
    fn retreat(&mut self, run: usize) {
        self.setbacks[run] = self.setbacks[run].wrapping_add(1);
        let every = |times| u8::from(self.setbacks[run].is_multiple_of(times));
        let reach = 1 + every(5) + every(15);
        self.start_walk(run);
        let mut ring = 0..1;
        for _ in 0..reach {
            for index in ring.clone() {
                for link in self.board.links(self.found[index]) {
                    let crossing = usize::from(link.crossing);
                    if std::mem::replace(&mut self.seen[crossing], self.visit) != self.visit {
                        self.found.push(crossing);
                    }
                }
            }
            ring = ring.end..self.found.len();
        }
        for &near in &self.found {
            if near == run || !self.board.is_settled(near) || self.rng.chance(1, 10) {
                self.board.withdraw(near);
            }
        }
        let holds = self.board.propagate();
        debug_assert!(holds, "fewer clues cannot contradict each other");
        self.schedule(run);
    }

    fn start_walk(&mut self, run: usize) {
        self.visit += 1;
        self.seen[run] = self.visit;
        self.found.clear();
        self.found.push(run);
    }
}
