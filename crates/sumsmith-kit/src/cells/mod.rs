//! Puzzles with something to write in: the board, a player's entries, and `check`.

mod check;
mod layout;
mod typed;
mod written;

pub use check::{answer_check, check};
pub(crate) use layout::board;
pub use typed::{aligned, read_rows, write_rows};
pub use written::{ToCheck, so_far, with_givens};

use crate::answer::Remarks;
use crate::options::{Kind, Opt};
use crate::puzzle::Puzzle;
use serde::Serialize;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Mark, Result};

/// The bound on a check that is given none: about a minute. Only a vast power in a clue nears it.
pub const CHECK_NODES: u64 = 60_000_000;

/// What stands in each slot of a puzzle, if anything does.
pub type SoFar<P> = Vec<Option<<P as Cells>::Value>>;

/// A puzzle with numbered slots. Slots that share a name share their entry on the board.
pub trait Cells: Puzzle {
    /// What a slot holds: a digit, a letter, a fraction, an operator.
    type Value: Clone + PartialEq + Send + Sync + 'static;

    /// The option `answer`, made by [`Opt::answer`].
    const ANSWER: Opt =
        Opt::answer("GRID", Kind::FileOrText, "Your grid so far, with . for a blank");
    /// What a slot is called, and the word before its name in "the 5 in r2c3".
    const SLOT: [&'static str; 2] = ["cell", "in"];
    /// Whether its own text may hold a player's entries, so that `check` needs no `answer`.
    const HOLDS_ANSWER: bool = false;

    /// What the puzzle itself writes in each slot.
    fn givens(&self) -> SoFar<Self>;
    /// What steps, faults and the board call a slot.
    fn slot_name(&self, slot: usize) -> String;
    /// A value as it is written on the board.
    fn write_value(&self, value: &Self::Value) -> String;
    /// What is written on the board as a value, unless it is none that a slot could hold.
    fn read_value(&self, text: &str) -> Option<Self::Value>;
    /// What a solution has in each slot. That of another puzzle is an error.
    fn values(&self, solution: &Self::Solution) -> Result<SoFar<Self>>;
    /// The rules that these entries break, the givens among them. It shares no code with a solver,
    /// and so is the witness that the solver's model states the rules.
    fn faults(&self, so_far: &[Option<Self::Value>], budget: &mut Budget) -> Result<Vec<Fault>>;
    /// What `check` says of a right answer, after "Correct: ".
    fn praise(&self, answer: &[Option<Self::Value>]) -> String;
    /// Its picture with the places to write.
    fn layout(&self, budget: &mut Budget) -> Result<Layout>;

    /// A player's answer as it was typed, whole or in part. It may leave out the givens.
    fn read_answer(&self, text: &str) -> Result<SoFar<Self>> {
        read_rows(self, text)
    }

    /// Whether this number is a slot's, and not a black cell's.
    fn is_slot(&self, _slot: usize) -> bool {
        true
    }

    /// What else `check` says of these entries.
    fn remarks_on(&self, _so_far: &[Option<Self::Value>]) -> Remarks {
        Remarks::default()
    }

    /// A value in a slot, for a step.
    fn mark(&self, slot: usize, value: &Self::Value) -> Mark {
        Mark::written(self.slot_name(slot), self.write_value(value))
    }
}

/// One broken rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// The rule, in a word: `given`, `repeat`, `sum` and so on.
    pub rule: &'static str,
    /// The cells that break it.
    pub cells: Vec<String>,
    /// What is wrong, in a sentence.
    pub text: String,
}

impl Fault {
    /// A fault from its parts.
    #[doc(hidden)]
    pub fn new(
        rule: &'static str,
        cells: impl IntoIterator<Item: ToString>,
        text: impl Into<String>,
    ) -> Self {
        Self {
            rule,
            cells: cells.into_iter().map(|it| it.to_string()).collect(),
            text: text.into(),
        }
    }
}

/// What `check` found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// How many cells are still empty.
    pub empty: usize,
    /// The rules broken so far.
    pub faults: Vec<Fault>,
}

impl Checked {
    /// Whether the answer is complete and breaks no rule.
    pub fn is_correct(&self) -> bool {
        self.empty == 0 && self.faults.is_empty()
    }
}

/// What a box on the board is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spot {
    /// The slot of this number.
    Slot(usize),
    /// Working that is never judged, under this name.
    Scratch(String),
}

/// A picture with places to write. The kit leaves out the slots that hold givens.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The picture, with nothing of the player's in it.
    pub scene: Scene,
    /// The boxes in reading order, each with its left, top, width and height.
    pub boxes: Vec<(Spot, [f32; 4])>,
    /// How far each cell reaches past its box: to the left, top, right and bottom.
    pub margin: [f32; 4],
    /// Each clue, its slots, and any sets of symbols that could fill the open ones.
    pub groups: Vec<(String, Vec<usize>, Vec<Vec<String>>)>,
    /// The sets of slots in which nothing may repeat.
    pub houses: Vec<Vec<usize>>,
    /// All that a box of several symbols could hold, if that is known.
    pub values: Vec<String>,
    /// What the entries are to be filled from, if they are listed.
    pub list: Vec<String>,
    /// Clues that belong to no one entry.
    pub notes: Vec<String>,
    /// What may be written.
    pub symbols: Vec<char>,
    /// The most symbols in one box.
    pub length: usize,
    /// Whether each group is written straight through, like a crossword's entry.
    pub has_entries: bool,
}

impl Layout {
    /// One with a box for each of these slots, one symbol to a box, and no groups.
    pub fn new(
        scene: Scene,
        slots: impl IntoIterator<Item = (usize, [f32; 4])>,
        symbols: impl IntoIterator<Item = char>,
    ) -> Self {
        let boxes = slots.into_iter().map(|(slot, area)| (Spot::Slot(slot), area)).collect();
        let symbols = symbols.into_iter().collect();
        Self {
            scene,
            boxes,
            margin: [0.0; 4],
            groups: Vec::new(),
            houses: Vec::new(),
            values: Vec::new(),
            list: Vec::new(),
            notes: Vec::new(),
            symbols,
            length: 1,
            has_entries: false,
        }
    }
}
