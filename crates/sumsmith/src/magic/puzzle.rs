//! A partly filled square and its rules.

use super::numbers::Unit;
use super::unstated::BySums;
use sumsmith_core::say;
use sumsmith_core::words::counted;

/// The largest square that can be read and checked. One to be solved has at most 128 numbers.
pub const MAX_ORDER: usize = 100;

pub(super) const NO_ORDER_TWO: &str = "there is no magic square of order 2: with a and b in the \
     top row and c under a, a + b = a + c, so b and c would be the same number";

/// A square to complete. It is read with [`str::parse`], and `Display` gives its text form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) order: usize,
    /// The numbers to choose from, in units, ascending.
    pub(super) values: Vec<i64>,
    pub(super) unit: Unit,
    /// The total, unless it follows from the numbers.
    pub(super) stated_total: Option<i64>,
    pub(super) has_diagonals: bool,
    pub(super) givens: Vec<Option<i64>>,
    /// What its sums leave, if it may use any numbers and so has no `values`.
    pub(super) by_sums: Option<BySums>,
}

/// A row, column or diagonal.
pub(super) struct Line {
    pub(super) name: String,
    pub(super) cells: Vec<usize>,
}

/// The cells of the rows, the columns, and perhaps the two diagonals.
pub(super) fn strides(
    order: usize,
    has_diagonals: bool,
) -> impl Iterator<Item = impl Iterator<Item = usize>> {
    (0..2 * order + 2 * usize::from(has_diagonals)).map(move |line| {
        let (first, stride) = match line {
            _ if line < order => (line * order, 1),
            _ if line < 2 * order => (line - order, order),
            _ if line == 2 * order => (0, order + 1),
            _ => (order - 1, order - 1),
        };
        (0..order).map(move |at| first + at * stride)
    })
}

pub(super) fn line_name(order: usize, line: usize) -> String {
    match line.checked_sub(2 * order) {
        None => format!("{} {}", ["row", "column"][line / order], line % order + 1),
        Some(0) => "the diagonal from the top left".into(),
        Some(_) => "the diagonal from the top right".into(),
    }
}

/// The same lines, with their names.
pub(super) fn lines(order: usize, has_diagonals: bool) -> Vec<Line> {
    let all = strides(order, has_diagonals).enumerate();
    all.map(|(line, cells)| Line { name: line_name(order, line), cells: cells.collect() }).collect()
}

/// The grid under each of the eight turns and mirrors.
pub(super) fn images<T: Copy>(order: usize, grid: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..8).map(move |symmetry| {
        let flipped = |index, bit| if symmetry & bit == 0 { index } else { order - 1 - index };
        let source = |cell: usize| {
            let (row, column) = (flipped(cell / order, 1), flipped(cell % order, 2));
            if symmetry & 4 == 0 { row * order + column } else { column * order + row }
        };
        (0..grid.len()).map(|cell| grid[source(cell)]).collect()
    })
}

impl Puzzle {
    /// The number of cells along a side.
    pub fn order(&self) -> usize {
        self.order
    }

    pub(super) fn lines(&self) -> Vec<Line> {
        lines(self.order, self.has_diagonals)
    }

    pub(super) fn uses_every_number(&self) -> bool {
        self.values.len() == self.givens.len()
    }

    /// What each line adds up to. Where the numbers allow no total, [`Self::obstacle`] says so.
    pub(super) fn total(&self) -> i64 {
        self.stated_total.unwrap_or_else(|| self.values.iter().sum::<i64>() / self.order as i64)
    }

    /// Why there is no solution, if that is plain without a search.
    pub(super) fn obstacle(&self) -> Option<String> {
        let (order, sum) = (self.order, self.values.iter().sum::<i64>());
        if order == 2 {
            return Some(NO_ORDER_TWO.into());
        }
        match &self.by_sums {
            Some(BySums::Nothing(reason)) => return Some(reason.clone()),
            Some(_) => return None,
            None => {}
        }
        if self.values.len() < self.givens.len() {
            let numbers = counted(self.values.len(), "different number");
            return Some(format!("{numbers} cannot fill {} cells", self.givens.len()));
        }
        if self.uses_every_number() && self.total() * order as i64 != sum {
            let start = format!("the numbers add up to {}", self.unit.write(sum));
            return Some(match self.stated_total {
                None => format!("{start}, which cannot be shared equally among {order} rows"),
                Some(total) => {
                    let [each, all] = [total, total * order as i64].map(|it| self.unit.write(it));
                    format!("{start}, but {order} rows of {each} make {all}")
                }
            });
        }
        None
    }

    pub(super) fn rules_in_words(&self) -> String {
        let (numbers, total) = (self.printed_numbers(), self.total_in_words(&self.givens));
        let uses = match self.uses_every_number() {
            true => {
                say!("magic-use-all", "Use each of the numbers {numbers} once.", numbers = numbers)
            }
            false if self.by_sums.is_some() => say!("magic-use-any", "Use any different numbers."),
            false => {
                say!("magic-use-some", "Use different numbers from {numbers}.", numbers = numbers)
            }
        };
        let lines = match self.has_diagonals {
            true => say!(
                "magic-lines",
                "Every row, column and diagonal must add up to {total}.",
                total = total
            ),
            false => {
                say!("magic-semi", "Every row and column must add up to {total}.", total = total)
            }
        };
        [uses, lines].join(" ")
    }

    pub(super) fn printed_numbers(&self) -> String {
        if self.by_sums.is_some() {
            say!("magic-any", "any")
        } else {
            self.unit.print_list(&self.values)
        }
    }

    /// What the lines of a grid must add up to, where that is known.
    pub(super) fn total_for(&self, grid: &[Option<i64>]) -> Option<i64> {
        if self.by_sums.is_some() { self.evident_total(grid) } else { Some(self.total()) }
    }

    pub(super) fn total_in_words(&self, grid: &[Option<i64>]) -> String {
        self.total_for(grid)
            .map_or_else(|| say!("magic-same", "the same"), |it| self.unit.write(it))
    }
}
