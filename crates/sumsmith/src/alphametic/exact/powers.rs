//! Sums of products of powers, compared by their exponents.

use super::{Digits, bounded, power};
use crate::alphametic::puzzle::{Equation, Expr};
use dashu_int::IBig;
use dashu_int::ops::Gcd;
use dashu_ratio::RBig;

/// The most terms after multiplying out.
const MAX_TERMS: usize = 256;

/// Bases other than 0, each with its exponent.
type Term = Vec<(IBig, IBig)>;

/// Whether the sides are equal, if gathering like terms settles it.
pub(super) fn are_equal(digits: Digits<'_>, equation: &Equation) -> Option<bool> {
    let right = terms(digits, &equation.right)?.into_iter().map(negated);
    let mut gathered: Vec<(Term, RBig)> = Vec::new();
    for term in terms(digits, &equation.left)?.into_iter().chain(right) {
        match gathered.iter_mut().find_map(|(like, sum)| Some((ratio(&term, like)?, sum))) {
            Some((ratio, sum)) => *sum += ratio,
            None => gathered.push((term, RBig::ONE)),
        }
    }
    match gathered.iter().filter(|(_, sum)| !sum.is_zero()).count() {
        0 => Some(true),
        1 => Some(false),
        _ => None,
    }
}

fn negated(mut term: Term) -> Term {
    term.push((IBig::NEG_ONE, IBig::ONE));
    term
}

fn raised(term: &Term, times: &IBig) -> Term {
    term.iter().map(|(base, exponent)| (base.clone(), exponent * times)).collect()
}

fn terms(digits: Digits<'_>, expr: &Expr) -> Option<Vec<Term>> {
    let only = |expr| <[Term; 1]>::try_from(terms(digits, expr)?).ok().map(|[term]| term);
    let found = match (digits.value(expr), expr) {
        (Ok(value), _) if value.is_zero() => Vec::new(),
        (Ok(value), _) => {
            let (above, below) = value.into_parts();
            vec![vec![(above, IBig::ONE), (below.into(), IBig::NEG_ONE)]]
        }
        (_, Expr::Sum(parts)) => parts.iter().try_fold(Vec::new(), |mut sum, (minus, part)| {
            let part = terms(digits, part)?.into_iter();
            sum.extend(part.map(|term| if *minus { negated(term) } else { term }));
            Some(sum)
        })?,
        (_, Expr::Product(parts)) => parts.iter().try_fold(vec![Term::new()], |so_far, part| {
            let factor = match part {
                (true, part) => vec![raised(&only(part)?, &IBig::NEG_ONE)],
                (false, part) => terms(digits, part)?,
            };
            let pairs = so_far.iter().flat_map(|a| factor.iter().map(|b| [&a[..], b].concat()));
            (so_far.len() * factor.len() <= MAX_TERMS).then(|| pairs.collect())
        })?,
        (_, Expr::Power(base, exponent)) => {
            vec![raised(&only(base)?, digits.value(exponent).ok()?.numerator())]
        }
        (_, Expr::Word(_)) => return None,
    };
    (found.len() <= MAX_TERMS).then_some(found)
}

/// One term divided by another, if that is small enough to write.
fn ratio(term: &Term, other: &Term) -> Option<RBig> {
    let mut pending = [term.clone(), raised(other, &IBig::NEG_ONE)].concat();
    let mut coprime = Term::new();
    while let Some((base, exponent)) = pending.pop() {
        let shared = |(index, (known, _)): (usize, &(IBig, IBig))| {
            Some((index, IBig::from(known.gcd(&base)))).filter(|(_, common)| !common.is_one())
        };
        match coprime.iter().enumerate().find_map(shared) {
            Some((index, common)) => {
                let (known, its) = coprime.swap_remove(index);
                let both = &its + &exponent;
                pending.extend([
                    (known / &common, its),
                    (base / &common, exponent),
                    (common, both),
                ]);
            }
            None if base.is_one() || exponent.is_zero() => {}
            None => coprime.push((base, exponent)),
        }
    }
    coprime.into_iter().try_fold(RBig::ONE, |product, (base, exponent)| {
        bounded(product * power(&base.into(), &exponent).ok()?).ok()
    })
}
