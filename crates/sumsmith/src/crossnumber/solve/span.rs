//! Bounds on a formula, and whether a claim can still hold, from the digits that cells may take.
//!
//! This is how an entry too long to list is narrowed digit by digit.

use super::super::claim::{Claim, Expr, Function, Kind, Link, Op};
use super::quick::digits;
use super::state::{ALL_DIGITS, State, highest, lowest};
use num_integer::nth_root;

/// Integers that a value lies between. The ends of `i128` stand for no bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span(pub i128, pub i128);

const ANY: Span = Span(i128::MIN, i128::MAX);
const WHOLE: Span = Span(0, i128::MAX);

/// The least and most of an operation that is monotone in each operand.
fn corners(a: Span, b: Span, op: impl Fn(i128, i128) -> Option<i128>) -> Option<Span> {
    let all = [op(a.0, b.0)?, op(a.0, b.1)?, op(a.1, b.0)?, op(a.1, b.1)?];
    Some(Span(all.into_iter().min()?, all.into_iter().max()?))
}

fn binary(op: Op, a: Span, b: Span) -> Option<Span> {
    match op {
        Op::Remainder => return Some(Span(0, a.1.min(b.1.saturating_sub(1)))),
        Op::Hcf => return Some(Span(1, b.1)),
        _ if a.0.min(b.0) == i128::MIN || a.1.max(b.1) == i128::MAX => return None,
        _ => {}
    }
    match op {
        Op::Add => corners(a, b, i128::checked_add),
        Op::Subtract => corners(a, b, i128::checked_sub),
        Op::Multiply => corners(a, b, i128::checked_mul),
        Op::Difference => corners(a, b, i128::checked_sub).map(|Span(low, high)| {
            Span(low.max(high.saturating_neg()).max(0), high.max(low.saturating_neg()))
        }),
        Op::Divide if b.0 > 0 => {
            let Span(low, _) = corners(a, b, i128::checked_div_euclid)?;
            let Span(_, high) = corners(a, b, |a, b| Some(-(-a).div_euclid(b)))?;
            Some(Span(low, high))
        }
        Op::Power if a.0 >= 1 && b.0 >= 0 => {
            corners(a, b, |base, exponent| base.checked_pow(exponent.try_into().ok()?))
        }
        Op::Lcm => Some(Span(0, a.1.checked_mul(b.1)?)),
        _ => None,
    }
}

impl State<'_> {
    /// The digits that each cell may take, if the formula is simply an entry.
    fn cells_of(&self, expr: &Expr) -> Option<Vec<u16>> {
        let Expr::Var(var) = expr else { return None };
        Some(self.pattern(*var).collect()).filter(|it: &Vec<_>| !it.is_empty())
    }

    fn applied(&self, function: Function, inner: &Expr) -> Span {
        let ends = |of: &dyn Fn(fn(u16) -> u64) -> u64| Span(of(lowest).into(), of(highest).into());
        let Span(low, high) = self.span(inner);
        let [low, high] = [low, high].map(|it| u64::try_from(it.max(0)).ok());
        match (function, self.cells_of(inner), low.zip(high)) {
            (Function::DigitSum, Some(cells), _) => {
                ends(&|end| cells.iter().map(|&it| end(it)).sum())
            }
            (Function::DigitProduct, Some(cells), _) => {
                ends(&|end| cells.iter().map(|&it| end(it)).product())
            }
            (Function::Reverse, Some(cells), _) => {
                ends(&|end| cells.iter().rfold(0, |so_far, &it| so_far * 10 + end(it)))
            }
            (Function::Digit(place), Some(cells), _) => {
                cells.get(place as usize - 1).map_or(WHOLE, |&it| ends(&|end| end(it)))
            }
            (Function::Root(degree), _, Some((low, high))) => {
                Span(nth_root(low, degree).into(), nth_root(high, degree).into())
            }
            (Function::DigitSum, _, Some((_, high))) => Span(0, 9 * digits(high).count() as i128),
            (Function::Reverse, _, Some((_, high))) => Span(0, 10 * i128::from(high)),
            _ => WHOLE,
        }
    }

    pub(super) fn span(&self, expr: &Expr) -> Span {
        match expr {
            Expr::Number(number) => Span(*number, *number),
            Expr::Var(var) => {
                let (low, high) = self.ends(*var);
                Span(low.into(), high.into())
            }
            Expr::It => ANY,
            Expr::Binary(op, a, b) => binary(*op, self.span(a), self.span(b)).unwrap_or(ANY),
            Expr::Apply(function, inner) => self.applied(*function, inner),
        }
    }

    /// False only where the claim cannot hold.
    pub(super) fn may_hold(&self, claim: &Claim) -> bool {
        match claim {
            Claim::Is(expr, kind) => self.cells_of(expr).is_none_or(|it| may_be(&it, *kind)),
            Claim::Linked(left, link, right) => self.may_link(left, *link, right),
            Claim::All(claims) => claims.iter().all(|it| self.may_hold(it)),
            Claim::Any(claims) => claims.iter().any(|it| self.may_hold(it)),
            Claim::Term(..) | Claim::Not(_) => true,
        }
    }

    fn may_link(&self, left: &Expr, link: Link, right: &Expr) -> bool {
        let (a, b) = (self.span(left), self.span(right));
        match link {
            Link::Equal => a.0 <= b.1 && b.0 <= a.1 && self.digits_may_agree(left, right),
            Link::Less => a.0 < b.1 || b.1 == i128::MAX,
            Link::AtMost => a.0 <= b.1,
            Link::MultipleOf if b.0 == b.1 && b.0 > 0 => a.1 / b.0 * b.0 >= a.0,
            Link::MultipleOf => a.0 <= 0 || b.0 <= a.1,
            Link::PowerOf => true,
            Link::Anagram => {
                let cells = |expr, span: Span| match u64::try_from(span.0) {
                    Ok(only) if span.0 == span.1 => Some(digits(only).map(|it| 1 << it).collect()),
                    _ => self.cells_of(expr),
                };
                let both = cells(left, a).zip(cells(right, b));
                both.is_none_or(|(a, b)| a.len() == b.len() && has_room(&a, &b) && has_room(&b, &a))
            }
        }
    }

    /// What bounds miss in an equation: a reversal's digits, and the factors of a digit product.
    fn digits_may_agree(&self, left: &Expr, right: &Expr) -> bool {
        let (Expr::Apply(function, inner), other) =
            (if matches!(left, Expr::Apply(..)) { (left, right) } else { (right, left) })
        else {
            return true;
        };
        match (function, self.cells_of(inner), self.cells_of(other), self.span(other)) {
            (Function::Reverse, Some(a), Some(b), _) if a.len() == b.len() => {
                a.iter().rev().zip(b).all(|(a, b)| a & b != 0)
            }
            (Function::DigitProduct, Some(cells), _, Span(product, high)) if product == high => {
                let placed = cells.into_iter().filter(|it| it.is_power_of_two()).map(lowest);
                product == 0 || product.checked_rem(placed.product::<u64>().into()) == Some(0)
            }
            _ => true,
        }
    }
}

/// Whether the cells of `into` have room for each digit placed in `from`.
fn has_room(from: &[u16], into: &[u16]) -> bool {
    (0..10).map(|digit| 1 << digit).all(|bit| {
        from.iter().filter(|&&it| it == bit).count()
            <= into.iter().filter(|&&it| it & bit != 0).count()
    })
}

fn may_be(cells: &[u16], kind: Kind) -> bool {
    let rise = |allowed: u16, cell: &u16| {
        (allowed & cell != 0).then(|| ALL_DIGITS << (lowest(allowed & cell) + 1))
    };
    match kind {
        Kind::Palindrome => cells.iter().zip(cells.iter().rev()).all(|(a, b)| a & b != 0),
        Kind::RisingDigits => cells.iter().try_fold(ALL_DIGITS, rise).is_some(),
        Kind::FallingDigits => cells.iter().try_rfold(ALL_DIGITS, rise).is_some(),
        Kind::EqualDigits => cells.iter().fold(ALL_DIGITS, |all, it| all & it) != 0,
        Kind::DifferentDigits => cells.len() <= 10 && has_room(cells, &[ALL_DIGITS]),
        Kind::DigitsAmong(set) => cells.iter().all(|it| it & set != 0),
        _ => true,
    }
}
