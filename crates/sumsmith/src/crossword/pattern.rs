//! Random patterns of blocks, symmetric and connected, with room for theme entries.

use sumsmith_core::grid::{Grid, MAX_SIDE};
use sumsmith_core::{Budget, Error, Result, Rng};

const STEPS_PER_CELL: usize = 120;

struct Pattern<'a> {
    width: usize,
    is_white: Vec<bool>,
    /// The lengths that across entries must have.
    wanted: &'a [usize],
}

impl Pattern<'_> {
    /// How many American customs it breaks, and how hard it is to fill: long entries that cross
    /// are hardest.
    fn american_cost(&self, across: &mut [usize]) -> (usize, usize) {
        let (width, area) = (self.width, self.is_white.len());
        let height = area / width;
        let (mut faults, mut openness, mut entries) = (0, 0, 0usize);
        let mut lengths = [0u8; MAX_SIDE + 1];
        for (lines, next_line, cells, step) in
            [(height, width, width, 1), (width, 1, height, width)]
        {
            for line in 0..lines {
                let (cell, mut start) = (|at: usize| line * next_line + at * step, 0);
                for end in (0..=cells).filter(|&at| at == cells || !self.is_white[cell(at)]) {
                    let (run, length) = ((start..end).map(cell), end - start);
                    if step == 1 {
                        run.for_each(|cell| across[cell] = length);
                        lengths[length] = lengths[length].saturating_add(1);
                    } else {
                        openness += length * run.map(|cell| across[cell]).sum::<usize>();
                    }
                    faults += usize::from(length == 1 || length == 2);
                    entries += usize::from(length > 0);
                    start = end + 1;
                }
            }
        }
        faults += self.lacking(lengths);
        // At 15x15 these are the customary 78 entries, and 42 blocks.
        let most_entries = (area * 78 / 225).max(width + height + area / 6);
        let most_blocks = if area < 25 { 0 } else { area * 42 / 225 };
        let blocks = self.is_white.iter().filter(|&&is_white| !is_white).count();
        (
            faults + entries.saturating_sub(most_entries) + blocks.saturating_sub(most_blocks),
            openness,
        )
    }

    /// How many British customs it breaks, and how dull it is: with many blocks, or with very
    /// short or long entries.
    fn british_cost(&self) -> (usize, usize) {
        let (width, height) = (self.width, self.is_white.len() / self.width);
        let (mut faults, mut dullness, mut lengths) = (0, 0, [0u8; MAX_SIDE + 1]);
        for (lines, next_line, cells, step) in
            [(height, width, width, 1), (width, 1, height, width)]
        {
            for line in (0..lines).step_by(2) {
                let is_white = |line: usize, at: usize| {
                    line < lines && self.is_white[line * next_line + at * step]
                };
                let is_lone = |at| !is_white(line.wrapping_sub(1), at) && !is_white(line + 1, at);
                let mut start = 0;
                for end in (0..=cells).filter(|&at| at == cells || !is_white(line, at)) {
                    let length = end - start;
                    faults += (start + 1..end).filter(|&at| is_lone(at - 1) && is_lone(at)).count();
                    faults += usize::from(length == 2 || length == 1 && is_lone(start));
                    dullness += match length {
                        0 | 1 => 70,
                        3 => 60,
                        12.. => 150,
                        _ => 25,
                    };
                    lengths[length] = lengths[length].saturating_add(u8::from(step == 1));
                    start = end + 1;
                }
            }
        }
        (faults + self.lacking(lengths), dullness)
    }

    /// The faults for the wanted entries that it lacks, given how many it has of each length.
    fn lacking(&self, mut lengths: [u8; MAX_SIDE + 1]) -> usize {
        let lacks = |&&length: &&usize| {
            let had = lengths[length];
            lengths[length] = had.saturating_sub(1);
            had == 0
        };
        2 * self.wanted.iter().filter(lacks).count()
    }

    fn flip(&mut self, cell: usize) {
        let (opposite, is_white) = (self.is_white.len() - 1 - cell, !self.is_white[cell]);
        (self.is_white[cell], self.is_white[opposite]) = (is_white, is_white);
    }

    /// A grid with no fault, if annealing finds one. The blocks that it starts with stay.
    fn anneal(
        mut self,
        mut cost: impl FnMut(&Self) -> (usize, usize),
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Grid>> {
        let (is_free, width, area) = (self.is_white.clone(), self.width, self.is_white.len());
        let (steps, mut now) = (area * STEPS_PER_CELL, cost(&self));
        for step in 0..steps {
            budget.spend(1)?;
            let done = step * 100 / steps;
            let energy = |(faults, rest)| faults * (30 + done * done / 40) + rest;
            // A second cell beside the first lets a block slide.
            let first = rng.index(area);
            let second = [1, width, area, area].map(|gap| first + gap)[rng.index(4)];
            let cells = || [first, second].into_iter().filter(|&it| it < area && is_free[it]);
            cells().for_each(|cell| self.flip(cell));
            let next = cost(&self);
            if energy(next) <= energy(now) + rng.index(260 - 2 * done) {
                now = next;
            } else {
                cells().for_each(|cell| self.flip(cell));
            }
        }
        let grid = Grid::new(width, area / width, self.is_white).ok();
        Ok(grid.filter(|grid| now.0 == 0 && grid.is_connected()))
    }
}

/// A pattern with every cell in two entries, and across entries of the `wanted` lengths.
pub(super) fn american(
    [width, height]: [usize; 2],
    wanted: &[usize],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grid>> {
    let across = &mut vec![0; width * height];
    let pattern = Pattern { width, is_white: vec![true; width * height], wanted };
    pattern.anneal(|it| it.american_cost(across), rng, budget)
}

/// A lattice with across entries of the `wanted` lengths.
pub(super) fn british(
    [width, height]: [usize; 2],
    wanted: &[usize],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grid>> {
    if width.is_multiple_of(2) || height.is_multiple_of(2) {
        return Err(Error::bad_input("a British grid has odd sides, such as 13x13"));
    }
    // The plain lattice is far quicker, but all its entries are of odd length.
    if wanted.is_empty() {
        budget.spend((width * height * 50) as u64)?;
        return Grid::lattice(width, height, 11, rng).map(Some);
    }
    let is_white =
        |cell: usize| (cell / width).is_multiple_of(2) || (cell % width).is_multiple_of(2);
    let is_white = (0..width * height).map(is_white).collect();
    Pattern { width, is_white, wanted }.anneal(Pattern::british_cost, rng, budget)
}
