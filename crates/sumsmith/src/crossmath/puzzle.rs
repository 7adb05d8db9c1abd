//! The grid, its equations, and the numbers that may go in it.

use super::equation::{Equation, MOST_OPERANDS, Sign};
use sumsmith_core::grid::cell_name;
use sumsmith_core::{Error, Result};

/// The most squares to a side.
pub const MAX_SIDE: usize = 25;
/// The largest number.
pub const MAX_NUMBER: u64 = 1_000_000;
/// The widest range of numbers that a puzzle may name.
pub(super) const MAX_RANGE: u64 = 10_000;

pub(super) type Numbers = Vec<Option<u64>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Square {
    Void,
    Number(Option<u64>),
    Sign(Sign),
    Equals,
}

/// What the gaps are filled from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Supply {
    /// Any whole numbers, from 0.
    Any,
    /// Any from 1 to this.
    UpTo(u64),
    /// These, in order of size, each at most once.
    Bank(Vec<u64>),
}

/// A crossmath. `Display` gives its text form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) width: usize,
    /// Its squares. The numbers in them are kept in `givens`.
    pub(super) squares: Vec<Square>,
    /// The square of each slot.
    pub(super) places: Vec<usize>,
    pub(super) givens: Numbers,
    pub(super) equations: Vec<Equation>,
    pub(super) supply: Supply,
}

impl Puzzle {
    /// Any squares at all, which is enough to draw them.
    pub(super) fn without_equations(
        width: usize,
        mut squares: Vec<Square>,
        supply: Supply,
    ) -> Self {
        let (mut places, mut givens) = (Vec::new(), Vec::new());
        for (at, square) in squares.iter_mut().enumerate() {
            if let Square::Number(number) = square {
                places.push(at);
                givens.push(number.take());
            }
        }
        Self { width, squares, places, givens, equations: Vec::new(), supply }
    }

    /// Finds the equations: every run of squares, across or down, must be one.
    pub(super) fn new(width: usize, squares: Vec<Square>, supply: Supply) -> Result<Self> {
        let mut puzzle = Self::without_equations(width, squares, supply);
        let (count, mut is_used) = (puzzle.squares.len(), vec![false; puzzle.squares.len()]);
        let rows =
            (0..count).step_by(width).map(|start| (Vec::from_iter(start..start + width), false));
        let columns = (0..width).map(|start| (Vec::from_iter((start..count).step_by(width)), true));
        for (line, is_down) in rows.chain(columns) {
            let runs =
                line.split(|&at| puzzle.squares[at] == Square::Void).filter(|run| run.len() > 1);
            for run in Vec::from_iter(runs) {
                let equation = puzzle.equation(run, is_down).ok_or_else(|| {
                    let way = if is_down { "down" } else { "across" };
                    Error::bad_input(format!(
                        "the squares {way} from {} are no equation: it takes two or three numbers with signs between, = and a number",
                        cell_name(width, run[0])
                    ))
                })?;
                puzzle.equations.push(equation);
                run.iter().for_each(|&at| is_used[at] = true);
            }
        }
        match (0..count).find(|&at| !is_used[at] && puzzle.squares[at] != Square::Void) {
            Some(at) => {
                Err(Error::bad_input(format!("{} is in no equation", cell_name(width, at))))
            }
            None if puzzle.equations.is_empty() => {
                Err(Error::bad_input("the grid has no equation"))
            }
            None => Ok(puzzle),
        }
    }

    fn equation(&self, run: &[usize], is_down: bool) -> Option<Equation> {
        let slots: Vec<_> = run
            .iter()
            .step_by(2)
            .map(|at| self.places.binary_search(at).ok())
            .collect::<Option<_>>()?;
        let between = Vec::from_iter(run.iter().skip(1).step_by(2).map(|&at| self.squares[at]));
        let (Square::Equals, signs) = between.split_last()? else { return None };
        let sign =
            |square: &Square| if let Square::Sign(sign) = *square { Some(sign) } else { None };
        let signs: Vec<_> = signs.iter().map(sign).collect::<Option<_>>()?;
        let is_whole = slots.len() == signs.len() + 2 && (1..MOST_OPERANDS).contains(&signs.len());
        is_whole.then_some(Equation { slots, signs, is_down })
    }

    pub(super) fn name(&self, slot: usize) -> String {
        cell_name(self.width, self.places[slot])
    }

    /// `row 3` or `column 5`.
    pub(super) fn line_of(&self, equation: &Equation) -> String {
        match (self.places[equation.slots[0]], equation.is_down) {
            (at, true) => format!("column {}", at % self.width + 1),
            (at, false) => format!("row {}", at / self.width + 1),
        }
    }

    /// Whether a gap may take a number, beside those that have been written.
    pub(super) fn allows(&self, number: u64, numbers: &[Option<u64>]) -> bool {
        match &self.supply {
            Supply::Any => number <= MAX_NUMBER,
            Supply::UpTo(most) => (1..=*most).contains(&number),
            Supply::Bank(bank) => {
                let copies = bank.iter().filter(|&&it| it == number).count();
                let written = || {
                    numbers
                        .iter()
                        .zip(&self.givens)
                        .filter(|it| *it.0 == Some(number) && it.1.is_none())
                };
                copies > 0 && written().count() < copies
            }
        }
    }

    /// The different numbers that a gap may take, if they can be listed.
    pub(super) fn choices(&self, numbers: &[Option<u64>]) -> Option<Vec<u64>> {
        match &self.supply {
            Supply::Any => None,
            Supply::UpTo(most) => Some((1..=*most).collect()),
            Supply::Bank(bank) => {
                let different = bank.chunk_by(|a, b| a == b).map(|copies| copies[0]);
                Some(different.filter(|&it| self.allows(it, numbers)).collect())
            }
        }
    }
}
