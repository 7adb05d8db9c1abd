//! "f(n) for some whole n", which can be decided once f is known to rise for good.

use super::super::claim::{Claim, Expr, Function, Op, Sequence};
use super::super::exact::value;
use super::Names;
use super::lexer::INDEX;
use super::meaning::Meaning;
use super::size::{Size, folded};
use dashu_ratio::RBig;

const N: Expr = Expr::Var(0);
const LATEST_TURN: u64 = 200;

/// The degree of a polynomial, at most.
fn degree(expr: &Expr) -> Option<u64> {
    let degree = match expr {
        Expr::Number(_) => 0,
        Expr::Var(_) => 1,
        Expr::Binary(op, left, right) => match (op, &**right) {
            (Op::Add | Op::Subtract, _) => degree(left)?.max(degree(right)?),
            (Op::Multiply, _) => degree(left)? + degree(right)?,
            (Op::Divide, Expr::Number(1..=1000)) => degree(left)?,
            (Op::Power, Expr::Number(exponent @ 0..=20)) => degree(left)? * *exponent as u64,
            _ => return None,
        },
        _ => return None,
    };
    (degree <= 20).then_some(degree)
}

/// Where a polynomial starts to rise for good: no forward difference is negative from there on.
fn polynomial_turn(formula: &Expr, first: u64) -> Option<u64> {
    let degree = degree(formula)?;
    (first..LATEST_TURN).find(|&n| {
        let mut row: Vec<_> = (n..=n + degree).filter_map(|it| value(formula, &[it])).collect();
        let leading = (0..degree).map(|_| {
            row = row.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
            row.first().cloned().unwrap_or_default()
        });
        leading.min_by_key(|it| (*it >= RBig::ZERO, *it == RBig::ZERO)) > Some(RBig::ZERO)
    })
}

/// `n`, `n - 1` or `2n + 1`: what is safe as an exponent.
fn is_small_step(expr: &Expr) -> bool {
    let has_step = |step: u8| {
        let ends = value(expr, &[0]).zip(value(expr, &[1]));
        ends.is_some_and(|(a, b)| b == &a + RBig::from(step) && (-1..=20).any(|it| a == it.into()))
    };
    degree(expr) == Some(1) && (1..=9).any(has_step)
}

/// Whether a formula is positive and never falls from n = 1, by the way it is built.
fn is_growing(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(Op::Add | Op::Multiply, left, right) => is_growing(left) && is_growing(right),
        Expr::Binary(Op::Power, base, exponent) => {
            matches!(**base, Expr::Number(2..) | Expr::Var(_))
                && (is_small_step(exponent) || matches!(**exponent, Expr::Number(1..=20)))
        }
        Expr::Apply(Function::Factorial, inner) => is_small_step(inner),
        _ => matches!(expr, Expr::Number(1..) | Expr::Var(_)),
    }
}

fn is_rising(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(Op::Subtract, left, right) if right.is_constant() => is_rising(left),
        Expr::Binary(Op::Divide, left, right) => {
            matches!(**right, Expr::Number(1..=1000)) && is_rising(left)
        }
        _ => is_growing(expr),
    }
}

/// The claim that `It` is a value of the formula for some n from `first`.
fn among_terms(formula: Expr, first: u64) -> Option<Claim> {
    let negative = |expr: Expr| expr.with(Op::Multiply, Expr::Number(-1));
    let rising = |subject, formula| {
        let turn = polynomial_turn(&formula, first).or(is_rising(&formula).then_some(1))?;
        Some(Claim::Term(subject, Sequence { formula, first, turn }))
    };
    rising(Expr::It, formula.clone()).or_else(|| rising(negative(Expr::It), negative(formula)))
}

/// The meaning of a formula "for some n" from `first`, where -1 allows any integer.
pub(super) fn term_of(formula: &Expr, first: i128, names: &Names<'_>) -> Option<Meaning> {
    let is_in_n_alone = formula.replaced(&INDEX, &Expr::Number(0)).is_constant();
    let formula = formula.replaced(&INDEX, &N);
    let is_usable = is_in_n_alone && formula.mentions(0) && Size::of(&formula, &[3]).is_some();
    let claim = is_usable.then(|| folded(&formula)).and_then(|formula| {
        let claim = among_terms(formula.clone(), first.max(0) as u64)?;
        if first >= 0 || degree(&formula).is_none() {
            return Some(claim);
        }
        let mirrored = formula.replaced(&N, &N.with(Op::Multiply, Expr::Number(-1)));
        Some(claim.or(among_terms(mirrored, 0)?))
    });
    if claim.is_none() {
        names.object(
            "a formula `for some n` must be in n alone: a polynomial, or a rising sum of powers",
        );
    }
    claim.map(Into::into)
}
