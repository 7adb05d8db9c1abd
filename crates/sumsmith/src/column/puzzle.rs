//! The problem: its numbers, its operation and its limits.

use super::number::{BLANK, Number};
use std::fmt;
use sumsmith_core::words::grouped;
use sumsmith_core::{Error, Result};

/// The most digits in all the numbers of a sum or a difference together.
pub const MAX_DIGITS: usize = 10_000_000;
/// The most numbers in a sum.
pub const MAX_ADDENDS: usize = 100;
/// The most digits in each number of a multiplication.
pub const MAX_FACTOR_DIGITS: usize = 1000;
/// The most columns in a missing-digit puzzle.
pub(super) const MAX_MISSING_COLUMNS: usize = 32;

/// What is done with the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operation {
    /// Two or more are added.
    Add,
    /// The second is taken from the first.
    Subtract,
    /// Two are multiplied.
    Multiply,
}

impl Operation {
    /// Its sign as it is printed.
    pub(super) fn sign(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '−',
            Self::Multiply => '×',
        }
    }
}

/// A problem to work out, or one with its result and some digits missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) operation: Operation,
    /// The operands, and then the result if it is stated.
    pub(super) numbers: Vec<Number>,
    pub(super) has_result: bool,
}

impl Puzzle {
    /// Checks the limits, and gives a stated result all its decimal places.
    pub(super) fn new(
        operation: Operation,
        numbers: Vec<Number>,
        has_result: bool,
    ) -> Result<Self> {
        let mut puzzle = Self { operation, numbers, has_result };
        let lengths = || puzzle.operands().iter().map(|number| number.digits.len());
        let stated = puzzle.numbers.last().filter(|_| has_result);
        let cause = if lengths().len() < 2 {
            "expected two numbers or more, as in `5,702 + 6,433`".to_owned()
        } else if lengths().sum::<usize>() > MAX_DIGITS {
            format!("the numbers may have {} digits in all", grouped(MAX_DIGITS))
        } else if operation == Operation::Multiply && lengths().any(|it| it > MAX_FACTOR_DIGITS) {
            format!("a number to multiply may have {} digits", grouped(MAX_FACTOR_DIGITS))
        } else if !has_result && puzzle.blanks().next().is_some() {
            "missing digits need the result too, as in `4?7 + 38? = ?43`".to_owned()
        } else if stated.is_some_and(|it| it.decimals > puzzle.decimals()) {
            "the result has more decimal places than the working gives".to_owned()
        } else if has_result && puzzle.width() > MAX_MISSING_COLUMNS {
            format!("a puzzle that states its result may have {MAX_MISSING_COLUMNS} columns")
        } else {
            let decimals = puzzle.decimals();
            if let Some(result) = puzzle.numbers.last_mut().filter(|_| has_result) {
                result.digits.splice(..0, vec![0; decimals - result.decimals]);
                result.decimals = decimals;
            }
            return Ok(puzzle);
        };
        Err(Error::bad_input(cause))
    }

    /// What is done with the numbers.
    pub fn operation(&self) -> Operation {
        self.operation
    }

    /// The numbers before the equals sign.
    pub fn operands(&self) -> &[Number] {
        &self.numbers[..self.numbers.len() - usize::from(self.has_result)]
    }

    /// The decimal places of the result.
    pub(super) fn decimals(&self) -> usize {
        let each = self.operands().iter().map(|number| number.decimals);
        if self.operation == Operation::Multiply { each.sum() } else { each.max().unwrap_or(0) }
    }

    /// How far left each number stands: points line up, except those of factors.
    pub(super) fn shifts(&self) -> Vec<usize> {
        let (decimals, operands) = (self.decimals(), self.operands().len());
        let is_factor = |row| self.operation == Operation::Multiply && row < operands;
        let rows = self.numbers.iter().enumerate();
        rows.map(|(row, it)| if is_factor(row) { 0 } else { decimals - it.decimals }).collect()
    }

    /// The columns that its numbers stand in.
    pub(super) fn width(&self) -> usize {
        let rows = self.numbers.iter().zip(self.shifts());
        rows.map(|(number, shift)| number.digits.len() + shift).max().unwrap_or(0)
    }

    /// Each missing digit, as its number's row and its index there.
    pub(super) fn blanks(&self) -> impl Iterator<Item = (usize, usize)> {
        self.numbers.iter().enumerate().flat_map(|(row, number)| {
            let indices = 0..number.digits.len();
            indices.filter(|&index| number.digits[index] == BLANK).map(move |index| (row, index))
        })
    }

    /// The name of a digit's cell. The result's row follows the operands'.
    pub(super) fn cell(&self, row: usize, index: usize) -> String {
        match row < self.operands().len() {
            true => format!("n{}d{}", row + 1, index + 1),
            false => format!("a{}", index + 1),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.operation {
            Operation::Add => " + ",
            Operation::Subtract => " - ",
            Operation::Multiply => " * ",
        };
        self.numbers.iter().enumerate().try_for_each(|(row, number)| match row {
            0 => write!(f, "{number}"),
            _ if row < self.operands().len() => write!(f, "{sign}{number}"),
            _ => write!(f, " = {number}"),
        })
    }
}
