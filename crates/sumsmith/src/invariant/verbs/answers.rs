//! `solve`, `explain`, `check` and `file`.

use super::ANSWER;
use crate::invariant::{self, Finding, Invariant, Puzzle, explain};
use serde_json::{Value, json};
use sumsmith_core::registry::{Answer, Opt, Outcome, Request};
use sumsmith_core::reports::{HintReport, Verdict};
use sumsmith_core::words::quoted;
use sumsmith_core::{Budget, Error, ErrorKind, Result, Step};

/// The solution, and the steps to it.
pub(super) fn worked(puzzle: &Puzzle, budget: &mut Budget) -> Result<(String, Vec<Step>)> {
    let (invariants, findings) =
        (invariant::invariants(puzzle, budget)?, invariant::solve(puzzle, budget)?);
    Ok((explain::solution(puzzle, &findings), explain::steps(puzzle, &invariants, &findings)))
}

pub(super) fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (budget, is_brute) = (&mut request.budget, request.args.is_brute());
    let (invariants, findings) = match is_brute {
        true => (Vec::new(), invariant::solve_brute(puzzle, budget)),
        false => (invariant::invariants(puzzle, budget)?, invariant::solve(puzzle, budget)?),
    };
    let by_name = |values: Vec<String>| -> Value {
        puzzle.counters.iter().map(|it| it.name.clone()).zip(values).collect()
    };
    let state = |values: &[i64]| by_name(values.iter().map(i64::to_string).collect());
    let described = |it: &Invariant| {
        let weights = by_name(it.weights.iter().map(ToString::to_string).collect());
        json!({"weights": weights, "modulus": it.modulus.to_string(), "text": explain::in_words(puzzle, it)})
    };
    let outcome = |(start, finding): (Vec<i64>, &Finding)| {
        let (moves, end) = if let Finding::Reached(moves, end) = finding {
            (&moves[..], Some(state(end)))
        } else {
            (&[][..], None)
        };
        let moves: Vec<_> = moves.iter().map(|&it| &puzzle.moves[it].name).collect();
        let reason = explain::reason(puzzle, &start, finding, &invariants);
        json!({"start": state(&start), "verdict": explain::verdict(finding), "moves": moves, "end": end, "reason": reason})
    };
    let solution = explain::solution(puzzle, &findings);
    let (verdict, status) = match solution.as_str() {
        "impossible" => ("impossible", Outcome::No),
        "unknown" => ("unknown", Outcome::Unknown),
        _ => ("possible", Outcome::Answered),
    };
    let starts: Value = puzzle.starts().into_iter().zip(&findings).map(outcome).collect();
    let invariants_json: Value = invariants.iter().map(described).collect();
    let fields = json!({"verdict": verdict, "solution": solution, "invariants": invariants_json, "starts": starts});
    let steps = explain::steps(puzzle, &invariants, &findings);
    let is_brief = steps.last().is_some_and(|step| step.technique == "answer");
    let shown =
        steps.iter().filter(|step| !is_brief || ["invariant", "answer"].contains(&step.technique));
    let text = shown.map(|step| step.text.as_str()).collect::<Vec<_>>().join("\n");
    Ok(Answer::of(status, fields, text))
}

pub(super) fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let (_, mut steps) = worked(puzzle, &mut request.budget)?;
    steps.truncate(if request.args.flag(Opt::HINT.name) { 1 } else { usize::MAX });
    Ok(HintReport::answer(steps))
}

pub(super) fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let answer =
        request.args.text(ANSWER.name).unwrap_or("").trim().trim_end_matches('.').to_lowercase();
    let mut starts: Vec<u64> =
        answer.split([' ', ',', ';']).filter_map(|word| word.parse().ok()).collect();
    starts.sort_unstable();
    let claim = match answer.as_str() {
        "no" | "impossible" | "none" => "impossible".to_owned(),
        "yes" | "possible" if puzzle.varied().is_none() => "possible".to_owned(),
        _ if puzzle.varied().is_some() && !starts.is_empty() => {
            starts.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
        }
        _ => {
            let wanted = if puzzle.varied().is_some() {
                "the starts that work"
            } else {
                "possible or impossible"
            };
            return Err(Error::bad_input(format!("--answer is {wanted}, not {}", quoted(&answer))));
        }
    };
    let (solution, mut steps) = worked(puzzle, &mut request.budget)?;
    let reason = steps.pop().map(|step| step.text).unwrap_or_default();
    match solution.as_str() {
        "unknown" => Err(Error::new(ErrorKind::GaveUp, reason)),
        _ => Ok(Verdict::new(claim == solution, reason).answer()),
    }
}

pub(super) fn file(puzzle: &Puzzle, _: &mut Request<'_>) -> Result<Answer> {
    let text = invariant::file::written(puzzle);
    Ok(Answer::of(Outcome::Answered, json!({"text": text}), text))
}
