//! Every solution: filter what has changed, then branch where dead ends have been met most.

use crate::cage::Cage;
use crate::fillings::{self, Filling};
use crate::model::Model;
use crate::set::{
    self, Dead, MOST_CELLS, Set, Sets, bits, count, highest, is_single, lowest, only,
};
use crate::{implied, kernel};
use sumsmith_core::{Budget, OutOfBudget, Rng};

/// A cage's fillings are listed once its candidates allow at most so many ways.
const BREADTH: usize = 1500;
const UNLISTED: [u32; 2] = [u32::MAX; 2];

pub(crate) type Visit<'a> = dyn FnMut(&[u8]) -> bool + 'a;

impl Model {
    /// Visits every solution until `visit` returns false.
    pub fn search(&self, budget: &mut Budget, visit: &mut Visit<'_>) -> Result<(), OutOfBudget> {
        kernel::search(self, budget, visit)
            .unwrap_or_else(|| self.search_plainly(None, budget, visit))
    }

    /// The same without a kernel, and in a random order if there is an `rng`.
    pub(crate) fn search_plainly(
        &self,
        rng: Option<&mut Rng>,
        budget: &mut Budget,
        visit: &mut Visit<'_>,
    ) -> Result<(), OutOfBudget> {
        let implied = implied::cages(self, u128::BITS as usize - self.cages.len());
        let mut search = Search::new(self, self.cages.iter().chain(&implied).collect(), rng);
        let mut givens = self.givens.iter().enumerate().filter(|(_, digit)| **digit != 0);
        match givens.try_for_each(|(cell, &digit)| search.narrow(cell, only(digit))) {
            Ok(()) => search.explore(budget, visit).map(drop),
            Err(Dead) => Ok(()),
        }
    }
}

struct Search<'a> {
    model: &'a Model,
    cages: Vec<&'a Cage>,
    /// The cages that each cell is in.
    watchers: Vec<u128>,
    sets: Sets,
    /// Each change, with what stood before it.
    trail: Vec<(u8, Set)>,
    /// Each cage's live fillings are a span of `fillings`, with the dead ones swapped past its end.
    fillings: Vec<Filling>,
    spans: Vec<[u32; 2]>,
    span_trail: Vec<(usize, [u32; 2])>,
    /// Cells with one candidate, which their peers have yet to lose.
    fixed: Vec<u8>,
    stale_houses: u64,
    stale_cages: u128,
    dead_ends: [u32; MOST_CELLS],
    rng: Option<&'a mut Rng>,
}

impl<'a> Search<'a> {
    fn new(model: &'a Model, cages: Vec<&'a Cage>, rng: Option<&'a mut Rng>) -> Self {
        let (mut watchers, mut stale_cages) = (vec![0; model.shape.area()], 0);
        for (index, cage) in cages.iter().enumerate() {
            cage.cells.iter().for_each(|&cell| watchers[cell] |= 1 << index);
            stale_cages |= 1 << index;
        }
        Self {
            sets: [model.shape.all(); MOST_CELLS],
            trail: Vec::with_capacity(1024),
            fillings: Vec::with_capacity(256 * cages.len()),
            spans: vec![UNLISTED; cages.len()],
            span_trail: Vec::new(),
            fixed: Vec::with_capacity(64),
            stale_houses: 0,
            dead_ends: [1; MOST_CELLS],
            model,
            cages,
            watchers,
            stale_cages,
            rng,
        }
    }

    #[inline]
    fn narrow(&mut self, cell: usize, keep: Set) -> Result<(), Dead> {
        let (before, after) = (self.sets[cell], self.sets[cell] & keep);
        if after == before {
            return Ok(());
        }
        if after == 0 {
            self.dead_ends[cell] += 1;
            return Err(Dead);
        }
        self.trail.push((cell as u8, before));
        self.sets[cell] = after;
        self.stale_houses |= self.model.shape.houses_of[cell];
        self.stale_cages |= self.watchers[cell];
        if is_single(after) {
            self.fixed.push(cell as u8);
        }
        Ok(())
    }

    /// Filters until nothing changes, always with the cheapest filter that has work.
    fn settle(&mut self) -> Result<(), Dead> {
        let mut signed = usize::MAX;
        loop {
            if let Some(cell) = self.fixed.pop() {
                let keep = !self.sets[usize::from(cell)];
                self.model.shape.peers(cell.into()).try_for_each(|peer| self.narrow(peer, keep))?;
            } else if self.stale_cages != 0 {
                let cage = self.stale_cages.trailing_zeros() as usize;
                self.stale_cages &= self.stale_cages - 1;
                self.filter_cage(cage).inspect_err(|_| {
                    self.cages[cage].cells.iter().for_each(|&cell| self.dead_ends[cell] += 1)
                })?;
            } else if !self.model.signs.is_empty() && signed != self.trail.len() {
                signed = self.trail.len();
                for &[less, more] in &self.model.signs {
                    self.narrow(less, only(highest(self.sets[more])) - 1)?;
                    self.narrow(more, !0 << 1 << (lowest(self.sets[less]) - 1))?;
                }
            } else if self.stale_houses != 0 {
                bits(std::mem::take(&mut self.stale_houses))
                    .try_for_each(|house| self.filter_house(house))?;
            } else {
                return Ok(());
            }
        }
    }

    fn filter_house(&mut self, house: usize) -> Result<(), Dead> {
        let (shape, mut once, mut twice, mut placed) = (self.model.shape, 0, 0, 0);
        for set in shape.house(house).map(|cell| self.sets[cell]) {
            (once, twice) = (once | set, twice | once & set);
            placed |= if is_single(set) { set } else { 0 };
        }
        if once != shape.all() {
            shape.house(house).for_each(|cell| self.dead_ends[cell] += 1);
            return Err(Dead);
        }
        for digit in bits(once & !twice & !placed) {
            let cell = shape.house(house).find(|&cell| self.sets[cell] >> digit & 1 == 1);
            self.narrow(cell.ok_or(Dead)?, 1 << digit)?;
        }
        Ok(())
    }

    fn filter_cage(&mut self, index: usize) -> Result<(), Dead> {
        let (shape, cage, before) = (self.model.shape, self.cages[index], self.spans[index]);
        let [start, mut end] = before.map(|at| at as usize);
        let span = match before {
            UNLISTED if fillings::breadth(cage, &self.sets) > BREADTH => {
                return self.filter_by_combinations(cage);
            }
            UNLISTED => {
                let start = self.fillings.len();
                fillings::list(shape, cage, &self.sets, &mut self.fillings);
                start..self.fillings.len()
            }
            _ => {
                let (barred, all) =
                    (fillings::barred(cage, &self.sets), &mut self.fillings[start..end]);
                let mut live = 0;
                for at in 0..all.len() {
                    let is_live = all[at] & barred == 0;
                    all.swap(live, at);
                    live += usize::from(is_live);
                }
                if start + live == std::mem::replace(&mut end, start + live) {
                    return Ok(());
                }
                start..end
            }
        };
        self.span_trail.push((index, before));
        self.spans[index] = [span.start as u32, span.end as u32];
        let (some, every) =
            self.fillings[span].iter().fold((0, !0), |(some, every), it| (some | it, every & it));
        for (place, &cell) in cage.cells.iter().enumerate() {
            self.narrow(cell, fillings::lane(some, place))?;
        }
        self.stale_cages &= !(1 << index);
        for (house, lane) in fillings::shared_houses(shape, cage).zip(cage.cells.len()..) {
            let held = fillings::lane(every, lane);
            if held != 0 {
                set::cells(shape.house_masks[house] & !cage.mask)
                    .try_for_each(|cell| self.narrow(cell, !held))?;
            }
        }
        Ok(())
    }

    fn filter_by_combinations(&mut self, cage: &Cage) -> Result<(), Dead> {
        let outlook = cage.outlook(&self.sets);
        set::cells(outlook.open).try_for_each(|cell| self.narrow(cell, outlook.possible))?;
        for digit in bits(outlook.needed) {
            let places = set::mask_of(
                set::cells(outlook.open).filter(|&cell| self.sets[cell] >> digit & 1 == 1),
            );
            match places.count_ones() {
                0 => return Err(Dead),
                1 => self.narrow(places.trailing_zeros() as usize, 1 << digit)?,
                _ => set::cells(self.model.shape.seeing_all(set::cells(places)))
                    .try_for_each(|cell| self.narrow(cell, !(1 << digit)))?,
            }
        }
        Ok(())
    }

    /// The open cell with the fewest candidates for its dead ends.
    fn most_urgent(&self) -> Option<usize> {
        let open = (0..self.model.shape.area()).filter(|&cell| !is_single(self.sets[cell]));
        let measure =
            |cell: usize| (count(self.sets[cell]) as u64, u64::from(self.dead_ends[cell]), cell);
        open.map(measure)
            .reduce(|best, it| if it.0 * best.1 < best.0 * it.1 { it } else { best })
            .map(|best| best.2)
    }

    /// Whether to go on.
    fn explore(&mut self, budget: &mut Budget, visit: &mut Visit<'_>) -> Result<bool, OutOfBudget> {
        loop {
            budget.spend(4)?;
            budget.tally(1);
            if self.settle().is_err() {
                self.fixed.clear();
                (self.stale_houses, self.stale_cages) = (0, 0);
                return Ok(true);
            }
            let Some(cell) = self.most_urgent() else {
                let area = self.model.shape.area();
                return Ok(visit(&self.sets.map(lowest)[..area]));
            };
            let skip = self.rng.as_mut().map_or(0, |rng| rng.index(count(self.sets[cell])));
            let guess = 1 << bits(self.sets[cell]).nth(skip).unwrap_or(0);
            let marks = [self.trail.len(), self.span_trail.len(), self.fillings.len()];
            self.narrow(cell, guess).expect("it is a candidate");
            if !self.explore(budget, visit)? {
                return Ok(false);
            }
            self.trail
                .drain(marks[0]..)
                .rev()
                .for_each(|(cell, set)| self.sets[usize::from(cell)] = set);
            self.span_trail
                .drain(marks[1]..)
                .rev()
                .for_each(|(cage, span)| self.spans[cage] = span);
            self.fillings.truncate(marks[2]);
            self.narrow(cell, !guess).expect("it has another");
        }
    }
}
