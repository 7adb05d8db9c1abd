//! The `solve` verb, by each of its methods.

use super::{FROM, TO, number};
use crate::roots::scan::{Method, Scan, Walk, scan};
use crate::roots::solve::MOST_DIGITS;
use crate::roots::{Options, Polynomial, Root, Solved, solve};
use serde::Serialize;
use std::fmt::{self, Display};
use sumsmith_core::words::{counted, grouped};
use sumsmith_core::{Error, Result};
use sumsmith_kit::{Answer, Kind, Opt, Outcome, Request, Verb};

const DIGITS: Opt =
    Opt::new("digits", "N", Kind::Number(1, MOST_DIGITS as u64), "Significant digits")
        .or("15")
        .per_line();
const METHOD: Opt = Opt::new(
    "method",
    "METHOD",
    Kind::Choice(&["fast", "scan", "brute", "bisection", "newton"]),
    "`scan`, or `brute`, looks for changes of sign; `bisection` and `newton` then close in on each",
)
.or("fast");
const STEP: Opt =
    Opt::new("step", "X", Kind::Text, "The scan's step (without it, 0.1 or more)").per_line();
const ROOTS_ONLY: Opt = Opt::flag("roots-only", "Leave out the maxima, minima and inflections");

pub(super) fn amend(verb: Verb) -> Verb {
    verb.about("Find every real root, and the turning points")
        .options([DIGITS, METHOD, FROM, TO, STEP, ROOTS_ONLY])
        .example("\"x^5 - 4x^4 + 3x^3 + x^2 - x\"")
        .example("\"x^2 = 2\" --digits 50")
        .example("\"x^3 - 2x - 5\" --method newton --from 0 --to 3 --step 1")
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    solution: Solved,
    /// The roots as `check` takes them.
    #[serde(rename = "solution")]
    answer: String,
    tried: String,
    #[serde(flatten)]
    scan: Option<Scan>,
    #[serde(skip)]
    letter: char,
}

pub fn answer(polynomial: &Polynomial, request: &mut Request<'_>) -> Result<Answer> {
    let (args, budget) = (request.args, &mut request.budget);
    let options = Options::default().digits(args.number(DIGITS.name).unwrap_or(15));
    let options = options.shape(!args.flag(ROOTS_ONLY.name));
    let walk = [number(args, &FROM)?, number(args, &TO)?, number(args, &STEP)?];
    let method = match args.text(METHOD.name) {
        Some("scan" | "brute") => Some(Method::Scan),
        Some("bisection") => Some(Method::Bisection),
        Some("newton") => Some(Method::Newton),
        _ if walk.iter().any(Option::is_some) => {
            return Err(Error::bad_input(
                "--from, --to and --step need --method scan, bisection or newton",
            ));
        }
        _ => None,
    };
    let (solution, scan) = match method {
        None => (solve(polynomial, &options, budget)?, None),
        Some(method) => {
            let walk = Walk::new(&polynomial.top, walk)?;
            let (solution, scan) = scan(polynomial, (method, &walk), &options, budget)?;
            (solution, Some(scan))
        }
    };
    let has_none = solution.roots.is_empty() && scan.iter().all(|it| it.missed.is_empty());
    let (tried, letter) = (solution.tried, polynomial.letter);
    let outcome = if has_none { Outcome::No } else { Outcome::Answered };
    let answer = crate::roots::explain::answer(polynomial, &solution.roots);
    Ok(Answer::new(outcome, Report { solution, answer, tried: tried.to_string(), scan, letter })
        .after(tried))
}

impl Report {
    fn root(&self, root: &Root) -> String {
        let (x, value) = (self.letter, &root.value);
        let text = match &root.exact {
            Some(whole) if !whole.contains(['/', '√']) => format!("{x} = {whole}"),
            Some(exact) => format!("{x} = {exact} ≈ {value}"),
            None => format!("{x} ≈ {value}"),
        };
        match root.multiplicity {
            1 => text,
            times => format!("{text} (multiplicity {times})"),
        }
    }

    fn write_scan(&self, scan: &Scan, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = counted(self.solution.roots.len(), "root");
        write!(f, "From {} to {} in steps of {}: {found} found.", scan.from, scan.to, scan.step)?;
        for (seen, root) in scan.sightings.iter().zip(&self.solution.roots) {
            match seen.from == seen.to {
                true => write!(f, "\nThe value is 0 at {}:", seen.from)?,
                false => write!(f, "\nThe sign changes between {} and {}:", seen.from, seen.to)?,
            }
            for (point, number) in seen.iterations.iter().zip(1..) {
                write!(f, "\n{number:>6}  {} = {}  gives {}", self.letter, point.x, point.y)?;
            }
            if seen.iteration_count > seen.iterations.len() {
                write!(f, "\n        and so on, {} in all", grouped(seen.iteration_count))?;
            }
            write!(
                f,
                "{}{}",
                if seen.iterations.is_empty() { " " } else { "\n  " },
                self.root(root)
            )?;
        }
        for missed in &scan.missed {
            write!(f, "\nMissed {}: {}.", self.root(&missed.root), missed.reason)?;
        }
        let verdict = if scan.missed.is_empty() { " No root was missed." } else { "" };
        write!(f, "\nTried {}.{verdict}", counted(&self.tried, "point"))
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Solved { roots, maxima, minima, inflections, .. } = &self.solution;
        if let Some(scan) = &self.scan {
            return self.write_scan(scan, f);
        }
        match roots.len() {
            0 => f.write_str("No real roots.")?,
            count => write!(f, "{}:", counted(count, "real root"))?,
        }
        roots.iter().try_for_each(|root| write!(f, "\n  {}", self.root(root)))?;
        for (heading, points) in
            [("Maxima", maxima), ("Minima", minima), ("Inflections", inflections)]
        {
            if !points.is_empty() {
                write!(f, "\n{heading}:")?;
            }
            points.iter().try_for_each(|it| write!(f, "\n  ({}, {})", it.x, it.y))?;
        }
        Ok(())
    }
}
