//! A crossword as a picture, and in characters.

use super::Puzzle;
use super::list::without_lengths;
use sumsmith_core::Grade;
use sumsmith_core::grid::{CELL, Direction, with_lists, with_lists_around};
use sumsmith_core::language;
use sumsmith_core::scene::{Anchor, Ink, Scene, Text};

/// As large as the clues, since the smallest text decides how far a page may shrink a picture.
const NUMBER_SIZE: f32 = 10.0;
/// The largest picture that a sheet of A4 or Letter holds legibly.
const PAGE: [f32; 2] = [710.0, 860.0];

impl Puzzle {
    /// An entry's clue as it is printed. By custom it has its length unless every cell is crossed.
    pub(super) fn printed_clue(&self, entry: usize) -> String {
        let (clue, entries) = (&self.clues[entry], self.grid.entries());
        let crossed = entries.iter().map(|it| it.cells.len()).sum::<usize>();
        let is_link = clue.strip_prefix("See ").is_some_and(|it| it.starts_with(char::is_numeric));
        let lacks_length = !is_link && without_lengths(clue) == clue;
        match crossed < 2 * self.grid.white_cells().count() && lacks_length {
            true => format!("{clue} ({})", entries[entry].cells.len()).trim_start().to_owned(),
            false => clue.clone(),
        }
    }

    fn lists(&self) -> Vec<(String, Vec<[String; 2]>)> {
        let list = |way: Direction| {
            let entries =
                self.grid.entries().iter().enumerate().filter(|it| it.1.name.direction == way);
            let rows = entries.map(|(at, it)| [it.name.number.to_string(), self.printed_clue(at)]);
            (language::word(&way.to_string()), rows.collect::<Vec<_>>())
        };
        Direction::BOTH
            .map(list)
            .into_iter()
            .filter(|it| self.has_clues() && !it.1.is_empty())
            .collect()
    }

    /// The grid with these answers, and no numbers.
    pub(super) fn bare_picture(&self, answers: Option<&[Option<char>]>) -> Scene {
        let mut scene = self.grid.picture(&self.givens(), answers, false);
        // A gap with white cells all round it would pass for one of them.
        let (grid, width) = (&self.grid, self.grid.width());
        let inner =
            (width..grid.len() - width).filter(|cell| (1..width - 1).contains(&(cell % width)));
        for cell in inner.filter(|&cell| self.is_criss_cross() && !grid.is_white(cell)) {
            if [cell - width, cell - 1, cell + 1, cell + width].iter().all(|&it| grid.is_white(it))
            {
                scene.fill(grid.cell_area(cell), Ink::Block);
            }
        }
        for &cell in &self.circled {
            scene.frame(self.grid.cell_area(cell), CELL / 2.0, Ink::Grey, 0.75);
        }
        scene
    }

    /// The grid with these answers, and with its clues if they are wanted.
    pub(super) fn picture(&self, answers: Option<&[Option<char>]>, with_clues: bool) -> Scene {
        let mut scene = self.bare_picture(answers);
        for cell in self.grid.white_cells() {
            let ([x, y, ..], number) = (self.grid.cell_area(cell), self.grid.number(cell));
            let number = number.map(|it| Text::new(it, [x + 1.5, y + 5.6], NUMBER_SIZE));
            number.into_iter().for_each(|it| scene.write(it.anchor(Anchor::Start)));
        }
        // The small ones are for children, who need more room to write.
        scene.least_scale = if self.grade() <= Grade::Medium { 0.85 } else { scene.least_scale };
        if !with_clues || !self.has_clues() {
            return scene;
        }
        let (lists, [wide, tall]) = (self.lists(), PAGE);
        match with_lists(scene.clone(), &lists) {
            whole if whole.height <= tall => whole,
            _ => with_lists_around(scene, &lists, wide),
        }
    }

    /// The grid with these marks, in characters.
    pub(super) fn in_characters(&self, marks: &[Option<char>], with_clues: bool) -> String {
        let grid = &self.grid;
        let block = if self.is_criss_cross() { "" } else { "#" };
        let mut text = String::new();
        for (cell, mark) in marks.iter().enumerate() {
            let shown = mark.map(String::from).or(grid.number(cell).map(|it| it.to_string()));
            let shown = if grid.is_white(cell) { shown.as_deref().unwrap_or(".") } else { block };
            let bar = |way, sign| if grid.has_bar(cell, way) { sign } else { "" };
            let bars = [bar(Direction::Down, "_"), bar(Direction::Across, "|")].concat();
            text += &format!("{shown:>3}{bars:room$}", room = 2 * usize::from(grid.is_barred()));
            if (cell + 1) % grid.width() == 0 {
                text = format!("{}\n", text.trim_end_matches(' '));
            }
        }
        for (heading, rows) in self.lists().into_iter().filter(|_| with_clues) {
            text += &format!("\n{heading}\n");
            text.extend(rows.iter().map(|[number, clue]| format!("{number:>3} {clue}\n")));
        }
        text.trim_end().to_owned()
    }
}
