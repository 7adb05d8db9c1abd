//! Random patterns of blocks: symmetric, connected, and with entries of the lengths asked for.

use super::{Direction, Grid, MAX_SIDE};
use crate::words::quoted;
use crate::{Error, ErrorKind, Result, Rng};
use std::ops::RangeInclusive;

const ATTEMPTS: usize = 400;
const RIVALS: usize = 12;

/// The lengths of the runs of white cells in a line.
fn runs(line: &[bool]) -> impl Iterator<Item = usize> + '_ {
    line.split(|is_white| !is_white).map(<[bool]>::len).filter(|&length| length > 0)
}

/// A pattern on its way to having only the lengths that are wanted.
struct Draft {
    width: usize,
    is_white: Vec<bool>,
    lengths: RangeInclusive<usize>,
    is_free: fn(usize, usize) -> bool,
}

impl Draft {
    fn line(&self, cell: usize, direction: Direction) -> Vec<bool> {
        let (cells, column) = (self.is_white.iter().copied(), cell % self.width);
        match direction {
            Direction::Across => cells.skip(cell - column).take(self.width).collect(),
            Direction::Down => cells.skip(column).step_by(self.width).collect(),
        }
    }

    /// How far the runs in a cell's row and column are from their lengths.
    fn fault_at(&self, cell: usize) -> usize {
        let fault = |length: usize| match length {
            1 => 0,
            _ if length < *self.lengths.start() => 2,
            _ => length.saturating_sub(*self.lengths.end()).div_ceil(*self.lengths.end()),
        };
        let of_line = |direction| runs(&self.line(cell, direction)).map(fault).sum::<usize>();
        Direction::BOTH.map(of_line).iter().sum()
    }

    fn set(&mut self, cell: usize, is_white: bool) {
        let opposite = self.is_white.len() - 1 - cell;
        (self.is_white[cell], self.is_white[opposite]) = (is_white, is_white);
    }

    fn grid(&self) -> Option<Grid> {
        Grid::new(self.width, self.is_white.len() / self.width, self.is_white.clone()).ok()
    }

    /// Blocks cells that shorten a long run and spoil nothing, and `extra` more.
    fn settle(
        mut self,
        mut extra: usize,
        is_good: fn(&Grid) -> bool,
        rng: &mut Rng,
    ) -> Option<Grid> {
        let is_free = |cell: &usize| (self.is_free)(cell / self.width, cell % self.width);
        let mut cells: Vec<_> = (0..self.is_white.len().div_ceil(2)).filter(is_free).collect();
        for _ in 0..2 {
            rng.shuffle(&mut cells);
            for &cell in &cells {
                let before = self.fault_at(cell);
                if !self.is_white[cell] || before == 0 && extra == 0 {
                    continue;
                }
                self.set(cell, false);
                let after = self.fault_at(cell);
                let is_sound = |grid: Grid| {
                    let is_long_enough =
                        |it: &super::Entry| it.cells.len() >= *self.lengths.start();
                    grid.entries().iter().all(is_long_enough)
                        && grid.is_connected()
                        && is_good(&grid)
                };
                if (after < before || after == before && extra > 0)
                    && self.grid().is_some_and(is_sound)
                {
                    extra -= usize::from(after == before);
                } else {
                    self.set(cell, true);
                }
            }
        }
        let grid = self.grid()?;
        grid.entries().iter().all(|it| self.lengths.contains(&it.cells.len())).then_some(grid)
    }
}

/// Whether no entry has more than `most` cells in a row that nothing crosses, or too few crossed.
fn is_well_crossed(grid: &Grid, most: usize) -> bool {
    grid.entries().iter().enumerate().all(|(index, entry)| {
        let is_lone: Vec<_> =
            (0..entry.cells.len()).map(|at| grid.crossing(index, at).is_none()).collect();
        runs(&is_lone).all(|length| length <= most)
            && runs(&is_lone).sum::<usize>() <= is_lone.len().div_ceil(2)
    })
}

fn first_found(size: [usize; 2], attempt: impl FnMut(usize) -> Option<Grid>) -> Result<Grid> {
    (0..ATTEMPTS).find_map(attempt).ok_or_else(|| {
        let [width, height] = size;
        Error::new(ErrorKind::GaveUp, format!("found no good pattern of {width}x{height} cells"))
    })
}

impl Grid {
    /// A size typed as `7x5`, or as `7` for a square, with sides in this range.
    pub fn read_size(text: &str, sides: RangeInclusive<usize>) -> Result<[usize; 2]> {
        let side = |it: &str| it.trim().parse().ok().filter(|it| sides.contains(it));
        let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        side(width).zip(side(height)).map(<[usize; 2]>::from).ok_or_else(|| {
            let (least, most, text) = (sides.start(), sides.end().min(&MAX_SIDE), quoted(text));
            Error::bad_input(format!("`size` must be like 9x9, from {least} to {most}, not {text}"))
        })
    }

    /// Refuses a size as [`Grid::read_size`] would.
    pub fn check_size([width, height]: [usize; 2], sides: RangeInclusive<usize>) -> Result<()> {
        Self::read_size(&format!("{width}x{height}"), sides).map(drop)
    }

    /// A pattern where blocks stand anywhere, and at least half of each entry is crossed.
    pub fn scattered(
        width: usize,
        height: usize,
        lengths: RangeInclusive<usize>,
        rng: &mut Rng,
    ) -> Result<Self> {
        first_found([width, height], |_| {
            let is_white = vec![true; width * height];
            let draft = Draft { width, is_white, lengths: lengths.clone(), is_free: |_, _| true };
            let extra = rng.index(width * height / 24 + 2);
            draft.settle(extra, |grid| is_well_crossed(grid, 1), rng)
        })
    }

    /// A British lattice with odd sides, and entries from 3 to `longest` cells.
    pub fn lattice(width: usize, height: usize, longest: usize, rng: &mut Rng) -> Result<Self> {
        if width.is_multiple_of(2) || height.is_multiple_of(2) {
            return Err(Error::bad_input("a lattice has odd sides, such as 13x13"));
        }
        let mut attempt = |_| {
            let is_white =
                |cell: usize| (cell / width).is_multiple_of(2) || (cell % width).is_multiple_of(2);
            let is_white = (0..width * height).map(is_white).collect();
            let is_free = |row: usize, column: usize| (row + column) % 2 == 1;
            let draft = Draft { width, is_white, lengths: 3..=longest, is_free };
            let extra = rng.index(width * height / 60 + 2);
            draft.settle(extra, |grid| is_well_crossed(grid, 1), rng)
        };
        let first = first_found([width, height], &mut attempt)?;
        // Most drafts have walls of blocks, and the short entries that come with them.
        let shorts = |grid: &Grid| grid.entries().iter().filter(|it| it.cells.len() == 3).count();
        let others = (0..RIVALS).filter_map(attempt);
        Ok(others.fold(first, |best, it| if shorts(&it) < shorts(&best) { it } else { best }))
    }
}
