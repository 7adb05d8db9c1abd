//! The steps and the grade of a square that its sums alone decide.

use super::puzzle::Puzzle;
use super::unstated::BySums;
use sumsmith_core::grid::cell_name;
use sumsmith_core::words::sentence;
use sumsmith_core::{Difficulty, Grade, Mark, Step};
use sumsmith_kit::{End, Trail, Until};

const EQUATIONS: &str = "no line has one empty cell. Give the empty cells letters, and write each line's sum as an equation. Together they fix each letter";

impl Puzzle {
    /// The steps from a player's numbers to the solution, if its sums decide it.
    pub(super) fn trail_by_sums<S>(&self, from: &[Option<i64>], until: Until) -> Option<Trail<S>> {
        let solution = match self.by_sums.as_ref()? {
            BySums::Only(solution) => solution,
            BySums::Nothing(why) => return Some(Trail::new(Vec::new(), End::Dead(why.clone()))),
            BySums::Endless(_) => {
                let text =
                    "With no list of numbers it has infinitely many solutions: `solve` shows some.";
                return Some(Trail::new(Vec::new(), End::Several(text.into())));
            }
        };
        let name = |cell| cell_name(self.order, cell);
        let (mut grid, mut steps) =
            (if from.is_empty() { &self.givens } else { from }.to_vec(), Vec::new());
        while let Some((cell, technique, reason)) = self.next_by_sums(&grid) {
            grid[cell] = Some(solution[cell]);
            let text =
                format!("{reason}, so {} is {}", name(cell), self.unit.write(solution[cell]));
            let (look, tip) = match technique {
                "last cell" => ("the lines that are nearly full", "One has a single empty cell."),
                "centre" => ("the centre", "In a square of order 3 it is a third of the total."),
                _ => (
                    "the lines that cross at an empty cell",
                    "Call that cell x, and write the others in terms of it.",
                ),
            };
            let mut step = Step::new(technique, sentence(&text)).nudging(look, tip);
            step.cells = vec![name(cell)];
            step.places = vec![Mark::written(name(cell), self.unit.write(solution[cell]))];
            steps.push(step);
            if until == Until::Placed {
                return Some(Trail::new(steps, End::Paused));
            }
        }
        Some(Trail::new(steps, End::Finished))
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

    /// Its grade and score, if its sums decide it.
    pub(super) fn difficulty_by_sums(&self) -> Option<Difficulty> {
        let Trail::<()> { steps, end, .. } = self.trail_by_sums(&[], Until::End)?;
        let rung = |step: &Step| match step.technique {
            "last cell" => Grade::Easy,
            "centre" => Grade::Medium,
            _ => Grade::Hard,
        };
        let rungs =
            || steps.iter().map(rung).chain((end != End::Finished).then_some(Grade::Beyond));
        let score = rungs().map(|grade| 1 + 3 * grade as u32).sum();
        Some(Difficulty { grade: rungs().max().unwrap_or(Grade::Easy), score })
    }
}
