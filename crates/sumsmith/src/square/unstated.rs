//! The order of working of a square whose text does not say.

use super::{Puzzle, solutions};
use sumsmith_core::{Budget, Status};

/// What reading a square may spend on one order.
const PATIENCE: u64 = 100_000;

impl Puzzle {
    /// It from left to right, unless only precedence solves it.
    pub(super) fn with_fitting_order(self) -> Self {
        let found = |it: &Self| solutions(it, 1, &mut Budget::nodes(PATIENCE));
        let other = Self { has_precedence: true, is_order_inferred: true, ..self.clone() };
        if found(&self).status == Status::None && !found(&other).solutions.is_empty() {
            other
        } else {
            self
        }
    }

    /// The rule that a verdict rests on, where its reader may not expect it.
    pub(super) fn remark(&self, has_none: bool) -> Option<String> {
        if has_none && !self.wants_signs() {
            return Some(format!(
                "1 to {}, once each, cannot make the results",
                self.numbers.len()
            ));
        }
        let inferred = "no order is named and nothing fits from left to right, \
                        so x and / were worked before + and -";
        self.is_order_inferred.then(|| inferred.into())
    }
}
