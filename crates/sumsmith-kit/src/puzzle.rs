//! What every family's puzzle can do.

use crate::board::{Board, Hand};
use crate::prompt::Prompt;
use serde_json::{Map, Value};
use std::fmt::Display;
use sumsmith_core::scene::Scene;
use sumsmith_core::words::quoted;
use sumsmith_core::{Budget, Difficulty, Error, Result, code};

/// What a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// The puzzle, with room to solve it.
    Puzzle,
    /// The puzzle with its solution.
    Solution,
    /// The solution alone, to be printed small at the back.
    Key,
}

/// A [`View`] with the solution that it needs.
#[derive(Debug)]
pub enum Shown<'a, S> {
    /// The puzzle, with room to solve it.
    Puzzle,
    /// The puzzle with this solution.
    Solution(&'a S),
    /// This solution alone.
    Key(&'a S),
}

impl<'a, S> Shown<'a, S> {
    /// The solution, if one is shown.
    pub fn solution(&self) -> Option<&'a S> {
        match *self {
            Self::Puzzle => None,
            Self::Solution(solution) | Self::Key(solution) => Some(solution),
        }
    }

    /// Whether it is the solution alone.
    pub fn is_key(&self) -> bool {
        matches!(self, Self::Key(_))
    }
}

/// A family's puzzle. `Display` gives its complete text form, rules included. Nothing here searches.
pub trait Puzzle: Display + Clone + Send + Sync + 'static {
    /// What a key shows.
    type Solution: Clone + Send + Sync + 'static;
    /// [`Logical`](crate::Logical), [`WorkedInCells`](crate::WorkedInCells) or [`Plain`](crate::Plain).
    type Tier: Tier<Self>;

    /// The code that spells it. Its format is frozen once released.
    fn code(&self) -> String;
    /// Its size in a word or two, such as `10x14`.
    fn size(&self) -> String;
    /// Its rules in a sentence or two, for the top of a worksheet.
    fn rules(&self) -> String;
    /// Its picture.
    fn picture(&self, shown: Shown<'_, Self::Solution>) -> Result<Scene>;
    /// Its picture in characters, for a terminal.
    fn sketch(&self, shown: Shown<'_, Self::Solution>) -> Result<String>;
    /// A solution as the field `solution` holds it, and as `check` takes it.
    fn spell(&self, solution: &Self::Solution) -> Value;
    /// It as a question that stands alone.
    fn prompt(&self) -> Result<Prompt>;

    /// A hash that is equal for puzzles which are the same but for a symmetry. It is frozen too.
    fn fingerprint(&self) -> u128 {
        code::fingerprint(self.code().as_bytes())
    }

    /// A hash that is also equal where [`Puzzle::fingerprint`] tells a relabelling apart. It may join
    /// puzzles that differ. It decides the [`Split`](crate::Split), and so is frozen as well.
    fn kinship(&self) -> u128 {
        self.fingerprint()
    }

    /// The further fields of its line from `generate --json`.
    fn details(&self, _solution: &Self::Solution) -> Map<String, Value> {
        Map::new()
    }

    /// How its rules differ from its family's usual ones. Each clause is the name of an option of
    /// `generate` and any value, such as `base 12` or `misere`.
    fn variant(&self) -> Vec<String> {
        Vec::new()
    }

    /// What every answer must say of its input, such as the lines that a word list lost.
    fn note(&self) -> Option<String> {
        None
    }

    /// It as a file of another program.
    fn export(&self, format: &str) -> Result<Vec<u8>> {
        Err(Error::bad_input(format!("this puzzle cannot be written as {}", quoted(format))))
    }

    /// Why a reader who paid for it would feel cheated, as a clause, if there is a reason.
    fn unfit_to_publish(&self) -> Option<String> {
        None
    }

    /// Adds to its board's picture what these steps write outside the cells.
    fn annotate(&self, _board: &mut Scene, _steps: &[sumsmith_core::Step]) {}

    /// Its cards, if it is played with them.
    fn hand(&self) -> Option<Hand> {
        None
    }
}

/// Where the answers that need a search come from. Rust has no specialisation, so a puzzle says.
pub trait Tier<P: Puzzle> {
    /// Whether a sound puzzle has exactly one solution.
    const IS_LOGIC: bool;
    /// Whether it is played by writing in cells.
    const HAS_CELLS: bool;

    /// The solution to draw.
    fn key(puzzle: &P, budget: &mut Budget) -> Result<P::Solution>;
    /// The solution of a puzzle that is fit to be stored and printed.
    fn proved(puzzle: &P, budget: &mut Budget) -> Result<P::Solution>;
    /// How hard it is.
    fn difficulty(puzzle: &P, budget: &mut Budget) -> Result<Difficulty>;
    /// The steps that solve it.
    fn steps(puzzle: &P, budget: &mut Budget) -> Result<Vec<sumsmith_core::Step>>;
    /// Its board, if it has cells to write in.
    fn board(puzzle: &P, budget: &mut Budget) -> Result<Option<Board>>;
}
