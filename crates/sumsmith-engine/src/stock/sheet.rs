//! What a person has in front of them: the numbers placed, and any pencil notes.

use super::model::{Model, Rule, Set, Uses, first, members, quotient};
use sumsmith_core::Grade;

#[derive(Clone)]
pub(super) struct Sheet<'a> {
    pub model: &'a Model,
    /// A filled cell's number, or what an empty one may hold if it is still free.
    pub sets: Vec<Set>,
    pub open: Set,
    /// The numbers that can still be used.
    pub free: Set,
    /// The rung being tried, which knows only some lines.
    pub rung: Grade,
}

impl<'a> Sheet<'a> {
    /// With the givens in place, unless one is not to be had.
    pub fn new(model: &'a Model) -> Option<Self> {
        let all = |count: usize| Set::MAX >> (128 - count);
        let (open, free) = (all(model.domains.len()), all(model.values.len()));
        let mut sheet = Self { model, sets: model.domains.clone(), open, free, rung: Grade::Easy };
        for cell in members(model.given) {
            sheet.place(cell, members(sheet.options(cell)).next()?);
        }
        Some(sheet)
    }

    pub fn place(&mut self, cell: usize, index: usize) {
        self.sets[cell] = 1 << index;
        self.open &= !(1 << cell);
        self.free = self.without(self.free, index);
    }

    /// A set after one of its numbers has been used.
    pub fn without(&self, set: Set, index: usize) -> Set {
        if self.model.uses == Uses::Freely { set } else { set & !(1 << index) }
    }

    pub fn options(&self, cell: usize) -> Set {
        self.sets[cell] & self.free
    }

    pub fn value(&self, cell: usize) -> i64 {
        self.model.values[first(self.sets[cell])]
    }

    pub fn open_in(&self, line: usize) -> Set {
        self.model.lines[line].cells & self.open
    }

    pub fn count_in(&self, line: usize) -> usize {
        self.open_in(line).count_ones() as usize
    }

    pub fn rule(&self, line: usize) -> &'a Rule {
        &self.model.lines[line].rule
    }

    /// The lines that its rung reasons with. Those of higher rungs serve only for their last cell.
    pub fn lines(&self) -> impl Iterator<Item = usize> + Clone + use<'a> {
        let (lines, rung) = (&self.model.lines, self.rung.min(Grade::Medium));
        (0..lines.len()).filter(move |&line| lines[line].rung <= rung)
    }

    /// Those of them that have so many empty cells.
    pub fn lines_with(&self, counts: std::ops::RangeInclusive<usize>) -> Vec<usize> {
        self.lines().filter(|&line| counts.contains(&self.count_in(line))).collect()
    }

    /// Whether the order of a line's numbers makes no difference.
    pub fn is_unordered(&self, line: usize) -> bool {
        matches!(self.rule(line), Rule::Sum(_) | Rule::Product(_))
    }

    /// What the empty cells of a sum or a product must make, where that is one number.
    pub fn rest(&self, line: usize) -> Option<i128> {
        let mut placed =
            members(self.model.lines[line].cells & !self.open).map(|it| self.value(it));
        match *self.rule(line) {
            Rule::Sum(total) => Some((total - placed.sum::<i64>()).into()),
            Rule::Product(total) => placed.try_fold(total, quotient),
            _ => None,
        }
    }

    /// Whether a line is a product of 0 that has its 0, and so asks nothing more.
    pub fn is_met(&self, line: usize) -> bool {
        matches!(self.rule(line), Rule::Product(0)) && self.rest(line).is_none()
    }
}
