//! Exact forms: which roots are fractions, and which belong to a quadratic factor.

use super::poly::{Poly, bits};
use super::real::Real;
use dashu_int::ops::{Gcd, SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::fmt::{self, Display};
use std::sync::Arc;
use sumsmith_core::{Budget, Result};

/// Squares are taken out of a surd by trial up to this one's root.
const LAST_TRIAL: u32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Exact {
    Fraction(RBig),
    /// A root of a primitive quadratic with no rational root, and whether it is the greater.
    Surd(Poly, bool),
}

/// The form of each of these ascending roots, where it has one.
///
/// The lead of a factor divides the lead of the whole. So that lead times a rational root, or times
/// the sum or product of a quadratic's roots, is a whole number. A division confirms each guess.
pub(super) fn forms(roots: &mut [(Real, u32)], budget: &mut Budget) -> Result<Vec<Option<Exact>>> {
    let size = |(it, _): &(Real, u32)| {
        bits(it.poly.lead()) + bits(&it.low).max(bits(&it.high)).saturating_sub(it.scale)
    };
    let places = roots.iter().map(size).max().unwrap_or(0) + 32;
    let whole = |number: IBig| {
        let nearest = ((&number >> (places - 1)) + IBig::ONE) >> 1;
        (bits(&(number - (&nearest << places))) < places - 24).then_some(nearest)
    };
    let (mut forms, mut near) = (Vec::new(), Vec::new());
    for (root, _) in roots.iter_mut() {
        root.narrow_to(places, budget)?;
        let (fixed, lead) = ((&root.low << places) >> root.scale, root.poly.lead());
        let guess = whole(&fixed * lead).map(|it| RBig::from_parts(it, lead.unsigned_abs()));
        forms.push(guess.filter(|it| root.compare(it).is_eq()).map(Exact::Fraction));
        near.push((&fixed * lead, fixed));
    }
    for second in 0..roots.len() {
        let poly = Arc::clone(&roots[second].0.poly);
        for first in 0..second {
            let is_open = forms[first].is_none() && forms[second].is_none();
            if !is_open || !Arc::ptr_eq(&poly, &roots[first].0.poly) {
                continue;
            }
            budget.spend(1)?;
            let Some(sum) = whole(&near[first].0 + &near[second].0) else { continue };
            let Some(product) = whole((&near[first].0 * &near[second].1) >> places) else {
                continue;
            };
            let factor = Poly(vec![product, -sum, poly.lead().clone()]).primitive();
            if poly.over(&factor).is_some()
                && roots[first].0.is_root_of(&factor, budget)?
                && roots[second].0.is_root_of(&factor, budget)?
            {
                forms[first] = Some(Exact::Surd(factor.clone(), false));
                forms[second] = Some(Exact::Surd(factor, true));
            }
        }
    }
    Ok(forms)
}

pub(super) fn discriminant(quadratic: &Poly) -> IBig {
    &quadratic.0[1] * &quadratic.0[1] - &quadratic.0[2] * &quadratic.0[0] * 4
}

/// `k` and `d` with `k√d` the square root of a positive number.
pub(super) fn simplified(mut inside: UBig) -> (UBig, UBig) {
    let mut outside = UBig::ONE;
    for trial in 2..=LAST_TRIAL {
        if inside < UBig::from(trial * trial) {
            break;
        }
        while &inside % (trial * trial) == 0 {
            inside /= trial * trial;
            outside *= trial;
        }
    }
    let root = inside.sqrt();
    if root.sqr() == inside { (outside * root, UBig::ONE) } else { (outside, inside) }
}

impl Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (quadratic, is_greater) = match self {
            Self::Fraction(fraction) => return fraction.fmt(f),
            Self::Surd(quadratic, is_greater) => (quadratic, *is_greater),
        };
        let (times, inside) = simplified(discriminant(quadratic).unsigned_abs());
        let (centre, under) = (-&quadratic.0[1], quadratic.lead().unsigned_abs() << 1);
        let common = (&times).gcd(&under).gcd((&centre).unsigned_abs());
        let (centre, times, under) = (centre / &common, times / &common, under / &common);
        let surd =
            if times.is_one() { format!("√{inside}") } else { format!("{times}√{inside}") };
        let top = match (centre.is_zero(), is_greater) {
            (true, true) => surd,
            (true, false) => format!("-{surd}"),
            (false, true) => format!("{centre} + {surd}"),
            (false, false) => format!("{centre} - {surd}"),
        };
        match (under.is_one(), centre.is_zero()) {
            (true, _) => f.write_str(&top),
            (false, true) => write!(f, "{top}/{under}"),
            (false, false) => write!(f, "({top})/{under}"),
        }
    }
}
