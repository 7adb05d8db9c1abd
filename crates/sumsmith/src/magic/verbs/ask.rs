//! The questions about a partly filled square.

use crate::magic::Puzzle;
use crate::magic::check::Properties;
use crate::magic::search::visit;
use serde_json::{Value, json};
use sumsmith_core::registry::{Action, Answer, Kind, Opt, Outcome, Request, Verb};
use sumsmith_core::reports::{CheckReport, CountReport, HintReport};
use sumsmith_core::words::{counted, grouped};
use sumsmith_core::{Result, Step, finite};

const SHOWN: usize = 20;
const SHOWN_WITH_ALL: usize = 100_000;

const ALL: Opt = Opt::flag("all", "List every solution, up to 100,000, and not only 20");
const ANSWER: Opt =
    Opt::new("answer", "ROWS", Kind::FileOrText, "Your square, with `.` for an empty cell")
        .per_line();

pub(super) fn verbs() -> [Verb; 5] {
    [
        Verb::new("solve", "Complete a partly filled square", Action::on_puzzle(solve))
            .options([Opt::METHOD, ALL])
            .example("square.txt"),
        Verb::new("count", "Count the ways to complete a square", Action::on_puzzle(count))
            .options([Opt::METHOD])
            .example("--order 4")
            .example("square.txt"),
        Verb::new("explain", "Complete a square step by step", Action::on_puzzle(explain))
            .options([Opt::HINT, ANSWER])
            .example("square.txt --hint"),
        Verb::new("grade", "Say how hard a square is to complete", Action::on_puzzle(grade))
            .example("square.txt"),
        Verb::new(
            "check",
            "Name each line that is off, and the kind of square",
            Action::on_puzzle(check),
        )
        .options([ANSWER])
        .example("full.txt")
        .example("square.txt --answer \"4 3 8 / 9 5 1 / 2 7 6\""),
    ]
}

/// A report of the usual shape, with more fields and sentences.
fn extended(answer: &Answer, more: &Value, remarks: &str) -> Answer {
    let mut fields = answer.fields();
    for (name, value) in more.as_object().into_iter().flatten() {
        fields[name] = value.clone();
    }
    Answer::of(answer.outcome(), fields, format!("{answer}{remarks}"))
}

fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    if let Some(reason) = puzzle.obstacle() {
        return Ok(finite::answer_solve(Vec::new(), true, Some(reason), None));
    }
    if let Some(answer) = puzzle.answer_by_sums().filter(|_| !request.args.is_brute()) {
        return Ok(answer);
    }
    let most = if request.args.flag(ALL.name) { SHOWN_WITH_ALL } else { SHOWN };
    let (model, mut found) = (puzzle.model()?, Vec::new());
    let (has_ended, tried) =
        visit(&model, request.args.is_brute(), &mut request.budget, &mut |grid| {
            found.push(model.written(grid));
            found.len() <= most
        });
    let is_complete = has_ended && found.len() <= most;
    found.truncate(most);
    let reason = (found.is_empty() && has_ended).then(|| puzzle.why_none());
    Ok(finite::answer_solve(found, is_complete, reason, tried))
}

fn count(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    if let Some(answer) = puzzle.endless_count() {
        return Ok(answer);
    }
    let found = puzzle.count_by(request.args.is_brute(), &mut request.budget)?;
    let effort = |tried| (tried, format!("Brute force tried {}.", counted(tried, "placing")));
    let answer =
        CountReport::answer(found.count, found.exact, puzzle.obstacle(), found.tried.map(effort));
    if !found.exact {
        return Ok(answer);
    }
    let remark = match found.distinct == found.count {
        true => String::new(),
        false => format!(" Turns and mirrors aside, that is {}.", grouped(found.distinct)),
    };
    Ok(extended(&answer, &json!({"distinct": found.distinct.to_string()}), &remark))
}

fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let puzzle = &puzzle.fit_for(request.args.text(ANSWER.name))?;
    let (grid, faults) = puzzle.read_answer(request.args.text(ANSWER.name))?;
    if let Some(fault) = faults.into_iter().next() {
        return Ok(HintReport::answer(vec![Step::new("mistake", fault.text)]));
    }
    if let Some(answer) = puzzle.explain_by_sums(&grid, request.args.flag(Opt::HINT.name)) {
        return Ok(answer);
    }
    puzzle.model()?.answer_explain(&grid, request.args.flag(Opt::HINT.name), &mut request.budget)
}

fn grade(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    match puzzle.rating_by_sums() {
        Some((_, rating)) => Ok(Answer::new(Outcome::Answered, rating)),
        None => puzzle.model()?.answer_grade(&mut request.budget),
    }
}

fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let puzzle = &puzzle.fit_for(request.args.text(ANSWER.name))?;
    let (grid, mut faults) = puzzle.read_answer(request.args.text(ANSWER.name))?;
    faults.extend(puzzle.faults(&grid));
    let filled: Vec<_> = grid.iter().flatten().copied().collect();
    let open = grid.len() - filled.len();
    let properties =
        if open == 0 { Properties::of(puzzle.order, &filled) } else { Properties::default() };
    let total = puzzle.total_in_words(&grid);
    let right = format!("Correct: the numbers all differ, and each line adds up to {total}.");
    let left = (open > 0).then(|| counted(open, "cell"));
    let answer = CheckReport::answer(faults, |fault| &fault.text, left, &right);
    let remarks: String = properties.remarks().flat_map(|remark| ["\n", remark]).collect();
    Ok(extended(&answer, &json!(properties), &remarks))
}
