//! `solve` and `file`.

use crate::invariant::check::Conclusion;
use crate::invariant::{self, Finding, Invariant, Puzzle, explain};
use serde_json::{Value, json};
use sumsmith_core::Result;
use sumsmith_kit::{Answer, Outcome, Request};

pub fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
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
    let solution = Conclusion::of(puzzle, &findings);
    let (verdict, status) = match solution {
        Conclusion::Impossible => ("impossible", Outcome::No),
        Conclusion::Unknown => ("unknown", Outcome::Unknown),
        _ => ("possible", Outcome::Answered),
    };
    let starts: Value = puzzle.starts().into_iter().zip(&findings).map(outcome).collect();
    let invariants_json: Value = invariants.iter().map(described).collect();
    let fields = json!({"verdict": verdict, "solution": solution.to_string(), "invariants": invariants_json, "starts": starts});
    let steps = explain::steps(puzzle, &invariants, &findings);
    let is_brief = steps.last().is_some_and(|step| step.technique == "answer");
    let shown =
        steps.iter().filter(|step| !is_brief || ["invariant", "answer"].contains(&step.technique));
    let text = shown.map(|step| step.text.as_str()).collect::<Vec<_>>().join("\n");
    Ok(Answer::of(status, fields, text))
}

pub(super) fn file(puzzle: &Puzzle, _: &mut Request<'_>) -> Result<Answer> {
    let text = invariant::file::written(puzzle);
    Ok(Answer::of(Outcome::Answered, json!({"text": text}), text))
}
