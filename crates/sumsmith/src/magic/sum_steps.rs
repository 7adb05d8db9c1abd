//! The steps and the grade of a square that its sums alone decide.

use super::puzzle::Puzzle;
use super::unstated::BySums;
use sumsmith_core::finite::cell_name;
use sumsmith_core::registry::{Answer, Difficulty};
use sumsmith_core::reports::{ExplainReport, GradeReport, HintReport};
use sumsmith_core::words::sentence;
use sumsmith_core::{Budget, Grade, Result, Step};

const EQUATIONS: &str = "the lines' sums, solved together as equations, leave one value";

impl Puzzle {
    /// The steps from a grid to the solution, if its sums decide it.
    pub(super) fn steps_by_sums(&self, mut grid: Vec<Option<i64>>) -> Option<Vec<Step>> {
        let solution = match self.by_sums.as_ref()? {
            BySums::Only(solution) => solution,
            BySums::Nothing(why) => {
                return Some(vec![Step::new(
                    "contradiction",
                    format!("There is no solution: {why}."),
                )]);
            }
            BySums::Endless(_) => {
                let text =
                    "With no list of numbers it has infinitely many solutions: `solve` shows some.";
                return Some(vec![Step::new("stuck", text)]);
            }
        };
        let name = |cell| cell_name(self.order, cell);
        if let Some(cell) =
            (0..grid.len()).find(|&it| grid[it].is_some_and(|own| own != solution[it]))
        {
            let mut step = Step::new("mistake", format!("Look again at {}.", name(cell)));
            step.cells = vec![name(cell)];
            return Some(vec![step]);
        }
        let mut steps = Vec::new();
        while let Some((cell, technique, reason)) = self.next_by_sums(&grid) {
            grid[cell] = Some(solution[cell]);
            let text =
                format!("{reason}, so {} is {}", name(cell), self.unit.write(solution[cell]));
            let mut step = Step::new(technique, sentence(&text));
            step.cells = vec![name(cell)];
            steps.push(step);
        }
        Some(steps)
    }

    /// The cell that is easiest to find, with the technique and the reason.
    fn next_by_sums(&self, grid: &[Option<i64>]) -> Option<(usize, &'static str, String)> {
        let first = grid.iter().position(Option::is_none)?;
        let has_centre = self.order == 3 && self.has_diagonals;
        let stated = self.evident_total(grid);
        let total = stated.or(grid[grid.len() / 2].filter(|_| has_centre).map(|centre| 3 * centre));
        let Some(total) = total.map(|it| self.unit.write(it)) else {
            return Some((first, "equations", EQUATIONS.into()));
        };
        for line in self.lines() {
            let open: Vec<_> = line.cells.iter().filter(|&&it| grid[it].is_none()).collect();
            if let [&cell] = open[..] {
                let so_far = self.unit.write(line.cells.iter().filter_map(|&it| grid[it]).sum());
                let why = if stated.is_some() { "" } else { ", three times the centre" };
                let reason = format!("{} has {so_far} and must make {total}{why}", line.name);
                return Some((cell, "last cell", reason));
            }
        }
        Some(match has_centre && grid[4].is_none() {
            true => (4, "centre", format!("the centre is a third of the total, {total}")),
            false => (first, "equations", EQUATIONS.into()),
        })
    }

    /// Its grade and the techniques that it takes, if its sums decide it.
    pub(super) fn rating_by_sums(&self) -> Option<(Difficulty, GradeReport)> {
        let steps = self.steps_by_sums(self.givens.clone())?;
        let rung = |step: &Step| match step.technique {
            "last cell" => Grade::Easy,
            "centre" => Grade::Medium,
            "equations" => Grade::Hard,
            _ => Grade::Beyond,
        };
        let grade = steps.iter().map(rung).max().unwrap_or(Grade::Easy);
        let score = steps.iter().map(|it| 1 + 3 * rung(it) as u32).sum();
        let mut uses = std::collections::BTreeMap::new();
        steps.iter().for_each(|step| *uses.entry(step.technique).or_insert(0) += 1);
        Some((Difficulty { grade, score }, GradeReport::new(grade, score, uses)))
    }

    /// The answer of `explain`, if its sums decide it.
    pub(super) fn explain_by_sums(&self, grid: &[Option<i64>], is_hint: bool) -> Option<Answer> {
        let (mut steps, (difficulty, rating)) =
            (self.steps_by_sums(grid.into())?, self.rating_by_sums()?);
        if is_hint || steps.first().is_none_or(|it| it.technique == "mistake") {
            steps.truncate(1);
            return Some(HintReport::answer(steps));
        }
        Some(ExplainReport::answer(steps, difficulty.grade != Grade::Beyond, rating))
    }

    pub(super) fn rate(&self, budget: &mut Budget) -> Result<Difficulty> {
        self.rating_by_sums().map_or_else(|| self.model()?.difficulty(budget), |it| Ok(it.0))
    }
}
