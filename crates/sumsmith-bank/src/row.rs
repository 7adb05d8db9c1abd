//! One puzzle as the bank keeps it.

use rusqlite::types::Type;
use sumsmith::registry::{self, AnyPuzzle, Difficulty, Family, Made};
use sumsmith::{Budget, Error, Grade, Result};
use sumsmith_core::words::quoted;

/// What is kept of a puzzle. Its code spells the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The family's name.
    pub family: String,
    /// Its size, such as `8x8`.
    pub size: String,
    /// Its grade.
    pub grade: Grade,
    /// What orders the puzzles of a grade.
    pub score: u32,
    /// Its code.
    pub code: String,
    /// The hash of its canonical form.
    pub fingerprint: u128,
}

impl Row {
    /// The row of a graded puzzle.
    pub fn of(family: &dyn Family, puzzle: &dyn AnyPuzzle, difficulty: Difficulty) -> Self {
        let Difficulty { grade, score } = difficulty;
        let (size, code, fingerprint) = (puzzle.size(), puzzle.code(), puzzle.fingerprint());
        Self { family: family.name().to_owned(), size, grade, score, code, fingerprint }
    }
}

/// A puzzle in a bank.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stored {
    /// Its place in the bank.
    pub id: i64,
    /// The puzzle.
    pub row: Row,
    /// The seed of the job that made it, unless it was imported.
    pub seed: Option<String>,
    /// What it was picked for.
    pub used_for: Option<String>,
}

impl Stored {
    /// The start of a query whose rows [`Stored::read`] reads.
    pub(crate) const SELECT: &str = "
        SELECT p.id, k.family, k.size, k.grade, p.score, p.code, p.fingerprint,
               nullif(j.seed, ''), p.used_for, p.job, k.options
        FROM puzzles p CROSS JOIN kinds k ON k.id = p.kind CROSS JOIN jobs j ON j.id = p.job";

    pub(crate) fn read(row: &rusqlite::Row<'_>) -> rusqlite::Result<Self> {
        let puzzle = Row {
            family: row.get(1)?,
            size: row.get(2)?,
            grade: grade_at(row, 3)?,
            score: row.get(4)?,
            code: row.get(5)?,
            fingerprint: u128::from_be_bytes(row.get(6)?),
        };
        Ok(Self { id: row.get(0)?, row: puzzle, seed: row.get(7)?, used_for: row.get(8)? })
    }

    fn family(&self) -> Result<&'static dyn Family> {
        registry::family(&self.row.family).ok_or_else(|| {
            Error::bad_input(format!("this release has no family {}", quoted(&self.row.family)))
        })
    }

    /// The puzzle, solved again.
    pub fn restore(&self, budget: Budget) -> Result<Made> {
        let family = self.family()?;
        family.solved(family.decode(&self.row.code)?, self.row.grade, budget)
    }

    /// Fails unless the puzzle is sound, and is what the bank says. A score may change between
    /// releases, so it is not compared.
    pub fn verify(&self, mut budget: Budget) -> Result<()> {
        let (Made { puzzle, .. }, row) = (self.restore(budget.clone())?, &self.row);
        let found = Row::of(self.family()?, puzzle.as_ref(), puzzle.difficulty(&mut budget)?);
        Err(Error::bad_input(if found.grade != row.grade {
            format!("it is stored as {}, and is {}", row.grade, found.grade)
        } else if found.size != row.size {
            format!("it is stored as {}, and is {}", quoted(&row.size), found.size)
        } else if found.fingerprint != row.fingerprint {
            "its fingerprint is that of another puzzle".to_owned()
        } else {
            return Ok(());
        }))
    }
}

pub(crate) fn grade_at(row: &rusqlite::Row<'_>, column: usize) -> rusqlite::Result<Grade> {
    let unreadable =
        |error: Error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into());
    row.get::<_, String>(column)?.parse().map_err(unreadable)
}
