//! Every value that a hand reaches.

use super::{Index, Referee, Row, Stopped, Tables, size};
use crate::cards::{Number, Puzzle};
use sumsmith_core::Budget;

/// The values that a hand reaches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Values {
    /// Each value with the fewest cards that make it, in ascending order.
    pub values: Vec<(Number, usize)>,
    /// Whether that is all of them: the budget lasted, and no bound was met.
    pub complete: bool,
    /// A limit that the search met, and past which it did not look.
    pub bound: Option<String>,
}

/// Every value that the cards reach under their rules. The target plays no part.
pub fn values(puzzle: &Puzzle, budget: &mut Budget) -> Values {
    values_where(puzzle, budget, |_| true)
}

/// The [`values`] that are `wanted`. The others take no memory.
pub(in crate::cards) fn values_where(
    puzzle: &Puzzle,
    budget: &mut Budget,
    wanted: impl Fn(&Number) -> bool,
) -> Values {
    let (mut referee, mut tables) =
        (Referee::new(puzzle.rules(), budget), Tables::new(puzzle, None));
    let required = puzzle.rules().required.0;
    let mut found = Index::new();
    let end: Result<(), Stopped> = tables.hand.playable().into_iter().try_for_each(|set| {
        tables.each_way(set, &mut referee, |Row { value, ops, .. }, referee| {
            if ops == required && wanted(&value) && found.get_mut(&value, 0).is_none() {
                referee.hold(value.bulk())?;
                found.push(Row { value, ops: 0, data: size(set) as u8 });
            }
            Ok(())
        })
    });
    drop(tables);
    let mut values: Vec<_> =
        found.rows.into_iter().map(|row| (row.value, row.data.into())).collect();
    values.sort_by(|a, b| a.0.cmp(&b.0));
    let bound = referee.bound();
    Values { values, complete: end.is_ok() && bound.is_none(), bound }
}
