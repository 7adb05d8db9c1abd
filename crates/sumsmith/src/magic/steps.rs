//! What a teacher knows of magic squares, beyond their lines.

use super::numbers::step_of;
use super::puzzle::{Puzzle, line_name};
use crate::stock;
use sumsmith_core::grid::cell_name;
use sumsmith_core::{Budget, Grade, Mark, Result, Step};
use sumsmith_engine::stock::{Model, Names};
use sumsmith_kit::{End, Trail, Until};

impl Names for Puzzle {
    fn cell(&self, cell: usize) -> String {
        cell_name(self.order, cell)
    }

    fn line(&self, line: usize) -> String {
        match (line.checked_sub(2 * self.order), self.order) {
            (None, _) => line_name(self.order, line),
            (Some(0), _) => "the ↘ diagonal".into(),
            (Some(1), _) => "the ↙ diagonal".into(),
            (_, 3) => "the four lines through the centre".into(),
            (Some(2), _) => "the middle four cells".into(),
            _ => "the four corners".into(),
        }
    }

    fn value(&self, units: i64) -> String {
        self.unit.write(units).replace('-', "−")
    }

    fn derivation(&self, line: usize) -> Option<String> {
        let [one, three, four] = [1, 3, 4].map(|lines| self.value(lines * self.total()));
        Some(match (line.checked_sub(2 * self.order + 2)?, self.order) {
            (_, 3) => format!(
                "The four lines through the centre make {four}. That is the whole square, {three}, \
                 and the centre three more times. Three centres make {one}."
            ),
            (0, _) => format!(
                "Add both diagonals and the two middle rows, and take away the outer columns. \
                 That leaves the middle four cells twice, so they too make {one}."
            ),
            _ => format!(
                "Add both diagonals and the two outer rows, and take away the middle columns. \
                 That leaves the four corners twice, so they too make {one}."
            ),
        })
    }
}

impl Puzzle {
    /// Its model, with the sums that follow from the lines of a small square.
    pub(super) fn model_with_insights(&self) -> Result<Model> {
        let (mut model, total) = (self.model()?, self.total());
        match self.order {
            3 if self.has_diagonals && total % 3 == 0 => {
                model.sum([4], total / 3);
                model.derived(Grade::Medium);
            }
            4 if self.has_diagonals => {
                for cells in [[5, 6, 9, 10], [0, 3, 12, 15]] {
                    model.sum(cells, total);
                    model.derived(Grade::Hard);
                }
            }
            _ => {}
        }
        Ok(model)
    }

    /// The steps from a grid that has its givens and perhaps more, or is empty for the givens alone.
    pub(super) fn trail<S>(
        &self,
        from: &[Option<i64>],
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<S>> {
        let model = stock::begun(self.model_with_insights()?, from, |&it| Some(it));
        let mut trail = stock::deduced(&model, self, until, budget)?;
        let grid = if from.is_empty() { &self.givens } else { from };
        let is_symmetric = grid.iter().enumerate().all(|(cell, it)| cell == 4 || it.is_none());
        let is_even = self.uses_every_number() && step_of(&self.values).is_some();
        if trail.end == End::Stuck
            && self.order == 3
            && self.has_diagonals
            && is_even
            && is_symmetric
        {
            trail = self.by_turning(trail.steps, model, until, budget)?;
        }
        if until == Until::End && self.stated_total.is_none() && !trail.steps.is_empty() {
            trail.steps.insert(0, self.total_step());
        }
        Ok(trail)
    }

    fn total_step(&self) -> Step {
        let (order, each) = (self.order, self.value(self.total()));
        let all = self.value(self.values.iter().sum());
        let text = format!(
            "The numbers add up to {all}, and the {order} rows share that equally. \
             So each line makes {all} ÷ {order} = {each}."
        );
        Step::new("line total", text)
            .nudging("all the numbers", "Add them up, and share that among the rows.")
    }

    /// An order 3 square with only its centre: the rest is forced, but for turning and mirroring.
    fn by_turning<S>(
        &self,
        mut steps: Vec<Step>,
        mut model: Model,
        until: Until,
        budget: &mut Budget,
    ) -> Result<Trail<S>> {
        let [least, second, _, fourth, centre, .., largest] =
            std::array::from_fn::<_, 9, _>(|at| self.value(self.values[at]));
        let rest = self.value(self.total() - self.values[8]);
        let on_a_side = format!(
            "A line with {largest} needs {rest} more: only {least} and {centre}, or {second} and {fourth}. \
             So just two lines can cross {largest}, but three cross a corner. \
             It goes in the middle of a side, and any side will do. Choose r1c2."
        );
        let beside = format!(
            "{largest} shares column 2 with {centre}, so its row has {second} and {fourth}. \
             Either order will do, as one mirrors the other. Choose {second} for r1c1."
        );
        let choices = [
            (1, 8, on_a_side, "the largest number", "Count the lines that it can be part of."),
            (0, 1, beside, "row 1", "Only one pair of numbers completes it."),
        ];
        for (cell, index, text, look, tip) in choices {
            let mut step = Step::new("symmetry", text).nudging(look, tip);
            step.cells = vec![self.cell(cell)];
            step.places = vec![Mark::written(self.cell(cell), self.unit.write(self.values[index]))];
            steps.push(step);
            model.give(cell, Some(self.values[index]));
            if until == Until::Placed {
                return Ok(Trail::new(steps, End::Paused));
            }
        }
        model.give(4, Some(self.values[4]));
        steps.extend(stock::deduced::<S>(&model, self, until, budget)?.steps);
        let others =
            "The square is full. Turning and mirroring it gives the other seven solutions.";
        Ok(Trail::new(steps, End::Several(others.into())))
    }
}
