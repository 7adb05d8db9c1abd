//! The textbook methods: walk along the axis, and close in on each change of sign.

use super::decimal::{Decimal, bits_for, written};
use super::poly::Poly;
use super::solve::with_brackets;
use super::{Options, Point, Polynomial, Root, Solved};
use dashu_int::IBig;
use dashu_ratio::RBig;
use serde::Serialize;
use std::cmp::Ordering;
use sumsmith_core::{Budget, Error, Result};

const MOST_STEPS: u32 = 1_000_000;
/// A step that is not given is 0.1, or the least power of ten that takes no more steps than this.
const USUAL_STEPS: u32 = 10_000;
const SHOWN_ITERATIONS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Scan,
    Bisection,
    Newton,
}

/// Where a scan goes.
pub(super) struct Walk {
    pub(super) from: RBig,
    pub(super) to: RBig,
    pub(super) step: RBig,
}

impl Walk {
    /// An end that is not given lies past every root.
    pub(super) fn new(poly: &Poly, [from, to, step]: [Option<RBig>; 3]) -> Result<Self> {
        let bound = |it: &Poly| RBig::from(IBig::ONE << it.positive_bound().unwrap_or(0));
        let least = -bound(&poly.mirrored());
        let from = from.unwrap_or_else(|| to.iter().map(|it| it - RBig::ONE).fold(least, Ord::min));
        let to = to.unwrap_or_else(|| bound(poly).max(&from + RBig::ONE));
        let mut usual = RBig::from_parts(1.into(), 10u8.into());
        while &usual * RBig::from(USUAL_STEPS) < &to - &from {
            usual *= RBig::from(10);
        }
        let step = step.unwrap_or(usual);
        let fault = match () {
            () if from >= to => "`from` must be less than `to`",
            () if step <= RBig::ZERO => "`step` must be more than 0",
            () if &step * RBig::from(MOST_STEPS) < &to - &from => {
                "a scan may take at most 1,000,000 steps"
            }
            () => return Ok(Self { from, to, step }),
        };
        Err(Error::bad_input(fault))
    }
}

/// A point of the scan that is a root, or two between which the sign changes.
#[derive(Serialize)]
pub(super) struct Sighting {
    pub(super) from: String,
    pub(super) to: String,
    /// The first of them, if there were many.
    pub(super) iterations: Vec<Point>,
    pub(super) iteration_count: usize,
}

#[derive(Serialize)]
pub(super) struct Missed {
    #[serde(flatten)]
    pub(super) root: Root,
    pub(super) reason: &'static str,
}

/// How a scan went. Each root that it found has a sighting.
#[derive(Serialize)]
pub(super) struct Scan {
    pub(super) from: String,
    pub(super) to: String,
    pub(super) step: String,
    pub(super) sightings: Vec<Sighting>,
    pub(super) missed: Vec<Missed>,
}

/// The certified solution cut down to the roots that the method finds, and how it went.
pub(super) fn scan(
    polynomial: &Polynomial,
    (method, walk): (Method, &Walk),
    options: &Options,
    budget: &mut Budget,
) -> Result<(Solved, Scan)> {
    let (mut solution, reals) = with_brackets(polynomial, options, budget)?;
    let mut unseen: Vec<_> = reals.into_iter().zip(std::mem::take(&mut solution.roots)).collect();
    let (brackets, points) = sign_changes(&polynomial.top, walk, budget)?;
    solution.tried = points;
    let mut sightings = Vec::new();
    for mut ends in brackets {
        let [from, to] = ends.each_ref().map(written);
        let mut sighting = Sighting { from, to, iterations: Vec::new(), iteration_count: 0 };
        let mut reached = None;
        if method != Method::Scan && ends[0] != ends[1] {
            reached = Some(close_in(
                polynomial,
                method,
                &mut ends,
                options.digits,
                &mut sighting,
                budget,
            )?);
            solution.tried += sighting.iteration_count as u64;
        }
        let inside = (0..unseen.len()).filter(|&at| {
            let (real, root) = &unseen[at];
            // Newton's method may land on a root that changes no sign.
            let is_hit = ends[0] == ends[1] || reached.as_ref() == Some(&root.value);
            let can_show = is_hit || root.multiplicity % 2 == 1;
            can_show && real.compare(&ends[0]).is_ge() && real.compare(&ends[1]).is_le()
        });
        if let Some(at) = inside.min_by_key(|&at| Some(&unseen[at].1.value) != reached.as_ref()) {
            let root = unseen.remove(at).1;
            solution.roots.push(Root { value: reached.unwrap_or(root.value), ..root });
            sightings.push(sighting);
        }
    }
    let missed = unseen.into_iter().map(|(real, root)| {
        let reason = if real.compare(&walk.from).is_lt() || real.compare(&walk.to).is_gt() {
            "it lies outside the range"
        } else if root.multiplicity % 2 == 0 {
            "the graph touches the axis there without crossing, so the sign does not change"
        } else {
            "another root lies within the same step"
        };
        Missed { root, reason }
    });
    let [from, to, step] = [&walk.from, &walk.to, &walk.step].map(written);
    Ok((solution, Scan { from, to, step, sightings, missed: missed.collect() }))
}

/// The brackets, and the number of points tried. A root at a point is one bracket, of no width.
fn sign_changes(poly: &Poly, walk: &Walk, budget: &mut Budget) -> Result<(Vec<[RBig; 2]>, u64)> {
    let (mut brackets, mut points) = (Vec::new(), 0);
    let (mut x, mut last) = (walk.from.clone(), (RBig::ZERO, Ordering::Equal));
    loop {
        budget.spend(poly.cost_at(&x))?;
        points += 1;
        let sign = poly.sign_at(&x);
        match sign {
            Ordering::Equal => brackets.push([x.clone(), x.clone()]),
            _ if sign == last.1.reverse() => brackets.push([last.0, x.clone()]),
            _ => {}
        }
        if x == walk.to {
            return Ok((brackets, points));
        }
        last = (x.clone(), sign);
        x = (x + &walk.step).min(walk.to.clone());
    }
}

/// Narrows `ends` until the digits settle. Newton's method halves when a tangent leaves them.
fn close_in(
    polynomial: &Polynomial,
    method: Method,
    ends: &mut [RBig; 2],
    digits: usize,
    sighting: &mut Sighting,
    budget: &mut Budget,
) -> Result<String> {
    let (poly, slope) = (&polynomial.top, polynomial.top.derivative());
    let middle = |[low, high]: &[RBig; 2]| match *low < RBig::ZERO && RBig::ZERO < *high {
        // Significant digits never settle on the way to 0, so it is tried first.
        true if poly.0[0].is_zero() => RBig::ZERO,
        _ => (low + high) / RBig::from(2),
    };
    let (before, mut x) = (poly.sign_at(&ends[0]), middle(ends));
    let mut close_for = 0;
    loop {
        budget.spend(4 * poly.cost_at(&x))?;
        let y = poly.at(&x);
        sighting.iteration_count += 1;
        if sighting.iterations.len() < SHOWN_ITERATIONS {
            let y = Decimal::of(&polynomial.at(&x), 4).short();
            sighting
                .iterations
                .push(Point { x: Decimal::of(&x, digits.min(60) + 2).to_string(), y });
        }
        if y.is_zero() {
            *ends = [x.clone(), x.clone()];
        }
        ends[usize::from(y.cmp(&RBig::ZERO) != before)] = x.clone();
        let [low, high] = ends.each_ref().map(|end| Decimal::of(end, digits));
        // The ends of a root that lies exactly on a half never round alike.
        close_for += usize::from(
            (&ends[1] - &ends[0]) * RBig::from(IBig::ONE << bits_for(digits)) < x.clone().max(-&x),
        );
        if low == high || close_for > 64 {
            return Ok(if x < RBig::ZERO { low } else { high }.to_string());
        }
        let tangent = (method == Method::Newton).then(|| slope.at(&x)).filter(|it| !it.is_zero());
        let next = tangent.map(|slope| Decimal::of(&(&x - y / slope), digits + 12).value());
        match next {
            Some(next) if Decimal::of(&next, digits + 6) == Decimal::of(&x, digits + 6) => {
                return Ok(Decimal::of(&Decimal::of(&next, digits + 6).value(), digits).to_string());
            }
            Some(next) if ends[0] < next && next < ends[1] => x = next,
            _ => x = middle(ends),
        }
    }
}
