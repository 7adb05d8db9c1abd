//! A sum as a board to play on.

use super::{Puzzle, solve};
use sumsmith_core::registry::{Board, Entries};
use sumsmith_core::{Budget, Result, Status, digit_char, digit_value};

impl Puzzle {
    pub(super) fn to_board(&self, budget: &mut Budget) -> Board {
        let (scene, cells) = self.picture_to_play();
        let mut board = Board::new(scene, cells, (0..self.rules.base).map(digit_char));
        let solved = solve(self, budget);
        board.solution = (solved.status == Status::Unique).then(|| {
            let digits = solved.solutions[0].iter().map(|&digit| digit_char(digit).to_string());
            self.letters.iter().cloned().zip(digits).collect()
        });
        board
    }

    /// The entries as `S=9 E=5`. Pencilled carries are left out.
    pub(super) fn pairs_from(&self, entries: &Entries) -> Result<String> {
        let (_, cells) = self.picture_to_play();
        let mut pairs = Vec::new();
        for (name, entry) in entries {
            let cell = cells.iter().find(|cell| cell.name == *name);
            if cell.ok_or_else(|| Board::no_such_cell(name))?.scratch || entry.is_empty() {
                continue;
            }
            let digit = entry.parse().ok().and_then(digit_value).filter(|&it| it < self.rules.base);
            pairs.push(format!("{name}={}", digit.ok_or_else(|| Board::bad_entry(name, entry))?));
        }
        Ok(pairs.join(" "))
    }
}
