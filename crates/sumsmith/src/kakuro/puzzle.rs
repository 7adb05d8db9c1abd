//! The grid, its cells and its runs.

use std::fmt;
use sumsmith_core::{Error, Result, digit_char};

/// The most cells along a side of the playing area.
pub const MAX_SIDE: usize = 100;
/// The largest base. Its digits are 1 to F.
pub const MAX_BASE: u8 = 16;
/// The smallest base in which a run of two cells can be filled.
pub(super) const MIN_BASE: u8 = 3;

/// One square of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// A black cell, with the sums of the runs that start after it.
    Black {
        /// The sum of the run below.
        down: Option<u16>,
        /// The sum of the run to the right.
        across: Option<u16>,
    },
    /// A white cell, with its digit if it has one.
    White(Option<u8>),
}

impl Cell {
    /// A black cell with no sums.
    pub const BLOCK: Self = Self::Black { down: None, across: None };

    /// Whether the cell takes a digit.
    pub const fn is_white(self) -> bool {
        matches!(self, Self::White(_))
    }

    /// The digit in the cell.
    pub const fn digit(self) -> Option<u8> {
        if let Self::White(digit) = self { digit } else { None }
    }

    /// The sum that the cell gives to the run after it.
    pub const fn sum(self, direction: Direction) -> Option<u16> {
        match (self, direction) {
            (Self::Black { across, .. }, Direction::Across) => across,
            (Self::Black { down, .. }, Direction::Down) => down,
            (Self::White(_), _) => None,
        }
    }
}

/// The way that a run goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Across { "across" } else { "down" })
    }
}

/// Where a cell is. Rows and columns count from 1 and include the clue border, so `r2c3` is the
/// third cell on the second line of the text form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An explanation names thousands of cells, so each name is written in one piece.
        let (mut name, mut start) = ([0; 48], 48);
        for (letter, mut number) in [(b'c', self.column), (b'r', self.row)] {
            loop {
                start -= 1;
                (name[start], number) = (b'0' + (number % 10) as u8, number / 10);
                if number == 0 {
                    break;
                }
            }
            start -= 1;
            name[start] = letter;
        }
        f.write_str(str::from_utf8(&name[start..]).map_err(|_| fmt::Error)?)
    }
}

impl serde::Serialize for Place {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// An unbroken line of white cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub(super) direction: Direction,
    pub(super) sum: Option<u16>,
    /// The index of the first cell.
    pub(super) start: usize,
    /// From one cell's index to the next.
    pub(super) stride: usize,
    pub(super) length: usize,
}

impl Run {
    /// The way that it goes.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// What its digits add up to, if the puzzle says.
    pub fn sum(&self) -> Option<u16> {
        self.sum
    }

    /// Its cells, as indices into [`Puzzle::cells`].
    pub fn cells(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        let Self { start, stride, length, .. } = *self;
        (0..length).map(move |offset| start + offset * stride)
    }
}

/// A Kakuro grid: empty, part-filled or solved.
///
/// Any arrangement of cells is a puzzle, though it may have no solution: a run may be one cell
/// long or lack a sum, and the white cells need not be connected.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(super) columns: usize,
    pub(super) base: u8,
    pub(super) cells: Vec<Cell>,
}

impl Puzzle {
    /// A grid from its cells in reading order, clue border included. Digits go from 1 to
    /// `base - 1`, so the usual base is 10.
    pub fn new(columns: usize, cells: Vec<Cell>, base: u8) -> Result<Self> {
        check_base(base)?;
        if columns == 0 || cells.is_empty() || !cells.len().is_multiple_of(columns) {
            let count = cells.len();
            return Err(Error::bad_input(format!("{count} cells do not fill rows of {columns}")));
        }
        check_size(columns - 1, cells.len() / columns - 1)?;
        let puzzle = Self { columns, base, cells };
        if !puzzle.cells.iter().any(|cell| cell.is_white()) {
            return Err(Error::bad_input("the grid has no white cell"));
        }
        for (index, cell) in puzzle.cells.iter().enumerate() {
            if let Some(digit) = cell.digit().filter(|digit| !(1..base).contains(digit)) {
                let (place, most) = (puzzle.place(index), digit_char(base - 1));
                return Err(Error::bad_input(format!(
                    "{place} holds {digit}, but the digits go from 1 to {most}"
                )));
            }
        }
        Ok(puzzle)
    }

    /// The number of columns, clue border included.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of rows, clue border included.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// One more than the largest digit.
    pub fn base(&self) -> u8 {
        self.base
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Where the cell with this index is.
    pub fn place(&self, index: usize) -> Place {
        Place { row: index / self.columns + 1, column: index % self.columns + 1 }
    }

    /// Every run, in the reading order of its first cell, across before down. Each white cell is
    /// in one run of each direction.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::with_capacity(self.cells.len() / 2);
        let rows = self.rows();
        for row in 0..rows {
            for column in 0..self.columns {
                let start = row * self.columns + column;
                if self.cells[start].is_white() {
                    let (right, below) = (self.columns - column, rows - row);
                    runs.extend(self.run_from(start, Direction::Across, column == 0, right));
                    runs.extend(self.run_from(start, Direction::Down, row == 0, below));
                }
            }
        }
        runs
    }

    #[inline]
    fn run_from(
        &self,
        start: usize,
        direction: Direction,
        at_edge: bool,
        room: usize,
    ) -> Option<Run> {
        let stride = if direction == Direction::Across { 1 } else { self.columns };
        let before = if at_edge { Cell::BLOCK } else { self.cells[start - stride] };
        if before.is_white() {
            return None;
        }
        let length = (0..room).take_while(|n| self.cells[start + n * stride].is_white()).count();
        Some(Run { direction, sum: before.sum(direction), start, stride, length })
    }

    /// The same grid with `digit_at(index)` in each white cell.
    pub(super) fn with_digits(&self, mut digit_at: impl FnMut(usize) -> Option<u8>) -> Self {
        let fill = |(index, &cell): (usize, &Cell)| match cell {
            Cell::White(_) => Cell::White(digit_at(index)),
            black => black,
        };
        Self { cells: self.cells.iter().enumerate().map(fill).collect(), ..*self }
    }
}

pub(super) fn check_base(base: u8) -> Result<()> {
    if (MIN_BASE..=MAX_BASE).contains(&base) {
        return Ok(());
    }
    Err(Error::bad_input(format!("the base must be from {MIN_BASE} to {MAX_BASE}, not {base}")))
}

pub(super) fn check_size(width: usize, height: usize) -> Result<()> {
    if width <= MAX_SIDE && height <= MAX_SIDE {
        return Ok(());
    }
    Err(Error::bad_input(format!(
        "a playing area of {width}x{height} is past the limit of {MAX_SIDE}x{MAX_SIDE}"
    )))
}
