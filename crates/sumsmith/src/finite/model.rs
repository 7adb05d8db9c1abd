//! Cells, their values, and the lines that bind them.

use sumsmith_core::{Error, Result};

/// The most values, and the most cells.
pub const MAX_VALUES: usize = 128;

/// Values by their indices, or cells, as bits.
pub(super) type Set = u128;

pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

pub(super) fn is_single(set: Set) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// How often a value may be used.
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
    /// Rows of value indices, end to end.
    Table(Vec<u8>),
    Less,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) name: String,
    /// What it must do, as the rest of a sentence.
    pub(super) demand: String,
    pub(super) cells: Vec<usize>,
    pub(super) mask: Set,
    pub(super) rule: Rule,
}

/// A puzzle as the engine sees it.
#[derive(Clone, Debug)]
pub struct Model {
    /// How each value is written.
    pub labels: Vec<String>,
    /// What each cell is called, if not by its row and column.
    pub names: Vec<String>,
    pub(super) width: usize,
    pub(super) values: Vec<i64>,
    pub(super) uses: Uses,
    pub(super) domains: Vec<Set>,
    pub(super) lines: Vec<Line>,
}

/// `r1c1` for the first cell of a grid.
pub fn cell_name(width: usize, cell: usize) -> String {
    format!("r{}c{}", cell / width + 1, cell % width + 1)
}

impl Model {
    /// A grid whose cells may each take any of these values, which ascend.
    pub fn new(width: usize, cells: usize, values: Vec<i64>, uses: Uses) -> Result<Self> {
        if values.len() > MAX_VALUES || !(1..=MAX_VALUES).contains(&cells) || width == 0 {
            return Err(Error::bad_input(
                "a grid has at most 128 cells, and 128 numbers to choose from",
            ));
        }
        if !values.is_sorted_by(|a, b| a < b)
            || values.iter().any(|value| value.unsigned_abs() >> 55 > 0)
        {
            return Err(Error::bad_input("the numbers must differ, and have at most 16 digits"));
        }
        let all = Set::MAX.checked_shr((MAX_VALUES - values.len()) as u32).unwrap_or(0);
        let labels = values.iter().map(i64::to_string).collect();
        Ok(Self {
            labels,
            names: Vec::new(),
            width,
            values,
            uses,
            domains: vec![all; cells],
            lines: Vec::with_capacity(2 * width + 2),
        })
    }

    pub(super) fn name(&self, cell: usize) -> String {
        self.names.get(cell).cloned().unwrap_or_else(|| cell_name(self.width, cell))
    }

    /// Keeps only some values for a cell.
    pub fn allow(&mut self, cell: usize, keep: impl Fn(i64) -> bool) {
        self.domains[cell] =
            members(self.domains[cell]).filter(|&it| keep(self.values[it])).map(|it| 1 << it).sum();
    }

    /// Fixes a cell's value.
    pub fn give(&mut self, cell: usize, value: i64) {
        self.domains[cell] &= self.bit(value);
    }

    /// The first cell's value is below the second's.
    pub fn less(&mut self, small: usize, large: usize) {
        let (name, demand) = (self.name(small), format!("must be less than {}", self.name(large)));
        self.add(name, demand, vec![small, large], Rule::Less);
    }

    /// These different cells add up to `total`.
    pub fn sum(&mut self, name: &str, cells: &[usize], total: i64, written_total: &str) {
        // No line reaches so far, and within it nothing overflows.
        let total = total.clamp(-1 << 62, 1 << 62);
        self.add(
            name.into(),
            ["must add up to ", written_total].concat(),
            cells.into(),
            Rule::Sum(total),
        );
    }

    /// These different cells multiply to `total`.
    pub fn product(&mut self, name: &str, cells: &[usize], total: i128, written_total: &str) {
        self.add(
            name.into(),
            ["must multiply to ", written_total].concat(),
            cells.into(),
            Rule::Product(total),
        );
    }

    /// These different cells hold one of the rows, which stand end to end.
    pub fn table(&mut self, name: String, cells: Vec<usize>, rows: &[i64], demand: String) {
        let mut indices = Vec::with_capacity(rows.len());
        for row in rows.chunks_exact(cells.len()) {
            let (start, mut used) = (indices.len(), 0);
            for bit in row.iter().map(|&it| self.bit(it)) {
                if bit == 0 || used & bit != 0 && self.uses != Uses::Freely {
                    indices.truncate(start);
                    break;
                }
                used |= bit;
                indices.push(bit.trailing_zeros() as u8);
            }
        }
        self.add(name, demand, cells, Rule::Table(indices));
    }

    fn add(&mut self, name: String, demand: String, cells: Vec<usize>, rule: Rule) {
        let mask = cells.iter().fold(0, |mask, cell| mask | 1 << cell);
        self.lines.push(Line { name, demand, cells, mask, rule });
    }

    /// The place of one of its values in their list.
    pub fn index_of(&self, value: i64) -> usize {
        self.bit(value).trailing_zeros() as usize
    }

    /// A value as a set, which is empty if it is not in the list.
    pub(super) fn bit(&self, value: i64) -> Set {
        // Most lists are consecutive.
        let guess = self.values.first().map_or(0, |first| value.wrapping_sub(*first) as usize);
        match self.values.get(guess) == Some(&value) {
            true => 1 << guess,
            false => self.values.binary_search(&value).map_or(0, |index| 1 << index),
        }
    }
}
