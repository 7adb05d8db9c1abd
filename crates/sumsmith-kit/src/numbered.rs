//! What the families on the numbered grid of crosswords share.

use crate::cells::Layout;
use crate::prompt::Prompt;
use std::fmt;
use sumsmith_core::grid::{Grid, Marks};
use sumsmith_core::scene::Scene;
use sumsmith_core::{Error, Result};

/// A grid's digits or letters. `Display` gives its rows, with `#` for a black cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filling {
    width: usize,
    marks: Marks,
}

impl Filling {
    /// These marks of a grid's cells.
    #[doc(hidden)]
    pub fn new(grid: &Grid, marks: Marks) -> Self {
        Self { width: grid.width(), marks }
    }

    /// The cells in reading order. A black one is `None`.
    pub fn cells(&self) -> &[Option<char>] {
        &self.marks
    }

    /// The cells, unless they are those of another grid.
    #[doc(hidden)]
    pub fn of(&self, grid: &Grid) -> Result<Marks> {
        let fits = self.width == grid.width() && self.marks.len() == grid.len();
        let other = || Error::bad_input("the answer is for another grid");
        fits.then(|| self.marks.clone()).ok_or_else(other)
    }
}

impl fmt::Display for Filling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row: &[Option<char>]| row.iter().map(|it| it.unwrap_or('#')).collect::<String>();
        f.write_str(&self.marks.chunks(self.width).map(row).collect::<Vec<_>>().join("\n"))
    }
}

/// One letter or digit, as a capital.
pub fn read_symbol(text: &str) -> Option<char> {
    text.parse().ok().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_uppercase())
}

/// The layout of a grid's white cells. `label` gives the clue of each entry, by its index.
pub fn layout(
    grid: &Grid,
    scene: Scene,
    symbols: impl IntoIterator<Item = char>,
    label: impl Fn(usize) -> String,
) -> Layout {
    let boxes = grid.white_cells().map(|cell| (cell, grid.cell_area(cell)));
    let entries = grid.entries().iter().enumerate();
    let groups = entries.map(|(at, entry)| (label(at), entry.cells.clone(), Vec::new())).collect();
    Layout { groups, has_entries: true, ..Layout::new(scene, boxes, symbols) }
}

/// The form of an answer that fills such a grid.
pub const ROWS: &str = "the whole finished grid, one row to a line, with one character for each cell and # for a black one";

/// The prompt of a grid whose entries have clues. `notes` are those that belong to no one entry.
pub fn prompt(
    task: String,
    (grid, givens): (&Grid, &[Option<char>]),
    clue: impl Fn(usize) -> String,
    notes: &[String],
) -> Prompt {
    let clues = grid.entries().iter().enumerate().map(|(at, entry)| {
        let [row, column] = [entry.cells[0] / grid.width() + 1, entry.cells[0] % grid.width() + 1];
        let cells = entry.cells.len();
        format!("{} (row {row}, column {column}, {cells} cells): {}", entry.name, clue(at))
    });
    let lines = Vec::from_iter(notes.iter().cloned().chain(clues)).join("\n");
    Prompt::new(task, format!("{}\n\n{lines}", grid.solution_text(givens)), ROWS)
        .legend("In the grid, # is a black cell and . is an empty one. Each clue says where its entry starts.")
}

/// A key: the grid alone, which may be printed as small as its letters allow.
pub fn key_picture(grid: &Grid, givens: &[Option<char>], solution: &Filling) -> Scene {
    let mut scene = grid.picture(givens, Some(solution.cells()), false);
    scene.least_scale = 0.0;
    scene
}

/// The methods of [`Cells`](crate::Cells) that only read the grid, for a puzzle with a field `grid`.
#[macro_export]
macro_rules! numbered_cells {
    () => {
        type Value = char;

        fn is_slot(&self, slot: usize) -> bool {
            self.grid.is_white(slot)
        }

        fn write_value(&self, symbol: &char) -> String {
            symbol.to_string()
        }

        fn values(
            &self,
            solution: &$crate::numbered::Filling,
        ) -> $crate::Result<Vec<Option<char>>> {
            solution.of(&self.grid)
        }
    };
}
