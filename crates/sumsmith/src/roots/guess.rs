//! A quick guess at a root, with floating point. Nothing rests on it until it has been checked.

use super::poly::bits;
use super::real::Real;
use dashu_int::IBig;

/// Past these, floating point is of little help.
const MOST_DEGREE: usize = 24;
const MOST_BITS: usize = 400;

pub(super) enum Guess {
    /// A whole number that is exactly a root, though perhaps another one.
    Whole(IBig),
    /// A number that is likely within a unit of the root, and its scale.
    Near(IBig, usize),
}

/// A guess of about `length` bits.
pub(super) fn guess(root: &Real, length: usize) -> Option<Guess> {
    let poly = &root.poly;
    if poly.degree() > MOST_DEGREE || length.max(root.scale) > MOST_BITS {
        return None;
    }
    let (x, slope) = rough(root);
    if (x - x.round()).abs() < 1e-6 {
        let whole = IBig::from(x.round() as i64);
        if poly.fixed_at(&whole, 0, 0).is_zero() {
            return Some(Guess::Whole(whole));
        }
    }
    let mut near = IBig::try_from(x * two_to(80)).ok()?;
    let scale = (length + 80).checked_sub(bits(&near))?.max(root.scale);
    near = (near << scale) >> 80;
    let spare = poly.slack(&near, scale) + 4;
    // With the slope known to some 50 bits, each of Newton's steps gains as many.
    for _ in 0..MOST_BITS / 32 {
        let value = poly.fixed_at(&near, scale, scale + spare).to_f64().value();
        let step = value / slope / two_to(spare.min(1000));
        near -= IBig::try_from(step).ok()?;
        if step.abs() < two_to(36) {
            return Some(Guess::Near(near, scale));
        }
    }
    None
}

fn two_to(power: usize) -> f64 {
    f64::from_bits((1023 + power as u64) << 52)
}

/// The root and the slope there, by Newton's method, which halves when it leaves the bracket.
fn rough(root: &Real) -> (f64, f64) {
    let terms: Vec<_> = root.poly.0.iter().rev().map(|it| it.to_f64().value()).collect();
    let mut ends = [&root.low, &root.high].map(|it| it.to_f64().value() / two_to(root.scale));
    let (mut x, mut slope) = ((ends[0] + ends[1]) / 2.0, 0.0);
    for _ in 0..60 {
        let value;
        (value, slope) =
            terms.iter().fold((0.0, 0.0), |(sum, slope), it| (sum * x + it, slope * x + sum));
        ends[usize::from((value > 0.0) != root.before.is_gt())] = x;
        let next = x - value / slope;
        if (next - x).abs() <= x.abs() * 1e-15 || ends[1] - ends[0] <= x.abs() * 1e-15 {
            break;
        }
        x = if ends[0] < next && next < ends[1] { next } else { (ends[0] + ends[1]) / 2.0 };
    }
    (x, slope)
}
