//! The grid with its clues beneath it.

use super::Puzzle;
use sumsmith_core::grid::{Direction, with_lists};
use sumsmith_core::scene::Scene;

impl Puzzle {
    pub(super) fn picture(&self, answers: Option<&[Option<char>]>) -> Scene {
        let prose = self.notes.iter().chain(self.statements());
        let prose: Vec<_> = prose.map(|it| [String::new(), it.clone()]).collect();
        let mut lists = Vec::from_iter((!prose.is_empty()).then(|| (String::new(), prose)));
        for direction in Direction::BOTH {
            let clues = self.grid.entries().iter().zip(&self.clues);
            let rows = clues.filter(|(entry, _)| entry.name.direction == direction);
            let rows = rows.map(|(entry, clue)| [entry.name.number.to_string(), clue.clone()]);
            lists.push((direction.to_string(), rows.collect()));
        }
        with_lists(self.grid.picture(&self.givens, answers, true), &lists)
    }
}
