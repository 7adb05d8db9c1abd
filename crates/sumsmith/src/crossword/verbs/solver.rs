//! The verbs for someone who is solving a crossword.

use crate::crossword::Puzzle;
use crate::lexicon;
use sumsmith_core::grid::Marks;
use sumsmith_core::words::counted;
use sumsmith_core::{Error, ErrorKind, Result};
use sumsmith_kit::reports::CheckReport;
use sumsmith_kit::{Answer, Cells, Fault, Outcome, Request, cells, hint};

pub fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    puzzle.need_every_clue()?;
    puzzle.need_unlocked()?;
    let (args, so_far) =
        (request.args, cells::so_far(puzzle, request)?.unwrap_or_else(|| puzzle.givens()));
    let mut answers = |key: Marks| {
        Puzzle { key, ..puzzle.clone() }.answers(|| lexicon::chosen(args), &mut request.budget)
    };
    // A grid with no clues has many fills, so the solver's letters stand if any fill has them.
    let merged = puzzle.key.iter().zip(&so_far).map(|(own, written)| own.or(*written)).collect();
    let key = match answers(if puzzle.has_clues() { puzzle.key.clone() } else { merged }) {
        Err(error) if error.kind() == ErrorKind::Impossible => answers(puzzle.key.clone())?,
        key => key?,
    };
    let steps = Puzzle { key, ..puzzle.clone() }.steps_from(so_far);
    Ok(hint::answer(Outcome::Answered, steps, args))
}

pub fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    let missing =
        || Error::bad_input("give the `answer` to check: `inspect` judges the grid itself");
    let answer = cells::so_far(puzzle, request)?.ok_or_else(missing)?;
    let faults = puzzle.faults_with(&answer, || lexicon::chosen(request.args))?;
    let left = puzzle.grid.white_cells().filter(|&cell| answer[cell].is_none()).count();
    let (left, praise) = ((left > 0).then(|| counted(left, "cell")), puzzle.praise(&answer));
    Ok(CheckReport::answer(
        faults,
        |fault: &Fault| &fault.text,
        left,
        &format!("Correct: {praise}."),
    ))
}
