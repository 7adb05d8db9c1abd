//! `count`.

use super::solve::{needs_plain_deal, why_unfinished};
use crate::cards::notation::prettified;
use crate::cards::{self, Counted, Puzzle, Undefined, brute, formulas};
use serde::Serialize;
use std::fmt;
use sumsmith_core::words::{counted, grouped};
use sumsmith_core::{Budget, Error, Result};
use sumsmith_kit::{Action, Answer, Opt, Outcome, Request, Verb};

/// The most expressions in a list. Five cards, all used, have 430,080.
const MAX_LISTED: u128 = 1_000_000;

const LIST: Opt = Opt::flag("list", "List every expression, with its value");
const HITS: Opt = Opt::flag("hits", "List only the expressions that reach the target");

pub(super) fn verb(deal: &str) -> Verb {
    let about = "Count the expressions, those that hit, and the distinct solutions";
    Verb::new("count", about, Action::on_puzzle(count))
        .options([LIST, HITS, Opt::METHOD])
        .example(deal)
        .example("8 6 3 --target 4 --use all --fractions --negatives --list")
}

#[derive(Serialize)]
struct Listed {
    expression: String,
    value: Option<String>,
    hit: bool,
    /// Why it cannot be an answer, whatever the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<&'static str>,
}

#[derive(Serialize)]
struct CountReport {
    exact: bool,
    /// The solutions that `solve --all` gives: the same as `distinct`.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    expressions: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<String>,
    /// A field of its own, so that a bound is never taken for the count.
    #[serde(skip_serializing_if = "Option::is_none")]
    hits_at_least: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distinct: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<Vec<Listed>>,
    #[serde(skip)]
    target: String,
    #[serde(skip)]
    is_out_of_time: bool,
}

fn count(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    needs_plain_deal(puzzle, "count")?;
    let (args, budget) = (request.args, &mut request.budget);
    let only_hits = args.flag(HITS.name);
    if args.flag(LIST.name) && !only_hits {
        fits_in_a_list(formulas::expressions(puzzle), "; --hits lists only the solutions")?;
    }
    let (found, tried) = match args.is_brute() {
        true => formulas::count_brute(puzzle, budget).map(|(it, n)| (it, Some(n)))?,
        false => (cards::count(puzzle, budget)?, None),
    };
    let Counted { expressions, hits, distinct, complete, bound } = found;
    if only_hits {
        fits_in_a_list(hits, "")?;
    }
    let (list, is_listed) =
        (only_hits || args.flag(LIST.name)).then(|| list(puzzle, only_hits, budget)).unzip();
    let distinct = distinct.filter(|_| complete).map(|distinct| distinct.to_string());
    let exact = distinct.is_some() && is_listed != Some(false);
    let report = CountReport {
        exact,
        count: distinct.clone(),
        expressions: expressions.to_string(),
        hits: complete.then(|| hits.to_string()),
        hits_at_least: (!complete).then(|| hits.to_string()),
        distinct,
        share: (complete && hits > 0).then(|| share(hits, expressions)),
        bound,
        tried: tried.map(|tried| tried.to_string()),
        list,
        target: prettified(&puzzle.needed_target()?.to_string()),
        is_out_of_time: budget.spend(0).is_err(),
    };
    let outcome = match (exact, hits) {
        (false, _) => Outcome::Unknown,
        (true, 0) => Outcome::No,
        (true, _) => Outcome::Answered,
    };
    Ok(Answer::new(outcome, report))
}

fn fits_in_a_list(expressions: u128, advice: &str) -> Result<()> {
    if expressions <= MAX_LISTED {
        return Ok(());
    }
    let (most, asked) = (grouped(MAX_LISTED), grouped(expressions));
    Err(Error::bad_input(format!("a list holds at most {most} expressions, not {asked}{advice}")))
}

/// The expressions, and whether the list reached its end.
fn list(puzzle: &Puzzle, only_hits: bool, budget: &mut Budget) -> (Vec<Listed>, bool) {
    let mut list = Vec::new();
    let run = brute::each(puzzle, budget, |term| {
        let allowed = term.allowed(puzzle);
        let hit = allowed == puzzle.target();
        if only_hits && !hit {
            return 0;
        }
        let fault = match term.value {
            Ok(_) => allowed.is_none().then_some("breaks a rule"),
            Err(Undefined::DivisionByZero) => Some("divides by zero"),
            Err(Undefined::NotReal) => Some("is not a real number"),
            Err(Undefined::PastLimit) => Some("is past the limits of exact arithmetic"),
        };
        let value = term.value.as_ref().ok().map(ToString::to_string);
        list.push(Listed { expression: term.expr().to_string(), value, hit, fault });
        4
    });
    (list, run.is_done)
}

/// `1 in 24`, or `about 1 in 7.5`.
fn share(hits: u128, all: u128) -> String {
    let nearest = |scale: u128| (2 * scale * all + hits) / (2 * hits);
    match nearest(10) {
        _ if all.is_multiple_of(hits) => format!("1 in {}", grouped(all / hits)),
        tenths @ ..100 => format!("about 1 in {}.{}", tenths / 10, tenths % 10),
        _ => format!("about 1 in {}", grouped(nearest(1))),
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&prettified(&self.expression))?;
        self.value.iter().try_for_each(|value| write!(f, " = {}", prettified(value)))?;
        self.fault.or(self.hit.then_some("hit")).iter().try_for_each(|note| write!(f, "  [{note}]"))
    }
}

impl fmt::Display for CountReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.list.iter().flatten().try_for_each(|listed| writeln!(f, "{listed}"))?;
        write!(f, "{}, of which ", counted(&self.expressions, "expression"))?;
        let hits = self.hits.as_deref().or(self.hits_at_least.as_deref()).unwrap_or_default();
        let share = self.share.as_ref().map_or(String::new(), |share| format!(" ({share})"));
        match (self.hits.is_some(), hits) {
            (true, "0") => f.write_str("none makes")?,
            (true, "1") => write!(f, "1{share} makes")?,
            (true, _) => write!(f, "{}{share} make", grouped(hits))?,
            (false, _) => write!(f, "{} or more make", grouped(hits))?,
        }
        write!(f, " {}.", self.target)?;
        if let Some(distinct) = self.distinct.as_ref().filter(|_| hits != "0") {
            write!(f, " {}.", counted(distinct, "distinct solution"))?;
        }
        if !self.exact {
            write!(f, " {}", why_unfinished(self.bound.as_deref(), self.is_out_of_time))?;
        }
        let mut tried = self.tried.iter().map(|tried| counted(tried, "expression"));
        tried.try_for_each(|tried| write!(f, " Brute force tried {tried}."))
    }
}
