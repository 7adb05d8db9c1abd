//! Solving stored puzzles again, so that a bad one is named and the rest go on.

use crate::Stored;
use sumsmith::registry::Workers;
use sumsmith::{Budget, Error, Result};

/// The means to solve stored puzzles.
pub struct Examiner<'a> {
    /// Who does the work.
    pub workers: &'a dyn Workers,
    /// The bound for each puzzle.
    pub budgets: &'a (dyn Fn() -> Budget + Sync),
    /// Hears of each puzzle that is passed over, and why.
    pub on_fault: &'a dyn Fn(&Stored, &Error),
}

impl Examiner<'_> {
    /// The puzzles for which `work` succeeds, each with its result.
    pub(crate) fn each<T: Send + 'static>(
        &self,
        puzzles: Vec<Stored>,
        work: impl Fn(&Stored, Budget) -> Result<T> + Sync,
    ) -> Vec<(Stored, T)> {
        let mut results = Vec::new();
        let work = |index| work(&puzzles[index as usize], (self.budgets)());
        self.workers.each(puzzles.len() as u64, work, |result| {
            results.push(result);
            true
        });
        let keep = |(stored, result): (Stored, Result<T>)| {
            let result = result.inspect_err(|error| (self.on_fault)(&stored, error));
            result.ok().map(|result| (stored, result))
        };
        puzzles.into_iter().zip(results).filter_map(keep).collect()
    }

    /// The puzzles that can be restored.
    pub(crate) fn sound(&self, puzzles: Vec<Stored>) -> Vec<Stored> {
        let sound = self.each(puzzles, |stored, budget| stored.restore(budget).map(drop));
        sound.into_iter().map(|(stored, ())| stored).collect()
    }
}
