//! Arithmetic as people write it, read into a tree. Each family gives the tree its meaning.

mod lexer;
mod parser;

use crate::{Error, Result};

/// The most numbers, names and signs in one text.
pub const MAX_SYMBOLS: usize = 4000;
/// The deepest nesting of brackets and powers.
pub const MAX_DEPTH: usize = 40;

/// What letters mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    /// They spell operators: `x`, `plus`, `divided by`, `then`.
    Operators,
    /// Each is an unknown, and `2xy` is a product.
    Unknowns,
    /// A run of letters and digits is one name.
    Words,
}

/// The choices in which families differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    /// What letters mean.
    pub letters: Letters,
    /// Whether `1,000` is one number. Any other comma ends a statement.
    pub thousands: bool,
    /// Whether an unspaced `1/2` binds like one number.
    pub tight_fractions: bool,
}

impl Dialect {
    /// Numbers alone.
    pub const NUMBERS: Self =
        Self { letters: Letters::Operators, thousands: true, tight_fractions: false };
    /// Polynomials.
    pub const UNKNOWNS: Self = Self { letters: Letters::Unknowns, ..Self::NUMBERS };
    /// Words that stand for numbers.
    pub const WORDS: Self = Self { letters: Letters::Words, thousands: false, ..Self::NUMBERS };
}

/// An operator between two terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`, also where it is left out
    Multiply,
    /// `/`
    Divide,
    /// `^`, which groups to the right
    Power,
}

/// What a term is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// ASCII digits, perhaps with a decimal point.
    Number(String),
    /// The digits of a mixed number's whole part, numerator and denominator.
    Mixed([String; 3]),
    /// A name, as it was written.
    Name(String),
    /// A term with a minus before it.
    Negative(Box<Term>),
    /// A square root.
    Root(Box<Term>),
    /// Two terms and their operator.
    Join(Box<Term>, Sign, Box<Term>),
}

/// A place in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
    width: usize,
}

impl Place {
    /// Bad input here.
    pub fn error(self, message: impl Into<String>) -> Error {
        Error::bad_input(message).at(self.line, self.column, self.width)
    }
}

/// A part of an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// What it is.
    pub shape: Shape,
    /// Where its number, name or operator stands.
    pub place: Place,
}

/// Statements, each a list of the terms between its equals signs. A line end, a semicolon or a
/// comma ends a statement, unless an operator or equals sign carries it on.
pub fn statements(text: &str, dialect: Dialect) -> Result<Vec<Vec<Term>>> {
    parser::statements(lexer::symbols(&crate::text::tidy(text), dialect)?, dialect)
}

/// A text that is one term.
pub fn term(text: &str, dialect: Dialect) -> Result<Term> {
    let mut terms = statements(text, dialect)?.into_iter().flatten();
    match (terms.next(), terms.next()) {
        (Some(term), None) => Ok(term),
        (_, Some(extra)) => Err(extra.place.error("expected only one expression")),
        (None, None) => Err(Error::bad_input("expected an expression")),
    }
}

#[cfg(test)]
mod tests;
