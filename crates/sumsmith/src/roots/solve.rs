//! The roots and the other points that shape a graph, in digits.

use super::poly::sign;
use super::real::Real;
use super::{Polynomial, exact, isolate};
use serde::Serialize;
use sumsmith_core::{Budget, Error, Grade, Result};

pub(super) const MOST_DIGITS: usize = 100_000;

/// What [`solve`] works out, and what [`generate`](super::generate) makes. The default is everything
/// to 15 digits, and an equation of any grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) digits: usize,
    exact_forms: bool,
    shape: bool,
    pub(super) grade: Option<Grade>,
    pub(super) degree: Option<u32>,
}

impl Default for Options {
    fn default() -> Self {
        Self { digits: 15, exact_forms: true, shape: true, grade: None, degree: None }
    }
}

impl Options {
    sumsmith_kit::setters! {
        /// With this many significant digits, from 1 to 100,000.
        digits: usize,
        /// With or without the roots' exact forms.
        exact_forms: bool,
        /// With or without the maxima, minima and inflections.
        shape: bool,
        /// An equation of exactly this grade.
        grade: Grade,
        /// An equation of this degree, from 1 to 40.
        degree: u32,
    }
}

/// A real root.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Root {
    /// Its value, correctly rounded, with a half going away from zero.
    pub value: String,
    /// How many times its factor divides the polynomial.
    pub multiplicity: u32,
    /// A fraction such as `-7/3`, or a quadratic's root such as `(1 + √5)/2`, if it is either.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<String>,
}

/// A point of the graph, with both coordinates correctly rounded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Point {
    /// Where it is.
    pub x: String,
    /// The polynomial's value there.
    pub y: String,
}

/// What [`solve`] found. Each list ascends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solved {
    /// Every real root, once.
    pub roots: Vec<Root>,
    /// The local maxima.
    pub maxima: Vec<Point>,
    /// The local minima.
    pub minima: Vec<Point>,
    /// Where the graph changes from bending one way to the other.
    pub inflections: Vec<Point>,
    /// The intervals that were examined to tell the roots apart.
    #[serde(skip)]
    pub tried: u64,
}

/// Finds every real root of a polynomial, and what else the options ask for.
pub fn solve(polynomial: &Polynomial, options: &Options, budget: &mut Budget) -> Result<Solved> {
    Ok(with_brackets(polynomial, options, budget)?.0)
}

/// The solution, and a bracket for each of its roots.
pub(super) fn with_brackets(
    polynomial: &Polynomial,
    options: &Options,
    budget: &mut Budget,
) -> Result<(Solved, Vec<Real>)> {
    let (digits, mut solution) = (options.digits, Solved::default());
    if !(1..=MOST_DIGITS).contains(&digits) {
        return Err(Error::bad_input("`digits` must be from 1 to 100,000"));
    }
    let mut roots = isolate::roots(&polynomial.top, &mut solution.tried, budget)?;
    let forms = if options.exact_forms { exact::forms(&mut roots, budget)? } else { Vec::new() };
    let (count, is_symmetric) = (roots.len(), polynomial.top.is_even());
    for (index, (root, multiplicity)) in roots.iter_mut().enumerate() {
        let value = match solution.roots.get(count - 1 - index).filter(|_| is_symmetric) {
            Some(negative) => negative.value[1..].to_owned(),
            None => root.rounded(digits, budget)?.to_string(),
        };
        let exact = forms.get(index).and_then(Option::as_ref).map(ToString::to_string);
        solution.roots.push(Root { value, multiplicity: *multiplicity, exact });
    }
    if options.shape {
        let turns = crossings(polynomial, 1, digits, budget)?;
        // Maxima and minima alternate, and the lead says which is last.
        let maxima_at = (turns.len() + usize::from(sign(polynomial.top.lead()).is_lt())) % 2;
        for (index, point) in turns.into_iter().enumerate() {
            if index % 2 == maxima_at { &mut solution.maxima } else { &mut solution.minima }
                .push(point);
        }
        solution.inflections = crossings(polynomial, 2, digits, budget)?;
    }
    Ok((solution, roots.into_iter().map(|(root, _)| root).collect()))
}

/// The points at which the derivative of this order changes sign.
fn crossings(
    polynomial: &Polynomial,
    order: usize,
    digits: usize,
    budget: &mut Budget,
) -> Result<Vec<Point>> {
    let derivative = (0..order).fold(polynomial.top.clone(), |it, _| it.derivative());
    let odd = isolate::roots(&derivative, &mut 0, budget)?.into_iter().filter(|it| it.1 % 2 == 1);
    odd.map(|(mut root, _)| {
        let y = root.height((&polynomial.top, &polynomial.bottom), digits, budget)?.to_string();
        Ok(Point { x: root.rounded(digits, budget)?.to_string(), y })
    })
    .collect()
}
