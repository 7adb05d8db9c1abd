//! The rules, applied to a grid with no search.

use super::number::{self, Number};
use super::puzzle::{Demand, Grid, Puzzle};
use super::rule::Pool;
use serde::Serialize;
use sumsmith_core::Result;
use sumsmith_core::finite::{cell_name, read_cells};
use sumsmith_core::registry::Board;
use sumsmith_core::words::sentence;

/// A broken rule.
#[derive(Serialize)]
pub(super) struct Fault {
    cells: Vec<String>,
    pub text: String,
}

impl Puzzle {
    /// A player's grid, with the given cells where it is blank.
    pub(super) fn read_answer(&self, text: &str) -> Result<Grid> {
        let read = |(cell, entry): (usize, Option<String>)| match entry {
            None => Ok(self.givens[cell].clone()),
            Some(entry) => number::read(&entry)
                .map(Some)
                .ok_or_else(|| Board::bad_entry(&cell_name(self.size, cell), &entry)),
        };
        let grid = read_cells(text, self.cells());
        let grid: Result<Grid> = grid.and_then(|it| it.into_iter().enumerate().map(read).collect());
        grid.map_err(|error| error.within("the answer"))
    }

    pub(super) fn faults(&self, grid: &Grid) -> Vec<Fault> {
        let name = |cell| cell_name(self.size, cell);
        let mut faults = Vec::new();
        let mut add = |cells: &[usize], text: String| {
            let cells = cells.iter().map(|&cell| name(cell)).collect();
            faults.push(Fault { cells, text: sentence(&text) });
        };
        let filled: Vec<_> =
            (0..).zip(grid).filter_map(|(at, it)| Some((at, it.as_ref()?))).collect();
        let rule = || self.rule.words(self.cells(), self.is_decimal);
        for &(cell, value) in &filled {
            let holds = || format!("{} holds {}", name(cell), self.write(value));
            if let Some(given) = self.givens[cell].as_ref().filter(|&given| given != value) {
                add(&[cell], format!("{}, but is given as {}", holds(), self.write(given)));
            }
            if !self.rule.allows(value) {
                add(&[cell], format!("{}, but the rule is to use {}", holds(), rule()));
            }
            let twin = filled.iter().find(|&&(other, its)| other < cell && its == value);
            if let Some(&(other, _)) = twin.filter(|_| self.rule.is_different) {
                add(&[other, cell], format!("{}, which is already in {}", holds(), name(other)));
            }
            for region in self.regions.iter().filter(|region| region.cells.contains(&cell)) {
                match region.demand {
                    Demand::Class(class) if !class.holds(value) => {
                        add(&[cell], format!("{}, which is not {}", holds(), class.name()));
                    }
                    _ => {}
                }
            }
        }
        let values = |cells: &[usize]| -> Option<Vec<&Number>> {
            cells.iter().map(|&cell| grid[cell].as_ref()).collect()
        };
        let mut compare = |cells: &[usize], name: &str, made: Option<Number>, total: &Number| {
            if let Some(made) = made.filter(|made| made != total) {
                add(
                    cells,
                    format!("{name} makes {}, not {}", self.write(&made), self.write(total)),
                );
            }
        };
        for (line, total) in self.clues() {
            let cells = self.line(line);
            compare(
                &cells,
                &self.line_name(line),
                values(&cells).map(|it| self.combine(it)),
                total,
            );
        }
        for region in &self.regions {
            if let Demand::Sum(total) = &region.demand {
                let sum = |all: Vec<&Number>| all.into_iter().fold(Number::ZERO, |a, b| a + b);
                let name = format!("the marked region ({})", region.name);
                compare(&region.cells, &name, values(&region.cells).map(sum), total);
            }
        }
        let ends = filled.iter().min_by_key(|it| it.1).zip(filled.iter().max_by_key(|it| it.1));
        if let Some((least, most)) = ends.filter(|_| self.rule.pool == Pool::Consecutive) {
            let span = Number::from((self.cells() as i64 - 1) * self.rule.stride());
            if most.1 - least.1 > span {
                let text = format!("{} and {} are too far apart for {}", least.1, most.1, rule());
                add(&[least.0, most.0], text);
            }
        }
        faults
    }
}
