//! Making puzzles to one set of options.

use crate::puzzle::Puzzle;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result};

/// A new puzzle, with what is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated<P: Puzzle> {
    /// The puzzle.
    pub puzzle: P,
    /// Its solution.
    pub solution: P::Solution,
    /// Its grade.
    pub grade: Grade,
    /// How many tries it took, where a slow method was asked for to see that.
    pub attempts: Option<u64>,
    /// The words that would not go in, where it was made from a list of them.
    pub left_out: Option<Vec<String>>,
    /// How it falls short of what was asked, which its maker must be told.
    pub warning: Option<String>,
}

#[doc(hidden)]
impl<P: Puzzle> Generated<P> {
    /// One that is all that was asked for.
    pub fn new(puzzle: P, solution: P::Solution, grade: Grade) -> Self {
        Self { puzzle, solution, grade, attempts: None, left_out: None, warning: None }
    }

    /// With a sentence on how it falls short, if it does.
    #[must_use]
    pub fn warn(self, warning: Option<String>) -> Self {
        Self { warning, ..self }
    }
}

/// The options of `generate`. Equal recipes make the same puzzles.
pub trait Recipe: PartialEq + Send + Sync + 'static {
    /// What it makes.
    type Puzzle: Puzzle;

    /// The puzzle of this seed. [`ErrorKind::GaveUp`] means that another seed may do better.
    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated<Self::Puzzle>>;

    /// Refuses options that are out of range, before any puzzle is made.
    fn validate(&self) -> Result<()> {
        Ok(())
    }

    /// A new puzzle as a person reads it, with its solution if that is given.
    fn show(&self, made: &Generated<Self::Puzzle>, with_solution: bool) -> Result<String> {
        let solution = with_solution.then(|| made.puzzle.spell(&made.solution));
        let solution = solution.as_ref().and_then(|it| it.as_str());
        Ok(solution.iter().fold(made.puzzle.to_string(), |text, it| format!("{text}\n\n{it}")))
    }

    /// Whether all its puzzles have the same answers, so that a sheet wants only one.
    fn is_one_of_a_kind(&self) -> bool {
        false
    }

    /// Into how many parts the list of all that it could make falls, if that can be listed.
    fn parts(&self) -> Option<u64> {
        None
    }

    /// One part of that list.
    fn part(&self, _index: u64, _budget: &mut Budget) -> Result<Vec<Generated<Self::Puzzle>>> {
        Err(Error::new(ErrorKind::GaveUp, "there are too many such puzzles to list"))
    }
}

/// Refuses the one grade that no generator aims at.
pub fn on_ladder(grade: Option<Grade>) -> Result<()> {
    match grade {
        Some(Grade::Beyond) => {
            Err(Error::bad_input("the grade must be easy, medium, hard or expert"))
        }
        _ => Ok(()),
    }
}
