//! The grid with its clues beneath it.

use super::Puzzle;
use sumsmith_core::grid::{Direction, with_lists, with_lists_around};
use sumsmith_core::language;
use sumsmith_core::scene::Scene;

/// The width and height, in points, past which the clues go round the grid.
const PAGE: [f32; 2] = [570.0, 650.0];

impl Puzzle {
    pub(super) fn picture(&self, answers: Option<&[Option<char>]>) -> Scene {
        let prose = self.notes.iter().chain(self.statements());
        let prose: Vec<_> = prose.map(|it| ["•".to_owned(), it.clone()]).collect();
        let mut lists = Vec::from_iter((!prose.is_empty()).then(|| (String::new(), prose)));
        for direction in Direction::BOTH {
            let clues = self.grid.entries().iter().zip(&self.clues);
            let rows = clues.filter(|(entry, _)| entry.name.direction == direction);
            let rows = rows.map(|(entry, clue)| [entry.name.number.to_string(), clue.clone()]);
            lists.push((language::word(&direction.to_string()), rows.collect()));
        }
        let (scene, [wide, tall]) = (self.grid.picture(&self.givens, answers, true), PAGE);
        match with_lists(scene.clone(), &lists) {
            whole if whole.height <= tall => whole,
            _ => with_lists_around(scene, &lists, wide),
        }
    }
}
