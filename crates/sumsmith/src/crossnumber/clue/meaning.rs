//! What a phrase means, and the shape of a rule of the grammar.

use super::super::claim::{Claim, Expr};
use super::names::Names;

/// What a phrase means.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Meaning {
    Value(Expr),
    Values(Vec<Expr>),
    Claim(Claim),
}

impl From<Expr> for Meaning {
    fn from(expr: Expr) -> Self {
        Self::Value(expr)
    }
}

impl From<Claim> for Meaning {
    fn from(claim: Claim) -> Self {
        Self::Claim(claim)
    }
}

/// The meanings of a pattern's slots, which a rule takes in order.
pub(super) struct Slots<'a> {
    pub meanings: std::slice::Iter<'a, Meaning>,
    pub names: &'a Names<'a>,
}

impl Slots<'_> {
    pub fn value(&mut self) -> Option<Expr> {
        if let Meaning::Value(it) = self.meanings.next()? { Some(it.clone()) } else { None }
    }

    pub fn values(&mut self) -> Option<Vec<Expr>> {
        if let Meaning::Values(it) = self.meanings.next()? { Some(it.clone()) } else { None }
    }

    pub fn claim(&mut self) -> Option<Claim> {
        if let Meaning::Claim(it) = self.meanings.next()? { Some(it.clone()) } else { None }
    }

    /// A numeral or ordinal from 1 to `most`.
    pub fn small(&mut self, most: u32) -> Option<u32> {
        let Expr::Number(number) = self.value()? else { return None };
        u32::try_from(number).ok().filter(|it| (1..=most).contains(it))
    }

    pub fn same(&mut self) -> Option<Meaning> {
        self.meanings.next().cloned()
    }
}

/// A class of phrase, its patterns with ` ; ` between, and how to work out the meaning.
///
/// In a pattern a capital is a phrase of that class, `#` a numeral, `O` an ordinal and `@` a name.
/// `a|b` is either word, and `a?` may be left out.
pub(super) type Rule = (u8, &'static str, fn(&mut Slots<'_>) -> Option<Meaning>);
