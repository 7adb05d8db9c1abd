//! `solve`.

use crate::cards::formulas::KEPT_WHEN_LATE;
use crate::cards::notation::prettified;
use crate::cards::variant::Variant;
use crate::cards::{self, Expr, Puzzle, Solved, brute, formulas};
use serde::Serialize;
use std::fmt;
use sumsmith_core::words::{counted, sentence};
use sumsmith_core::{Budget, Error, Result};
use sumsmith_kit::{Answer, Kind, Opt, Outcome, Request, Verb};

const NODES_PER_SOLUTION: u64 = 10;
const ALL: Opt = Opt::flag("all", "Give every solution that is a different formula").per_line();
const FORMAT: Opt = Opt::new(
    "format",
    "FORMAT",
    Kind::Choice(&["expression", "steps", "latex"]),
    "How to write a solution",
)
.or("expression");
const METHOD: Opt = Opt::new(
    "method",
    "METHOD",
    Kind::Choice(&["fast", "brute", "random"]),
    "`brute` tries every expression, and `random` shuffles and tries, so it can miss",
)
.or("fast");
const TRIES: Opt =
    Opt::new("tries", "N", Kind::Number(1, u64::MAX), "How many expressions `random` tries")
        .or("100000");

pub(super) fn amend(verb: Verb, deal: &str) -> Verb {
    verb.about("Find the simplest solution, or the nearest miss")
        .options([ALL, FORMAT, METHOD, TRIES])
        .seeded()
        .example(format!("{deal} --all --format steps"))
        .example(format!("{deal} --method random --tries 1000"))
}

#[derive(Serialize)]
struct Solution {
    expression: String,
    value: String,
    used: usize,
    steps: Vec<String>,
    latex: String,
}

impl Solution {
    fn of(expr: &Expr) -> Option<Self> {
        Some(Self {
            expression: expr.to_string(),
            value: expr.value().ok()?.to_string(),
            used: expr.cards().len(),
            steps: expr.steps(),
            latex: format!("{} = {}", expr.latex(), Expr::Card(expr.value().ok()?).latex()),
        })
    }

    fn written(&self, format: &str) -> String {
        match format {
            "latex" => self.latex.clone(),
            "steps" if !self.steps.is_empty() => prettified(&self.steps.join("\n")),
            _ => prettified(&format!("{} = {}", self.expression, self.value)),
        }
    }
}

#[derive(Default, Serialize)]
struct SolveReport {
    /// Null when neither answer is proved.
    solvable: Option<bool>,
    distance: Option<String>,
    solutions: Vec<Solution>,
    /// With `--all`, whether no solution is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<String>,
    /// Only the random search has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    #[serde(skip)]
    is_out_of_time: bool,
    #[serde(skip)]
    format: String,
}

/// Refuses a deal whose question is not about one hand and one target.
pub(super) fn needs_plain_deal(puzzle: &Puzzle, asked: &str) -> Result<()> {
    match puzzle.variant {
        Variant::Classic | Variant::Possible | Variant::Closest => Ok(()),
        _ => Err(Error::bad_input(format!(
            "{asked} needs cards and a target, not blanks to fill or a kind of number to make"
        ))),
    }
}

pub fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (args, budget) = (request.args, &mut request.budget);
    let (method, wants_all) = (args.text(METHOD.name).unwrap_or("fast"), args.flag(ALL.name));
    let is_plain = wants_all || method != "fast";
    if is_plain {
        needs_plain_deal(puzzle, if wants_all { "--all" } else { "--method" })?;
    }
    let mut report = SolveReport::default();
    let (mut solved, tried) = match method {
        "random" if wants_all => {
            return Err(Error::bad_input("a random search cannot find all solutions: drop --all"));
        }
        "random" => {
            report.seed = Some(request.seed.to_string());
            let tries = args.number(TRIES.name).unwrap_or(1);
            cards::solve_random(puzzle, tries, request.seed, budget)
                .map(|(solved, tried)| (solved, Some(tried)))?
        }
        "brute" => cards::solve_brute(puzzle, budget).map(|(it, tried)| (it, Some(tried)))?,
        _ => (cards::solve(puzzle, budget)?, None),
    };
    if wants_all {
        report.complete = Some(match solved.solvable {
            Some(true) => add_the_others(&mut solved, puzzle, method == "brute", budget)?,
            other => other.is_some(),
        });
    }
    let mut solutions = Vec::new();
    for expr in &solved.solutions {
        if solutions.len() >= KEPT_WHEN_LATE && budget.spend(NODES_PER_SOLUTION).is_err() {
            report.complete = Some(false);
            break;
        }
        solutions.extend(match is_plain {
            true => Solution::of(&expr.with_fewest_brackets(puzzle.rules())),
            false => Solution::of(expr),
        });
    }
    report.is_out_of_time = budget.spend(0).is_err();
    let outcome = match solved.solvable {
        Some(true) if report.complete != Some(false) => Outcome::Answered,
        Some(false) => Outcome::No,
        _ => Outcome::Unknown,
    };
    let report = SolveReport {
        solvable: solved.solvable,
        distance: solved.distance.map(|distance| distance.to_string()),
        solutions,
        bound: solved.bound,
        tried: tried.map(|tried| tried.to_string()),
        format: args.text(FORMAT.name).unwrap_or_default().to_owned(),
        ..report
    };
    Ok(tried.into_iter().fold(Answer::new(outcome, report), Answer::after))
}

/// Adds the other formulas to a solution, and tells whether that is all of them.
fn add_the_others(
    solved: &mut Solved,
    puzzle: &Puzzle,
    is_brute: bool,
    budget: &mut Budget,
) -> Result<bool> {
    let (others, complete, bound) = if is_brute {
        let (mut hits, run) = brute::hits(puzzle, budget)?;
        if !run.is_done {
            hits.truncate(KEPT_WHEN_LATE);
        }
        (formulas::distinct(hits), run.is_complete(), run.bound)
    } else {
        let all = cards::solve_all(puzzle, budget)?;
        (all.solutions, all.complete, all.bound)
    };
    solved.solutions.extend(others);
    formulas::drop_repeats(&mut solved.solutions);
    solved.bound = bound;
    Ok(complete)
}

/// Why a search did not see everything, as a sentence.
pub(super) fn why_unfinished(bound: Option<&str>, is_out_of_time: bool) -> String {
    let late = "The search ran out of time, and a longer --timeout may finish it.";
    let late = (is_out_of_time || bound.is_none()).then(|| late.to_owned());
    late.into_iter().chain(bound.map(sentence)).collect::<Vec<_>>().join(" ")
}

impl SolveReport {
    fn why(&self) -> String {
        why_unfinished(self.bound.as_deref(), self.is_out_of_time)
    }

    /// What is said above the nearest misses.
    fn verdict(&self) -> Option<String> {
        let is_proved = self.solvable == Some(false);
        let verdict = match self.solvable {
            Some(true) => return None,
            Some(false) if self.is_out_of_time => {
                "Impossible. The search for the nearest ran out of time.".to_owned()
            }
            Some(false) => match &self.bound {
                Some(bound) => format!("Impossible. In the search for the nearest, {bound}."),
                None => "Impossible.".to_owned(),
            },
            None if self.seed.is_some() => "Not found. A random search can miss.".to_owned(),
            None => format!("Not found, and not proved impossible. {}", self.why()),
        };
        let found = if is_proved && self.bound.is_none() { "" } else { " found" };
        Some(match (&self.distance, self.solutions.is_empty()) {
            (_, true) => verdict,
            (Some(distance), _) => format!("{verdict} The nearest{found} is {distance} away:"),
            (None, _) => format!("{verdict} The nearest found:"),
        })
    }

    /// What is said below the solutions.
    fn notes(&self) -> Vec<String> {
        let total = self.complete.filter(|_| self.solvable == Some(true)).map(|complete| {
            let total = counted(self.solutions.len(), "distinct solution");
            if complete { format!("{total}.") } else { format!("At least {total}. {}", self.why()) }
        });
        let tried = self.tried.as_ref().map(|tried| {
            let tried = counted(tried, "expression");
            match &self.seed {
                Some(seed) => format!("Tried {tried} at random, with seed {seed}."),
                None => format!("Brute force tried {tried}."),
            }
        });
        total.into_iter().chain(tried).collect()
    }
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Among LaTeX the words are comments, so that all of the output can be pasted.
        let remark = |text| if self.format == "latex" { format!("% {text}") } else { text };
        let solutions = self.solutions.iter().map(|solution| solution.written(&self.format));
        let parts: Vec<String> = (self.verdict().map(remark).into_iter())
            .chain(solutions)
            .chain(self.notes().into_iter().map(remark))
            .collect();
        f.write_str(&parts.join(if self.format == "steps" { "\n\n" } else { "\n" }))
    }
}
