//! A grid as a board to write in.

use super::{Grid, Marks};
use crate::registry::{Board, BoardCell, Entries, Group};
use crate::scene::Scene;
use crate::{Mark, Result, digit_value};

impl Grid {
    /// The board of the cells without a given. `label` gives the clue of each entry, by its index.
    pub fn board(
        &self,
        scene: Scene,
        givens: &[Option<char>],
        symbols: impl IntoIterator<Item = char>,
        label: impl Fn(usize) -> String,
    ) -> Board {
        let is_open = |cell: &usize| givens[*cell].is_none();
        let cell = |cell| BoardCell::new(self.cell_name(cell), self.cell_area(cell));
        let cells = self.white_cells().filter(is_open).map(cell).collect();
        let mut board = Board::new(scene, cells, symbols);
        for (index, entry) in self.entries().iter().enumerate() {
            let cells = entry.cells.iter().copied().filter(is_open).map(|it| self.cell_name(it));
            board.groups.push(Group::new(label(index), cells.collect(), Vec::new()));
        }
        board.has_entries = true;
        board
    }

    /// A solution as [`Board::solution`] holds it.
    pub fn board_solution(&self, givens: &[Option<char>], solution: &[Option<char>]) -> Entries {
        let open = self.white_cells().filter(|&cell| givens[cell].is_none());
        open.filter_map(|cell| Some((self.cell_name(cell), solution[cell]?.into()))).collect()
    }

    /// The givens and what is written on the board, as rows that [`Grid::read_answer`] reads.
    pub fn answer_from(&self, entries: &Entries, givens: &[Option<char>]) -> Result<String> {
        let mut marks: Marks = givens.to_vec();
        for (name, entry) in entries {
            let cell = self.cell_named(name).ok_or_else(|| Board::no_such_cell(name))?;
            match entry.trim().as_bytes() {
                [] => {}
                &[symbol] if symbol.is_ascii_alphanumeric() => {
                    marks[cell] = Some(symbol.to_ascii_uppercase().into());
                }
                _ => return Err(Board::bad_entry(name, entry)),
            }
        }
        Ok(self.solution_text(&marks))
    }

    fn cell_named(&self, name: &str) -> Option<usize> {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let index =
            |text: &str, side| text.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < side);
        let cell = index(row, self.height())? * self.width() + index(column, self.width())?;
        self.is_white(cell).then_some(cell)
    }

    /// A step's mark for a symbol in a cell. The letters are the digits 10 to 35.
    pub fn mark(&self, cell: usize, symbol: char) -> Mark {
        Mark::new(self.cell_name(cell), digit_value(symbol).unwrap_or(0))
    }
}
