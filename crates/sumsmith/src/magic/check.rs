//! The rules that a grid breaks, and the further properties that it has.

use super::numbers::Number;
use super::puzzle::{Line, Puzzle, lines};
use std::collections::BTreeMap;
use sumsmith_core::grid::cell_name;
use sumsmith_core::words::{list, sentence};
use sumsmith_kit::{Fault, Remarks};

/// What a full grid is, whatever the puzzle asks for.
#[derive(Default)]
pub(super) struct Properties {
    magic: bool,
    semi_magic: bool,
    pandiagonal: bool,
    associative: bool,
}

impl Properties {
    pub(super) fn of(order: usize, grid: &[i64]) -> Self {
        let total: i64 = grid[..order].iter().sum();
        let adds_up = |line: &Line| line.cells.iter().map(|&it| grid[it]).sum::<i64>() == total;
        let magic = lines(order, true).iter().all(adds_up);
        let broken_diagonal = |shift: usize, slope: usize| -> i64 {
            (0..order).map(|row| grid[row * order + (shift + row * slope) % order]).sum()
        };
        let wraps = |shift| [1, order - 1].iter().all(|&it| broken_diagonal(shift, it) == total);
        let mut pairs = grid.iter().zip(grid.iter().rev()).map(|(one, other)| one + other);
        Self {
            magic,
            semi_magic: lines(order, false).iter().all(adds_up),
            pandiagonal: magic && (0..order).all(wraps),
            associative: magic && pairs.all(|sum| sum == grid[0] + grid[grid.len() - 1]),
        }
    }

    pub(super) fn remarks(&self) -> Remarks {
        let remarks = [
            (
                self.semi_magic && !self.magic,
                "It is semi-magic: the rows and columns agree, but not both diagonals.",
            ),
            (self.pandiagonal, "It is pandiagonal: the broken diagonals have the same total too."),
            (
                self.associative,
                "It is associative: all pairs opposite through the centre have one sum.",
            ),
        ];
        Remarks::default()
            .field("magic", self.magic)
            .field("semi_magic", self.semi_magic)
            .field("pandiagonal", self.pandiagonal)
            .field("associative", self.associative)
            .lines(remarks.into_iter().filter_map(|(holds, remark)| holds.then_some(remark)))
    }
}

impl Puzzle {
    fn fault(&self, rule: &'static str, cells: &[usize], text: &str) -> Fault {
        Fault::new(rule, cells.iter().map(|&cell| cell_name(self.order, cell)), sentence(text))
    }

    /// The entries that are not among its numbers.
    pub(super) fn strangers(&self, so_far: &[Option<Number>]) -> Vec<Fault> {
        let is_listed = |number| {
            self.unit.count(number).is_some_and(|it| self.values.binary_search(&it).is_ok())
        };
        let fault = |(cell, number): (usize, &Option<Number>)| {
            let number = number.filter(|&it| self.by_sums.is_none() && !is_listed(it))?;
            let (name, numbers) = (cell_name(self.order, cell), self.numbers());
            Some(self.fault(
                "number",
                &[cell],
                &format!("{name} holds {number}, which is not among the numbers {numbers}"),
            ))
        };
        so_far
            .iter()
            .enumerate()
            .filter(|it| self.givens[it.0].is_none())
            .filter_map(fault)
            .collect()
    }

    /// Why a search found no solution.
    pub(super) fn why_none(&self) -> String {
        let fault = self.faults(&self.givens).into_iter().next();
        fault.map_or_else(|| format!("the numbers {} do not fit it", self.numbers()), |it| it.text)
    }

    /// The lines that are off and the numbers that repeat.
    pub(super) fn faults(&self, grid: &[Option<i64>]) -> Vec<Fault> {
        let mut faults = Vec::new();
        let total = self.total_for(grid);
        let range = self.values.first().zip(self.values.last());
        for Line { name, cells } in self.lines() {
            let Some(total) = total else { break };
            let sum: i64 = cells.iter().filter_map(|&cell| grid[cell]).sum();
            let open = cells.iter().filter(|&&cell| grid[cell].is_none()).count() as i64;
            let can_reach = range.map_or(open > 0 || sum == total, |(least, most)| {
                (open * least..=open * most).contains(&(total - sum))
            });
            if !can_reach {
                let [sum, total] = [sum, total].map(|it| self.unit.write(it));
                let text = match open {
                    0 => format!("{name} adds up to {sum}, not {total}"),
                    _ => format!("{name} has {sum} so far, and can no longer make {total}"),
                };
                faults.push(self.fault("sum", &cells, &text));
            }
        }
        let mut places = BTreeMap::<i64, Vec<usize>>::new();
        for (cell, value) in grid.iter().enumerate() {
            value.inspect(|&value| places.entry(value).or_default().push(cell));
        }
        for (value, cells) in places.iter().filter(|(_, cells)| cells.len() > 1) {
            let names = list(cells.iter().map(|&cell| cell_name(self.order, cell)), "and");
            let text = format!("{} is used more than once, in {names}", self.unit.write(*value));
            faults.push(self.fault("repeat", cells, &text));
        }
        if faults.is_empty() {
            faults.extend(self.obstacle().map(|reason| self.fault("numbers", &[], &reason)));
        }
        faults
    }
}
