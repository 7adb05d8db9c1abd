//! A crossword as a picture, as characters, and as a puzzle of the registry.

use super::list::without_lengths;
use super::{Puzzle, fill, verbs};
use crate::lexicon::WordList;
use sumsmith_core::grid::{CELL, Direction, Marks, with_lists, with_lists_around};
use sumsmith_core::registry::{AnyPuzzle, Board, Difficulty, Entries, View};
use sumsmith_core::scene::{Anchor, Ink, Scene, Text};
use sumsmith_core::words::quoted;
use sumsmith_core::{Budget, Error, Grade, Result, code};

/// As large as the clues, since the smallest text decides how far a page may shrink a picture.
const NUMBER_SIZE: f32 = 10.0;
/// The largest picture that a sheet of A4 or Letter holds legibly.
const PAGE: [f32; 2] = [710.0, 860.0];

impl Puzzle {
    /// An entry's clue as it is printed. By custom it has its length unless every cell is crossed.
    fn printed_clue(&self, entry: usize) -> String {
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
            (way.to_string(), rows.collect::<Vec<_>>())
        };
        Direction::BOTH
            .map(list)
            .into_iter()
            .filter(|it| self.has_clues() && !it.1.is_empty())
            .collect()
    }

    /// The grid with these answers, and no numbers.
    fn bare_picture(&self, answers: Option<&Marks>) -> Scene {
        let mut scene = self.grid.picture(&self.givens(), answers.map(Vec::as_slice), false);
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
    pub(super) fn picture(&self, answers: Option<&Marks>, with_clues: bool) -> Scene {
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

    /// Its answers: its own, or for a grid with no clues a fill from the default list.
    pub(super) fn answers(
        &self,
        words: impl FnOnce() -> Result<std::sync::Arc<WordList>>,
        budget: &mut Budget,
    ) -> Result<Marks> {
        self.need_unlocked()?;
        match self.grid.entries().iter().find(|entry| self.answer(entry).is_none()) {
            None => Ok(self.key.clone()),
            Some(entry) if self.unclued().is_empty() => Err(Error::bad_input(format!(
                "the answer to {} is not known: write it in the grid, or name a list with `solve --clues`",
                entry.name
            ))),
            Some(_) => Ok(fill(self, &*words()?, 0, 0, budget)?.key),
        }
    }

    fn shown(&self, view: View, budget: &mut Budget) -> Result<Option<Marks>> {
        self.need_every_clue()?;
        (view != View::Puzzle).then(|| self.answers(WordList::built_in, budget)).transpose()
    }
}

impl AnyPuzzle for Puzzle {
    fn code(&self) -> String {
        code::of_text(&self.to_string(), verbs::NAME, 1)
    }

    fn fingerprint(&self) -> u128 {
        let turned = self.grid.transposed().write(&self.grid.transpose(&self.key));
        code::fingerprint(self.grid.write(&self.key).min(turned).as_bytes())
    }

    fn size(&self) -> String {
        self.grid.size()
    }

    fn variant(&self) -> Vec<String> {
        Vec::from_iter(self.key.iter().flatten().any(char::is_ascii_digit).then(|| "hybrid".into()))
    }

    fn rules(&self) -> String {
        let has_digits = self.key.iter().flatten().any(char::is_ascii_digit);
        let symbol = if has_digits { "letter or digit" } else { "letter" };
        let hybrid =
            if has_digits { " An answer may have both, with its number in digits." } else { "" };
        format!(
            "Answer each clue across or down from its number, one {symbol} to a square.{hybrid}"
        )
    }

    fn difficulty(&self, _: &mut Budget) -> Result<Difficulty> {
        Ok(Difficulty { grade: self.grade(), score: self.grid.white_cells().count() as u32 })
    }

    fn draw(&self, view: View, budget: &mut Budget) -> Result<Scene> {
        let answers = self.shown(view, budget)?;
        if view != View::Key {
            return Ok(self.picture(answers.as_ref(), true));
        }
        let mut key = self.bare_picture(answers.as_ref());
        key.least_scale = 0.0;
        Ok(key)
    }

    fn sketch(&self, view: View, budget: &mut Budget) -> Result<String> {
        let (grid, marks) =
            (&self.grid, self.shown(view, budget)?.unwrap_or_else(|| self.givens()));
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
        for (heading, rows) in self.lists().into_iter().filter(|_| view != View::Key) {
            text += &format!("\n{heading}\n");
            text.extend(rows.iter().map(|[number, clue]| format!("{number:>3} {clue}\n")));
        }
        Ok(text.trim_end().to_owned())
    }

    fn board(&self, _: &mut Budget) -> Result<Option<Board>> {
        let givens = self.givens();
        let has_digits = self.key.iter().flatten().any(char::is_ascii_digit);
        let symbols = ('A'..='Z').chain(('0'..='9').filter(|_| has_digits));
        let label =
            |at: usize| format!("{} {}", self.grid.entries()[at].name, self.printed_clue(at));
        let mut board = self.grid.board(self.picture(None, false), &givens, symbols, label);
        board.solution = self.is_filled().then(|| self.grid.board_solution(&givens, &self.key));
        Ok(Some(board).filter(|it| !it.cells.is_empty()))
    }

    fn answer_from(&self, entries: &Entries) -> Result<String> {
        self.grid.answer_from(entries, &self.givens())
    }

    fn unfit_to_publish(&self) -> Option<String> {
        self.lack_of_clues()
    }

    fn export(&self, format: &str) -> Result<Vec<u8>> {
        match format {
            "puz" => self.to_puz(),
            "ipuz" => Ok(self.to_ipuz().into_bytes()),
            _ => Err(Error::bad_input(format!(
                "a format is `puz` or `ipuz`, not {}",
                quoted(format)
            ))),
        }
    }
}
