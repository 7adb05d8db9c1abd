//! Magic squares on the kit. A slot is a cell.

use super::check::Properties;
use super::numbers::Number;
use super::puzzle::Puzzle;
use crate::stock;
use serde_json::Value;
use sumsmith_core::grid::cell_name;
use sumsmith_core::scene::Scene;
use sumsmith_core::{Budget, Difficulty, Result, Status};
use sumsmith_kit::cells::write_rows;
use sumsmith_kit::{
    Cells, Counted, Fault, Layout, Logic, Logical, Prompt, Remarks, Search, Searched, Shown, SoFar,
    Trail, Until, Visit,
};

impl Puzzle {
    /// Numbers in its units. One that is no whole number of them is left out.
    pub(super) fn in_units(&self, numbers: &[Option<Number>]) -> Vec<Option<i64>> {
        numbers.iter().map(|number| self.unit.count((*number)?)).collect()
    }

    pub(super) fn solution(&self, grid: &[i64]) -> Vec<Number> {
        grid.iter().map(|&units| self.unit.number(units)).collect()
    }

    fn as_shown(&self, shown: &Shown<'_, Vec<Number>>) -> Vec<Option<i64>> {
        let grid =
            |solution: &Vec<Number>| solution.iter().map(|&it| self.unit.count(it)).collect();
        shown.solution().map_or_else(|| self.givens.clone(), grid)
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
        format!("{0}x{0}", self.order)
    }

    fn variant(&self) -> Vec<String> {
        let numbers = self.unit.write_list(&self.values);
        let is_usual = numbers == format!("1 to {}", self.order * self.order);
        let clauses = [
            (!is_usual).then(|| format!("numbers {numbers}")),
            (!self.has_diagonals).then(|| "semi-magic".into()),
        ];
        clauses.into_iter().flatten().collect()
    }

    fn rules(&self) -> String {
        self.rules_in_words()
    }

    fn picture(&self, shown: Shown<'_, Vec<Number>>) -> Result<Scene> {
        Ok(self.picture(&self.as_shown(&shown), !shown.is_key()))
    }

    fn sketch(&self, shown: Shown<'_, Vec<Number>>) -> Result<String> {
        let heading = if shown.is_key() { String::new() } else { self.heading() };
        Ok(heading + &self.aligned(&self.as_shown(&shown)))
    }

    fn prompt(&self) -> Result<Prompt> {
        let legend = "In the grid, . is an empty cell.";
        Ok(Prompt::new(sumsmith_kit::Puzzle::rules(self), self, Prompt::GRID).legend(legend))
    }

    fn spell(&self, solution: &Vec<Number>) -> Value {
        write_rows(self, solution, self.order).into()
    }
}

impl Cells for Puzzle {
    type Value = Number;
    const HOLDS_ANSWER: bool = true;

    fn givens(&self) -> SoFar<Self> {
        self.givens.iter().map(|given| Some(self.unit.number((*given)?))).collect()
    }

    fn slot_name(&self, slot: usize) -> String {
        cell_name(self.order, slot)
    }

    fn write_value(&self, number: &Number) -> String {
        number.to_string()
    }

    fn read_value(&self, text: &str) -> Option<Number> {
        Number::parse(text).ok()
    }

    fn values(&self, solution: &Vec<Number>) -> Result<SoFar<Self>> {
        Ok(solution.iter().copied().map(Some).collect())
    }

    fn faults(&self, so_far: &[Option<Number>], _: &mut Budget) -> Result<Vec<Fault>> {
        let fitted = self.fit_for(so_far)?;
        Ok([self.strangers(so_far), fitted.faults(&fitted.in_units(so_far))].concat())
    }

    fn praise(&self, answer: &[Option<Number>]) -> String {
        let total = self.fit_for(answer).map(|it| it.total_in_words(&it.in_units(answer)));
        format!("the numbers all differ, and each line adds up to {}", total.unwrap_or_default())
    }

    fn remarks_on(&self, so_far: &[Option<Number>]) -> Remarks {
        let grid =
            self.fit_for(so_far).ok().and_then(|it| it.in_units(so_far).into_iter().collect());
        grid.map_or_else(Properties::default, |grid: Vec<_>| Properties::of(self.order, &grid))
            .remarks()
    }

    fn layout(&self, _: &mut Budget) -> Result<Layout> {
        Ok(self.to_layout())
    }
}

impl Logic for Puzzle {
    fn search(
        &self,
        search: Search<'_, Number>,
        budget: &mut Budget,
        visit: Visit<'_, Vec<Number>>,
    ) -> Result<Searched> {
        if let Some(reason) = self.obstacle() {
            return Ok(Searched::default().because(Some(reason)));
        }
        if self.by_sums.is_some() {
            return self.search_by_sums(search.from, visit);
        }
        let model = stock::begun(self.model()?, search.from, |&it| self.unit.count(it));
        if let Some(built) =
            self.built(search.most).filter(|_| search.from.is_empty() && !search.is_brute)
        {
            built.iter().all(|grid| visit(&|| self.solution(grid)));
            return Ok(Searched::default());
        }
        Ok(stock::searched(&model, search.is_brute, budget, &mut |grid| {
            visit(&|| self.solution(grid))
        }))
    }

    fn count(&self, is_brute: bool, budget: &mut Budget) -> Result<Counted> {
        self.count_by(is_brute, budget)
    }

    fn deduce(
        &self,
        from: &[Option<Number>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Vec<Number>>> {
        match self.trail_by_sums(&self.in_units(from), until) {
            Some(trail) => Ok(trail),
            None => self.trail(&self.in_units(from), until, budget),
        }
    }

    fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        self.difficulty_by_sums()
            .map_or_else(|| Ok(self.model_with_insights()?.difficulty(budget)?), Ok)
    }

    fn reason(&self, status: Status, at_hand: Option<String>, _: &mut Budget) -> Option<String> {
        at_hand.or_else(|| (status == Status::None).then(|| self.why_none()))
    }
}
