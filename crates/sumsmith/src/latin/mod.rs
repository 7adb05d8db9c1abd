//! What Sudoku, Killer, Calcudoku and Futoshiki share: one puzzle type over the engine's model.

pub mod cage_text;
mod cages;
mod check;
mod code;
mod draw;
mod fingerprint;
pub mod game_id;
mod kit;
pub mod making;
mod mistakes;
mod outline;
mod puzzle;
pub mod rows;
mod sheet;
mod sketch;

pub use puzzle::{Look, Puzzle, Rules};

pub const NOTATION: Option<&str> = Some("r2c3 is the cell in row 2, column 3.");
pub const NOTATION_WITH_BOXES: Option<&str> =
    Some("r2c3 is the cell in row 2, column 3. Boxes are numbered in reading order.");
