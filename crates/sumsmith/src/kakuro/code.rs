//! A grid's code, format 1.
//!
//! The bits are: columns and rows (7 each), base less one (4), and whether the grid is ordinary.
//! An ordinary grid then has a bit for each cell inside the border, set for white, and each run's
//! sum less the least for its length, in just enough bits. Any other grid spells out every cell.

use super::{Cell, Direction, Puzzle};
use sumsmith_core::Result;
use sumsmith_core::code::{CodeReader, CodeWriter, bits_for, damaged};

const FAMILY: &str = "kakuro";
const VERSION: u32 = 1;

/// The least sum of a run, and how far the greatest is above it.
fn sum_range(length: usize, base: u8) -> Option<(u64, u64)> {
    let (length, digits) = (length as u64, u64::from(base) - 1);
    Some((length * (length + 1) / 2, length * digits.checked_sub(length)?))
}

impl Puzzle {
    /// A short, URL-safe spelling of the grid, which every later release reads.
    pub fn code(&self) -> String {
        let mut out = CodeWriter::default();
        out.bits(self.columns as u64, 7);
        out.bits(self.rows() as u64, 7);
        out.bits(u64::from(self.base) - 1, 4);
        let sums = self.ordinary_sums();
        out.flag(sums.is_some());
        if let Some(sums) = sums {
            let inner = self.cells.chunks(self.columns).skip(1).flat_map(|row| &row[1..]);
            inner.for_each(|cell| out.flag(cell.is_white()));
            sums.into_iter().for_each(|(excess, span)| out.bits(excess, bits_for(span)));
        } else {
            for cell in &self.cells {
                out.flag(cell.is_white());
                let numbers = match *cell {
                    Cell::White(digit) => &[digit.map(u16::from)][..],
                    Cell::Black { down, across } => &[down, across],
                };
                for number in numbers {
                    out.flag(number.is_some());
                    number.iter().for_each(|&number| out.number(number.into()));
                }
            }
        }
        out.finish(FAMILY, VERSION)
    }

    /// Each sum's place in its range, if the grid has a border, no digits, and one possible sum
    /// for each run and no others.
    fn ordinary_sums(&self) -> Option<Vec<(u64, u64)>> {
        let runs = self.runs();
        let written = self.cells.iter().map(|cell| match *cell {
            Cell::Black { down, across } => {
                usize::from(down.is_some()) + usize::from(across.is_some())
            }
            Cell::White(digit) => usize::from(digit.is_some()),
        });
        if written.sum::<usize>() != runs.len() {
            return None;
        }
        let in_range = |run: &super::Run| {
            let (least, span) = sum_range(run.length, self.base)?;
            let excess = u64::from(run.sum?).checked_sub(least)?;
            (excess <= span).then_some((excess, span))
        };
        runs.iter().map(in_range).collect()
    }

    /// The grid that a [`Puzzle::code`] spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let mut bits = CodeReader::open(code, FAMILY, VERSION)?;
        let (columns, rows) = (bits.bits(7)? as usize, bits.bits(7)? as usize);
        let base = bits.bits(4)? as u8 + 1;
        let is_ordinary = bits.flag()?;
        let cell = |index: usize| match is_ordinary {
            true if index < columns || index.is_multiple_of(columns) => Ok(Cell::BLOCK),
            true => Ok(if bits.flag()? { Cell::White(None) } else { Cell::BLOCK }),
            false if bits.flag()? => Ok(Cell::White(optional(&mut bits)?)),
            false => Ok(Cell::Black { down: optional(&mut bits)?, across: optional(&mut bits)? }),
        };
        let cells = (0..columns * rows).map(cell).collect::<Result<_>>()?;
        let mut puzzle = Self::new(columns, cells, base)?;
        for run in if is_ordinary { puzzle.runs() } else { Vec::new() } {
            let (least, span) = sum_range(run.length, base).ok_or_else(damaged)?;
            let sum = Some((least + bits.bits(bits_for(span))?) as u16);
            if let Cell::Black { down, across } = &mut puzzle.cells[run.start - run.stride] {
                *if run.direction == Direction::Across { across } else { down } = sum;
            }
        }
        bits.finish()?;
        Ok(puzzle)
    }
}

fn optional<T: TryFrom<u64>>(bits: &mut CodeReader) -> Result<Option<T>> {
    let present = bits.flag()?;
    present.then(|| bits.number()?.try_into().map_err(|_| damaged())).transpose()
}
