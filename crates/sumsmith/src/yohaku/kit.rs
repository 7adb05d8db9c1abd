//! Yohaku on the kit. A slot is a cell, and holds any fraction.

use super::number::{self, Number, whole};
use super::puzzle::{Grid, Puzzle};
use crate::stock;
use serde_json::Value;
use sumsmith_core::grid::cell_name;
use sumsmith_core::say;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Difficulty, Result, Step};
use sumsmith_kit::cells::{aligned, write_rows};
use sumsmith_kit::{
    Cells, Fault, Layout, Logic, Logical, Prompt, Search, Searched, Shown, Trail, Until, Visit,
};

impl Puzzle {
    pub(super) fn as_shown(&self, shown: &Shown<'_, Vec<Number>>) -> Grid {
        shown
            .solution()
            .map_or_else(|| self.givens.clone(), |it| it.iter().cloned().map(Some).collect())
    }
}

impl sumsmith_kit::Puzzle for Puzzle {
    type Solution = Vec<Number>;
    type Tier = Logical;

    fn code(&self) -> String {
        self.code()
    }

    fn fingerprint(&self) -> u128 {
        self.fingerprint()
    }

    fn size(&self) -> String {
        format!("{0}x{0}", self.size)
    }

    fn variant(&self) -> Vec<String> {
        let operation = if self.is_product { "operation product" } else { "operation sum" };
        let numbers = self.rule.unusual_numbers().map(|numbers| format!("numbers {numbers}"));
        [operation.to_owned()].into_iter().chain(numbers).collect()
    }

    fn rules(&self) -> String {
        say!(
            "yohaku-rules",
            "Fill the cells so that each row and column makes the number at its end. The corner says whether to add or multiply, and the note below says which numbers to use."
        )
    }

    fn picture(&self, shown: Shown<'_, Vec<Number>>) -> Result<Scene> {
        Ok(self.picture(&self.as_shown(&shown), shown.is_key()))
    }

    fn sketch(&self, shown: Shown<'_, Vec<Number>>) -> Result<String> {
        Ok(match shown {
            Shown::Key(solution) => aligned(&write_rows(self, solution, self.size)),
            _ => self.text_with(&self.as_shown(&shown)),
        })
    }

    fn prompt(&self) -> Result<Prompt> {
        let legend =
            "In the grid, _ is an empty cell. The last column and the last row hold the totals.";
        let form =
            "the finished cells without the totals, one row to a line, with a space between them";
        Ok(Prompt::new(sumsmith_kit::Puzzle::rules(self), self, form).legend(legend))
    }

    fn spell(&self, solution: &Vec<Number>) -> Value {
        write_rows(self, solution, self.size).into()
    }
}

impl Cells for Puzzle {
    type Value = Number;

    fn givens(&self) -> Grid {
        self.givens.clone()
    }

    fn slot_name(&self, slot: usize) -> String {
        cell_name(self.size, slot)
    }

    fn write_value(&self, value: &Number) -> String {
        self.write(value)
    }

    fn read_value(&self, text: &str) -> Option<Number> {
        number::read(text)
    }

    fn values(&self, solution: &Vec<Number>) -> Result<Grid> {
        Ok(self.as_shown(&Shown::Key(solution)))
    }

    fn faults(&self, so_far: &[Option<Number>], _: &mut Budget) -> Result<Vec<Fault>> {
        Ok(self.faults(so_far))
    }

    fn praise(&self, _: &[Option<Number>]) -> String {
        "every row and column makes its total".into()
    }

    fn layout(&self, budget: &mut Budget) -> Result<Layout> {
        Ok(self.to_layout(budget))
    }
}

impl Logic for Puzzle {
    fn search(
        &self,
        search: Search<'_, Number>,
        budget: &mut Budget,
        visit: Visit<'_, Vec<Number>>,
    ) -> Result<Searched> {
        match search.from {
            [] => self.searched(search.is_brute, budget, visit),
            from if !self.faults(from).is_empty() => Ok(Searched::default()),
            from => Self { givens: from.to_vec(), ..self.clone() }.searched(
                search.is_brute,
                budget,
                visit,
            ),
        }
    }

    fn deduce(
        &self,
        from: &[Option<Number>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Vec<Number>>> {
        let reasoning = self.reasoning(budget)?;
        let model =
            stock::begun(reasoning.model.clone(), from, |it| whole(&(it * &reasoning.scale)));
        let mut trail = stock::deduced(&model, &reasoning, until, budget)?;
        let opening = reasoning.opening.filter(|_| until == Until::End && !trail.steps.is_empty());
        let tip = "Work out which numbers the grid can hold.";
        trail
            .steps
            .splice(..0, opening.map(|it| Step::new("numbers", it).nudging("the totals", tip)));
        Ok(trail)
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        Ok(self.reasoning(budget)?.model.difficulty(budget)?)
    }
}
