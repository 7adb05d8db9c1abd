//! The classical constructions, each linear in the cells.

use super::puzzle::NO_ORDER_TWO;
use serde::Serialize;
use std::fmt;
use sumsmith_core::words::grouped;
use sumsmith_core::{Error, ErrorKind, Result};

/// The largest order that [`Square::new`] makes.
pub const MAX_MADE_ORDER: usize = 2000;
/// With these limits every cell and total is exact in JSON.
const MAX_START: u64 = 1_000_000_000;
const MAX_STEP: u64 = 1_000_000;

const SIAMESE: &str = "The order is odd, so this is the Siamese method. Write the first number in \
     the middle of the top row. Put each next number one cell up and to the right, coming back in \
     at the opposite edge when you leave the square. When that cell is taken, go one cell down \
     instead.";
const COMPLEMENTS: &str = "The order is a multiple of 4 (doubly even). Write the numbers in \
     reading order, and divide the square into 4x4 blocks. Swap each number on a diagonal of a \
     block with the one opposite it through the centre of the whole square.";
const LUX: &str = "The order is even but no multiple of 4 (singly even), so this is Conway's LUX \
     method. Divide the square into 2x2 blocks. Mark the rows of blocks L down to the middle one, \
     the next row U, and any others X. Swap the centre L with the U below it. Visit the blocks as \
     in the Siamese method: start at the top middle, go up and right, wrap round at the edges, and \
     go down when blocked. Each block takes the next four numbers, in the order 4 1 / 2 3 for L, \
     1 4 / 2 3 for U and 1 4 / 3 2 for X.";

/// A magic square of evenly spaced numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Square {
    /// The rows.
    #[serde(rename = "square")]
    pub rows: Vec<Vec<i64>>,
    /// What each row, column and diagonal adds up to.
    pub total: i64,
    /// The first number.
    pub start: i64,
    /// What is added to get each next number.
    pub step: i64,
    /// How it was made, for a person to follow.
    pub method: &'static str,
}

/// Each method gives a cell's place in the sequence, from 0.
type Place = fn(usize, usize, usize) -> usize;

fn siamese(order: usize, row: usize, column: usize) -> usize {
    order * ((row + column + 1 + order / 2) % order) + (row + 2 * column + 1) % order
}

fn complements(order: usize, row: usize, column: usize) -> usize {
    let place = row * order + column;
    let is_swapped = row % 4 == column % 4 || row % 4 + column % 4 == 3;
    if is_swapped { order * order - 1 - place } else { place }
}

fn lux(order: usize, row: usize, column: usize) -> usize {
    let (middle, down, across) = (order / 4, row / 2, column / 2);
    let row_of_u = if across == middle { middle } else { middle + 1 };
    let block = match down {
        _ if down == row_of_u => [[0, 3], [1, 2]],
        _ if down <= middle + 1 => [[3, 0], [1, 2]],
        _ => [[0, 3], [2, 1]],
    };
    4 * siamese(order / 2, down, across) + block[row % 2][column % 2]
}

/// How many steps above the start the cells of one line are, all told.
fn steps_in_line(order: usize) -> Result<i64> {
    match order as i64 {
        2 => Err(Error::new(ErrorKind::Impossible, NO_ORDER_TWO)),
        side if (3..=MAX_MADE_ORDER).contains(&order) => Ok(side * (side * side - 1) / 2),
        _ => Err(Error::bad_input(format!(
            "the order must be from 3 to {}",
            grouped(MAX_MADE_ORDER)
        ))),
    }
}

impl Square {
    /// The square of `start`, `start + step` and so on.
    pub fn new(order: usize, start: i64, step: i64) -> Result<Self> {
        let steps = steps_in_line(order)?;
        if start.unsigned_abs() > MAX_START || !(1..=MAX_STEP).contains(&step.unsigned_abs()) {
            let [start, step] = [MAX_START, MAX_STEP].map(grouped);
            return Err(Error::bad_input(format!(
                "signs aside, the start may be at most {start}, and the step from 1 to {step}"
            )));
        }
        let (place, method): (Place, _) = match order % 4 {
            0 => (complements, COMPLEMENTS),
            2 => (lux, LUX),
            _ => (siamese, SIAMESE),
        };
        let cell = |row, column| start + step * place(order, row, column) as i64;
        let rows = (0..order).map(|row| (0..order).map(|it| cell(row, it)).collect()).collect();
        Ok(Self { rows, total: order as i64 * start + steps * step, start, step, method })
    }

    /// The square with this total. With neither start nor step, the step is 1, or else 2.
    pub fn with_total(
        order: usize,
        total: i64,
        start: Option<i64>,
        step: Option<i64>,
    ) -> Result<Self> {
        let (steps, side) = (i128::from(steps_in_line(order)?), order as i128);
        let narrow = |wide: i128| i64::try_from(wide).unwrap_or(i64::MAX);
        // The total is `fixed` plus a whole number of `stride`s.
        let (fixed, stride) = match (start.map(i128::from), step.map(i128::from)) {
            (Some(_), Some(_)) => {
                return Err(Error::bad_input("give at most two of `start`, `step` and `total`"));
            }
            (Some(start), None) => (start * side, steps),
            (None, Some(step)) => (step * steps, side),
            (None, None) => {
                let step = if (i128::from(total) - 2 * steps) % side == 0 && steps % side != 0 {
                    2
                } else {
                    1
                };
                return Self::with_total(order, total, None, Some(step));
            }
        };
        let rest = i128::from(total) - fixed;
        let (free, below) = (narrow(rest / stride), i128::from(total) - rest.rem_euclid(stride));
        if rest % stride != 0 {
            return Err(Error::bad_input(format!(
                "evenly spaced whole numbers cannot make a total of {total} here: try {below} or {}",
                below + stride
            )));
        }
        Self::new(order, start.unwrap_or(free), step.unwrap_or(free))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = self.start + self.step * (self.rows.len().pow(2) as i64 - 1);
        let width = self.start.to_string().len().max(last.to_string().len());
        for row in &self.rows {
            for (column, cell) in row.iter().enumerate() {
                write!(f, "{cell:>0$}", width + usize::from(column > 0))?;
            }
            writeln!(f)?;
        }
        // As comments, so that the output can be read back.
        write!(f, "\n# Every row, column and diagonal adds up to {}.", self.total)?;
        let lines = sumsmith_core::words::wrapped(self.method, 78);
        lines.iter().try_for_each(|line| write!(f, "\n# {line}"))
    }
}
