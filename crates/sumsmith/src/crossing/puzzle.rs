//! A crossing, and its moves by name.

use super::jugs::Jugs;
use super::river::River;
use serde::Serialize;
use std::fmt;
use sumsmith_core::Budget;

/// On a river, where each one is and then where the boat is. For jugs, what each holds.
pub(super) type Position = Vec<u16>;

/// A river crossing or a puzzle of jugs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) world: World,
    /// Its text form: a preset's line, or a file.
    pub(super) text: String,
    /// Its rules in sentences.
    pub(super) story: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum World {
    River(River),
    Jugs(Jugs),
}

/// One trip, or one filling, emptying or pouring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// The move as `check` reads it.
    pub text: String,
    /// Who goes, or which jugs are used.
    pub who: Vec<String>,
    /// The time that it takes, which is 1 unless people have their own times.
    pub time: u64,
    #[serde(skip)]
    pub(super) after: Position,
}

impl Puzzle {
    pub(super) fn start(&self) -> Position {
        match &self.world {
            World::River(river) => vec![0; river.people.len() + 1],
            World::Jugs(jugs) => vec![0; jugs.sizes.len()],
        }
    }

    pub(super) fn is_goal(&self, position: &Position) -> bool {
        match &self.world {
            World::River(_) => position.iter().all(|&place| place == 1),
            World::Jugs(jugs) => position.contains(&jugs.target),
        }
    }

    /// Every legal move, or nothing if the budget ran out.
    pub(super) fn moves(&self, position: &Position, budget: &mut Budget) -> Option<Vec<Move>> {
        match &self.world {
            World::River(river) => river.trips(position, budget),
            World::Jugs(jugs) => Some(jugs.moves(position)),
        }
    }

    /// The move that a text names, or why it cannot be made.
    pub(super) fn read_move(&self, position: &Position, text: &str) -> Result<Move, String> {
        let text = text.to_lowercase();
        let is_gap = |c: char| !c.is_alphanumeric();
        let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        match &self.world {
            World::River(river) => river.read_trip(position, &words),
            World::Jugs(jugs) => jugs.read_move(position, &words),
        }
    }

    pub(super) fn describe(&self, position: &Position) -> String {
        match &self.world {
            World::River(river) => river.describe(position),
            World::Jugs(jugs) => jugs.describe(position),
        }
    }

    pub(super) fn is_timed(&self) -> bool {
        matches!(&self.world, World::River(river) if river.is_timed())
    }

    /// A plan's length in words.
    pub(super) fn length(&self, plan: &[Move]) -> String {
        use sumsmith_core::language::counted;
        match &self.world {
            _ if self.is_timed() => counted(plan.iter().map(|it| it.time).sum::<u64>(), "minute"),
            World::River(_) => counted(plan.len(), "crossing"),
            World::Jugs(_) => counted(plan.len(), "step"),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
