//! The engine's search and reasoning in the terms of the kit.

use super::deduce::End;
use super::model::Model;
use super::state::State;
use sumsmith_core::grid::{Grid, Marks};
use sumsmith_core::{Budget, Grade, Result};
use sumsmith_kit::numbered::Filling;
use sumsmith_kit::{End as Stop, Fault, Search, Searched, Trail, Until, Visit};

/// Where an entry is. These grids are printed without entry numbers.
pub(super) fn place(grid: &Grid, entry: usize) -> String {
    let entry = &grid.entries()[entry];
    format!(
        "{} from {}",
        entry.name.direction.to_string().to_lowercase(),
        grid.cell_name(entry.cells[0])
    )
}

/// A fault of what is written in an entry, such as `is not in the list`.
pub(crate) fn entry_fault(grid: &Grid, entry: usize, marks: &[Option<char>], fault: &str) -> Fault {
    let (written, place) = (grid.entries()[entry].text(marks), place(grid, entry));
    Fault::new("word", grid.cell_names(entry), format!("{written}, {place}, {fault}."))
}

impl Model<'_> {
    fn begun(mut self, from: &[Option<char>]) -> Self {
        let written =
            from.iter().zip(&self.unknown_at).filter_map(|(it, &at)| Some((at, (*it)? as u8)));
        let new: std::collections::BTreeSet<_> =
            written.filter(|it| !self.givens.contains(it)).collect();
        self.givens.extend(new);
        self
    }

    pub(crate) fn searched(
        self,
        search: Search<'_, char>,
        budget: &mut Budget,
        visit: Visit<'_, Filling>,
    ) -> Searched {
        let (model, mut has_none) = (self.begun(search.from), true);
        let visit = &mut |marks: &dyn Fn() -> Marks| {
            has_none = false;
            visit(&|| Filling::new(model.grid, marks()))
        };
        let (end, tried) = match search.is_brute {
            true => model.search_brute(budget, visit),
            false => (model.search(budget, visit), 0),
        };
        let dead = has_none.then(|| State::start(&model).err()).flatten();
        Searched::new(end, tried).because(dead.map(|it| model.dead_end(it)))
    }

    pub(crate) fn deduced(
        self,
        from: &[Option<char>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<Filling>> {
        let (model, mut steps) = (self.begun(from), Vec::new());
        let end = model.follow(Grade::Expert, budget, |state, deduction| {
            steps.extend(model.steps(state, deduction));
            until == Until::End
        })?;
        let end = match end {
            End::Finished => Stop::Finished,
            End::Stuck if until == Until::Placed && !steps.is_empty() => Stop::Paused,
            End::Stuck => Stop::Stuck,
            End::Dead(dead) => Stop::Dead(model.dead_end(dead)),
        };
        Ok(Trail::new(steps, end))
    }
}
