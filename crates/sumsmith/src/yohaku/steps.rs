//! A puzzle as a model to reason in, with its words.

use super::number::{Number, whole};
use super::puzzle::{Demand, Puzzle};
use super::rule::Pool;
use super::values::Plan;
use sumsmith_core::grid::cell_name;
use sumsmith_core::words::list;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result};
use sumsmith_engine::stock::{Model, Names};

pub(super) struct Reasoning<'a> {
    puzzle: &'a Puzzle,
    pub model: Model,
    pub values: Vec<Number>,
    pub scale: Number,
    /// Where its values come from, if the rule does not list them.
    pub opening: Option<String>,
    /// The line whose total is not shown but can be worked out, with the grand total and its own.
    missing: Option<(usize, Number, Number)>,
}

impl Reasoning<'_> {
    fn written(&self, value: &Number) -> String {
        self.puzzle.write(value).replace('-', "−")
    }

    /// The names of the lines that the puzzle states.
    fn stated(&self) -> impl Iterator<Item = String> {
        let sums = self.puzzle.regions.iter().filter(|it| matches!(it.demand, Demand::Sum(_)));
        let regions = sums.map(|region| format!("the marked region ({})", region.name));
        self.puzzle.clues().map(|(line, _)| self.puzzle.line_name(line)).chain(regions)
    }
}

impl Names for Reasoning<'_> {
    fn cell(&self, cell: usize) -> String {
        cell_name(self.puzzle.size, cell)
    }

    fn line(&self, line: usize) -> String {
        let missing = self.missing.iter().map(|it| self.puzzle.line_name(it.0));
        self.stated().chain(missing).nth(line).expect("the model has that line")
    }

    fn value(&self, value: i64) -> String {
        self.product(value.into(), 1)
    }

    fn product(&self, product: i128, factors: usize) -> String {
        self.written(&(0..factors).fold(Number::from(product), |left, _| left / &self.scale))
    }

    fn derivation(&self, line: usize) -> Option<String> {
        let (missing, grand, own) =
            self.missing.as_ref().filter(|_| line == self.stated().count())?;
        let (name, others) =
            (self.puzzle.line_name(*missing), ["rows", "columns"][missing / self.puzzle.size]);
        let (grand, own) = (self.written(grand), self.written(own));
        Some(format!("The whole grid makes {grand}, so the other {others} leave {own} for {name}."))
    }

    fn restriction(&self, cell: usize) -> Option<String> {
        let marked = self.puzzle.regions.iter().filter(|region| region.cells.contains(&cell));
        let classes = marked.filter_map(|region| match region.demand {
            Demand::Class(class) => Some(class.name()),
            Demand::Sum(_) => None,
        });
        Some(list(classes, "and")).filter(|it| !it.is_empty())
    }
}

impl Puzzle {
    /// The one missing total of the rows or of the columns, if the others give it.
    fn missing_total(&self) -> Option<(usize, Number, Number)> {
        let grands = self.grand_totals();
        let side = grands.iter().position(Option::is_none)?;
        let (grand, totals) =
            (grands[1 - side].clone()?, &self.totals[side * self.size..][..self.size]);
        let mut gaps = (0..self.size).filter(|&at| totals[at].is_none());
        let (Some(gap), None) = (gaps.next(), gaps.next()) else { return None };
        let others = self.combine(totals.iter().flatten());
        let own = match self.is_product {
            true if others == Number::ZERO => return None,
            true => &grand / others,
            false => &grand - others,
        };
        Some((side * self.size + gap, grand, own))
    }

    /// To reason among these values.
    pub(super) fn reasoning_among(&self, values: Vec<Number>) -> Result<Reasoning<'_>> {
        let ((mut model, scale), missing) = (self.model(&values)?, self.missing_total());
        if let Some((line, _, total)) = &missing {
            self.add_line(&mut model, &scale, *line, total)?;
            model.derived(Grade::Medium);
        }
        Ok(Reasoning { puzzle: self, model, values, scale, opening: None, missing })
    }

    pub(super) fn reasoning(&self, budget: &mut Budget) -> Result<Reasoning<'_>> {
        let mut lists = match self.plan()? {
            Plan::Lists(lists) => lists,
            Plan::Impossible(reason) => {
                return Err(Error::new(ErrorKind::Impossible, format!("no solution: {reason}")));
            }
            Plan::Endless(_) => {
                return Err(Error::bad_input(
                    "it has infinitely many solutions, so no steps lead to one: `solve` shows some",
                ));
            }
        };
        let was_searched = lists.len() > 1;
        if was_searched {
            let mut live = Vec::new();
            for values in &lists {
                self.model(values)?.0.search(budget, &mut |_: &[i64]| {
                    live.extend(values.iter().cloned());
                    false
                })?;
            }
            if live.is_empty() {
                let reason = "no solution: no run of consecutive numbers fits";
                return Err(Error::new(ErrorKind::Impossible, reason));
            }
            live.sort();
            live.dedup();
            lists = vec![live];
        }
        let values = &lists[0];
        let ends = format!("{} to {}", values[0], values[values.len() - 1]);
        let opening = match self.rule.pool {
            Pool::Consecutive if was_searched => {
                Some(format!("Trying each start in turn leaves the numbers from {ends}."))
            }
            Pool::Consecutive if self.grand_totals() != [None, None] => Some(format!(
                "Together the totals show that the whole grid makes {}, so the numbers run from {ends}.",
                self.combine(values)
            )),
            Pool::Consecutive => Some(format!("Only the run from {ends} fits the numbers shown.")),
            _ if self.is_product
                && self.rule.listed().is_none()
                && values.iter().all(|it| whole(it).is_some()) =>
            {
                Some("Each number must divide the totals of its row and its column.".to_owned())
            }
            _ => None,
        };
        Ok(Reasoning { opening, ..self.reasoning_among(lists.swap_remove(0))? })
    }
}
