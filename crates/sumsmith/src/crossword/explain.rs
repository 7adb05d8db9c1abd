//! The order in which a solver might answer the clues: the most crossing letters first.

use super::Puzzle;
use super::puzzle::write;
use sumsmith_core::Step;
use sumsmith_core::grid::Marks;
use sumsmith_kit::Cells;

impl Puzzle {
    /// The steps from a solver's grid to the answers, which must all be known.
    pub(super) fn steps_from(&self, mut so_far: Marks) -> Vec<Step> {
        let mut steps = Vec::new();
        for cell in self.grid.white_cells() {
            if let Some(wrong) = so_far[cell].take_if(|it| Some(*it) != self.key[cell]) {
                let name = self.grid.cell_name(cell);
                let mut step =
                    Step::new("mistake", format!("The {wrong} at {name} is wrong: take it out."))
                        .nudging("what you have written", "Something in it is wrong.");
                (step.cells, step.removes) = (vec![name], vec![self.mark(cell, &wrong)]);
                steps.push(step);
            }
        }
        while let Some(entry) = self.likeliest(&so_far) {
            steps.push(self.step(entry, &so_far));
            let entry = &self.grid.entries()[entry];
            write(&mut so_far, entry, &entry.text(&self.key));
        }
        steps
    }

    /// The unfinished entry with the largest share written in, and then the shortest.
    fn likeliest(&self, so_far: &Marks) -> Option<usize> {
        let left = self.grid.entries().iter().enumerate().filter_map(|(index, entry)| {
            let empty = entry.cells.iter().filter(|&&cell| so_far[cell].is_none()).count();
            (empty > 0).then(|| (empty * 1000 / entry.cells.len(), empty, index))
        });
        left.min().map(|(.., index)| index)
    }

    fn step(&self, index: usize, so_far: &Marks) -> Step {
        let entry = &self.grid.entries()[index];
        let (name, pattern, answer) = (entry.name, entry.text(so_far), entry.text(&self.key));
        let (known, empty): (Vec<usize>, _) =
            entry.cells.iter().partition(|&&it| so_far[it].is_some());
        let clue = &self.clues[index];
        let (subject, verdict) = match clue.is_empty() {
            true => (name.to_string(), format!("{answer} fits")),
            false if clue.split_whitespace().count() > 40 => {
                (name.to_string(), format!("The answer is {answer}"))
            }
            false => (format!("{name}, “{clue}”,"), format!("The answer is {answer}")),
        };
        let mut step = match known.is_empty() {
            true => Step::new("clue", format!("{subject} has {} cells. {verdict}.", empty.len())),
            false => {
                let pattern = pattern.replace('.', "_");
                Step::new("crossing", format!("{subject} reads {pattern} so far. {verdict}."))
            }
        };
        let tip = match known.is_empty() {
            true => "It is a short one to start with.",
            false => "More of its letters are known than of any other.",
        };
        step = step.nudging(name.to_string(), tip);
        step.cells = self.grid.cell_names(index);
        step.context = known.iter().map(|&cell| self.grid.cell_name(cell)).collect();
        step.places = empty.iter().filter_map(|&it| Some(self.mark(it, &self.key[it]?))).collect();
        step
    }
}
