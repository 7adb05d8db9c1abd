//! `solve` and `count`.

use super::{FORMAT, format_of};
use crate::kakuro::{self, Place, Puzzle, Solved};
use serde::Serialize;
use std::fmt;
use sumsmith_core::registry::{Action, Answer, Opt, Request, Verb};
use sumsmith_core::reports::CountReport;
use sumsmith_core::words::{counted, list, sentence};
use sumsmith_core::{Budget, Result, Status};

pub(super) fn solve_verb() -> Verb {
    Verb::new(
        "solve",
        "Find the solution, and whether it is the only one",
        Action::on_puzzle(solve),
    )
    .options([Opt::METHOD, FORMAT])
    .example("puzzle.txt")
    .example("'https://puzz.link/p?kakuro/4/5/lH0.mb00am.0hl.04lh8bB' --format grid")
    .example("--input puzzles.jsonl --json")
}

pub(super) fn count_verb() -> Verb {
    Verb::new("count", "Count the solutions exactly", Action::on_puzzle(count))
        .options([Opt::METHOD])
        .timeout(10)
        .example("puzzle.txt --timeout 30")
}

#[derive(Serialize)]
struct SolveReport {
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    solutions: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    differences: Vec<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<String>,
    #[serde(skip)]
    grids: Vec<Puzzle>,
    #[serde(skip)]
    format: String,
}

fn solve(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let is_brute = request.args.is_brute();
    let search = if is_brute { kakuro::solve_brute } else { kakuro::solve };
    let Solved { status, solutions: grids, mut reason, tried, .. } =
        search(puzzle, &mut request.budget);
    request.budget.tally(tried);
    if status == Status::None {
        reason = wrong_digits(puzzle, &mut request.budget).or(reason);
    }
    let format = format_of(request.args);
    // A format that cannot hold the solution is refused now, and not while printing.
    if let Some(grid) = grids.first().filter(|_| Some(format.as_str()) != FORMAT.default) {
        grid.shown(&format)?;
    }
    let differences = match grids.as_slice() {
        [first, second] => differences(first, second, |_| true),
        _ => Vec::new(),
    };
    let solutions: Vec<String> = grids.iter().map(Puzzle::to_string).collect();
    let (solution, tried) = (solutions.first().cloned(), is_brute.then(|| tried.to_string()));
    let report =
        SolveReport { status, solution, solutions, differences, reason, tried, grids, format };
    Ok(Answer::new(status, report))
}

fn differences(first: &Puzzle, second: &Puzzle, matters: impl Fn(usize) -> bool) -> Vec<Place> {
    let differs = |&cell: &usize| first.cells[cell] != second.cells[cell] && matters(cell);
    (0..first.cells.len()).filter(differs).map(|cell| first.place(cell)).collect()
}

/// Which digits are at fault in a grid whose sums alone have one solution.
fn wrong_digits(puzzle: &Puzzle, budget: &mut Budget) -> Option<String> {
    puzzle.cells.iter().find_map(|cell| cell.digit())?;
    let bare = kakuro::solve(&puzzle.with_digits(|_| None), budget);
    let solution = bare.solutions.first().filter(|_| bare.status == Status::Unique)?;
    let wrong = differences(puzzle, solution, |cell| puzzle.cells[cell].digit().is_some());
    let places = list(wrong, "and");
    Some(format!("the sums alone have one solution, and it has another digit at {places}"))
}

impl fmt::Display for SolveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for grid in &self.grids {
            writeln!(f, "{}\n", grid.shown(&self.format).map_err(|_| fmt::Error)?)?;
        }
        // After a grid the verdict is a comment, so that the output can be read back.
        let lead = if self.grids.is_empty() { "" } else { "# " };
        match self.status {
            Status::Unique => write!(f, "{lead}This is the only solution.")?,
            Status::Multiple => {
                let places = list(&self.differences, "and");
                write!(f, "{lead}There is more than one solution. These two differ at {places}.")?;
            }
            Status::None => write!(f, "No solution.")?,
            Status::Unknown if self.grids.is_empty() => {
                write!(f, "Out of time: no solution was found, and none was ruled out.")?;
            }
            Status::Unknown => write!(f, "{lead}Out of time: there may be other solutions.")?,
        }
        self.reason.iter().try_for_each(|reason| write!(f, " {}", sentence(reason)))?;
        self.tried.iter().try_for_each(|tried| write!(f, " {}", effort(tried)))
    }
}

fn effort(tried: impl fmt::Display) -> String {
    format!("Brute force tried {}.", counted(tried, "digit"))
}

fn count(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let search = if request.args.is_brute() { kakuro::count_brute } else { kakuro::count };
    let found = search(puzzle, &mut request.budget);
    let tried = request.args.is_brute().then(|| (found.tried, effort(found.tried)));
    Ok(CountReport::answer(found.count, found.exact, found.reason, tried))
}
