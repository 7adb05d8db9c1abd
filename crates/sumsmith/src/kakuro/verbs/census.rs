//! `census`.

use super::{BASE, MASK, base_of, read_size};
use crate::kakuro::puzzle::check_size;
use crate::kakuro::{self, Census, Estimate, Mask, Tally};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;
use sumsmith_core::words::{counted, grouped};
use sumsmith_core::{Error, ErrorKind, Grade, Result};
use sumsmith_kit::{Action, Answer, Args, Kind, Opt, Outcome, Request, Verb};

const SIZE: Opt = Opt::new("size", "WxH", Kind::Text, "A block of white cells").or("2x2");
const CORNERS: Opt = Opt::new(
    "cut-corners",
    "N",
    Kind::Choice(&["0", "1", "2", "4"]),
    "How many of the block's corners are black; two are opposite",
)
.or("0");
const SAMPLES: Opt =
    Opt::new("samples", "N", Kind::Number(100, 1_000_000), "The fillings that an estimate follows")
        .or("200000");
const ESTIMATE: Opt = Opt::flag("estimate", "Estimate even where an exact count is possible");

pub(super) fn verb() -> Verb {
    let about = "Count the puzzles with one solution that a mask has, or estimate them";
    Verb::new("census", about, Action::query(census))
        .options([SIZE, CORNERS, MASK, BASE, SAMPLES, ESTIMATE])
        .seeded()
        .timeout(300)
        .example("--size 3x3")
        .example("--size 4x4 --cut-corners 2")
}

fn mask_of(args: &Args) -> Result<Mask> {
    if let Some(mask) = args.text(MASK.name) {
        return mask.parse().map_err(|error: Error| error.within("the mask"));
    }
    let (width, height) = read_size(args.text(SIZE.name).unwrap_or_default())?;
    check_size(width, height)?;
    let mut white = vec![true; width * height];
    if let Some(last) = white.len().checked_sub(1) {
        let corners = [width - 1, last + 1 - width, 0, last].into_iter();
        corners
            .take(args.number(CORNERS.name).unwrap_or(0))
            .for_each(|corner| white[corner] = false);
    }
    Mask::new(width.max(1), white)
}

fn census(request: &mut Request<'_>) -> Result<Answer> {
    let (args, budget) = (request.args, &mut request.budget);
    let (mask, base) = (mask_of(args)?, base_of(args));
    if !args.flag(ESTIMATE.name) {
        match kakuro::census(&mask, base, budget) {
            Ok(census) => {
                return Ok(Answer::new(Outcome::Answered, ExactReport::new(&mask, census)));
            }
            Err(error) if error.kind() == ErrorKind::GaveUp => {}
            Err(error) => return Err(error),
        }
    }
    let samples = args.number(SAMPLES.name).unwrap_or(0);
    let estimate = kakuro::estimate_census(&mask, base, samples, request.seed, budget)?;
    let outcome = if estimate.unique == 0.0 { Outcome::Unknown } else { Outcome::Answered };
    Ok(Answer::new(outcome, EstimateReport::new(&mask, &estimate, request.seed)))
}

#[derive(Serialize)]
struct Counts {
    count: String,
    distinct: String,
}

impl From<Tally> for Counts {
    fn from(tally: Tally) -> Self {
        Self { count: tally.count.to_string(), distinct: tally.distinct.to_string() }
    }
}

#[derive(Serialize)]
struct ExactReport {
    exact: bool,
    mask: String,
    fillings: String,
    #[serde(flatten)]
    unique: Counts,
    grades: BTreeMap<Grade, Counts>,
}

impl ExactReport {
    fn new(mask: &Mask, census: Census) -> Self {
        let grades =
            census.grades.into_iter().map(|(grade, tally)| (grade, tally.into())).collect();
        let (mask, fillings) = (mask.to_string(), census.fillings.to_string());
        Self { exact: true, mask, fillings, unique: census.unique.into(), grades }
    }
}

impl fmt::Display for ExactReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fillings = counted(&self.fillings, "filling");
        writeln!(
            f,
            "{}\n\nOf {fillings}, these are the only solution of their sums:\n",
            self.mask
        )?;
        write!(f, "{:<8}{:>12}{:>16}", "grade", "puzzles", "up to symmetry")?;
        let rows = self.grades.iter().map(|(grade, counts)| (grade.name(), counts));
        rows.chain([("all", &self.unique)]).try_for_each(|(name, Counts { count, distinct })| {
            write!(f, "\n{name:<8}{:>12}{:>16}", grouped(count), grouped(distinct))
        })
    }
}

#[derive(Serialize)]
struct EstimateReport {
    exact: bool,
    mask: String,
    estimate: String,
    standard_error: String,
    estimates: BTreeMap<Grade, String>,
    seed: String,
}

/// Three significant digits, which is more than sampling earns.
fn rounded(value: f64) -> String {
    let digits = format!("{value:.0}");
    let zeros = digits.len().saturating_sub(3);
    format!("{:.0}{}", value / 10f64.powi(zeros as i32), "0".repeat(zeros))
}

impl EstimateReport {
    fn new(mask: &Mask, estimate: &Estimate, seed: u64) -> Self {
        Self {
            exact: false,
            mask: mask.to_string(),
            estimate: rounded(estimate.unique),
            standard_error: rounded(estimate.standard_error),
            estimates: estimate.grades.iter().map(|(&grade, &n)| (grade, rounded(n))).collect(),
            seed: seed.to_string(),
        }
    }
}

impl fmt::Display for EstimateReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{}\n\nThis is an estimate by sampling (seed {}), not a count.",
            self.mask, self.seed
        )?;
        if self.estimate == "0" {
            return write!(
                f,
                "No sample had one solution. That proves nothing: more --samples may find some."
            );
        }
        let (estimate, error) = (grouped(&self.estimate), grouped(&self.standard_error));
        writeln!(
            f,
            "About {estimate} puzzles have one solution, with a standard error of {error}."
        )?;
        let width = estimate.len();
        self.estimates
            .iter()
            .try_for_each(|(grade, n)| write!(f, "\n{grade:<8} about {:>width$}", grouped(n)))
    }
}
