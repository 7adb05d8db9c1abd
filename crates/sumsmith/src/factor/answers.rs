//! The answer of `solve`.

use super::puzzle::Puzzle;
use super::tree::Tree;
use super::{Factors, Trial};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt;
use sumsmith_core::Result;
use sumsmith_core::words::{counted, grouped, list};
use sumsmith_kit::{Answer, Kind, Opt, Outcome, Request};

pub(super) const METHOD: Opt = Opt::new(
    "method",
    "METHOD",
    Kind::Choice(&["fast", "brute", "root", "odd"]),
    "Trial division: `brute` tries every number, `root` stops at the square root, `odd` also skips even ones",
)
.or("fast");

/// Each refinement's method, JSON field and description.
const REFINEMENTS: [(Trial, [&str; 3]); 3] = [
    (Trial::Every, ["brute", "every", "every number"]),
    (Trial::ToRoot, ["root", "root", "up to the square root"]),
    (Trial::Odd, ["odd", "odd", "2 and odd ones, up to the square root"]),
];

struct Report {
    puzzle: Puzzle,
    factors: Factors,
    tried: Option<u64>,
}

pub(super) fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (method, budget) = (request.args.text(METHOD.name), &mut request.budget);
    let (factors, tried) = match REFINEMENTS.iter().find(|it| Some(it.1[0]) == method) {
        None => (super::solve(puzzle.size, budget), None),
        Some((trial, _)) => {
            let (factors, tried) = trial.run(puzzle.size, budget);
            budget.tally(tried);
            (factors, Some(tried))
        }
    };
    let outcome = if puzzle.size == 0 { Outcome::No } else { Outcome::Answered };
    Ok(Answer::new(outcome, Report { puzzle: *puzzle, factors: factors?, tried }))
}

struct Trials<'a>(&'a Factors);

impl Serialize for Trials<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(REFINEMENTS.map(|(it, names)| (names[1], it.count(self.0).to_string())))
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { puzzle, factors, tried } = self;
        let strings = |it: &[u128]| it.iter().map(u128::to_string).collect::<Vec<_>>();
        let mut signed = strings(&factors.primes);
        signed.splice(..0, puzzle.is_negative.then(|| "-1".to_owned()));
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("factors", &signed)?;
        map.serialize_entry("solution", &puzzle.product(&factors.primes))?;
        map.serialize_entry("prime", &(factors.primes.len() == 1 && !puzzle.is_negative))?;
        map.serialize_entry("proved", &factors.probable.is_empty())?;
        map.serialize_entry("probable", &strings(&factors.probable))?;
        map.serialize_entry("trials", &Trials(factors))?;
        puzzle.remark().iter().try_for_each(|it| map.serialize_entry("reason", it))?;
        tried.iter().try_for_each(|it| map.serialize_entry("tried", &it.to_string()))?;
        map.end()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, Factors { primes, probable, .. }) = (self.puzzle, &self.factors);
        match (primes.len(), puzzle.remark()) {
            (0, remark) => return f.write_str(remark.unwrap_or_default()),
            (1, None) if probable.is_empty() => write!(f, "{puzzle} is prime."),
            (1, None) => write!(f, "{puzzle} is probably prime."),
            (_, None) => write!(f, "{puzzle} = {}", puzzle.product(primes)),
            (_, Some(remark)) => write!(f, "{puzzle} = {}\n{remark}", puzzle.product(primes)),
        }?;
        if primes.len() > 1 {
            write!(f, "\n\n{}", Tree::new(primes).lines().join("\n"))?;
        }
        if !probable.is_empty() {
            write!(
                f,
                "\n\nTime ran out before a proof for {}: it passes 40 strong tests.",
                list(probable, "and")
            )?;
        } else if primes.last() > Some(&1_000_000) {
            write!(f, "\n\nEach prime is proved, not just probable.")?;
        }
        let counts = REFINEMENTS.map(|(it, names)| (grouped(it.count(&self.factors)), names[2]));
        write!(f, "\n\nTrial divisions needed:")?;
        for (count, name) in &counts {
            write!(f, "\n  {count:>0$}  {name}", counts[0].0.len())?;
        }
        self.tried
            .iter()
            .try_for_each(|it| write!(f, "\n\nThis run made {}.", counted(it, "division")))
    }
}
