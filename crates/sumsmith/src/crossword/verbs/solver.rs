//! The verbs for someone who is solving a crossword.

use super::options::ANSWER;
use crate::crossword::{Puzzle, inspect};
use crate::lexicon;
use sumsmith_core::grid::Marks;
use sumsmith_core::registry::{Answer, Args, Opt, Request};
use sumsmith_core::reports::{CheckReport, HintReport};
use sumsmith_core::words::counted;
use sumsmith_core::{ErrorKind, Result};

/// The `answer` option, with the givens in the cells that it leaves empty.
fn so_far(puzzle: &Puzzle, args: &Args) -> Result<Marks> {
    let Some(text) = args.text(ANSWER.name) else { return Ok(puzzle.givens()) };
    let answer = puzzle.grid.read_answer(text).map_err(|error| error.within("the answer"))?;
    Ok(answer.into_iter().zip(puzzle.givens()).map(|(written, given)| written.or(given)).collect())
}

pub(super) fn explain(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    puzzle.need_every_clue()?;
    puzzle.need_unlocked()?;
    let (args, so_far) = (request.args, so_far(puzzle, request.args)?);
    let mut answers = |key: Marks| {
        Puzzle { key, ..puzzle.clone() }.answers(|| lexicon::chosen(args), &mut request.budget)
    };
    // A grid with no clues has many fills, so the solver's letters stand if any fill has them.
    let merged = puzzle.key.iter().zip(&so_far).map(|(own, written)| own.or(*written)).collect();
    let key = match answers(if puzzle.has_clues() { puzzle.key.clone() } else { merged }) {
        Err(error) if error.kind() == ErrorKind::Impossible => answers(puzzle.key.clone())?,
        key => key?,
    };
    let most = if args.flag(Opt::HINT.name) { 1 } else { usize::MAX };
    Ok(HintReport::answer(Puzzle { key, ..puzzle.clone() }.steps(so_far, most)))
}

pub(super) fn check(puzzle: &Puzzle, request: &mut Request<'_>) -> Result<Answer> {
    if request.args.text(ANSWER.name).is_none() {
        return Ok(inspect::inspect(puzzle));
    }
    puzzle.need_unlocked()?;
    let answer = so_far(puzzle, request.args)?;
    if puzzle.unclued().is_empty() {
        // Words that merely fit are not the answers to clues.
        puzzle.answers(|| lexicon::chosen(request.args), &mut request.budget)?;
    }
    let words = (!puzzle.is_filled()).then(|| lexicon::chosen(request.args)).transpose()?;
    let left = puzzle.grid.white_cells().filter(|&cell| answer[cell].is_none()).count();
    Ok(CheckReport::answer(
        puzzle.faults(&answer, words.as_deref()),
        |fault| &fault.text,
        (left > 0).then(|| counted(left, "cell")),
        match words {
            Some(_) => "Correct: every entry is a word, and none is used twice.",
            None => "Correct: every answer is right.",
        },
    ))
}
