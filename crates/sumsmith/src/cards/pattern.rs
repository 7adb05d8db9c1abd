//! An expression with blanks in place of its cards or its operators.

use super::check::expression_of;
use super::notation::operand;
use super::{Expr, Number, Op, Puzzle};
use std::fmt;
use sumsmith_core::words::{counted, quoted};
use sumsmith_core::{Error, Result};

/// ASCII text in which each `?` is a blank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pattern(String);

impl Pattern {
    pub(super) fn read(text: &str) -> Result<Self> {
        if !text.is_ascii() || !text.contains('?') || text.len() > 600 {
            let text = quoted(text);
            return Err(Error::bad_input(format!(
                "{text} is not a sum with blanks, such as (? + ?) * ?"
            )));
        }
        Ok(Self(text.trim().to_owned()))
    }

    /// The expression without its cards.
    pub(super) fn of_cards(expr: &Expr) -> Self {
        fn blanked(expr: &Expr) -> Expr {
            match expr {
                Expr::Card(_) => Expr::Card(0.into()),
                Expr::Step(left, op, right) => Expr::step(blanked(left), *op, blanked(right)),
                Expr::Root(inner) => Expr::Root(blanked(inner).into()),
            }
        }
        Self(blanked(expr).to_string().replace('0', "?"))
    }

    /// The expression without its operators, which alone are written with spaces.
    pub(super) fn of_operators(expr: &Expr) -> Self {
        let blank = |text: String, sign| text.replace(&format!(" {sign} "), " ? ");
        Self(['+', '-', '*', '/', '^'].into_iter().fold(expr.to_string(), blank))
    }

    pub(super) fn blanks(&self) -> usize {
        self.0.matches('?').count()
    }

    /// The text with the blanks filled.
    pub(super) fn filled(&self, fillings: Vec<String>, noun: &str) -> Result<String> {
        if fillings.len() != self.blanks() {
            let (blanks, given) = (counted(self.blanks(), "blank"), counted(fillings.len(), noun));
            return Err(Error::bad_input(format!("the sum has {blanks}, for {given}")));
        }
        let fillings = fillings.into_iter().chain([String::new()]);
        Ok(self
            .0
            .split('?')
            .zip(fillings)
            .map(|(text, filling)| format!("{text}{filling}"))
            .collect())
    }

    pub(super) fn with_cards(&self, cards: &[Number], puzzle: &Puzzle) -> Result<Expr> {
        let text = self.filled(cards.iter().map(operand).collect(), "card")?;
        expression_of(&text, cards, &puzzle.rules)
    }

    pub(super) fn with_ops(&self, ops: &[Op], puzzle: &Puzzle) -> Result<Expr> {
        let text = self.filled(ops.iter().map(|op| op.sign().to_owned()).collect(), "operator")?;
        expression_of(&text, &puzzle.cards, &puzzle.rules)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
