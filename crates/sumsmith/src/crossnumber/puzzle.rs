//! A crossnumber, and what can be asked of its solutions.

use super::solve::{Model, Var, lowest, search};
use sumsmith_core::grid::{Grid, Marks};
use sumsmith_core::words::list;
use sumsmith_core::{Budget, Result, digit_char};

/// What one search may spend in finding which clues conflict.
const BLAME_NODES: u64 = 50_000;

/// A grid with a clue for each entry, and perhaps a story's unknowns and facts.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) grid: Grid,
    pub(super) givens: Marks,
    /// The title and other prose, which binds nothing.
    pub(super) notes: Vec<String>,
    /// The entries' clues, and then the `Let` and `Fact` lines.
    pub(super) clues: Vec<String>,
    pub(super) unknowns: Vec<String>,
    pub(super) model: Model,
}

/// The model of a grid before any clue is read.
pub(super) fn bare_model(grid: &Grid) -> Model {
    let var = |cells: &Vec<usize>| {
        let least = 10u64.pow(cells.len() as u32 - 1);
        Var { cells: cells.clone(), least, most: least * 10 - 1 }
    };
    Model::new(grid.entries().iter().map(|it| var(&it.cells)).collect(), grid.len())
}

/// Holds each cell to the digit that is written in it.
pub(super) fn write_in(cells: &mut [u16], marks: &[Option<char>]) {
    for (cell, mark) in cells.iter_mut().zip(marks) {
        *cell &= mark.and_then(|it| it.to_digit(10)).map_or(u16::MAX, |digit| 1 << digit);
    }
}

/// The digits of a full grid.
pub(super) fn marks_of(grid: &Grid, cells: &[u16]) -> Marks {
    let mark = |cell| grid.is_white(cell).then(|| digit_char(lowest(cells[cell]) as u8));
    (0..grid.len()).map(mark).collect()
}

impl Puzzle {
    /// The `Let` and `Fact` lines.
    pub(super) fn statements(&self) -> &[String] {
        &self.clues[self.grid.entries().len()..]
    }

    /// The name of an entry or an unknown.
    pub(super) fn name(&self, var: usize) -> String {
        let entries = self.grid.entries();
        let unknown = || self.unknowns[var - entries.len()].clone();
        entries.get(var).map_or_else(unknown, |it| it.name.to_string())
    }

    /// A clue as a sentence cites it: `1 Across (a cube)`.
    pub(super) fn cited(&self, clue: usize) -> String {
        let text = self.clues[clue].trim_end_matches('.');
        match self.grid.entries().get(clue) {
            Some(entry) => format!("{} (\"{text}\")", entry.name),
            None => format!("\"{text}\""),
        }
    }

    /// Up to `most` solutions that agree with what is `written`.
    pub(super) fn solved(
        &self,
        written: &[Option<char>],
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Marks>> {
        let (mut model, mut found) = (self.model.clone(), Vec::new());
        write_in(&mut model.start, written);
        search(&model, budget, &mut |state| {
            found.extend((limit > 0).then(|| marks_of(&self.grid, &state.cells)));
            found.len() < limit
        })?;
        Ok(found)
    }

    /// Which clues of a puzzle with no solution are to blame.
    pub(super) fn conflict(&self, budget: &mut Budget) -> String {
        let mut model = self.model.clone();
        for clue in (0..self.clues.len()).rev() {
            let (mut fewer, mut share) = (model.clone(), Budget::nodes(BLAME_NODES));
            fewer.rules.retain(|it| it.clue != clue);
            let mut is_solved = false;
            let ended = search(&fewer, &mut share, &mut |_| {
                is_solved = true;
                false
            });
            if ended.is_ok() && !is_solved {
                model = fewer;
            }
            if budget.spend(share.spent()).is_err() {
                break;
            }
        }
        let mut clues: Vec<_> = model.rules.iter().map(|it| it.clue).collect();
        clues.dedup();
        let cited = list(clues.iter().map(|&it| self.cited(it)), "and");
        let givens = self.givens.iter().flatten().next().map_or("", |_| " with the given digits");
        match clues.len() {
            1 => format!("nothing fits {cited}{givens}"),
            _ => format!("these clues cannot all hold{givens}: {cited}"),
        }
    }
}
