//! When two expressions are the same formula.
//!
//! They are if reordering and regrouping sums and products, moving signs and swapping equal cards
//! turns one into the other. A shape is a 128-bit hash of that normal form. Powers and roots are
//! compared as they are written.

use crate::cards::{Expr, Number, Op};

/// A formula's normal form. Each pair of hashes is of the thing itself and of its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    /// A card, power or root.
    Atom(u128),
    /// The sum of the terms' hashes, and that of their negatives'.
    Sum([u128; 2]),
    /// The sum of the unsigned factors' hashes, and that of their inverses'. The sign is 0 if a
    /// factor is its own negative, as `3 - 3` is.
    Product([u128; 2], i8),
}

/// Scrambles a hash, differently for each `role`.
fn mix(hash: u128, role: u8) -> u128 {
    const ODD: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
    let start = hash.wrapping_add(ODD.wrapping_mul(u128::from(role) + 1));
    (0..3).fold(start, |hash, _| (hash ^ hash >> 61).wrapping_mul(ODD))
}

fn add(a: [u128; 2], b: [u128; 2], takes_opposite: bool) -> [u128; 2] {
    [0, 1].map(|side| a[side].wrapping_add(b[side ^ usize::from(takes_opposite)]))
}

impl Shape {
    pub fn card(card: &Number) -> Self {
        Self::Atom(card.to_string().bytes().fold(0, mix))
    }

    pub fn root(self) -> Self {
        Self::Atom(mix(self.signed()[0], 0))
    }

    pub fn join(self, op: Op, right: Self) -> Self {
        match op {
            Op::Add | Op::Subtract => Self::Sum(add(self.terms(), right.terms(), op != Op::Add)),
            Op::Multiply | Op::Divide => {
                let ((a, sign_a), (b, sign_b)) = (self.factors(), right.factors());
                Self::Product(add(a, b, op == Op::Divide), sign_a * sign_b)
            }
            _ => Self::Atom(mix(self.signed()[0], 1).wrapping_add(mix(right.signed()[0], 2))),
        }
    }

    pub fn of(expr: &Expr) -> Self {
        match expr {
            Expr::Card(card) => Self::card(card),
            Expr::Step(left, op, right) => Self::of(left).join(*op, Self::of(right)),
            Expr::Root(inner) => Self::of(inner).root(),
        }
    }

    /// The hashes of the whole formula and of its negative.
    fn signed(self) -> [u128; 2] {
        match self {
            Self::Atom(hash) => [mix(hash, 3), mix(hash, 4)],
            Self::Sum(terms) => terms.map(|terms| mix(terms, 5)),
            Self::Product([factors, _], sign) => {
                [7 + sign, 7 - sign].map(|role| mix(factors, role as u8))
            }
        }
    }

    fn terms(self) -> [u128; 2] {
        if let Self::Sum(terms) = self { terms } else { self.signed() }
    }

    fn factors(self) -> ([u128; 2], i8) {
        if let Self::Product(factors, sign) = self {
            return (factors, sign);
        }
        let [plus, minus] = self.signed();
        ([9, 10].map(|role| mix(plus.min(minus), role)), plus.cmp(&minus) as i8)
    }
}
