//! Crosswords on the kit. A slot is a cell. Clues take knowledge, so no search proves an answer.

use super::verbs::{NAME, setter, solver};
use super::{Puzzle, fill, topics};
use crate::lexicon::WordList;
use serde_json::Value;
use sumsmith_core::grid::Marks;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::words::quoted;
use sumsmith_core::{Budget, Difficulty, Error, Result, Step, code};
use sumsmith_kit::numbered::{self, Filling};
use sumsmith_kit::{
    Answer, Cells, Fault, Layout, Opt, Prompt, Request, Shown, SoFar, Worked, WorkedInCells,
};

impl Puzzle {
    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        Self::read(&code::text_of(code, NAME, 1)?)
    }

    /// It from its text. A puzzle of the built-in topics needs no answers there.
    pub(super) fn read(text: &str) -> Result<Self> {
        let puzzle: Self = text.parse()?;
        if puzzle.is_filled() || !puzzle.unclued().is_empty() {
            return Ok(puzzle);
        }
        let mut answered = puzzle.clone();
        answered.look_up(&topics::all());
        Ok(if answered.is_filled() { answered } else { puzzle })
    }

    /// Its answers: its own, or for a grid with no clues a fill from the default list.
    pub(super) fn answers(
        &self,
        words: impl FnOnce() -> Result<std::sync::Arc<WordList>>,
        budget: &mut Budget,
    ) -> Result<Marks> {
        self.need_unlocked()?;
        if self.unclued().is_empty() {
            self.need_every_answer()?;
        }
        Ok(if self.is_filled() {
            self.key.clone()
        } else {
            fill(self, &*words()?, 0, 0, budget)?.key
        })
    }

    fn has_digits(&self) -> bool {
        self.key.iter().flatten().any(char::is_ascii_digit)
    }
}

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Filling;
    type Tier = WorkedInCells;

    fn code(&self) -> String {
        code::of_text(&self.to_string(), NAME, 1)
    }

    fn fingerprint(&self) -> u128 {
        let turned = self.grid.transposed().write(&self.grid.transpose(&self.key));
        code::fingerprint(self.grid.write(&self.key).min(turned).as_bytes())
    }

    fn size(&self) -> String {
        self.grid.size()
    }

    fn variant(&self) -> Vec<String> {
        Vec::from_iter(self.has_digits().then(|| "hybrid".into()))
    }

    fn rules(&self) -> String {
        if self.has_digits() {
            say!(
                "crossword-digits",
                "Answer each clue across or down from its number, one letter or digit to a square. An answer may have both, with its number in digits."
            )
        } else {
            say!(
                "crossword-rules",
                "Answer each clue across or down from its number, one letter to a square."
            )
        }
    }

    fn picture(&self, shown: Shown<'_, Filling>) -> Result<Scene> {
        self.need_every_clue()?;
        let answers = shown.solution().map(Filling::cells);
        if !shown.is_key() {
            return Ok(self.picture(answers, true));
        }
        let mut key = self.bare_picture(answers);
        key.least_scale = 0.0;
        Ok(key)
    }

    fn sketch(&self, shown: Shown<'_, Filling>) -> Result<String> {
        self.need_every_clue()?;
        Ok(self.in_characters(
            shown.solution().map_or(&self.givens(), Filling::cells),
            !shown.is_key(),
        ))
    }

    fn prompt(&self) -> Result<Prompt> {
        let (grid, givens) = (&self.grid, Cells::givens(self));
        Ok(numbered::prompt(
            sumsmith_kit::Puzzle::rules(self),
            (grid, &givens),
            |entry| self.printed_clue(entry).to_string(),
            &[],
        ))
    }

    fn spell(&self, solution: &Filling) -> Value {
        solution.to_string().into()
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

impl Cells for Puzzle {
    sumsmith_kit::numbered_cells!();

    fn givens(&self) -> SoFar<Self> {
        self.givens()
    }

    fn slot_name(&self, slot: usize) -> String {
        self.grid.cell_name(slot)
    }

    fn read_value(&self, text: &str) -> Option<char> {
        numbered::read_symbol(text)
    }

    fn read_answer(&self, text: &str) -> Result<SoFar<Self>> {
        self.grid.read_answer(text)
    }

    fn faults(&self, so_far: &[Option<char>], _: &mut Budget) -> Result<Vec<Fault>> {
        self.faults_with(so_far, WordList::built_in)
    }

    fn praise(&self, _: &[Option<char>]) -> String {
        match self.is_filled() {
            true => "every answer is right".into(),
            false => "every entry is a word, and none is used twice".into(),
        }
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        let symbols = ('A'..='Z').chain(('0'..='9').filter(|_| self.has_digits()));
        let label =
            |at: usize| format!("{}: {}", self.grid.entries()[at].name, self.printed_clue(at));
        Ok(numbered::layout(&self.grid, self.picture(None, false), symbols, label))
    }
}

impl Worked for Puzzle {
    const ANSWER: Opt = <Self as Cells>::ANSWER;

    fn key(&self, budget: &mut Budget) -> Result<Filling> {
        self.need_every_clue()?;
        Ok(Filling::new(&self.grid, self.answers(WordList::built_in, budget)?))
    }

    fn proved(&self, budget: &mut Budget) -> Result<Filling> {
        match self.is_filled() {
            true => self.key(budget),
            false => {
                Err(Error::bad_input("this grid has empty cells: `fill` writes words in them"))
            }
        }
    }

    fn difficulty(&self, _: &mut Budget) -> Result<Difficulty> {
        Ok(Difficulty { grade: self.grade(), score: self.grid.white_cells().count() as u32 })
    }

    fn steps(&self, budget: &mut Budget) -> Result<Vec<Step>> {
        let key = self.key(budget)?.cells().to_vec();
        Ok(Self { key, ..self.clone() }.steps_from(self.givens()))
    }

    fn solve(&self, request: &mut Request<'_>) -> Result<Answer> {
        setter::solve(self, request)
    }

    fn check(&self, request: &mut Request<'_>) -> Result<Answer> {
        solver::check(self, request)
    }

    fn explain(&self, request: &mut Request<'_>) -> Result<Answer> {
        solver::explain(self, request)
    }
}
