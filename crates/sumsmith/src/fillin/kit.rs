//! Fill-ins on the kit. A slot is a cell.

use super::{Puzzle, check, code};
use serde_json::Value;
use sumsmith_core::grid::with_lists;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Difficulty, Grade, Result};
use sumsmith_kit::numbered::{self, Filling};
use sumsmith_kit::{
    Cells, Fault, Layout, Logic, Logical, Prompt, Search, Searched, Shown, SoFar, Trail, Until,
    Visit,
};

impl Puzzle {
    fn with_list(&self, solution: Option<&Filling>) -> Scene {
        let rows = |items: &[String]| items.iter().map(|it| [String::new(), it.clone()]).collect();
        let lists: Vec<_> = self.lists().map(|(heading, items)| (heading, rows(items))).collect();
        with_lists(self.grid.picture(&self.givens, solution.map(Filling::cells), false), &lists)
    }
}

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Filling;
    type Tier = Logical;

    fn code(&self) -> String {
        code::encode(self)
    }

    fn fingerprint(&self) -> u128 {
        let (grid, givens) = (self.grid.transposed(), self.grid.transpose(&self.givens));
        let transposed = Self { grid, givens, items: self.items.clone() };
        sumsmith_core::code::fingerprint(
            code::encode(self).min(code::encode(&transposed)).as_bytes(),
        )
    }

    fn size(&self) -> String {
        self.grid.size()
    }

    fn variant(&self) -> Vec<String> {
        Vec::from_iter((!self.is_numbers()).then(|| "kind words".into()))
    }

    fn rules(&self) -> String {
        if self.is_numbers() {
            say!(
                "fillin-numbers",
                "Write each number of the list into the grid once, across or down, one digit to a cell."
            )
        } else {
            say!(
                "fillin-words",
                "Write each word of the list into the grid once, across or down, one letter to a cell."
            )
        }
    }

    fn picture(&self, shown: Shown<'_, Filling>) -> Result<Scene> {
        Ok(match shown {
            Shown::Key(solution) => numbered::key_picture(&self.grid, &self.givens, solution),
            _ => self.with_list(shown.solution()),
        })
    }

    fn sketch(&self, shown: Shown<'_, Filling>) -> Result<String> {
        Ok(shown.solution().map_or_else(|| self.to_string(), |it| self.grid.write(it.cells())))
    }

    fn prompt(&self) -> Result<Prompt> {
        let legend = "In the grid, # is a black cell and . is an empty one.";
        Ok(Prompt::new(sumsmith_kit::Puzzle::rules(self), self, numbered::ROWS).legend(legend))
    }

    fn spell(&self, solution: &Filling) -> Value {
        solution.to_string().into()
    }
}

impl Cells for Puzzle {
    sumsmith_kit::numbered_cells!();

    fn givens(&self) -> SoFar<Self> {
        self.givens.clone()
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
        Ok(check::faults(self, so_far))
    }

    fn praise(&self, _: &[Option<char>]) -> String {
        "everything in the list is used once".into()
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        let symbols: std::collections::BTreeSet<_> = self.items.concat().chars().collect();
        let layout = numbered::layout(&self.grid, self.with_list(None), symbols, |entry| {
            let entry = &self.grid.entries()[entry];
            format!(
                "{} cells {}",
                entry.cells.len(),
                entry.name.direction.to_string().to_lowercase()
            )
        });
        Ok(Layout { list: self.items.clone(), ..layout })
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

    /// Where the list alone has one solution, what is written in the grid is a player's.
    fn bare(&self, budget: &mut Budget) -> Option<Self> {
        self.givens.iter().flatten().next()?;
        sumsmith_kit::logic::if_unique(Self { givens: self.grid.blank(), ..self.clone() }, budget)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(self.as_model().climb(Grade::Expert, budget)?.0)
    }
}
