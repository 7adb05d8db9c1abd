//! What is known so far: the digits that each cell may take, and each variable's shortlist.

use super::super::claim::Claim;
use super::quick::digits;
use std::rc::Rc;

pub(in super::super) const ALL_DIGITS: u16 = 0x3ff;

pub(in super::super) fn lowest(digits: u16) -> u64 {
    digits.trailing_zeros().into()
}

pub(super) fn highest(digits: u16) -> u64 {
    (digits | 1).ilog2().into()
}

/// An entry, or an unknown, which has no cells.
#[derive(Clone, Debug)]
pub(in super::super) struct Var {
    pub cells: Vec<usize>,
    pub least: u64,
    pub most: u64,
}

/// One thing that must be true.
#[derive(Clone, Debug)]
pub(in super::super) struct Rule {
    pub claim: Claim,
    pub vars: Vec<usize>,
    /// The clue that it comes from. The facts of a story come after the entries' clues.
    pub clue: usize,
}

/// A puzzle without its words.
#[derive(Clone, Debug)]
pub(in super::super) struct Model {
    pub vars: Vec<Var>,
    pub rules: Vec<Rule>,
    /// The digits that each cell may take before any clue is read.
    pub start: Vec<u16>,
    /// The entries through each cell.
    pub crossing: Vec<[Option<usize>; 2]>,
}

impl Model {
    /// A model of these variables, with no rules.
    pub fn new(vars: Vec<Var>, cells: usize) -> Self {
        let (mut start, mut crossing) = (vec![ALL_DIGITS; cells], vec![[None; 2]; cells]);
        for (index, var) in vars.iter().enumerate() {
            var.cells.first().inspect(|&&first| start[first] &= !1);
            for &cell in &var.cells {
                let slot = usize::from(crossing[cell][0].is_some());
                crossing[cell][slot] = Some(index);
            }
        }
        Self { vars, rules: Vec::new(), start, crossing }
    }

    pub fn add(&mut self, clue: usize, claim: Claim) {
        let first = self.rules.len();
        for claim in claim.into_parts() {
            let vars = claim.vars();
            match self.rules[first..].last_mut().filter(|it| it.vars == vars) {
                Some(rule) => rule.claim = rule.claim.clone().and(claim),
                None => self.rules.push(Rule { claim, vars, clue }),
            }
        }
    }
}

#[derive(Clone)]
pub(in super::super) struct State<'a> {
    pub model: &'a Model,
    pub cells: Vec<u16>,
    /// Each variable's values in rising order, once there are few enough to list.
    pub lists: Vec<Option<Rc<Vec<u64>>>>,
    /// A value for each variable, which is the true one wherever the list has just one.
    pub values: Vec<u64>,
}

impl<'a> State<'a> {
    pub fn new(model: &'a Model) -> Self {
        let values = model.vars.iter().map(|it| it.least).collect();
        Self { model, cells: model.start.clone(), lists: vec![None; model.vars.len()], values }
    }

    /// The digits that each of a variable's cells may take.
    pub fn pattern(&self, var: usize) -> impl DoubleEndedIterator<Item = u16> {
        self.model.vars[var].cells.iter().map(|&cell| self.cells[cell])
    }

    pub fn is_entry(&self, var: usize) -> bool {
        !self.model.vars[var].cells.is_empty()
    }

    pub fn is_filled(&self) -> bool {
        (0..self.lists.len()).all(|var| self.pattern(var).all(u16::is_power_of_two))
    }

    /// How many values a variable may still have, at most.
    pub fn size(&self, var: usize) -> u64 {
        match (&self.lists[var], &self.model.vars[var]) {
            (Some(list), _) => list.len() as u64,
            (None, its) if its.cells.is_empty() => its.most + 1 - its.least,
            (None, _) => self.pattern(var).map(|it| u64::from(it.count_ones())).product(),
        }
    }

    /// Bounds on a variable.
    pub(super) fn ends(&self, var: usize) -> (u64, u64) {
        match (self.lists[var].as_deref(), &self.model.vars[var]) {
            (Some(list), _) if !list.is_empty() => (list[0], list[list.len() - 1]),
            (_, its) if its.cells.is_empty() => (its.least, its.most),
            _ => self.pattern(var).fold((0, 0), |(low, high), cell| {
                (low * 10 + lowest(cell), high * 10 + highest(cell))
            }),
        }
    }

    /// Whether a value fits a variable's cells.
    pub fn fits(&self, var: usize, value: u64) -> bool {
        let its = &self.model.vars[var];
        (its.least..=its.most).contains(&value)
            && self.pattern(var).rev().zip(digits(value)).all(|(cell, it)| cell >> it & 1 == 1)
    }

    pub(super) fn allows(&self, var: usize, value: u64) -> bool {
        match &self.lists[var] {
            Some(list) => list.binary_search(&value).is_ok(),
            None => self.fits(var, value),
        }
    }

    /// Every value that a variable may still have, in rising order.
    pub fn listed(&self, var: usize) -> Rc<Vec<u64>> {
        let its = &self.model.vars[var];
        self.lists[var].clone().unwrap_or_else(|| {
            if its.cells.is_empty() {
                return Rc::new((its.least..=its.most).collect());
            }
            Rc::new(self.pattern(var).fold(vec![0], |starts, cell| {
                let mut longer = Vec::with_capacity(starts.len() * cell.count_ones() as usize);
                for start in starts {
                    let mut left = cell;
                    while left != 0 {
                        longer.push(start * 10 + lowest(left));
                        left &= left - 1;
                    }
                }
                longer
            }))
        })
    }

    pub fn set_list(&mut self, var: usize, list: Vec<u64>) {
        list.first().inspect(|&&least| self.values[var] = least);
        self.lists[var] = Some(Rc::new(list));
    }

    /// Drops the values that no longer fit a variable's cells, and says whether any went.
    pub fn trim(&mut self, var: usize) -> bool {
        let Some(list) = &self.lists[var] else { return false };
        if list.iter().all(|&it| self.fits(var, it)) {
            return false;
        }
        let kept = list.iter().copied().filter(|&it| self.fits(var, it)).collect();
        self.set_list(var, kept);
        true
    }

    /// The cells in which a variable's list uses fewer digits than are open, with those it uses.
    pub fn narrowings(&self, var: usize) -> impl Iterator<Item = (usize, u16)> + use<'a> {
        self.narrowed_by(var, self.lists[var].as_ref().map_or(&[], |it| it))
    }

    /// The same, if the variable had this list.
    pub fn narrowed_by(
        &self,
        var: usize,
        list: &[u64],
    ) -> impl Iterator<Item = (usize, u16)> + use<'a> {
        let (cells, mut used) = (&self.model.vars[var].cells, [0u16; 16]);
        for &value in list {
            used[..cells.len()].iter_mut().zip(digits(value)).for_each(|(set, it)| *set |= 1 << it);
        }
        for (set, &cell) in used.iter_mut().zip(cells.iter().rev()) {
            *set = if *set == self.cells[cell] { 0 } else { *set };
        }
        cells.iter().rev().copied().zip(used).rev().filter(|it| it.1 != 0)
    }
}
