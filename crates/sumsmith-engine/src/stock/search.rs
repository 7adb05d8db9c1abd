//! Every solution: look again at the lines of each cell that is filled, and branch where there is
//! least choice. A node is so small that copying it costs less than a trail.

use super::formula::{Formula, MOST_TERMS};
use super::model::{Model, Rule, Set, Uses, first, is_single, last, members, quotient};
use crate::set::Dead;
use num_traits::{AsPrimitive, PrimInt};
use sumsmith_core::{Budget, OutOfBudget, Rng};

/// The nodes of the first try at a random solution. A try that goes badly is better begun again.
const FIRST_TRY: u64 = 2000;

/// Takes a solution, and says whether to go on.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&[i64]) -> bool;

impl Model {
    /// Visits every solution until `visit` returns false.
    pub fn search(&self, budget: &mut Budget, visit: Visit<'_>) -> Result<(), OutOfBudget> {
        self.search_in_order(None, budget, visit)
    }

    /// Some solution, or none if there is none.
    pub fn random_solution(
        &self,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Vec<i64>>, OutOfBudget> {
        let mut nodes = FIRST_TRY;
        loop {
            let (mut found, mut own) = (None, Budget::nodes(nodes));
            let visit = &mut |solution: &[i64]| found.replace(solution.to_vec()).is_some();
            let ended = self.search_in_order(Some(rng), &mut own, visit);
            budget.spend(own.spent())?;
            if ended.is_ok() {
                return Ok(found);
            }
            nodes += nodes / 8;
        }
    }

    fn search_in_order(
        &self,
        rng: Option<&mut Rng>,
        budget: &mut Budget,
        visit: Visit<'_>,
    ) -> Result<(), OutOfBudget> {
        match self.values.len().max(self.domains.len()) {
            ..=32 => Search::<u32, 32>::run(self, rng, budget, visit),
            _ => Search::<u128, 128>::run(self, rng, budget, visit),
        }
    }
}

#[derive(Clone, Copy)]
struct Node<S, const N: usize> {
    /// What each cell may hold, if it is still free.
    sets: [S; N],
    open: S,
    free: S,
    stale: u64,
}

struct Search<'a, S, const N: usize> {
    model: &'a Model,
    /// The lines through each cell.
    watchers: [u64; N],
    /// The value of each filled cell, on the way to the present node.
    grid: [i64; N],
    /// All ones if a number is used up by a cell, and else none.
    spent: S,
    rng: Option<&'a mut Rng>,
    visit: Visit<'a>,
}

impl<'a, S: PrimInt + 'static, const N: usize> Search<'a, S, N>
where
    Set: AsPrimitive<S>,
{
    fn run(
        model: &'a Model,
        rng: Option<&'a mut Rng>,
        budget: &mut Budget,
        visit: Visit<'a>,
    ) -> Result<(), OutOfBudget> {
        let spent = if model.uses == Uses::Freely { S::zero() } else { !S::zero() };
        let mut search = Self { model, watchers: [0; N], grid: [0; N], spent, rng, visit };
        let all = |count: usize| !S::zero() >> (N - count);
        let (open, free) = (all(model.domains.len()), all(model.values.len()));
        let mut node = Node { sets: [S::zero(); N], open, free, stale: 0 };
        for (index, line) in model.lines.iter().enumerate() {
            members::<S>(line.cells.as_()).for_each(|cell| search.watchers[cell] |= 1 << index);
            node.stale |= 1 << index;
        }
        node.sets.iter_mut().zip(&model.domains).for_each(|(set, domain)| *set = domain.as_());
        let mut givens = members::<S>(model.given.as_());
        match givens.try_for_each(|cell| search.narrow(&mut node, cell, !S::zero())) {
            Ok(()) => search.explore(&mut node, budget).map(drop),
            Err(Dead) => Ok(()),
        }
    }

    /// Keeps only some values for an open cell, and fills it if one is left.
    #[inline]
    fn narrow(&mut self, node: &mut Node<S, N>, cell: usize, keep: S) -> Result<(), Dead> {
        let set = node.sets[cell] & keep & node.free;
        node.sets[cell] = set;
        if set.is_zero() {
            return Err(Dead);
        }
        if is_single(set) {
            self.grid[cell] = self.model.values[first(set)];
            node.open = node.open & !(S::one() << cell);
            node.free = node.free & !(set & self.spent);
            node.stale |= self.watchers[cell];
        }
        Ok(())
    }

    /// Fills all that is forced. Lines with several open cells cost most, and so go last.
    fn settle(&mut self, node: &mut Node<S, N>) -> Result<(), Dead> {
        let mut put_off = 0;
        loop {
            let is_put_off = node.stale == 0;
            if is_put_off && put_off == 0 {
                if self.fill_singles(node)? {
                    continue;
                }
                return Ok(());
            }
            let line = first(if is_put_off { put_off } else { node.stale });
            let cells: S = self.model.lines[line].cells.as_();
            (node.stale, put_off) = (node.stale & !(1 << line), put_off & !(1 << line));
            let open = cells & node.open;
            if is_put_off || is_single(open) {
                self.filter(node, line, cells, open)?;
                // A line's last cell needs no second look.
                node.stale &= !(u64::from(is_single(open)) << line);
            } else {
                put_off |= 1 << line;
            }
        }
    }

    /// Fills the cells with one value left, or a value's only cell, and says whether it did.
    fn fill_singles(&mut self, node: &mut Node<S, N>) -> Result<bool, Dead> {
        let (open, mut once, mut twice) = (node.open, S::zero(), S::zero());
        for cell in members(open) {
            self.narrow(node, cell, !S::zero())?;
            (once, twice) = (once | node.sets[cell], twice | once & node.sets[cell]);
        }
        if node.open != open || self.model.uses != Uses::EachOnce {
            return Ok(node.open != open);
        }
        if once != node.free {
            return Err(Dead);
        }
        let Some(lone) = members(once & !twice).next().map(|it| S::one() << it) else {
            return Ok(false);
        };
        let cell = members(open).find(|&cell| !(node.sets[cell] & lone).is_zero());
        self.narrow(node, cell.ok_or(Dead)?, lone).map(|()| true)
    }

    #[inline]
    fn filter(
        &mut self,
        node: &mut Node<S, N>,
        line: usize,
        cells: S,
        open: S,
    ) -> Result<(), Dead> {
        let model = self.model;
        let mut placed = members(cells & !open).map(|cell| self.grid[cell]);
        match &model.lines[line].rule {
            Rule::Sum(total) => {
                let rest = total - placed.sum::<i64>();
                self.by_sum(node, open, rest)
            }
            Rule::Product(0) if placed.any(|it| it == 0) || !is_single(open) => Ok(()),
            Rule::Product(0) if open.is_zero() => Err(Dead),
            Rule::Product(0) => self.narrow(node, first(open), model.bit(0)),
            Rule::Product(total) => {
                let rest = placed.try_fold(*total, quotient).ok_or(Dead)?;
                self.by_product(node, open, rest)
            }
            Rule::Formula(formula) => self.by_formula(node, cells, open, formula),
            Rule::Table(rows) => self.by_table(node, cells, open, rows),
            Rule::Less(pair) => {
                let [small, large] = pair.map(usize::from);
                let (least, most) = (first(node.sets[small]), last(node.sets[large]));
                let keeps = [(small, (S::one() << most) - S::one()), (large, !S::one() << least)];
                let mut keeps = keeps.into_iter().filter(|it| !(open >> it.0 & S::one()).is_zero());
                if least >= most {
                    return Err(Dead);
                }
                keeps.try_for_each(|(cell, keep)| self.narrow(node, cell, keep))
            }
        }
    }

    /// Narrows two cells, given the values of the second that go with each of the first.
    #[inline]
    fn by_partners(
        &mut self,
        node: &mut Node<S, N>,
        open: S,
        partners: impl Fn(i64) -> S,
    ) -> Result<(), Dead> {
        let (one, other) = (first(open), last(open));
        let (mut kept, theirs) = ([S::zero(); 2], node.sets[other] & node.free);
        for index in members(node.sets[one] & node.free) {
            let own = S::one() << index;
            let found = partners(self.model.values[index]) & theirs & !(own & self.spent);
            kept = [kept[0] | if found.is_zero() { found } else { own }, kept[1] | found];
        }
        self.narrow(node, one, kept[0])?;
        self.narrow(node, other, kept[1])
    }

    fn by_sum(&mut self, node: &mut Node<S, N>, open: S, rest: i64) -> Result<(), Dead> {
        let model = self.model;
        match open.count_ones() as usize {
            0 if rest == 0 => Ok(()),
            0 => Err(Dead),
            1 => self.narrow(node, first(open), model.bit(rest)),
            2 if model.step == 1 => {
                // The two places in the stock have a fixed sum, so each set is the other's mirror.
                let sum = usize::try_from(rest - 2 * model.values[0]).ok();
                let sum = sum.filter(|&it| it < 2 * N - 1).ok_or(Dead)?;
                let mirror = |set: S| match sum < N {
                    true => set.reverse_bits() >> (N - 1 - sum),
                    false => set.reverse_bits() << (sum + 1 - N),
                };
                let half =
                    if sum % 2 == 0 { self.spent & S::one() << (sum / 2) } else { S::zero() };
                let (one, other) = (first(open), last(open));
                let kept =
                    mirror(node.sets[other] & node.free) & node.sets[one] & node.free & !half;
                self.narrow(node, one, kept)?;
                self.narrow(node, other, mirror(kept))
            }
            2 => self.by_partners(node, open, |value| model.bit(rest - value)),
            count => self.by_bounds(node, open, count, rest),
        }
    }

    fn by_bounds(
        &mut self,
        node: &mut Node<S, N>,
        open: S,
        count: usize,
        rest: i64,
    ) -> Result<(), Dead> {
        let model = self.model;
        let (mut all, mut sums) = (S::zero(), [0; 2]);
        let ends = |set: S| [model.values[first(set)], model.values[last(set)]];
        for cell in members(open) {
            let set = node.sets[cell] & node.free;
            if set.is_zero() {
                return Err(Dead);
            }
            (all, node.sets[cell]) = (all | set, set);
            sums = [sums[0] + ends(set)[0], sums[1] + ends(set)[1]];
        }
        let others = model.extremes(all, count - 1);
        for cell in members(open) {
            let [least, most] = ends(node.sets[cell]);
            let range =
                rest - others[1].min(sums[1] - most)..=rest - others[0].max(sums[0] - least);
            if !range.contains(&least) || !range.contains(&most) {
                self.narrow(node, cell, model.such(node.sets[cell], |it| range.contains(&it)))?;
            }
        }
        Ok(())
    }

    fn by_product(&mut self, node: &mut Node<S, N>, open: S, rest: i128) -> Result<(), Dead> {
        let model = self.model;
        let exactly = |rest: i128| i64::try_from(rest).map_or(S::zero(), |it| model.bit(it));
        match open.count_ones() {
            0 if rest == 1 => Ok(()),
            0 => Err(Dead),
            1 => self.narrow(node, first(open), exactly(rest)),
            2 => self.by_partners(node, open, |it| quotient(rest, it).map_or(S::zero(), exactly)),
            _ => {
                let all = members(open).fold(S::zero(), |all, cell| all | node.sets[cell]);
                let factors = model.such(all & node.free, |it| quotient(rest, it).is_some());
                members(open).try_for_each(|cell| self.narrow(node, cell, factors))
            }
        }
    }

    /// Listing the ways of more than two cells costs as much as branching on one of them.
    fn by_formula(
        &mut self,
        node: &mut Node<S, N>,
        cells: S,
        open: S,
        formula: &Formula,
    ) -> Result<(), Dead> {
        let (model, count) = (self.model, open.count_ones());
        if count > 2 {
            return Ok(());
        }
        let mut numbers = [0; MOST_TERMS];
        numbers.iter_mut().zip(members(cells)).for_each(|(it, cell)| *it = self.grid[cell]);
        if count == 0 {
            return if formula.excess(&numbers) == 0 { Ok(()) } else { Err(Dead) };
        }
        let place = |cell: usize| (cells & ((S::one() << cell) - S::one())).count_ones() as usize;
        let (one, other) = (place(first(open)), place(last(open)));
        if count == 1 {
            return self.narrow(node, first(open), model.roots(formula.along(numbers, one)));
        }
        let [[a, b], [c, d]] = [0, 1].map(|x| {
            numbers[one] = x;
            formula.along(numbers, other)
        });
        self.by_partners(node, open, |x| model.roots([a + (c - a) * x, b + (d - b) * x]))
    }

    fn by_table(
        &mut self,
        node: &mut Node<S, N>,
        cells: S,
        open: S,
        rows: &[u8],
    ) -> Result<(), Dead> {
        let (mut kept, mut has_row) = ([S::zero(); N], false);
        for row in rows.chunks(cells.count_ones() as usize) {
            let pairs = members(cells).zip(row.iter().map(|&it| S::one() << usize::from(it)));
            if pairs.clone().all(|(cell, bit)| !(node.sets[cell] & bit).is_zero()) {
                pairs.for_each(|(cell, bit)| kept[cell] = kept[cell] | bit);
                has_row = true;
            }
        }
        members(open).try_for_each(|cell| self.narrow(node, cell, kept[cell]))?;
        if has_row { Ok(()) } else { Err(Dead) }
    }

    /// The open cell with few values, in a line that is nearly full.
    fn most_urgent(&self, node: &Node<S, N>) -> Option<usize> {
        let mut fewest = [u8::MAX; N];
        for line in self.model.lines.iter().filter(|it| !matches!(it.rule, Rule::Less(_))) {
            let open = node.open & line.cells.as_();
            let count = open.count_ones() as u8;
            members(open).for_each(|cell| fewest[cell] = fewest[cell].min(count));
        }
        members(node.open).min_by_key(|&cell| {
            let choice = node.sets[cell].count_ones() * u32::from(fewest[cell]);
            choice * 64 + self.watchers[cell].count_zeros()
        })
    }

    /// Whether to go on.
    fn explore(&mut self, node: &mut Node<S, N>, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        budget.spend(1 + N as u64 / 64)?;
        budget.tally(1);
        if self.settle(node).is_err() {
            return Ok(true);
        }
        if node.open.is_zero() {
            return Ok((self.visit)(&self.grid[..self.model.domains.len()]));
        }
        let cell = self.most_urgent(node).expect("a cell is open");
        let mut left = node.sets[cell];
        while !left.is_zero() {
            let skip = self.rng.as_mut().map_or(0, |rng| rng.index(left.count_ones() as usize));
            let value = S::one() << members(left).nth(skip).unwrap_or(0);
            left = left & !value;
            let mut next = *node;
            if self.narrow(&mut next, cell, value).is_ok() && !self.explore(&mut next, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
