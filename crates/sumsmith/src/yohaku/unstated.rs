//! Which numbers a Yohaku uses when its text does not say.

use super::puzzle::Puzzle;
use super::rule::{Pool, Rule};
use sumsmith_core::Budget;

/// What reading a puzzle may spend on one kind of number.
const PATIENCE: u64 = 100_000;

impl Puzzle {
    /// Whether it has a solution, if that is soon known.
    fn is_solvable(&self) -> Option<bool> {
        let found = super::solutions(self, 1, &mut Budget::nodes(PATIENCE));
        (found.complete || !found.solutions.is_empty()).then_some(!found.complete)
    }

    /// It with positive whole numbers, unless only a wider kind solves it.
    pub(super) fn with_fitting_numbers(self) -> Self {
        if self.is_solvable() != Some(false) {
            return self;
        }
        let parts = if self.is_decimal { Pool::Decimals } else { Pool::Fractions };
        let widened = [Pool::Integers, parts].map(|pool| {
            let rule = Rule { pool, ..self.rule.clone() };
            let remark = format!(
                "no numbers are named and no positive whole ones fit, so it was solved with {}",
                rule.words(self.cells(), self.is_decimal)
            );
            Self { rule, remark: Some(remark), ..self.clone() }
        });
        widened.into_iter().find(|it| it.is_solvable() == Some(true)).unwrap_or(self)
    }
}
