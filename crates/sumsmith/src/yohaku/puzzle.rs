//! A puzzle and its lines.

use super::number::{self, Number};
use super::rule::{Class, Rule};
use sumsmith_core::code;

/// The most rows of a grid.
pub const MAX_SIZE: usize = 5;

pub(super) type Grid = Vec<Option<Number>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Demand {
    Class(Class),
    Sum(Number),
}

/// Marked cells with a rule of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Region {
    pub name: String,
    pub cells: Vec<usize>,
    pub demand: Demand,
}

/// A Yohaku. `Display` gives its text form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) size: usize,
    pub(super) is_product: bool,
    pub(super) givens: Grid,
    /// Those of the rows, then those of the columns.
    pub(super) totals: Grid,
    pub(super) rule: Rule,
    pub(super) regions: Vec<Region>,
    pub(super) is_decimal: bool,
    /// Which numbers were taken, if its text named none and the usual ones would not do.
    pub(super) remark: Option<String>,
}

impl Puzzle {
    pub(super) fn cells(&self) -> usize {
        self.size * self.size
    }

    pub(super) fn write(&self, value: &Number) -> String {
        number::write(value, self.is_decimal)
    }

    pub(super) fn line(&self, line: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let n = self.size;
        (0..n).map(move |at| if line < n { line * n + at } else { at * n + line - n })
    }

    pub(super) fn line_name(&self, line: usize) -> String {
        format!("{} {}", if line < self.size { "row" } else { "column" }, line % self.size + 1)
    }

    /// The row and the column through a cell.
    pub(super) fn lines_at(&self, cell: usize) -> [usize; 2] {
        [cell / self.size, self.size + cell % self.size]
    }

    /// The lines whose totals are shown.
    pub(super) fn clues(&self) -> impl Iterator<Item = (usize, &Number)> {
        self.totals.iter().enumerate().filter_map(|(line, total)| Some((line, total.as_ref()?)))
    }

    pub(super) fn combine<'a>(
        &self,
        values: impl IntoIterator<Item = &'a Number, IntoIter: Clone>,
    ) -> Number {
        // Small whole numbers are the rule, and many times faster.
        let (values, start) = (values.into_iter(), i64::from(self.is_product));
        let join = if self.is_product { i64::checked_mul } else { i64::checked_add };
        if let Some(all) = values.clone().try_fold(start, |all, it| join(all, number::whole(it)?)) {
            return all.into();
        }
        match self.is_product {
            true => values.fold(Number::ONE, |all, value| all * value),
            false => values.fold(Number::ZERO, |all, value| all + value),
        }
    }

    /// What the whole grid makes by its rows and by its columns, where all their totals are shown.
    pub(super) fn grand_totals(&self) -> [Option<Number>; 2] {
        <[_; 2]>::from(self.totals.split_at(self.size)).map(|totals| {
            totals.iter().all(Option::is_some).then(|| self.combine(totals.iter().flatten()))
        })
    }

    /// Fills the last cell of a line for as long as there is one.
    pub(super) fn fill_last_cells(&self, grid: &mut Grid) {
        let last = |grid: &Grid, (line, total): (usize, &Number)| {
            let cells = self.line(line);
            let mut blanks = cells.clone().filter(|&cell| grid[cell].is_none());
            let (Some(cell), None) = (blanks.next(), blanks.next()) else { return None };
            let rest = self.combine(cells.filter_map(|cell| grid[cell].as_ref()));
            match self.is_product {
                true => (rest != Number::ZERO).then(|| (cell, total / rest)),
                false => Some((cell, total - rest)),
            }
        };
        while let Some((cell, value)) = self.clues().find_map(|clue| last(grid, clue)) {
            grid[cell] = Some(value);
        }
    }

    pub(super) fn write_or(&self, value: &Option<Number>, blank: &str) -> String {
        value.as_ref().map_or(blank.to_owned(), |value| self.write(value))
    }

    /// A hash that reordering the rows or columns, or swapping the two, leaves alone.
    pub fn fingerprint(&self) -> u128 {
        let n = self.size;
        let plain = |value: &Option<Number>| value.as_ref().map_or("_".into(), Number::to_string);
        let mut cells: Vec<String> = self.givens.iter().map(plain).collect();
        let mut head = format!("{} {}", self.is_product, self.rule.words(n * n, false));
        for (index, region) in self.regions.iter().enumerate() {
            head += &self.demand_words(&region.demand);
            region.cells.iter().for_each(|&cell| cells[cell] += &format!("@{index}"));
        }
        let totals: Vec<String> = self.totals.iter().map(plain).collect();
        let mut forms = Vec::new();
        for (rows, columns) in [(0, n), (n, 0)] {
            for mut rank in 0..(1..=n).product::<usize>() {
                let mut order: Vec<_> = (0..n).collect();
                for at in 1..n {
                    order.swap(at, rank % (at + 1));
                    rank /= at + 1;
                }
                let column = |line: usize| -> Vec<&str> {
                    let own = Vec::from_iter(self.line(line));
                    let texts = order.iter().map(|&at| cells[own[at]].as_str());
                    texts.chain([totals[line].as_str()]).collect()
                };
                let mut form: Vec<_> = (columns..columns + n).map(column).collect();
                form.sort();
                form.push(order.iter().map(|&at| totals[rows + at].as_str()).collect());
                forms.push(form.concat());
            }
        }
        let least = forms.into_iter().min().unwrap_or_default().join(" ");
        code::fingerprint(format!("{head}:{least}").as_bytes())
    }
}
