//! The verbs that codewords and fill-ins answer alike.

use super::deduce::End;
use super::model::Model;
use super::state::State;
use serde::Serialize;
use std::collections::BTreeMap;
use sumsmith_core::finite::answer_solve;
use sumsmith_core::grid::{Grid, Marks};
use sumsmith_core::registry::{Action, Answer, AnyPuzzle, Kind, Opt, Outcome, Request, Verb, View};
use sumsmith_core::reports::{CheckReport, CountReport, ExplainReport, GradeReport, HintReport};
use sumsmith_core::words::{counted, list};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Step};

const MOST_SHOWN: usize = 5;
const ANSWER: Opt =
    Opt::new("answer", "GRID", Kind::FileOrText, "Your grid so far, with . for a blank").per_line();

/// A broken rule.
#[derive(Debug, Serialize)]
pub(crate) struct Fault {
    pub cells: Vec<String>,
    pub text: String,
}

/// Where an entry is. These grids are printed without entry numbers.
pub(super) fn place(grid: &Grid, entry: usize) -> String {
    let entry = &grid.entries()[entry];
    format!(
        "{} from {}",
        entry.name.direction.to_string().to_lowercase(),
        grid.cell_name(entry.cells[0])
    )
}

impl Fault {
    /// A fault of what is written in an entry, such as `is not in the list`.
    pub(crate) fn of_entry(grid: &Grid, entry: usize, marks: &Marks, fault: &str) -> Self {
        let (written, place) = (grid.entries()[entry].text(marks), place(grid, entry));
        Self { cells: grid.cell_names(entry), text: format!("{written}, {place}, {fault}.") }
    }
}

/// A puzzle that this engine solves.
pub(crate) trait Fitted: AnyPuzzle + Sized {
    /// What `check` says of a right answer.
    const CORRECT: &'static str;

    fn model(&self) -> Model<'_>;
    /// A player's answer, whole or in part.
    fn answer(&self, text: &str) -> Result<Marks>;
    /// The rules that an answer breaks.
    fn faults(&self, answer: &Marks) -> Vec<Fault>;

    /// What `solve` adds about the words that it used.
    fn remark(&self, _is_solved: bool) -> Option<String> {
        None
    }

    /// What was left out of its list of words.
    fn note(&self) -> Option<String> {
        None
    }

    /// The solution that a view shows.
    fn shown(&self, view: View, budget: &mut Budget) -> Result<Option<Marks>> {
        if view == View::Puzzle {
            return Ok(None);
        }
        let found = self.model().solutions(1, budget)?.pop();
        found
            .map(Some)
            .ok_or_else(|| Error::new(ErrorKind::Impossible, "it has no solution to draw"))
    }
}

/// The verbs that take a puzzle, with the file that their examples name, and the example of `check`.
pub(crate) fn verbs<P: Fitted>(file: &'static str, checking: &'static str) -> Vec<Verb> {
    let verb =
        |name, about, answer| Verb::new(name, about, Action::on_puzzle::<P>(answer)).example(file);
    vec![
        verb("solve", "Find the solution, and say if it is the only one", solve)
            .options([Opt::METHOD]),
        verb("count", "Count the solutions exactly", count).options([Opt::METHOD]),
        verb("explain", "Solve step by step, with the reasons", explain)
            .options([Opt::HINT, ANSWER]),
        verb("grade", "Say how hard a puzzle is", |it, request| {
            let (model, budget) = (it.model(), &mut request.budget);
            let (steps, _) = model.steps(false, budget)?;
            Ok(Answer::new(Outcome::Answered, model.rating(&steps, budget)?).with_note(it.note()))
        }),
        Verb::new("check", "Check a full or part-filled grid", Action::on_puzzle::<P>(check))
            .options([ANSWER])
            .example(checking),
    ]
}

/// Says whether the search ended in time, and what brute force tried.
fn search(
    model: &Model<'_>,
    request: &mut Request<'_>,
    visit: &mut dyn FnMut(&dyn Fn() -> Marks) -> bool,
) -> (bool, Option<u64>) {
    if !request.args.is_brute() {
        return (model.search(&mut request.budget, visit).is_ok(), None);
    }
    let (ended, tried) = model.search_brute(&mut request.budget, visit);
    (ended.is_ok(), Some(tried))
}

fn solve<P: Fitted>(puzzle: &P, request: &mut Request<'_>) -> Result<Answer> {
    let (model, mut found) = (puzzle.model(), Vec::new());
    let (ended, tried) = search(&model, request, &mut |marks| {
        found.push(model.grid.solution_text(&marks()));
        found.len() < MOST_SHOWN
    });
    let dead = found.is_empty().then(|| State::start(&model).err()).flatten();
    let dead = dead.map(|it| sumsmith_core::words::sentence(&model.dead_end(it)));
    let reasons: Vec<_> = dead.into_iter().chain(puzzle.remark(!found.is_empty())).collect();
    let is_complete = ended && found.len() < MOST_SHOWN;
    Ok(answer_solve(found, is_complete, Some(reasons.join(" ")).filter(|it| !it.is_empty()), tried))
}

fn count<P: Fitted>(puzzle: &P, request: &mut Request<'_>) -> Result<Answer> {
    let mut count = 0u64;
    let (ended, tried) = search(&puzzle.model(), request, &mut |_| {
        count += 1;
        true
    });
    let effort = |tried| (tried, format!("Brute force tried {}.", counted(tried, "candidate")));
    Ok(CountReport::answer(count, ended, None, tried.map(effort)).with_note(puzzle.note()))
}

fn answer_of<P: Fitted>(puzzle: &P, request: &Request<'_>) -> Result<Option<Marks>> {
    let answer = request.args.text(ANSWER.name).map(|text| puzzle.answer(text));
    answer.transpose().map_err(|error| error.within("the answer"))
}

fn check<P: Fitted>(puzzle: &P, request: &mut Request<'_>) -> Result<Answer> {
    let answer = answer_of(puzzle, request)?;
    let answer = answer.ok_or_else(|| Error::bad_input("give the grid to check, as `answer`"))?;
    let blanks = puzzle.model().grid.white_cells().filter(|&cell| answer[cell].is_none()).count();
    let left = (blanks > 0).then(|| counted(blanks, "cell"));
    Ok(CheckReport::answer(puzzle.faults(&answer), |it| &it.text, left, P::CORRECT)
        .with_note(puzzle.note()))
}

fn explain<P: Fitted>(puzzle: &P, request: &mut Request<'_>) -> Result<Answer> {
    let (model, is_hint) = (puzzle.model(), request.args.flag(Opt::HINT.name));
    let so_far = answer_of(puzzle, request)?.unwrap_or_default();
    let written =
        (0..).zip(so_far).filter_map(|(cell, it)| Some((model.unknown_at[cell], it? as u8)));
    let (mut begun, budget) = (model.clone(), &mut request.budget);
    begun.givens.extend(written);
    if begun.givens != model.givens
        && begun.solutions(1, budget)?.is_empty()
        && let Some(right) = model.solutions(1, budget)?.pop()
    {
        let is_wrong = |&cell: &usize| {
            let mut written = begun.givens.iter().filter(|it| it.0 == model.unknown_at[cell]);
            written.any(|it| Some(it.1.into()) != right[cell])
        };
        let mut wrong: Vec<_> =
            model.grid.white_cells().filter(is_wrong).map(|it| model.unknown_at[it]).collect();
        wrong.sort_unstable();
        wrong.dedup();
        let cells: Vec<_> = wrong.into_iter().map(|it| model.name(it)).collect();
        let text =
            format!("No solution has all that you wrote. Look again at {}.", list(&cells, "and"));
        let mut step = Step::new("mistake", text);
        step.cells = cells;
        return Ok(HintReport::answer(vec![step]));
    }
    let (steps, is_finished) = begun.steps(is_hint, budget)?;
    if is_hint || steps.is_empty() {
        return Ok(HintReport::answer(steps).with_note(puzzle.note()));
    }
    let rating = model.rating(&steps, budget)?;
    Ok(ExplainReport::answer(steps, is_finished, rating).with_note(puzzle.note()))
}

impl Model<'_> {
    /// The steps, and whether they finish the puzzle.
    fn steps(&self, is_hint: bool, budget: &mut Budget) -> Result<(Vec<Step>, bool)> {
        let mut steps = Vec::new();
        let end = self.follow(Grade::Expert, budget, |state, deduction| {
            steps.push(self.step(state, deduction));
            !is_hint
        })?;
        match end {
            End::Finished => return Ok((steps, true)),
            End::Stuck if is_hint && !steps.is_empty() => {}
            End::Stuck => steps.push(Step::new(
                "stuck",
                "Nothing more is forced. There may be several solutions: `solve` lists them.",
            )),
            End::Dead(dead) => {
                let text = format!("There is no solution: {}.", self.dead_end(dead));
                steps.push(Step::new("contradiction", text));
            }
        }
        Ok((steps, false))
    }

    fn rating(&self, steps: &[Step], budget: &mut Budget) -> Result<GradeReport> {
        let mut uses = BTreeMap::new();
        steps.iter().for_each(|step| *uses.entry(step.technique).or_insert(0) += 1);
        let (difficulty, _) = self.climb(Grade::Expert, budget)?;
        Ok(GradeReport::new(difficulty.grade, difficulty.score, uses))
    }
}
