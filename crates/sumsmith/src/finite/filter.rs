//! What one line, or the rule against repeats, takes from the cells.

use super::model::{Line, Model, Rule, Set, Uses, is_single, members};
use sumsmith_core::Grade;

/// The most fillings of a line that are gone through, and its most open cells.
const MOST_FILLINGS: u64 = 2000;
const MOST_OPEN: usize = 8;

/// A contradiction: in a line, or among the values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dead(pub(super) Option<usize>);

/// How a line is looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Fillings,
    Bounds,
    Divisors,
    Nothing,
}

/// Takes the value indices of a line's open cells.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&[usize]);

impl Model {
    pub(super) fn open_cells<'a>(
        line: &'a Line,
        domains: &'a [Set],
    ) -> impl Iterator<Item = usize> + Clone + 'a {
        line.cells.iter().copied().filter(|&cell| !is_single(domains[cell]))
    }

    pub(super) fn look(line: &Line, domains: &[Set], rung: Grade) -> Look {
        let open = Self::open_cells(line, domains);
        let is_small = || {
            let sizes = open.clone().map(|cell| u64::from(domains[cell].count_ones()));
            let is_table = matches!(line.rule, Rule::Table(_));
            is_table
                || sizes.clone().fold(1, u64::saturating_mul) / sizes.max().unwrap_or(1)
                    <= MOST_FILLINGS
        };
        match (open.clone().count(), &line.rule) {
            (..=1, _) => Look::Fillings,
            _ if rung == Grade::Easy => Look::Nothing,
            (2, _) => Look::Fillings,
            (..=MOST_OPEN, _) if rung >= Grade::Hard && is_small() => Look::Fillings,
            (_, Rule::Sum(_)) => Look::Bounds,
            (_, Rule::Product(_)) => Look::Divisors,
            _ => Look::Nothing,
        }
    }

    pub(super) fn value_in(&self, domain: Set) -> i64 {
        self.values[domain.trailing_zeros() as usize]
    }

    /// What the open cells of a sum or product must still make. For a product, nothing if the
    /// placed cells do not divide it, and 0 if it is 0.
    pub(super) fn rest(&self, line: &Line, domains: &[Set]) -> Option<i128> {
        let mut placed = line
            .cells
            .iter()
            .filter(|&&it| is_single(domains[it]))
            .map(|&it| self.value_in(domains[it]));
        match line.rule {
            Rule::Sum(total) => Some((total - placed.sum::<i64>()).into()),
            Rule::Product(total) if total != 0 => placed.try_fold(total, quotient),
            _ => Some(0),
        }
    }

    /// Visits each way to fill a line's open cells, of which there are at most [`MOST_OPEN`].
    pub(super) fn fillings(&self, line: &Line, domains: &[Set], visit: Visit<'_>) {
        let (mut open, mut count, mut chosen) = ([0; MOST_OPEN], 0, [0; MOST_OPEN]);
        if let Rule::Table(rows) = &line.rule {
            for row in rows.chunks(line.cells.len()) {
                let pairs = line.cells.iter().zip(row);
                if pairs.clone().all(|(&cell, &value)| domains[cell] >> value & 1 == 1) {
                    let open = pairs.filter(|(cell, _)| !is_single(domains[**cell]));
                    let count = open
                        .zip(&mut chosen)
                        .map(|((_, &value), slot)| *slot = value.into())
                        .count();
                    visit(&chosen[..count]);
                }
            }
            return;
        }
        for cell in Self::open_cells(line, domains) {
            (open[count], count) = (domains[cell], count + 1);
        }
        let Some(rest) = self.rest(line, domains) else { return };
        let mut checked = |chosen: &[usize]| {
            let mut fill = chosen.iter().map(|&it| self.values[it]);
            let mut all = line.cells.iter().map(|&it| match is_single(domains[it]) {
                true => self.value_in(domains[it]),
                false => fill.next().unwrap_or(0),
            });
            let holds = match line.rule {
                Rule::Less => all.next() < all.next(),
                Rule::Product(0) => all.any(|it| it == 0),
                Rule::Product(_) => count > 0 || rest == 1,
                _ => count > 0 || rest == 0,
            };
            if holds {
                visit(chosen);
            }
        };
        self.fill(&line.rule, &open[..count], rest, Set::MAX, &mut chosen[..count], &mut checked);
    }

    fn fill(
        &self,
        rule: &Rule,
        open: &[Set],
        rest: i128,
        free: Set,
        chosen: &mut [usize],
        visit: Visit<'_>,
    ) {
        let Some((&domain, later)) = open.split_first() else { return visit(chosen) };
        let is_forced = later.is_empty() && !matches!(rule, Rule::Less | Rule::Product(0));
        let wanted =
            if is_forced { i64::try_from(rest).map_or(0, |it| self.bit(it)) } else { Set::MAX };
        for index in members(domain & free & wanted) {
            let rest = match rule {
                Rule::Sum(_) => Some(rest - i128::from(self.values[index])),
                Rule::Product(total) if *total != 0 => quotient(rest, self.values[index]),
                _ => Some(0),
            };
            chosen[chosen.len() - open.len()] = index;
            let free = if self.uses == Uses::Freely { free } else { free & !(1 << index) };
            rest.into_iter().for_each(|rest| self.fill(rule, later, rest, free, chosen, visit));
        }
    }

    /// Narrows the cells by one line, and gives those that changed.
    pub(super) fn narrow(&self, at: usize, domains: &mut [Set], rung: Grade) -> Result<Set, Dead> {
        let (line, dead, mut changed) = (&self.lines[at], Dead(Some(at)), 0);
        let mut keep = |domains: &mut [Set], cell: usize, kept: Set| {
            changed |= Set::from(domains[cell] & !kept != 0) << cell;
            domains[cell] &= kept;
            if domains[cell] == 0 { Err(dead) } else { Ok(()) }
        };
        let open: Set = Self::open_cells(line, domains).map(|cell| 1 << cell).sum();
        let open = line.cells.iter().copied().filter(|cell| open >> cell & 1 == 1);
        match Self::look(line, domains, rung) {
            Look::Nothing => {}
            Look::Fillings => {
                let (mut kept, mut needed) = ([0; MOST_OPEN], None);
                self.fillings(line, domains, &mut |chosen| {
                    kept.iter_mut().zip(chosen).for_each(|(kept, it)| *kept |= 1 << it);
                    needed = Some(
                        needed.unwrap_or(Set::MAX) & chosen.iter().fold(0, |set, it| set | 1 << it),
                    );
                });
                let needed = needed.ok_or(dead)?;
                open.zip(kept).try_for_each(|(cell, kept)| keep(domains, cell, kept))?;
                if needed != 0 && rung >= Grade::Hard && self.uses != Uses::Freely {
                    let mut others = (0..domains.len()).filter(|cell| line.mask >> cell & 1 == 0);
                    others.try_for_each(|cell| keep(domains, cell, !needed))?;
                }
            }
            Look::Bounds => {
                let ends = |set: Set| [self.value_in(set), self.values[set.ilog2() as usize]];
                let rest = self.rest(line, domains).ok_or(dead)? as i64;
                let slack = open
                    .clone()
                    .map(|it| ends(domains[it]))
                    .fold([rest; 2], |[a, b], [c, d]| [a - c, b - d]);
                for cell in open {
                    let [least, most] = ends(domains[cell]);
                    let range = most + slack[1]..=least + slack[0];
                    if !range.contains(&least) || !range.contains(&most) {
                        keep(domains, cell, self.such(domains[cell], |it| range.contains(&it)))?;
                    }
                }
            }
            Look::Divisors => {
                let rest = self.rest(line, domains).ok_or(dead)?;
                for cell in open.filter(|_| rest != 0) {
                    keep(
                        domains,
                        cell,
                        self.such(domains[cell], |it| quotient(rest, it).is_some()),
                    )?;
                }
            }
        }
        Ok(changed)
    }

    fn such(&self, set: Set, test: impl Fn(i64) -> bool) -> Set {
        members(set).filter(|&it| test(self.values[it])).map(|it| 1 << it).sum()
    }

    /// Takes placed values from the other cells, and gives those that changed.
    pub(super) fn strike_out(&self, domains: &mut [Set]) -> Result<Set, Dead> {
        let (mut changed, mut struck) = (0, 0);
        loop {
            let mut placed = 0;
            for &domain in domains.iter().filter(|&&it| is_single(it)) {
                if domain == 0 || (placed & domain != 0 && self.uses != Uses::Freely) {
                    return Err(Dead(None));
                }
                placed |= domain;
            }
            if placed == struck || self.uses == Uses::Freely {
                return Ok(changed);
            }
            struck = placed;
            for (cell, domain) in domains.iter_mut().enumerate() {
                if !is_single(*domain) && *domain & placed != 0 {
                    (*domain, changed) = (*domain & !placed, changed | 1 << cell);
                }
            }
        }
    }

    /// Places a value that only one cell can hold, and gives that cell.
    pub(super) fn only_place(&self, domains: &mut [Set], rung: Grade) -> Result<Set, Dead> {
        if self.uses != Uses::EachOnce || rung == Grade::Easy {
            return Ok(0);
        }
        let (once, twice) =
            domains.iter().fold((0, 0), |(once, twice), it| (once | it, twice | once & it));
        if (once.count_ones() as usize) < self.values.len() {
            return Err(Dead(None));
        }
        let found =
            domains.iter_mut().enumerate().find(|(_, it)| !is_single(**it) && **it & !twice != 0);
        Ok(found.map_or(0, |(cell, domain)| {
            *domain = 1 << (*domain & !twice).trailing_zeros();
            1 << cell
        }))
    }

    /// Applies a rung's filters until nothing changes. `rung_of` may choose one for each line.
    pub(super) fn settle(
        &self,
        domains: &mut [Set],
        mut dirty: Set,
        rung: Grade,
        rung_of: impl Fn(&Line) -> Grade,
    ) -> Result<(), Dead> {
        dirty |= self.strike_out(domains)?;
        while dirty != 0 {
            let mut changed = 0;
            for (at, line) in self.lines.iter().enumerate() {
                if line.mask & (dirty | changed) != 0 {
                    let own = self.narrow(at, domains, rung_of(line))?;
                    let has_placed = members(own).any(|cell| is_single(domains[cell]));
                    changed |= own | if has_placed { self.strike_out(domains)? } else { 0 };
                }
            }
            let placed = self.only_place(domains, rung)?;
            dirty = changed | placed | if placed != 0 { self.strike_out(domains)? } else { 0 };
        }
        Ok(())
    }
}

fn quotient(product: i128, factor: i64) -> Option<i128> {
    // The narrow division is several times faster.
    match i64::try_from(product).ok().filter(|&it| it > i64::MIN) {
        Some(narrow) => (narrow.checked_rem(factor)? == 0).then(|| (narrow / factor).into()),
        None => (product.checked_rem(factor.into())? == 0).then(|| product / i128::from(factor)),
    }
}
