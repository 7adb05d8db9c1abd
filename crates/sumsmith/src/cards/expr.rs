//! Expressions of cards.

use super::{Number, Op, Ops, Undefined};

/// A way to combine cards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expr {
    /// One card.
    Card(Number),
    /// Two values joined by any operator but [`Op::Root`].
    Step(Box<Expr>, Op, Box<Expr>),
    /// A square root.
    Root(Box<Expr>),
}

impl Expr {
    /// `left op right`.
    pub fn step(left: Self, op: Op, right: Self) -> Self {
        Self::Step(Box::new(left), op, Box::new(right))
    }

    /// The exact value, whatever the rules.
    pub fn value(&self) -> Result<Number, Undefined> {
        match self {
            Self::Card(card) => Ok(card.clone()),
            Self::Step(left, op, right) => left.value()?.apply(*op, &right.value()?),
            Self::Root(inner) => inner.value()?.sqrt(),
        }
    }

    /// The cards, from left to right.
    pub fn cards(&self) -> Vec<&Number> {
        match self {
            Self::Card(card) => vec![card],
            Self::Step(left, _, right) => [left.cards(), right.cards()].concat(),
            Self::Root(inner) => inner.cards(),
        }
    }

    /// The operators that appear.
    pub fn ops(&self) -> Ops {
        match self {
            Self::Card(_) => Ops::NONE,
            Self::Step(left, op, right) => Ops(left.ops().0 | right.ops().0).with(*op),
            Self::Root(inner) => inner.ops().with(Op::Root),
        }
    }
}
