//! `solve`, `count`, `explain` and `graph`.

use crate::crossing::solve::conclusion;
use crate::crossing::{self, Move, Puzzle, Solved};
use serde::Serialize;
use std::fmt;
use sumsmith_core::Result;
use sumsmith_core::words::{counted, grouped};
use sumsmith_kit::{Answer, Counted, Outcome, Request};

#[derive(Serialize)]
struct SolveReport {
    solvable: Option<bool>,
    crossings: Option<usize>,
    time: Option<u64>,
    plan: Vec<Move>,
    solution: Option<String>,
    count: Option<String>,
    states: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<String>,
    #[serde(skip)]
    text: String,
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.plan.iter().zip(1..).try_for_each(|(made, n)| writeln!(f, "{n:>3}. {}", made.text))?;
        f.write_str(&self.text)
    }
}

/// The search asked for, and the positions of the usual one.
fn search(puzzle: &Puzzle, request: &mut Request<'_>) -> (Solved, usize, Option<(u64, String)>) {
    let fast = crossing::solve(puzzle, &mut request.budget);
    let states = fast.states;
    if !request.args.is_brute() {
        return (fast, states, None);
    }
    let brute = crossing::solve_brute(puzzle, &mut request.budget);
    let (tried, few) = (counted(brute.states, "position"), grouped(states));
    let effort =
        format!("Keeping everyone apart took {tried}; treating the alike as one takes {few}.");
    let tried = (brute.states as u64, effort);
    (brute, states, Some(tried))
}

pub fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (solved, states, tried) = search(puzzle, request);
    let solvable = solved.complete.then_some(solved.plan.is_some());
    let report = SolveReport {
        solvable,
        crossings: solved.plan.as_ref().map(Vec::len),
        time: solved.plan.as_ref().map(|plan| plan.iter().map(|it| it.time).sum()),
        solution: solvable.map(|_| solved.written()),
        count: solvable.map(|_| solved.plans.to_string()),
        states: states.to_string(),
        text: [conclusion(puzzle, &solved)]
            .into_iter()
            .chain(tried.clone().map(|it| it.1))
            .collect::<Vec<_>>()
            .join("\n"),
        tried: tried.as_ref().map(|it| it.0.to_string()),
        plan: solved.plan.unwrap_or_default(),
    };
    let outcome =
        solvable.map_or(Outcome::Unknown, |it| if it { Outcome::Answered } else { Outcome::No });
    Ok(tried.map(|it| it.0).into_iter().fold(Answer::new(outcome, report), Answer::after))
}

pub(super) fn count(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (solved, _, tried) = search(puzzle, request);
    let (tried, effort) = tried.unzip();
    Ok(Counted::new(solved.decided()?.plans, true, None, tried.unwrap_or(0)).answer(effort))
}

pub(super) fn graph(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let graph = puzzle.graph(&mut request.budget)?;
    Ok(Answer::new(Outcome::Answered, graph.clone()).with_picture(move || graph.picture()))
}
