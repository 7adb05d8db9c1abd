//! The kinds of puzzle that a bank holds, and their rules.

use crate::read::count_at;
use rusqlite::Connection;
use std::collections::BTreeSet;
use std::fmt;
use sumsmith::Grade;
use sumsmith::registry::{self, AnyPuzzle};

/// What people call the rules that have no clause.
pub(crate) const USUAL: &str = "usual";

/// How puzzles differ from their family's usual ones, in clauses such as `base 12`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rules(BTreeSet<String>);

impl Rules {
    pub(crate) fn of(puzzle: &dyn AnyPuzzle) -> Self {
        Self(puzzle.variant().into_iter().collect())
    }

    /// From clauses between semicolons, which may be typed as flags are.
    pub(crate) fn read(text: &str) -> Self {
        let text = text.to_lowercase().replace("--", ";").replace('=', " ");
        let clauses = text.split(';').map(|it| it.split_whitespace().collect::<Vec<_>>().join(" "));
        Self(clauses.filter(|clause| !clause.is_empty() && clause != USUAL).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|clause| name_of(clause) == name)
    }

    /// Without those that the family mixes by chance, unless they were asked for.
    pub(crate) fn settled(&self, family: &str, is_asked: impl Fn(&str) -> bool) -> Self {
        let mixed = registry::family(family).map_or(&[][..], |family| family.mixed_rules());
        let stays = |name| !mixed.contains(&name) || is_asked(name);
        Self(self.0.iter().filter(|clause| stays(name_of(clause))).cloned().collect())
    }
}

fn name_of(clause: &str) -> &str {
    clause.split(' ').next().unwrap_or(clause)
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(String::as_str).collect::<Vec<_>>().join("; "))
    }
}

/// A row of `kinds`, with its count.
pub(crate) struct Kind {
    pub(crate) id: i64,
    pub(crate) family: String,
    pub(crate) options: String,
    pub(crate) size: String,
    pub(crate) grade: Grade,
    pub(crate) rules: Rules,
    pub(crate) puzzles: u64,
}

impl Kind {
    /// The rules by which it is counted and picked: those that were not left to chance.
    pub(crate) fn shelved_rules(&self) -> Rules {
        let is_asked = |name: &str| self.options.split([' ', '=']).any(|word| word == name);
        self.rules.settled(&self.family, is_asked)
    }

    /// Whether it has these rules, be it by chance.
    pub(crate) fn obeys(&self, rules: &Rules) -> bool {
        let shelved = self.shelved_rules();
        self.rules.settled(&self.family, |name| rules.has(name) || shelved.has(name)) == *rules
    }
}

/// Every kind that has puzzles.
pub(crate) fn all(connection: &Connection) -> rusqlite::Result<Vec<Kind>> {
    let mut query = connection.prepare_cached(
        "SELECT id, family, options, size, grade, rules, sum(puzzles)
         FROM kinds CROSS JOIN tallies ON kind = id GROUP BY id HAVING sum(puzzles) > 0",
    )?;
    let kind = |row: &rusqlite::Row<'_>| {
        // A damaged kind must not hide the others. Its puzzles say what is wrong when they are read.
        let text = |column| row.get::<_, String>(column).unwrap_or_default();
        Ok(Kind {
            id: row.get(0)?,
            family: text(1),
            options: text(2),
            size: text(3),
            grade: text(4).parse().unwrap_or(Grade::Beyond),
            rules: Rules::read(&text(5)),
            puzzles: count_at(row, 6)?,
        })
    };
    query.query_map([], kind)?.collect()
}
