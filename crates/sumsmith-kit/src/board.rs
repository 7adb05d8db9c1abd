//! A puzzle as something to play: a board to write in, or a hand of cards.

use serde::Serialize;
use std::collections::BTreeMap;
use sumsmith_core::Error;
use sumsmith_core::scene::Scene;
use sumsmith_core::words::quoted;

/// What is written in the cells of a [`Board`], by their names.
pub type Entries = BTreeMap<String, String>;

/// A picture with cells to write in.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Board {
    /// The picture, with nothing of the player's in it.
    pub scene: Scene,
    /// The cells, in reading order. Those that share a name share their entry.
    pub cells: Vec<BoardCell>,
    /// The cells that the puzzle itself fills.
    pub givens: Vec<BoardCell>,
    /// How far each cell reaches past its area: to the left, top, right and bottom.
    pub margin: [f32; 4],
    /// The sets of cells that one clue binds.
    pub groups: Vec<Group>,
    /// The sets of cells, givens among them, in which nothing may repeat.
    pub houses: Vec<Vec<String>>,
    /// All that one cell could hold, if that is a short list.
    pub values: Vec<String>,
    /// What the entries are to be filled from, if they are listed.
    pub list: Vec<String>,
    /// Clues that belong to no one entry.
    pub notes: Vec<String>,
    /// What may be written.
    pub symbols: Vec<String>,
    /// The most symbols in one cell.
    pub length: usize,
    /// Whether each group is written straight through, like a crossword's entry.
    pub has_entries: bool,
    /// The entry of every cell but the scratch ones, if there is proved to be just one solution.
    pub solution: Option<Entries>,
}

#[doc(hidden)]
impl Board {
    /// The error for an entry in a cell that the board lacks.
    pub fn no_such_cell(name: &str) -> Error {
        Error::bad_input(format!("there is no cell {} to write in", quoted(name)))
    }

    /// The error for an entry that is not made of the board's symbols.
    pub fn bad_entry(name: &str, entry: &str) -> Error {
        Error::bad_input(format!("{name} cannot hold {}", quoted(entry)))
    }
}

/// A place to write.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoardCell {
    /// What a [`Step`](sumsmith_core::Step) calls it.
    pub name: String,
    /// Left, top, width and height in the scene.
    pub area: [f32; 4],
    /// Whether it is for working, and no part of the answer.
    pub scratch: bool,
    /// What the puzzle itself writes there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<String>,
}

impl BoardCell {
    pub(crate) fn new(name: String, area: [f32; 4], scratch: bool) -> Self {
        Self { name, area, scratch, given: None }
    }
}

/// The cells that one clue binds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Group {
    /// The clue, such as `16 across`.
    pub label: String,
    /// The names of its open cells.
    pub cells: Vec<String>,
    /// The same in order with its given ones.
    pub whole: Vec<String>,
    /// Each set of symbols that could fill them, in some order.
    pub options: Vec<Vec<String>>,
}

/// Cards to combine, and what to make of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hand {
    /// The cards, or none where they are the secret.
    pub cards: Vec<String>,
    /// What stands above the aim, such as `Target`.
    pub label: &'static str,
    /// The target, or the kind of number to make.
    pub aim: String,
    /// The operators allowed, as they are typed.
    pub ops: Vec<&'static str>,
    /// The question: `classic`, `possible`, `closest`, `cards`, `operators` or `rule`.
    pub variant: &'static str,
    /// The sum to complete, with `?` for each blank.
    pub pattern: Option<String>,
    /// The different cards that a blank may hold.
    pub deck: Vec<String>,
    /// The points for the best answer.
    pub full_score: u32,
    /// The seconds that its game allows by custom, or 0 for no clock.
    pub seconds: u32,
}
