//! `solve` and `count`.

use crate::alphametic::{self, Puzzle, Solved};
use dashu_int::UBig;
use serde::Serialize;
use serde_json::Value;
use std::fmt;
use sumsmith_core::registry::{Action, Answer, Opt, Outcome, Request, Verb};
use sumsmith_core::reports::CountReport;
use sumsmith_core::words::{counted, grouped, sentence};
use sumsmith_core::{Result, Status};

/// The most solutions shown without and with `--all`.
const FEW: usize = 20;
const MANY: usize = 1_000_000;

const ALL: Opt = Opt::flag("all", "List every solution, up to a million, and not only 20");

pub(super) fn solve_verb() -> Verb {
    Verb::new("solve", "Find the solutions", Action::on_puzzle(solve))
        .options([Opt::METHOD, ALL])
        .example("send more money")
        .example("\"TWO * TWO = THREE\" --method brute")
}

pub(super) fn count_verb() -> Verb {
    Verb::new("count", "Count the solutions exactly", Action::on_puzzle(count))
        .options([Opt::METHOD])
        .example("send more money --base 16")
}

/// What brute force tried, beside what the formula says.
fn effort(puzzle: &Puzzle, tried: u64) -> String {
    let (letters, base) = (puzzle.letters.len(), usize::from(puzzle.rules.base));
    let tried = format!("Brute force tried {}", counted(tried, "assignment"));
    let Some(spare) = base.checked_sub(letters) else { return tried + "." };
    let all = (spare + 1..=base).fold(UBig::ONE, |product, factor| product * factor);
    format!("{tried}: {base}!/({base}-{letters})! = {}.", grouped(all))
}

#[derive(Serialize)]
struct SolveReport {
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Value>,
    solutions: Vec<Value>,
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubly_true: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<String>,
    #[serde(skip)]
    puzzle: Puzzle,
    #[serde(skip)]
    solved: Solved,
}

fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let search =
        if request.args.is_brute() { alphametic::solutions_brute } else { alphametic::solutions };
    let most = if request.args.flag(ALL.name) { MANY } else { FEW };
    let mut solved = search(puzzle, most + 1, &mut request.budget);
    solved.solutions.truncate(most);
    let solutions: Vec<_> = solved.solutions.iter().map(|it| puzzle.solution_json(it)).collect();
    let report = SolveReport {
        status: solved.status,
        solution: solutions.first().cloned(),
        solutions,
        complete: solved.complete,
        doubly_true: puzzle.doubly_true(),
        reason: solved.reason.clone(),
        tried: request.args.is_brute().then(|| solved.tried.to_string()),
        puzzle: puzzle.clone(),
        solved,
    };
    let is_cut_short = most == MANY && !report.complete;
    Ok(Answer::new(if is_cut_short { Outcome::Unknown } else { report.status.into() }, report))
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, found) = (&self.puzzle, &self.solved.solutions);
        if let Some((first, others)) = found.split_first() {
            writeln!(f, "{}\n\n{}\n", puzzle.key_line(first), puzzle.in_characters(Some(first)))?;
            others.iter().try_for_each(|other| writeln!(f, "or {}", puzzle.key_line(other)))?;
        }
        let count = grouped(found.len());
        match self.status {
            Status::Unique => write!(f, "This is the only solution."),
            Status::Multiple if self.complete => write!(f, "There are {count} solutions."),
            Status::Multiple => {
                write!(f, "These are {count} of the solutions. `count` says how many there are.")
            }
            Status::None => write!(f, "No solution."),
            Status::Unknown if self.reason.is_some() => write!(f, "The search was not complete."),
            Status::Unknown => write!(f, "Out of time: the search was not complete."),
        }?;
        self.reason.iter().try_for_each(|reason| write!(f, " {}", sentence(reason)))?;
        if let Some(language) = self.doubly_true.filter(|_| !found.is_empty()) {
            let language = sentence(language);
            write!(
                f,
                " It is doubly true, since the words are also right as numbers in {language}"
            )?;
        }
        self.tried.iter().try_for_each(|_| write!(f, "\n{}", effort(puzzle, self.solved.tried)))
    }
}

fn count(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let search = if request.args.is_brute() { alphametic::count_brute } else { alphametic::count };
    let found = search(puzzle, &mut request.budget);
    let tried = request.args.is_brute().then(|| (found.tried, effort(puzzle, found.tried)));
    Ok(CountReport::answer(found.count, found.exact, found.reason, tried))
}
