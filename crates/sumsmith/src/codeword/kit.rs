//! Codewords on the kit. A slot is a cell, and is named by its number.

use super::puzzle::Key;
use super::{Puzzle, check, code, text};
use serde_json::Value;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::text::tidy;
use sumsmith_core::words::sentence;
use sumsmith_core::{Budget, Difficulty, Grade, Result, Status};
use sumsmith_kit::numbered::{self, Filling};
use sumsmith_kit::{
    Cells, Fault, Layout, Logic, Logical, Prompt, Search, Searched, Shown, SoFar, Trail, Until,
    Visit,
};

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Filling;
    type Tier = Logical;

    fn code(&self) -> String {
        code::encode(self)
    }

    /// Numbers are renamed in the order that they are met, and the givens do not count.
    fn fingerprint(&self) -> u128 {
        let cells: Vec<_> = (0..self.grid.len())
            .map(|it| self.grid.is_white(it).then_some(self.numbers[it]))
            .collect();
        let canonical = |cells: &[Option<usize>], width: usize| -> Vec<u8> {
            let first = |cell: &Option<usize>| {
                cell.and(cells.iter().position(|it| it == cell)).map_or(0, |it| it as u16 + 1)
            };
            cells.iter().map(first).chain([width as u16]).flat_map(u16::to_le_bytes).collect()
        };
        let transposed = canonical(&self.grid.transpose(&cells), self.grid.height());
        sumsmith_core::code::fingerprint(&canonical(&cells, self.grid.width()).min(transposed))
    }

    fn size(&self) -> String {
        self.grid.size()
    }

    fn rules(&self) -> String {
        say!(
            "codeword-rules",
            "Each number stands for a different letter. Find the letters, so that every entry across and down is a word."
        )
    }

    fn note(&self) -> Option<String> {
        self.words.note()
    }

    fn picture(&self, shown: Shown<'_, Filling>) -> Result<Scene> {
        Ok(match shown {
            Shown::Key(solution) => numbered::key_picture(&self.grid, &self.givens(), solution),
            _ => self.picture(shown.solution().map(|it| it.cells().to_vec()).as_ref()),
        })
    }

    fn sketch(&self, shown: Shown<'_, Filling>) -> Result<String> {
        Ok(shown.solution().map_or_else(|| self.to_string(), |it| self.grid.write(it.cells())))
    }

    fn prompt(&self) -> Result<Prompt> {
        let legend =
            "In the grid, # is a black cell. The line below it gives the letters of some numbers.";
        Ok(Prompt::new(sumsmith_kit::Puzzle::rules(self), self, numbered::ROWS).legend(legend))
    }

    fn spell(&self, solution: &Filling) -> Value {
        solution.to_string().into()
    }
}

impl Cells for Puzzle {
    sumsmith_kit::numbered_cells!();
    const SLOT: [&'static str; 2] = ["cell", "for"];

    fn givens(&self) -> SoFar<Self> {
        self.marks(&self.givens)
    }

    fn slot_name(&self, slot: usize) -> String {
        (self.numbers[slot] + 1).to_string()
    }

    fn read_value(&self, text: &str) -> Option<char> {
        numbered::read_symbol(text).filter(char::is_ascii_alphabetic)
    }

    /// Rows of letters, or pairs such as `5=S`.
    fn read_answer(&self, answer: &str) -> Result<SoFar<Self>> {
        if !answer.contains('=') {
            return self.grid.read_answer(answer);
        }
        let mut key = Key::default();
        (1..)
            .zip(tidy(answer).lines())
            .try_for_each(|(at, line)| text::read_pairs(line, at, &mut key))?;
        Ok(self.marks(&key))
    }

    fn faults(&self, so_far: &[Option<char>], _: &mut Budget) -> Result<Vec<Fault>> {
        Ok(check::faults(self, so_far))
    }

    fn praise(&self, _: &[Option<char>]) -> String {
        "each number has its own letter, and every entry is a word".into()
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        let in_grid = self.grid.white_cells().map(|cell| (cell, self.grid.cell_area(cell)));
        let in_key = self.key_numbers().filter_map(|number| {
            Some((
                self.grid.white_cells().find(|&it| self.numbers[it] == number)?,
                self.key_area(number),
            ))
        });
        let in_key = Vec::from_iter(in_key);
        let letters = ('A'..='Z').filter(|&it| !self.givens.contains(&Some(it)));
        let houses = vec![in_key.iter().map(|&(cell, _)| cell).collect()];
        Ok(Layout { houses, ..Layout::new(self.picture(None), in_grid.chain(in_key), letters) })
    }
}

impl Logic for Puzzle {
    const LISTED: [usize; 2] = [5, 10_000];

    fn search(
        &self,
        search: Search<'_, char>,
        budget: &mut Budget,
        visit: Visit<'_, Filling>,
    ) -> Result<Searched> {
        Ok(self.as_model().searched(search, budget, visit))
    }

    fn deduce(
        &self,
        from: &[Option<char>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Filling>> {
        self.as_model().deduced(from, until, budget)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(self.as_model().climb(Grade::Expert, budget)?.0)
    }

    fn reason(&self, status: Status, at_hand: Option<String>, _: &mut Budget) -> Option<String> {
        let advice = "If the puzzle has a word that the list lacks, add a line `also WORD`, or give \
                      another list as `words`";
        match status {
            Status::None => {
                Some(at_hand.map_or(advice.into(), |it| format!("{} {advice}", sentence(&it))))
            }
            _ => at_hand,
        }
    }
}
