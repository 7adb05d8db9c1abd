//! A bracket for each real root, by Descartes' rule of signs in the Bernstein basis.
//!
//! The changes of sign among an interval's coefficients bound its roots, and equal them when they
//! are 0 or 1. Any other interval is halved, but two roots that nearly meet are parted at the
//! turning point between them, which is found far sooner.

use super::poly::{Poly, bits, sign};
use super::real::Real;
use super::square_free;
use dashu_int::ops::{Gcd, SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};
use std::cmp::Ordering;
use std::sync::Arc;
use sumsmith_core::{Budget, Result};

/// Roots that are still together after so many halvings are taken to be close.
const DEEP: usize = 16;

/// The real roots, ascending, with their multiplicities. Adds the intervals examined to `tried`.
pub(super) fn roots(poly: &Poly, tried: &mut u64, budget: &mut Budget) -> Result<Vec<(Real, u32)>> {
    let zeros = poly.0.iter().take_while(|it| it.is_zero()).count();
    let mut all: Vec<(Real, u32)> = Vec::new();
    if poly.degree() == 0 {
        return Ok(all);
    }
    if zeros > 0 {
        let x = Arc::new(Poly(vec![IBig::ZERO, IBig::ONE]));
        all.push((Real::new(&x, [IBig::ZERO; 2], 0, Ordering::Less), zeros as u32));
        *tried += 1;
    }
    for (part, power) in square_free::parts(&Poly(poly.0[zeros..].to_vec()), budget)? {
        let part = Arc::new(part);
        let above = positive(&part, tried, budget)?;
        let below = match part.is_even() {
            true => above.clone(),
            false => positive(&Arc::new(part.mirrored()), tried, budget)?,
        };
        let mut place = 0;
        for mut root in below.iter().rev().map(|it| it.mirrored(&part)).chain(above) {
            while place < all.len() && all[place].0.is_below(&mut root, budget)? {
                place += 1;
            }
            all.insert(place, (root, power));
            place += 1;
        }
    }
    Ok(all)
}

/// The positive roots, ascending, of a polynomial with no repeated root and none at 0.
fn positive(poly: &Arc<Poly>, tried: &mut u64, budget: &mut Budget) -> Result<Vec<Real>> {
    let Some(bound) = poly.positive_bound() else {
        *tried += 1;
        return Ok(Vec::new());
    };
    if changes(&poly.0) == 1 {
        *tried += 1;
        if poly.degree() == 1 && poly.lead().unsigned_abs().is_one() {
            let root = -&poly.0[0] * poly.lead();
            return Ok(vec![Real::new(poly, [root.clone(), root], 0, Ordering::Equal)]);
        }
        return Ok(vec![Real::new(poly, [IBig::ZERO, IBig::ONE << bound], 0, sign(&poly.0[0]))]);
    }
    if poly.is_even() && poly.degree() > 16 {
        let halved = Arc::new(Poly(poly.0.iter().step_by(2).cloned().collect()));
        let squares = positive(&halved, tried, budget)?;
        // A root that fell on a cut has no room around it that is known to be clear.
        if !squares.iter().any(Real::is_point) {
            return squares.into_iter().map(|square| square_root(square, poly, budget)).collect();
        }
    }
    let bracket = |index: &IBig, width: u8, depth: usize, before| {
        let ends = [index.clone(), index + width].map(|it| it << bound.saturating_sub(depth));
        Real::new(poly, ends, depth.saturating_sub(bound), before)
    };
    let mut found = Vec::new();
    let mut waiting = vec![(bernstein(poly, bound, budget)?, IBig::ZERO, 0)];
    while let Some((mut right, index, depth)) = waiting.pop() {
        *tried += 1;
        // A root at a cut belongs to the right half that starts there.
        if right[0].is_zero() && &index % 2i8 == 1 {
            found.push(bracket(&index, 0, depth, Ordering::Equal));
        }
        let signs = changes(&right);
        if signs == 2
            && depth >= DEEP
            && depth.is_power_of_two()
            && let Some(pair) =
                part_pair(&bracket(&index, 1, depth, sign(&right[0])), &right, budget)?
        {
            found.extend(pair);
            continue;
        }
        match signs {
            0 => {}
            1 => {
                let before = right.iter().map(sign).find(|it| it.is_ne());
                found.push(bracket(&index, 1, depth, before.unwrap_or(Ordering::Equal)));
            }
            _ => {
                let left = halve(&mut right, budget)?;
                // Down a long way to a cluster, the empty halves must not pile up.
                if right[0].is_zero() || changes(&right) > 0 {
                    waiting.push((right, (&index << 1) + 1, depth + 1));
                } else {
                    *tried += 1;
                }
                waiting.push((left, index << 1, depth + 1));
            }
        }
    }
    Ok(found)
}

/// Brackets for two roots in an interval whose Bernstein `coefficients` change sign twice. It gives
/// up at some length, since the graph may turn without meeting the axis.
fn part_pair(both: &Real, coefficients: &[IBig], budget: &mut Budget) -> Result<Option<[Real; 2]>> {
    let slopes: Vec<_> = coefficients.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
    let has_zero_end = |row: &[IBig]| row[0].is_zero() || row[row.len() - 1].is_zero();
    if has_zero_end(coefficients) || has_zero_end(&slopes) || changes(&slopes) != 1 {
        return Ok(None);
    }
    let (slope, ends) = (Arc::new(both.poly.derivative()), [both.low.clone(), both.high.clone()]);
    let mut turn = Real::new(&slope, ends, both.scale, sign(&slopes[0]));
    while !turn.is_point() && turn.scale < 32 * (both.scale + DEEP) {
        turn.narrow(turn.scale + 8, budget)?;
        if both.sign_at(&turn.low, turn.scale, budget)? == both.before.reverse() {
            let [low, high] = [&both.low, &both.high].map(|end| end << (turn.scale - both.scale));
            let part = |ends, before| Real::new(&both.poly, ends, turn.scale, before);
            return Ok(Some([
                part([low, turn.low.clone()], both.before),
                part([turn.low.clone(), high], both.before.reverse()),
            ]));
        }
    }
    Ok(None)
}

fn changes(coefficients: &[IBig]) -> usize {
    let mut signs = coefficients.iter().filter(|it| !it.is_zero()).map(IBig::sign);
    let mut last = signs.next();
    signs.filter(|&sign| last.replace(sign) != Some(sign)).count()
}

/// Adds each coefficient's right-hand neighbour to it, from the left.
fn add_neighbours(row: &mut [IBig], budget: &mut Budget) -> Result<()> {
    budget.spend((row.len() * (bits(&row[0]) / 1024 + 1)) as u64 / 32 + 1)?;
    for at in 1..row.len() {
        let (before, after) = row.split_at_mut(at);
        before[at - 1] += &after[0];
    }
    Ok(())
}

/// A positive multiple of the Bernstein coefficients from 0 to `2^bound`.
fn bernstein(poly: &Poly, bound: usize, budget: &mut Budget) -> Result<Vec<IBig>> {
    let degree = poly.degree();
    let mut binomials = vec![UBig::ONE];
    for at in 0..degree {
        binomials.push(&binomials[at] * (degree - at) / (at + 1));
    }
    let common = binomials.iter().fold(UBig::ONE, |all, it| it / (&all).gcd(it) * all);
    let scaled = |at: usize| (&poly.0[at] * (&common / &binomials[at])) << (bound * at);
    let mut row: Vec<_> = (0..=degree).map(scaled).collect();
    let mut coefficients = Vec::with_capacity(degree + 1);
    for length in (1..=degree + 1).rev() {
        coefficients.push(row[0].clone());
        add_neighbours(&mut row[..length], budget)?;
    }
    Ok(coefficients)
}

/// De Casteljau's rule: returns the left half's coefficients, and leaves the right half's.
fn halve(row: &mut [IBig], budget: &mut Budget) -> Result<Vec<IBig>> {
    let mut left = Vec::with_capacity(row.len());
    for last in (0..row.len()).rev() {
        left.push(&row[0] << last);
        add_neighbours(&mut row[..=last], budget)?;
        row[last] <<= last;
    }
    for half in [&mut left[..], row] {
        let twos = half.iter().filter_map(IBig::trailing_zeros).min().unwrap_or(0);
        half.iter_mut().for_each(|it| *it >>= twos);
    }
    Ok(left)
}

/// The root of the even `poly` whose square this is, which must not be a point.
fn square_root(mut square: Real, poly: &Arc<Poly>, budget: &mut Budget) -> Result<Real> {
    let (outer, mut scale) = (square.clone(), square.scale);
    loop {
        scale += scale / 4 + 2;
        budget.spend(1)?;
        square.narrow_to(scale, budget)?;
        let root = |end: &IBig| ((end.unsigned_abs() << (2 * scale)) >> square.scale).sqrt();
        let ends = [IBig::from(root(&square.low)) - IBig::ONE, IBig::from(root(&square.high)) + 1];
        let [low, high] = ends.each_ref().map(|end| (end * end) << outer.scale);
        if ends[0] > IBig::ZERO
            && low > &outer.low << (2 * scale)
            && high < &outer.high << (2 * scale)
        {
            return Ok(Real::new(poly, ends, scale, outer.before));
        }
    }
}
