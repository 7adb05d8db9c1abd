//! Solving as a person would, one reasoned step at a time.

mod hint;
mod outlook;
mod phrases;
mod proof;
mod reason;
mod region;
mod sheet;
mod tutor;
mod what_if;
mod wording;

pub use hint::hint;

use super::Puzzle;
use reason::{Deduction, TECHNIQUES};
use sheet::Sheet;
use sumsmith_core::{Budget, Grade, Result, Step};
use tutor::{Listener, Tutor};

/// Comparing the latest few placements keeps the steps short, and near to each other.
const BREADTH: usize = 6;

/// A whole solve in steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps, in order. Each is about one cell.
    pub steps: Vec<Step>,
    /// The same as [`grade`](super::grade) gives.
    pub grade: Grade,
    /// As in [`Rating`].
    pub score: u32,
    /// As in [`Rating`].
    pub techniques: Vec<(&'static str, u32)>,
    /// Whether the steps fill the grid. They do unless the grade is [`Grade::Beyond`].
    pub finished: bool,
    /// The grid after the last step.
    pub grid: Puzzle,
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The same as [`grade`](super::grade) gives.
    pub grade: Grade,
    /// The work of the whole solve: each step adds its technique's weight, from 1 for a run's last
    /// cell to 50 for a what-if. It grows with the size of the grid.
    pub score: u32,
    /// The techniques used, easiest first, each with the number of its steps.
    pub techniques: Vec<(&'static str, u32)>,
}

/// Solves by the ladder, as far as that goes, and gives the reason for each step.
///
/// Each digit comes from the lowest rung that can place one, and a candidate is ruled out only
/// when the next digit needs that. A puzzle with no solution is an error.
///
/// ```
/// use sumsmith::Budget;
/// use sumsmith::kakuro::{Puzzle, explain};
///
/// let puzzle: Puzzle = "X 4\\ 11\\\n\\3 . .\n\\12 . .".parse()?;
/// let explanation = explain(&puzzle, &mut Budget::unlimited())?;
/// assert_eq!(
///     explanation.steps[0].text,
///     "At r2c2, 3 in two across holds only 1 and 2; 4 in two down holds only 1 and 3; \
///      so they cross at 1."
/// );
/// # Ok::<(), sumsmith::Error>(())
/// ```
pub fn explain(puzzle: &Puzzle, budget: &mut Budget) -> Result<Explanation> {
    let mut steps = Vec::new();
    let (Rating { grade, score, techniques }, sheet) =
        walk(puzzle, budget, |sheet: &_, deduction: &_| {
            steps.push(wording::step(puzzle, sheet, deduction));
        })?;
    let (finished, grid) = (!sheet.is_empty.contains(&true), sheet.board.grid(puzzle));
    Ok(Explanation { steps, grade, score, techniques, finished, grid })
}

/// The grade, score and techniques of [`explain`], without the cost of its sentences.
pub fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Result<Rating> {
    Ok(walk(puzzle, budget, |_: &_, _: &_| {})?.0)
}

fn walk(
    puzzle: &Puzzle,
    budget: &mut Budget,
    mut listener: impl Listener,
) -> Result<(Rating, Sheet)> {
    let mut tutor = Tutor::new(puzzle, BREADTH, budget)?;
    let mut uses = [0; TECHNIQUES.len()];
    let mut tally = |sheet: &Sheet, deduction: &Deduction| {
        uses[deduction.reason.technique()] += 1;
        listener(sheet, deduction);
    };
    while tutor.place_one(budget, &mut tally)? {}
    let used = TECHNIQUES.into_iter().zip(uses).filter(|&(_, times)| times > 0);
    let score = used.clone().map(|((_, weight), times)| weight * times).sum();
    let techniques = used.map(|((name, _), times)| (name, times)).collect();
    Ok((Rating { grade: tutor.grade, score, techniques }, tutor.sheet))
}
