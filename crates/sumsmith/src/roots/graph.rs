//! What a graph shows: its window, its curve and its marked points, in the picture's units.

use super::decimal::{Decimal, written};
use super::{Options, Point, Polynomial, read, solve};
use dashu_ratio::RBig;
use serde::Serialize;
use sumsmith_core::{Budget, Error, Result};

/// The plot's left, top, width and height.
pub(super) const PLOT: [f32; 4] = [56.0, 6.0, 330.0, 230.0];
const SAMPLES: u32 = 330;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Feature {
    Root,
    Maximum,
    Minimum,
    Inflection,
}

impl Feature {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Root => "root",
            Self::Maximum => "maximum",
            Self::Minimum => "minimum",
            Self::Inflection => "inflection",
        }
    }
}

/// A point of the curve: its coordinates in words, and its place in the picture.
#[derive(Clone, Serialize)]
pub(super) struct Spot {
    pub(super) x: String,
    pub(super) y: String,
    pub(super) at: [f32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) kind: Option<Feature>,
}

#[derive(Clone, Serialize)]
pub(super) struct Graph {
    pub(super) equation: String,
    pub(super) from: String,
    pub(super) to: String,
    area: [f32; 4],
    pub(super) marks: Vec<Spot>,
    pub(super) curve: Vec<Spot>,
    /// The labels and places of the lines across each axis.
    #[serde(skip)]
    pub(super) ticks: [Vec<(String, f32)>; 2],
}

/// A range of values laid along a side of the plot.
struct Axis {
    low: RBig,
    span: RBig,
    start: f32,
    length: f32,
}

impl Axis {
    fn new([low, high]: [RBig; 2], start: f32, length: f32) -> Self {
        Self { span: high - &low, low, start, length }
    }

    fn place(&self, value: &RBig) -> f32 {
        let share = ((value - &self.low) / &self.span).to_f64().value();
        self.start + self.length * share.clamp(-100.0, 100.0) as f32
    }

    /// A value with the digits that tell it from one a thousandth of the range away, or more.
    fn label(&self, value: &RBig, least: isize) -> String {
        let finer = Decimal::of(value, 3).magnitude() - Decimal::of(&self.span, 3).magnitude();
        Decimal::of(value, (finer + 4).max(least) as usize).short()
    }

    /// The multiples in the range of a step of 1, 2 or 5 times a power of ten.
    fn ticks(&self) -> Vec<(String, f32)> {
        let rough = &self.span / RBig::from(7);
        let power = Decimal::of(&rough, 9).magnitude();
        let unit = RBig::from(10).pow(power.unsigned_abs());
        let unit = if power < 0 { RBig::ONE / unit } else { unit };
        let steps = [1, 2, 5, 10].map(|times| &unit * RBig::from(times));
        let step = steps.iter().find(|it| **it >= rough).unwrap_or(&steps[3]);
        let first = RBig::from((&self.low / step).ceil()) * step;
        let values = std::iter::successors(Some(first), |it| Some(it + step));
        let inside = values.take_while(|it| it - &self.low <= self.span);
        inside.map(|it| (self.label(&it, 1), self.place(&it))).collect()
    }
}

/// The least and greatest of some values with a margin, if they differ.
fn around<'a>(values: impl Iterator<Item = &'a RBig> + Clone, share: u8) -> Option<[RBig; 2]> {
    let (low, high) = (values.clone().min()?, values.max()?);
    let margin = (high - low) / RBig::from(share);
    (low < high).then(|| [low - &margin, high + margin])
}

impl Graph {
    /// The graph between two values. One that is not given leaves room for every marked point.
    pub(super) fn new(
        polynomial: &Polynomial,
        [from, to]: [Option<RBig>; 2],
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut points = features(polynomial, budget)?;
        let is_whole = from.is_none() && to.is_none();
        let [low, high] = window(&points, [from, to])?;
        points.retain(|(_, x, _)| (&low..=&high).contains(&x));
        let mut samples = Vec::new();
        for index in 0..=SAMPLES {
            let x = &low + (&high - &low) * RBig::from(index) / RBig::from(SAMPLES);
            budget.spend(4 * polynomial.top.cost_at(&x))?;
            samples.push((Decimal::of(&polynomial.at(&x), 40).value(), x));
        }
        // The ends of a whole graph run off the plot, so that its turns are not flattened.
        let zero = RBig::ZERO;
        let heights = points.iter().map(|it| &it.2).chain([&zero]);
        let turns =
            around(heights, 3).filter(|_| is_whole && polynomial.degree() > 1 && points.len() > 1);
        let level = &samples[0].0;
        let range = turns.or_else(|| {
            around(samples.iter().map(|it| &it.0).chain(is_whole.then_some(&zero)), 10)
        });
        let range = range.unwrap_or_else(|| [level - RBig::ONE, level + RBig::ONE]);
        let [from, to] = [&low, &high].map(written);
        let across = Axis::new([low, high], PLOT[0], PLOT[2]);
        let up = Axis::new(range, PLOT[1] + PLOT[3], -PLOT[3]);
        let spot = |kind, x: &RBig, y: &RBig| Spot {
            x: across.label(x, 4),
            y: up.label(y, 4),
            at: [across.place(x), up.place(y)],
            kind,
        };
        let name = if polynomial.letter == 'y' { "f(y)" } else { "y" };
        Ok(Self {
            equation: format!("{name} = {}", polynomial.typeset()),
            from,
            to,
            area: PLOT,
            marks: points.iter().map(|(kind, x, y)| spot(Some(*kind), x, y)).collect(),
            curve: samples.iter().map(|(y, x)| spot(None, x, y)).collect(),
            ticks: [across.ticks(), up.ticks()],
        })
    }
}

fn features(polynomial: &Polynomial, budget: &mut Budget) -> Result<Vec<(Feature, RBig, RBig)>> {
    let found = solve(polynomial, &Options::default().digits(30).exact_forms(false), budget)?;
    let roots = found.roots.into_iter().map(|it| Point { x: it.value, y: "0".into() }).collect();
    let kinds = [
        (Feature::Root, roots),
        (Feature::Maximum, found.maxima),
        (Feature::Minimum, found.minima),
        (Feature::Inflection, found.inflections),
    ];
    let number = |text: &str| {
        read::number(text)
            .map_err(|_| Error::bad_input("this graph's values are too large or small to draw"))
    };
    let points =
        kinds.into_iter().flat_map(|(kind, points)| points.into_iter().map(move |it| (kind, it)));
    points.map(|(kind, it)| Ok((kind, number(&it.x)?, number(&it.y)?))).collect()
}

fn window(points: &[(Feature, RBig, RBig)], given: [Option<RBig>; 2]) -> Result<[RBig; 2]> {
    let [low, high] = around(points.iter().map(|it| &it.1), 5).unwrap_or_else(|| {
        let centre = points.first().map_or(RBig::ZERO, |it| it.1.clone());
        [&centre - RBig::from(3), centre + RBig::from(3)]
    });
    let span = &high - &low;
    let tidy = |end: &RBig| {
        let finer = Decimal::of(end, 3).magnitude() - Decimal::of(&span, 3).magnitude();
        Decimal::of(end, (finer + 3).max(1) as usize).value()
    };
    let (low, high) = (tidy(&low), tidy(&high));
    match given {
        [Some(from), Some(to)] if from >= to => {
            Err(Error::bad_input("`from` must be less than `to`"))
        }
        [Some(from), Some(to)] => Ok([from, to]),
        [Some(from), None] => Ok([from.clone(), if from < high { high } else { from + span }]),
        [None, Some(to)] => Ok([if low < to { low } else { &to - span }, to]),
        [None, None] => Ok([low, high]),
    }
}
