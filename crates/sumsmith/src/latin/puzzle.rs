//! A square under one family's rules.

use std::fmt::{self, Debug};
use std::marker::PhantomData;
use std::str::FromStr;
use sumsmith_core::words::list;
use sumsmith_core::{Error, Result};
use sumsmith_engine::{Model, Shape};

/// What a family has beside its rows and columns, which decides its code and its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Boxes, and digits that are only labels.
    Boxes,
    /// Boxes, and sums of digits that differ.
    BoxesAndSums,
    /// Cages under any operation.
    Cages,
    Signs,
}

impl Look {
    pub fn has_cages(self) -> bool {
        matches!(self, Self::BoxesAndSums | Self::Cages)
    }
}

/// What tells the families apart.
pub trait Rules: Clone + Debug + PartialEq + Eq + Send + Sync + 'static {
    const NAME: &'static str;
    const SIDES: &'static [usize];
    const LOOK: Look;
    /// How to read its text, for a prompt.
    const LEGEND: &'static str;

    fn read(text: &str) -> Result<Model>;
    fn write(model: &Model) -> String;
    /// The rules, after the one that every such square has.
    fn more_rules(model: &Model) -> String;

    fn shape(side: usize) -> Result<&'static Shape> {
        let shape = if matches!(Self::LOOK, Look::Boxes | Look::BoxesAndSums) {
            Shape::boxed
        } else {
            Shape::plain
        };
        let refuse = || {
            Error::bad_input(format!(
                "a {} has {} cells to a side, not {side}",
                Self::NAME,
                list(Self::SIDES, "or")
            ))
        };
        Self::SIDES.contains(&side).then(|| shape(side)).flatten().ok_or_else(refuse)
    }
}

/// A square to fill so that each row and column holds each number once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<R> {
    pub(crate) model: Model,
    rules: PhantomData<R>,
}

impl<R: Rules> Puzzle<R> {
    /// Cages and signs are put in one order, so that equal puzzles have equal text.
    pub(crate) fn new(mut model: Model) -> Self {
        model.cages.sort_by_key(|cage| cage.cells[0]);
        model.signs.sort_unstable();
        Self { model, rules: PhantomData }
    }

    /// The cells to a side.
    pub fn side(&self) -> usize {
        self.model.shape.side
    }

    /// The number that is given in each cell, in reading order.
    pub fn givens(&self) -> Vec<Option<u8>> {
        self.model.givens.iter().map(|&digit| (digit != 0).then_some(digit)).collect()
    }
}

impl<R: Rules> FromStr for Puzzle<R> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const MOST_BYTES: usize = 1 << 20;
        match text.len() {
            ..=MOST_BYTES => R::read(text).map(Self::new),
            _ => Err(Error::bad_input(
                "one puzzle has at most 1 MB of text: give a list of them to --input",
            )),
        }
    }
}

impl<R: Rules> fmt::Display for Puzzle<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&R::write(&self.model))
    }
}
