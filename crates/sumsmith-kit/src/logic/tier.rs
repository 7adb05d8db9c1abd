//! The key, the board and the proof of a logic puzzle.

use super::explain::reasoned;
use super::mistake::settled;
use super::{Logic, Search, find};
use crate::board::Board;
use crate::cells;
use crate::puzzle::Tier;
use sumsmith_core::{Budget, Difficulty, Error, ErrorKind, OutOfBudget, Result, Status, Step};

/// The tier of a puzzle that has [`Logic`].
pub struct Logical;

impl<P: Logic> Tier<P> for Logical {
    const IS_LOGIC: bool = true;
    const HAS_CELLS: bool = true;

    fn key(puzzle: &P, budget: &mut Budget) -> Result<P::Solution> {
        let search = Search { from: &[], is_brute: false, most: if P::ANY_KEY { 1 } else { 2 } };
        let mut solved = find(puzzle, search, budget)?;
        let fault = match (solved.status, solved.solutions.pop()) {
            (Status::Unique, Some(only)) => return Ok(only),
            (_, Some(any)) if P::ANY_KEY => return Ok(any),
            (Status::None, _) => {
                let reason = puzzle.reason(Status::None, solved.reason, budget);
                reason.iter().fold("no solution".to_owned(), |text, why| format!("{text}: {why}"))
            }
            (Status::Multiple, _) => {
                "more than one solution, so it has no key: `solve` shows two".into()
            }
            _ => return Err(OutOfBudget.into()),
        };
        Err(Error::new(ErrorKind::Impossible, format!("the puzzle has {fault}")))
    }

    fn proved(puzzle: &P, budget: &mut Budget) -> Result<P::Solution> {
        let mut solved = settled(puzzle, &[], budget)?;
        let fault = match (solved.status, solved.solutions.pop()) {
            (Status::Unique, Some(only)) => return Ok(only),
            (Status::None, _) => "no solution",
            _ => "more than one solution",
        };
        Err(Error::bad_input(format!("this puzzle has {fault}: `solve` says more")))
    }

    fn difficulty(puzzle: &P, budget: &mut Budget) -> Result<Difficulty> {
        puzzle.difficulty(budget)
    }

    fn steps(puzzle: &P, budget: &mut Budget) -> Result<Vec<Step>> {
        Ok(reasoned(puzzle, &[], budget)?.steps)
    }

    fn board(puzzle: &P, budget: &mut Budget) -> Result<Option<Board>> {
        cells::board(puzzle, budget, |budget| Self::proved(puzzle, budget).ok())
    }
}
