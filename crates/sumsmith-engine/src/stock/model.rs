//! Cells, their stock of numbers, and the lines that bind them.

use super::formula::Formula;
use num_traits::PrimInt;
use sumsmith_core::{Error, Grade, Result};

/// The most numbers in a stock, and the most cells.
pub const MAX_VALUES: usize = 128;
/// The most lines.
pub const MAX_LINES: usize = 64;

/// Numbers by their places in the stock, or cells, as bits.
pub(super) type Set = u128;

#[inline]
pub(super) fn members<S: PrimInt>(mut set: S) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if set.is_zero() {
            return None;
        }
        let first = first(set);
        set = set & (set - S::one());
        Some(first)
    })
}

#[inline]
pub(super) fn first<S: PrimInt>(set: S) -> usize {
    set.trailing_zeros() as usize
}

#[inline]
pub(super) fn last<S: PrimInt>(set: S) -> usize {
    (S::zero().count_zeros() - 1 - set.leading_zeros()) as usize
}

/// Whether a set has one member, or none.
#[inline]
pub(super) fn is_single<S: PrimInt>(set: S) -> bool {
    set.is_zero() || (set & (set - S::one())).is_zero()
}

pub(super) fn has(set: Set, member: usize) -> bool {
    set >> member & 1 == 1
}

/// How often a number may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uses {
    /// Any number of times.
    Freely,
    /// Once or not at all.
    AtMostOnce,
    /// Exactly once.
    EachOnce,
}

#[derive(Clone, Debug)]
pub(super) enum Rule {
    Sum(i64),
    Product(i128),
    Formula(Formula),
    /// Rows of places in the stock, end to end.
    Table(Vec<u8>),
    /// The first cell's number is below the second's.
    Less([u8; 2]),
}

/// A rule for some cells, which it takes in their order in the grid.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub cells: Set,
    pub rule: Rule,
    /// The lowest rung that knows of it. Above easy, it follows from the other lines.
    pub rung: Grade,
}

/// A puzzle as the engine sees it. Lines are numbered as they are added.
#[derive(Clone, Debug)]
pub struct Model {
    pub(super) values: Vec<i64>,
    /// The gap between each value and the next, or 0 if that varies.
    pub(super) step: i64,
    /// Whether the values are the numbers themselves, and not so many parts of one.
    pub is_whole: bool,
    pub(super) uses: Uses,
    pub(super) domains: Vec<Set>,
    pub(super) given: Set,
    pub(super) lines: Vec<Line>,
}

impl Model {
    /// So many cells, which may each take any of these values. Those ascend.
    pub fn new(cells: usize, values: Vec<i64>, uses: Uses) -> Result<Self> {
        if !(1..=MAX_VALUES).contains(&values.len()) || !(1..=MAX_VALUES).contains(&cells) {
            return Err(Error::bad_input(
                "a grid has from 1 to 128 cells, and from 1 to 128 numbers to choose from",
            ));
        }
        let ends = [values[0], values[values.len() - 1]];
        if !values.is_sorted_by(|a, b| a < b) || ends.iter().any(|it| it.unsigned_abs() >> 55 > 0) {
            return Err(Error::bad_input("the numbers must differ, and have at most 16 digits"));
        }
        let gap = values.get(1).map_or(1, |second| second - values[0]);
        let step = if values.windows(2).all(|it| it[1] - it[0] == gap) { gap } else { 0 };
        let domains = vec![Set::MAX >> (MAX_VALUES - values.len()); cells];
        Ok(Self {
            values,
            step,
            is_whole: true,
            uses,
            domains,
            given: 0,
            lines: Vec::with_capacity(12),
        })
    }

    /// Keeps only some values for a cell.
    pub fn allow(&mut self, cell: usize, keep: impl Fn(i64) -> bool) {
        self.domains[cell] = self.such(self.domains[cell], keep);
    }

    /// Fills a cell. With no value, or one that it cannot take, there is no solution.
    #[inline]
    pub fn give(&mut self, cell: usize, value: Option<i64>) {
        self.domains[cell] &= value.map_or(0, |it| self.bit::<Set>(it));
        self.given |= 1 << cell;
    }

    /// The first cell's value is below the second's. Only a search heeds this.
    pub fn less(&mut self, small: usize, large: usize) {
        self.add([small, large], Rule::Less([small as u8, large as u8]));
        self.derived(Grade::Beyond);
    }

    /// These cells add up to `total`.
    #[inline]
    pub fn sum(&mut self, cells: impl IntoIterator<Item = usize>, total: i64) {
        // No line reaches so far, and within it nothing overflows.
        self.add(cells, Rule::Sum(total.clamp(-1 << 62, 1 << 62)));
    }

    /// These cells multiply to `total`.
    #[inline]
    pub fn product(&mut self, cells: impl IntoIterator<Item = usize>, total: i128) {
        self.add(cells, Rule::Product(total));
    }

    /// These cells make a formula true.
    #[inline]
    pub fn formula(&mut self, cells: impl IntoIterator<Item = usize>, formula: Formula) {
        self.add(cells, Rule::Formula(formula));
    }

    /// These cells hold one of the rows, which stand end to end, as places in the stock.
    pub fn table(&mut self, cells: impl IntoIterator<Item = usize>, rows: Vec<u8>) {
        self.add(cells, Rule::Table(rows));
    }

    /// The last line follows from the others, and a person sees that at this rung.
    pub fn derived(&mut self, rung: Grade) {
        self.lines.last_mut().expect("a line was added").rung = rung;
    }

    #[inline]
    fn add(&mut self, cells: impl IntoIterator<Item = usize>, rule: Rule) {
        assert!(self.lines.len() < MAX_LINES);
        let cells = cells.into_iter().fold(0, |mask, cell| mask | 1 << cell);
        self.lines.push(Line { cells, rule, rung: Grade::Easy });
    }

    /// The place of a value in the stock.
    #[inline]
    pub fn index_of(&self, value: i64) -> Option<usize> {
        if self.step == 1 {
            let index = usize::try_from(value.checked_sub(self.values[0])?).ok();
            return index.filter(|&it| it < self.values.len());
        }
        self.values.binary_search(&value).ok()
    }

    /// A value as a set, which is empty if it is not in the stock.
    #[inline]
    pub(super) fn bit<S: PrimInt>(&self, value: i64) -> S {
        self.index_of(value).map_or(S::zero(), |index| S::one() << index)
    }

    #[inline]
    pub(super) fn such<S: PrimInt>(&self, set: S, test: impl Fn(i64) -> bool) -> S {
        let kept = members(set).filter(|&it| test(self.values[it]));
        kept.fold(S::zero(), |all, it| all | S::one() << it)
    }

    /// The values x for which a + bx is 0.
    #[inline]
    pub(super) fn roots<S: PrimInt>(&self, [a, b]: [i64; 2]) -> S {
        match b {
            0 if a == 0 => !S::zero(),
            1 | -1 => self.bit(-a * b),
            _ if b != 0 && a % b == 0 => self.bit(-a / b),
            _ => S::zero(),
        }
    }

    /// The least and the most that so many numbers from a set can add up to.
    #[inline]
    pub(super) fn extremes<S: PrimInt>(&self, set: S, count: usize) -> [i64; 2] {
        let (mut sums, mut left) = ([0; 2], [set; 2]);
        for _ in
            0..count.min(if self.uses == Uses::Freely { count } else { set.count_ones() as usize })
        {
            for (end, index) in [first(left[0]), last(left[1])].into_iter().enumerate() {
                sums[end] += self.values[index];
                if self.uses != Uses::Freely {
                    left[end] = left[end] & !(S::one() << index);
                }
            }
        }
        sums
    }
}

/// A product without one of its factors, if that is one. 0 is no factor.
#[inline]
pub(super) fn quotient(product: i128, factor: i64) -> Option<i128> {
    // The narrow divisions are several times faster.
    if let (Ok(product), Ok(factor @ 1..)) = (u32::try_from(product), u32::try_from(factor)) {
        return (product % factor == 0).then(|| (product / factor).into());
    }
    match i64::try_from(product).ok().filter(|&it| it > i64::MIN) {
        Some(narrow) => (narrow.checked_rem(factor)? == 0).then(|| (narrow / factor).into()),
        None => (product.checked_rem(factor.into())? == 0).then(|| product / i128::from(factor)),
    }
}
