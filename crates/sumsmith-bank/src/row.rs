//! One puzzle as the bank keeps it.

use crate::kinds::Rules;
use rusqlite::types::FromSql;
use sumsmith::registry::{self, AnyPuzzle, Difficulty, Family, Made};
use sumsmith::{Budget, Error, Grade, Result};
use sumsmith_core::words::quoted;

/// What is kept of a puzzle. Its code spells the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The family's name.
    pub family: String,
    /// How its rules differ from the usual ones, such as `base 12`.
    pub rules: String,
    /// Its size, such as `8x8`.
    pub size: String,
    /// Its grade.
    pub grade: Grade,
    /// What orders the puzzles of a grade.
    pub score: u32,
    /// The family's scale that gave the grade and the score.
    pub scale: u32,
    /// Its code.
    pub code: String,
    /// The hash of its canonical form.
    pub fingerprint: u128,
}

impl Row {
    /// The row of a graded puzzle.
    pub fn of(family: &dyn Family, puzzle: &dyn AnyPuzzle, difficulty: Difficulty) -> Self {
        Self {
            family: family.name().to_owned(),
            rules: Rules::of(puzzle).to_string(),
            size: puzzle.size(),
            grade: difficulty.grade,
            score: difficulty.score,
            scale: family.grade_scale(),
            code: puzzle.code(),
            fingerprint: puzzle.fingerprint(),
        }
    }

    fn family(&self) -> Result<&'static dyn Family> {
        registry::family(&self.family).ok_or_else(|| {
            Error::bad_input(format!("this release has no family {}", quoted(&self.family)))
        })
    }

    fn decoded(&self) -> Result<Box<dyn AnyPuzzle>> {
        let puzzle = self.family()?.decode(&self.code)?;
        match puzzle.fingerprint() == self.fingerprint {
            true => Ok(puzzle),
            false => Err(Error::bad_input("its fingerprint is that of another puzzle")),
        }
    }

    /// The puzzle, solved from its code alone. A row for which this fails is of no use in a bank.
    fn restore(&self, mut budget: Budget) -> Result<Made> {
        self.decoded()?.proved(self.grade, &mut budget)
    }

    /// Whether it was proved on import, or made with no other options than size and grade. Every
    /// generator is held to soundness there, and solving again would add half to a fill's time.
    fn is_known_sound(&self, options: &str) -> bool {
        options.is_empty() && self.grade != Grade::Beyond
    }

    /// Fails if a puzzle that was just made with these options could not be restored.
    pub(crate) fn admit(&self, options: &str, budget: Budget) -> Result<()> {
        if self.is_known_sound(options) { Ok(()) } else { self.restore(budget).map(drop) }
    }

    /// Whether this release grades its family by a later scale.
    pub fn is_outdated(&self) -> bool {
        self.family().is_ok_and(|family| self.scale < family.grade_scale())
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
    /// The seed of the batch that it came from, if that is known.
    pub seed: Option<String>,
    /// What it was used for, with the bank's own record first.
    pub uses: Vec<String>,
    pub(crate) job: i64,
    pub(crate) options: String,
    /// The first column that could not be read, and has a default in its place.
    unreadable: Option<&'static str>,
}

/// A row's columns, read so that a damaged one fails no query.
struct Columns<'a> {
    row: &'a rusqlite::Row<'a>,
    unreadable: Option<&'static str>,
}

impl Columns<'_> {
    fn get<T: FromSql + Default>(&mut self, index: usize, name: &'static str) -> T {
        self.or_note(self.row.get(index).ok(), name).unwrap_or_default()
    }

    fn or_note<T>(&mut self, value: Option<T>, name: &'static str) -> Option<T> {
        self.unreadable = self.unreadable.or(value.is_none().then_some(name));
        value
    }
}

impl Stored {
    /// The start of a query whose rows [`Stored::read`] reads.
    pub(crate) const SELECT: &str = "
        SELECT p.id, k.family, k.rules, k.size, k.grade, p.score, k.scale, p.code, p.fingerprint,
               j.id, nullif(j.seed, ''), k.options, p.used_for,
               iif(p.used_for IS NULL, NULL,
                   (SELECT json_group_array(name) FROM further_uses WHERE puzzle = p.id))
        FROM puzzles p LEFT JOIN kinds k ON k.id = p.kind LEFT JOIN jobs j ON j.id = p.job";

    pub(crate) fn read(row: &rusqlite::Row<'_>) -> rusqlite::Result<Self> {
        let (id, mut columns) = (row.get(0)?, Columns { row, unreadable: None });
        let grade = columns.get::<String>(4, "kind").parse().ok();
        let row = Row {
            family: columns.get(1, "family"),
            rules: columns.get(2, "rules"),
            size: columns.get(3, "size"),
            grade: columns.or_note(grade, "grade").unwrap_or(Grade::Beyond),
            score: columns.get(5, "score"),
            scale: columns.get(6, "scale"),
            code: columns.get(7, "code"),
            fingerprint: u128::from_be_bytes(columns.get(8, "fingerprint")),
        };
        let (job, seed) = (columns.get(9, "job"), columns.get(10, "seed"));
        let options = columns.get(11, "options");
        let mut uses = Vec::from_iter(columns.get::<Option<String>>(12, "use"));
        if let Some(further) = columns.get::<Option<String>>(13, "use") {
            let further: Option<Vec<String>> = serde_json::from_str(&further).ok();
            uses.extend(columns.or_note(further, "use").unwrap_or_default());
        }
        Ok(Self { id, row, seed, uses, job, options, unreadable: columns.unreadable })
    }

    fn readable(&self) -> Result<&Row> {
        match self.unreadable {
            Some(name) => Err(Error::bad_input(format!("its {name} cannot be read"))),
            None => Ok(&self.row),
        }
    }

    /// The puzzle, unsolved.
    pub fn puzzle(&self) -> Result<Box<dyn AnyPuzzle>> {
        self.readable()?.decoded()
    }

    /// The puzzle, solved again.
    pub fn restore(&self, budget: Budget) -> Result<Made> {
        self.readable()?.restore(budget)
    }

    /// Fails if it is damaged or could not be restored.
    pub(crate) fn admit(&self, budget: Budget) -> Result<()> {
        self.puzzle().and_then(|_| self.row.admit(&self.options, budget))
    }

    /// Its row as this release grades it, unless a later one did so by a later scale.
    pub(crate) fn regraded(&self, mut budget: Budget) -> Result<Row> {
        let (Made { puzzle, .. }, family) = (self.restore(budget.clone())?, self.row.family()?);
        if self.row.scale > family.grade_scale() {
            return Ok(self.row.clone());
        }
        Ok(Row::of(family, puzzle.as_ref(), puzzle.difficulty(&mut budget)?))
    }

    /// Fails unless the puzzle is sound, and is what the bank says. Only a grade on today's scale
    /// is compared.
    pub fn verify(&self, budget: Budget) -> Result<()> {
        if self.row.is_outdated() {
            return self.restore(budget).map(drop);
        }
        let (row, found) = (&self.row, self.regraded(budget)?);
        let pairs = [
            [row.grade.name(), found.grade.name()],
            [&row.size, &found.size],
            [&row.rules, &found.rules],
        ];
        match pairs.into_iter().find(|[stored, found]| stored != found).map(|it| it.map(quoted)) {
            Some([stored, found]) => Err(Error::bad_input(format!(
                "it is stored as {stored}, and is {found}: `bank regrade` mends that"
            ))),
            None => Ok(()),
        }
    }
}
