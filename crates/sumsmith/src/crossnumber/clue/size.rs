//! How large a formula can grow, so that one too large to work out is refused when it is read.

use super::super::claim::{Claim, Expr, Function, Kind, Op};
use super::super::exact::value;

/// About 15,000 digits.
const MOST_BITS: u64 = 50_000;
/// Primes and factors are known only below 2^63.
const MOST_FACTORED_BITS: u64 = 63;

/// A value's numerator and denominator are at most 2 to these powers.
#[derive(Clone, Copy)]
pub(super) struct Size(u64, u64);

fn bits(number: u128) -> u64 {
    (u128::BITS - number.saturating_sub(1).leading_zeros()).into()
}

impl Size {
    /// The size of a formula whose variables are at most `most`, unless it passes a limit.
    pub fn of(expr: &Expr, most: &[u64]) -> Option<Self> {
        let size = match expr {
            Expr::Number(number) => Self(bits(number.unsigned_abs()), 0),
            Expr::Var(var) => Self(bits((*most.get(*var)?).into()), 0),
            Expr::It => return None,
            Expr::Binary(op, left, right) => {
                let (Self(a, b), Self(c, d)) = (Self::of(left, most)?, Self::of(right, most)?);
                match op {
                    Op::Add | Op::Subtract | Op::Difference => Self((a + d).max(c + b) + 1, b + d),
                    Op::Multiply | Op::Lcm => Self(a + c, b + d),
                    Op::Divide => Self(a + d, b + c),
                    Op::Remainder | Op::Hcf => Self(c, 0),
                    Op::Power => match **right {
                        Expr::Number(it @ 0..50_000) => Self(a * it as u64, b * it as u64),
                        _ if c > 16 => return None,
                        _ => Self(a.max(b) << c, a.max(b) << c),
                    },
                }
            }
            Expr::Apply(function, inner) => {
                let Self(a, _) = Self::of(inner, most)?;
                let bits = match function {
                    Function::DigitSum => bits((3 * a + 9).into()),
                    Function::DigitPowers(_) => bits((243 * a + 729).into()),
                    Function::DigitProduct | Function::Root(_) => a,
                    Function::Digit(_) => 4,
                    Function::Reverse => a + 4,
                    Function::Factorial => (a <= 16).then(|| a << a)?,
                    _ => (a <= MOST_FACTORED_BITS).then_some(a + 3)?,
                };
                Self(bits, 0)
            }
        };
        (size.0.max(size.1) <= MOST_BITS).then_some(size)
    }
}

/// A formula within the limits, with its whole constants worked out.
pub(super) fn folded(expr: &Expr) -> Expr {
    let whole = || {
        let (top, bottom) = value(expr, &[])?.into_parts();
        i128::try_from(top).ok().filter(|it| bottom.is_one() && it.unsigned_abs() < 1 << 120)
    };
    match (expr, expr.is_constant().then(whole).flatten()) {
        (_, Some(number)) => Expr::Number(number),
        (Expr::Binary(op, left, right), _) => folded(left).with(*op, folded(right)),
        (Expr::Apply(function, inner), _) => folded(inner).apply(*function),
        _ => expr.clone(),
    }
}

/// A claim with its constants worked out, unless it passes a limit.
pub(super) fn settled(claim: &Claim, most: &[u64]) -> Option<Claim> {
    let within = |expr, bits| Size::of(expr, most).filter(|it| it.0 <= bits).map(|_| folded(expr));
    let each = |claims: &[Claim]| claims.iter().map(|it| settled(it, most)).collect::<Option<_>>();
    Some(match claim {
        Claim::Is(expr, kind @ (Kind::Prime | Kind::Composite | Kind::Semiprime)) => {
            within(expr, MOST_FACTORED_BITS)?.is(*kind)
        }
        Claim::Is(expr, Kind::TwoSquares) => within(expr, 51)?.is(Kind::TwoSquares),
        Claim::Is(expr, kind) => within(expr, MOST_BITS)?.is(*kind),
        Claim::Linked(left, link, right) => {
            within(left, MOST_BITS)?.linked(*link, within(right, MOST_BITS)?)
        }
        Claim::Term(expr, sequence) => Claim::Term(within(expr, 60)?, sequence.clone()),
        Claim::Not(claim) => settled(claim, most)?.negated(),
        Claim::All(claims) => Claim::All(each(claims)?),
        Claim::Any(claims) => Claim::Any(each(claims)?),
    })
}
