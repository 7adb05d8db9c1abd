//! Crossnumbers on the kit. A slot is a cell.

use super::brute::Brute;
use super::puzzle::{marks_of, write_in};
use super::{Puzzle, Solved, check, code, solve};
use serde_json::Value;
use std::borrow::Cow;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::words::{counted, list};
use sumsmith_core::{Budget, Difficulty, Error, Result, Status};
use sumsmith_kit::numbered::{self, Filling};
use sumsmith_kit::{
    Cells, Fault, Layout, Logic, Logical, Prompt, Rating, Remarks, Search, Searched, Shown, SoFar,
    Trail, Until, Visit,
};

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Filling;
    type Tier = Logical;

    fn code(&self) -> String {
        code::encode(self)
    }

    fn size(&self) -> String {
        self.grid.size()
    }

    fn rules(&self) -> String {
        say!(
            "crossnumber-rules",
            "Write one digit in each cell, so that every clue is true. No entry starts with 0."
        )
    }

    fn picture(&self, shown: Shown<'_, Filling>) -> Result<Scene> {
        Ok(match shown {
            Shown::Key(solution) => numbered::key_picture(&self.grid, &self.givens, solution),
            _ => self.picture(shown.solution().map(Filling::cells)),
        })
    }

    fn sketch(&self, shown: Shown<'_, Filling>) -> Result<String> {
        Ok(shown.solution().map_or_else(|| self.to_string(), |it| self.grid.write(it.cells())))
    }

    fn prompt(&self) -> Result<Prompt> {
        let notes = [&self.notes[..], self.statements()].concat();
        let clue = |entry: usize| self.clues[entry].clone();
        Ok(numbered::prompt(
            sumsmith_kit::Puzzle::rules(self),
            (&self.grid, &self.givens),
            clue,
            &notes,
        ))
    }

    fn spell(&self, solution: &Filling) -> Value {
        solution.to_string().into()
    }
}

impl Cells for Puzzle {
    sumsmith_kit::numbered_cells!();
    const HOLDS_ANSWER: bool = true;

    fn givens(&self) -> SoFar<Self> {
        self.givens.clone()
    }

    fn slot_name(&self, slot: usize) -> String {
        self.grid.cell_name(slot)
    }

    fn read_value(&self, text: &str) -> Option<char> {
        numbered::read_symbol(text).filter(char::is_ascii_digit)
    }

    fn read_answer(&self, text: &str) -> Result<SoFar<Self>> {
        let marks = self.grid.read_answer(text)?;
        match marks.iter().position(|it| it.is_some_and(char::is_alphabetic)) {
            Some(cell) => Err(Error::bad_input(format!(
                "{} holds a letter, not a digit",
                self.slot_name(cell)
            ))),
            None => Ok(marks),
        }
    }

    fn faults(&self, so_far: &[Option<char>], budget: &mut Budget) -> Result<Vec<Fault>> {
        check::faults(self, so_far, budget)
    }

    fn praise(&self, _: &[Option<char>]) -> String {
        "every clue holds".into()
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        let label = |entry: usize| format!("{}: {}", self.name(entry), self.clues[entry]);
        let layout = numbered::layout(&self.grid, self.picture(None), "1234567890".chars(), label);
        Ok(Layout {
            notes: self.notes.iter().chain(self.statements()).cloned().collect(),
            ..layout
        })
    }
}

impl Logic for Puzzle {
    const LISTED: [usize; 2] = [2, 100_000];

    fn search(
        &self,
        search: Search<'_, char>,
        budget: &mut Budget,
        visit: Visit<'_, Filling>,
    ) -> Result<Searched> {
        let mut model = Cow::Borrowed(&self.model);
        if !search.from.is_empty() {
            write_in(&mut model.to_mut().start, search.from);
        }
        let mut visit =
            |cells: &[u16]| visit(&|| Filling::new(&self.grid, marks_of(&self.grid, cells)));
        if !search.is_brute {
            return Ok(Searched::new(
                solve::search(&model, budget, &mut |state| visit(&state.cells)),
                0,
            ));
        }
        let mut brute = Brute::new(&model, (0..model.vars.len()).collect());
        Ok(Searched::new(brute.search(budget, &mut visit).map(drop), brute.tried))
    }

    fn deduce(
        &self,
        from: &[Option<char>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Filling>> {
        self.trail(from, until, budget)
    }

    /// Where the clues alone have one solution, the digits are a player's.
    fn bare(&self, budget: &mut Budget) -> Option<Self> {
        self.givens.iter().flatten().next()?;
        let text = super::text::written(&self.notes, &self.grid, &self.grid.blank(), &self.clues);
        sumsmith_kit::logic::if_unique(Self::read(&text, false).ok()?, budget)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(self.climb(budget)?.difficulty())
    }

    fn rate(&self, budget: &mut Budget) -> Result<Rating> {
        Ok(self.climb(budget)?.rating())
    }

    fn reason(&self, status: Status, _: Option<String>, budget: &mut Budget) -> Option<String> {
        (status == Status::None).then(|| self.conflict(budget))
    }

    fn effort(&self, tried: u64) -> String {
        format!("Brute force tried {}.", counted(tried, "value"))
    }

    fn remarks_on_solved(&self, solved: &Solved) -> Remarks {
        let [first, second, ..] = &solved.solutions[..] else { return Remarks::default() };
        let differing = self
            .grid
            .entries()
            .iter()
            .filter(|it| it.text(first.cells()) != it.text(second.cells()));
        Remarks::default()
            .field("reason", format!("they differ in {}", list(differing.map(|it| it.name), "and")))
    }
}
