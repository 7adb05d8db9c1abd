//! The rules, applied to a grid with no search.

use super::number::Number;
use super::puzzle::{Demand, Puzzle};
use super::rule::Pool;
use sumsmith_core::grid::cell_name;
use sumsmith_core::words::sentence;
use sumsmith_kit::Fault;

impl Puzzle {
    pub(super) fn faults(&self, grid: &[Option<Number>]) -> Vec<Fault> {
        let name = |cell| cell_name(self.size, cell);
        let mut faults = Vec::new();
        let mut add = |rule, cells: &[usize], text: String| {
            faults.push(Fault::new(rule, cells.iter().map(|&cell| name(cell)), sentence(&text)));
        };
        let filled: Vec<_> =
            (0..).zip(grid).filter_map(|(at, it)| Some((at, it.as_ref()?))).collect();
        let rule = || self.rule.words(self.cells(), self.is_decimal);
        for &(cell, value) in &filled {
            let holds = || format!("{} holds {}", name(cell), self.write(value));
            if !self.rule.allows(value) {
                add("number", &[cell], format!("{}, but the rule is to use {}", holds(), rule()));
            }
            let twin = filled.iter().find(|&&(other, its)| other < cell && its == value);
            if let Some(&(other, _)) = twin.filter(|_| self.rule.is_different) {
                add(
                    "repeat",
                    &[other, cell],
                    format!("{}, which is already in {}", holds(), name(other)),
                );
            }
            for region in self.regions.iter().filter(|region| region.cells.contains(&cell)) {
                match region.demand {
                    Demand::Class(class) if !class.holds(value) => {
                        add(
                            "region",
                            &[cell],
                            format!("{}, which is not {}", holds(), class.name()),
                        );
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
                    "total",
                    cells,
                    format!("{name} makes {}, not {}", self.write(&made), self.write(total)),
                );
            }
        };
        for (line, total) in self.clues() {
            let cells = Vec::from_iter(self.line(line));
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
                add("number", &[least.0, most.0], text);
            }
        }
        faults
    }
}
