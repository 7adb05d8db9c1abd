//! What to generate.

use crate::kakuro::puzzle::{check_base, check_size};
use crate::kakuro::{Mask, Shape};
use sumsmith_core::{Error, Grade, Result};

/// How a puzzle is searched for. All but the first are there to show why the job is hard: they
/// rarely get past a few dozen cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Choose each clue while solving, and take back those that lead nowhere.
    #[default]
    Fast,
    /// Fill the grid at random, and test the sums that result.
    Brute,
    /// Give one-combination clues where they fit, fill the rest at random, and test.
    Sets,
    /// Give pairs of clues that force their crossing, fill the rest at random, and test.
    Crossings,
}

/// The puzzle to make: by default 10x14, in base 10, of any grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(in crate::kakuro) width: usize,
    pub(in crate::kakuro) height: usize,
    pub(in crate::kakuro) base: u8,
    pub(in crate::kakuro) grade: Option<Grade>,
    pub(in crate::kakuro) mask: Option<Mask>,
    pub(in crate::kakuro) shape: Option<Shape>,
    pub(in crate::kakuro) method: Method,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            width: 10,
            height: 14,
            base: 10,
            grade: None,
            mask: None,
            shape: None,
            method: Method::default(),
        }
    }
}

impl Options {
    /// The playing area, without the clue border. A mask takes precedence.
    #[must_use]
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { width, height, ..self }
    }

    /// An outline to fill, in the size that suits it unless [`Options::size`] follows.
    #[must_use]
    pub fn shape(self, shape: Shape) -> Self {
        let [width, height] = shape.size();
        Self { width, height, shape: Some(shape), ..self }
    }

    sumsmith_kit::setters! {
        /// Exactly this grade, from easy to expert.
        grade: Grade,
        /// Digits from 1 to `base - 1`, for a base from 3 to 16.
        base: u8,
        /// A setter's own layout. It may be lopsided or in pieces, and have runs of one cell.
        mask: Mask,
        /// How to search.
        method: Method,
    }

    /// Refuses options that are out of range. Those that pass may still have no puzzle.
    pub fn validate(&self) -> Result<()> {
        check_base(self.base)?;
        sumsmith_kit::on_ladder(self.grade)?;
        let Self { width, height, .. } = *self;
        match self.mask {
            Some(_) if self.shape.is_some() => {
                Err(Error::bad_input("give a `mask` or a `shape`, and not both"))
            }
            Some(_) => Ok(()),
            None if width.min(height) < 2 => Err(Error::bad_input(format!(
                "a playing area of {width}x{height} is too small: the least is 2x2"
            ))),
            None => check_size(width, height),
        }
    }

    /// The most cells in a run of a generated mask.
    pub(super) fn longest_run(&self) -> usize {
        usize::from(self.base - 1).min(9)
    }
}
