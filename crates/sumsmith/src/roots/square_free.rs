//! Common factors, and the parts of a polynomial by multiplicity.

use super::poly::Poly;
use dashu_int::IBig;
use dashu_int::ops::{BitTest, Gcd};
use sumsmith_core::{Budget, Result};

const PRIME: u64 = (1 << 31) - 1;

/// Factors with no repeated or shared root, each with its power, by Yun's method.
pub(super) fn parts(poly: &Poly, budget: &mut Budget) -> Result<Vec<(Poly, u32)>> {
    let divided = |poly: &Poly, by: &Poly| poly.over(by).expect("a common factor divides");
    let (mut rest, mut parts) = (poly.primitive(), Vec::new());
    let mut slope = rest.derivative();
    for power in 0.. {
        if rest.degree() == 0 {
            break;
        }
        let common = gcd(&rest, &slope, budget)?;
        if power > 0 && common.degree() == rest.degree() {
            parts.push((common, power));
            break;
        }
        if power == 0 && common.degree() == 0 {
            return Ok(vec![(rest, 1)]);
        }
        if common.degree() > 0 {
            (rest, slope) = (divided(&rest, &common), divided(&slope, &common));
        }
        slope = slope.minus(&rest.derivative());
        if power > 0 && common.degree() > 0 {
            parts.push((common, power));
        }
    }
    Ok(parts)
}

/// The primitive greatest common divisor. The first must not be zero.
///
/// It is read from the digits of the gcd of two values. In a base past twice the coefficients,
/// such a candidate that divides both is the greatest (Char, Geddes and Gonnet).
pub(super) fn gcd(first: &Poly, second: &Poly, budget: &mut Budget) -> Result<Poly> {
    budget.spend((first.0.len() * second.0.len()) as u64 / 64 + 1)?;
    if second.0.is_empty() {
        return Ok(first.primitive());
    }
    // A value that fits a word or two is quicker to try than the test.
    let is_large = (first.height() + 8) * first.0.len() > 128;
    if second.degree() == 0 || (is_large && are_coprime_modulo(first, second)) {
        return Ok(Poly(vec![IBig::ONE]));
    }
    let mut width = first.height().min(second.height()) + 8;
    loop {
        budget.spend((width as u64 * first.0.len() as u64 / 1024).pow(2) + 1)?;
        let value = |it: &Poly| it.0.iter().rev().fold(IBig::ZERO, |sum, it| (sum << width) + it);
        let mut common = IBig::from(value(first).gcd(value(second)));
        let mut digits = Vec::new();
        while !common.is_zero() {
            let above = (&common >> width) + u8::from(common.bit(width - 1));
            digits.push(common - (&above << width));
            common = above;
        }
        let candidate = Poly::new(digits).primitive();
        if candidate.degree() == 0 || [first, second].iter().all(|it| it.over(&candidate).is_some())
        {
            return Ok(candidate);
        }
        width *= 2;
    }
}

/// True proves that they share no factor. It is the usual case, and needs only small numbers.
fn are_coprime_modulo(first: &Poly, second: &Poly) -> bool {
    let residue = |it: &IBig| (it % PRIME as i64).rem_euclid(PRIME as i64) as u64;
    let [mut a, mut b] = [first, second].map(|it| it.0.iter().map(residue).collect::<Vec<_>>());
    if a.last() == Some(&0) {
        return false;
    }
    loop {
        while b.last() == Some(&0) {
            b.pop();
        }
        let Some((&lead, lower)) = b.split_last().filter(|(_, lower)| !lower.is_empty()) else {
            return b.len() == 1 || a.len() == 1;
        };
        while a.len() > lower.len() {
            let factor = PRIME - a.pop().unwrap_or(0);
            let from = a.len() - lower.len();
            let shifted = std::iter::repeat_n(&0, from).chain(lower);
            a.iter_mut().zip(shifted).for_each(|(it, by)| *it = (*it * lead + by * factor) % PRIME);
        }
        std::mem::swap(&mut a, &mut b);
    }
}
