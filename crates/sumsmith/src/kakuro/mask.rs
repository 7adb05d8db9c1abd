//! The pattern of black and white cells.

use super::puzzle::check_size;
use super::{Cell, Direction, Puzzle};
use sumsmith_core::{Error, Result};

/// Which cells of the playing area are white. The clue border is not part of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    pub(super) width: usize,
    pub(super) white: Vec<bool>,
}

impl Mask {
    /// A mask from its cells in reading order, true for white.
    pub fn new(width: usize, white: Vec<bool>) -> Result<Self> {
        if width == 0 || !white.len().is_multiple_of(width) {
            let count = white.len();
            return Err(Error::bad_input(format!("{count} cells do not fill rows of {width}")));
        }
        check_size(width, white.len() / width)?;
        if !white.contains(&true) {
            return Err(Error::bad_input("the mask has no white cell"));
        }
        Ok(Self { width, white })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.white.len() / self.width
    }

    /// The mask as a grid with a clue border, no sums and no digits.
    pub(super) fn blank_grid(&self, base: u8) -> Puzzle {
        let columns = self.width + 1;
        let mut cells = vec![Cell::BLOCK; columns];
        for row in self.white.chunks(self.width) {
            cells.push(Cell::BLOCK);
            cells.extend(
                row.iter().map(|&white| if white { Cell::White(None) } else { Cell::BLOCK }),
            );
        }
        Puzzle { columns, base, cells }
    }
}

impl Puzzle {
    /// A filled grid that has a clue border, with every run's sum read off its digits.
    pub(super) fn with_sums_read_off(mut self) -> Self {
        for run in self.runs() {
            let digits = run.cells().filter_map(|cell| self.cells[cell].digit());
            let sum = Some(digits.map(u16::from).sum());
            if let Cell::Black { down, across } = &mut self.cells[run.start - run.stride] {
                *if run.direction == Direction::Across { across } else { down } = sum;
            }
        }
        self
    }
}
