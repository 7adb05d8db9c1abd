//! Puzzles that are worked out and not searched, or whose answer is no filling of cells.

use crate::answer::{Answer, Outcome};
use crate::board::Board;
use crate::cells::{self, Cells};
use crate::hint;
use crate::options::Opt;
use crate::puzzle::{Puzzle, Tier};
use crate::reports::Rating;
use crate::verb::Request;
use sumsmith_core::{Budget, Difficulty, Result, Step};

/// A puzzle whose `solve` and `check` have reports of their own.
pub trait Worked: Puzzle {
    /// The option `answer`, made by [`Opt::answer`].
    const ANSWER: Opt;

    /// The solution to draw.
    fn key(&self, budget: &mut Budget) -> Result<Self::Solution>;
    /// How hard it is.
    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty>;
    /// The steps that solve it.
    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>>;
    /// The answer of `solve`.
    fn solve(&self, request: &mut Request<'_>) -> Result<Answer>;
    /// The answer of `check`, which judges [`Request::answer`].
    fn check(&self, request: &mut Request<'_>) -> Result<Answer>;

    /// The solution, or an error if it is not one that can be stored, printed and played.
    fn proved(&self, budget: &mut Budget) -> Result<Self::Solution> {
        self.key(budget)
    }

    /// The answer of `explain`.
    fn explain(&self, request: &mut Request<'_>) -> Result<Answer> {
        Ok(hint::answer(Outcome::Answered, self.steps(&mut request.budget)?, request.args))
    }
}

pub(crate) fn answer_grade<P: Worked>(puzzle: &P, request: &mut Request<'_>) -> Result<Answer> {
    let rating = Rating::new(puzzle.difficulty(&mut request.budget)?, []);
    Ok(Answer::new(Outcome::Answered, rating))
}

/// The tier of a [`Worked`] puzzle, which has [`Cells`] too or has none.
pub struct Own<const HAS_CELLS: bool>;
/// The tier of a [`Worked`] puzzle with no cells.
pub type Plain = Own<false>;
/// The tier of a [`Worked`] puzzle with [`Cells`].
pub type WorkedInCells = Own<true>;

/// What tells the two apart.
pub trait Boarded<P> {
    fn board(puzzle: &P, budget: &mut Budget) -> Result<Option<Board>>;
}

impl<P> Boarded<P> for Plain {
    fn board(_: &P, _: &mut Budget) -> Result<Option<Board>> {
        Ok(None)
    }
}

impl<P: Worked + Cells> Boarded<P> for WorkedInCells {
    fn board(puzzle: &P, budget: &mut Budget) -> Result<Option<Board>> {
        cells::board(puzzle, budget, |budget| puzzle.proved(budget).ok())
    }
}

impl<P: Worked, const HAS_CELLS: bool> Tier<P> for Own<HAS_CELLS>
where
    Self: Boarded<P>,
{
    const IS_LOGIC: bool = false;
    const HAS_CELLS: bool = HAS_CELLS;

    fn key(puzzle: &P, budget: &mut Budget) -> Result<P::Solution> {
        puzzle.key(budget)
    }

    fn proved(puzzle: &P, budget: &mut Budget) -> Result<P::Solution> {
        puzzle.proved(budget)
    }

    fn difficulty(puzzle: &P, budget: &mut Budget) -> Result<Difficulty> {
        puzzle.difficulty(budget)
    }

    fn steps(puzzle: &P, budget: &mut Budget) -> Result<Vec<Step>> {
        puzzle.steps(budget)
    }

    fn board(puzzle: &P, budget: &mut Budget) -> Result<Option<Board>> {
        <Self as Boarded<P>>::board(puzzle, budget)
    }
}
