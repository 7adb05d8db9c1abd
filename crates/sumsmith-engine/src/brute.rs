//! Plain backtracking: each digit in each cell in turn, with a cage judged once it is full.

use crate::model::Model;
use sumsmith_core::{Budget, OutOfBudget};

impl Model {
    /// Visits every solution until `visit` returns false. The budget tallies the digits tried.
    pub fn search_brute(
        &self,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<(), OutOfBudget> {
        let mut digits = self.givens.clone();
        if (0..digits.len()).all(|cell| digits[cell] == 0 || self.allows(&digits, cell)) {
            self.try_from(0, &mut digits, budget, visit)?;
        }
        Ok(())
    }

    fn try_from(
        &self,
        from: usize,
        digits: &mut [u8],
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Result<bool, OutOfBudget> {
        let Some(cell) = (from..digits.len()).find(|&cell| digits[cell] == 0) else {
            return Ok(visit(digits));
        };
        for digit in 1..=self.shape.side as u8 {
            budget.spend(1)?;
            budget.tally(1);
            digits[cell] = digit;
            if self.allows(digits, cell) && !self.try_from(cell + 1, digits, budget, visit)? {
                return Ok(false);
            }
        }
        digits[cell] = 0;
        Ok(true)
    }

    /// Whether a cell's digit breaks no rule with the others that are in.
    pub(crate) fn allows(&self, digits: &[u8], cell: usize) -> bool {
        let differs = |other: usize| other == cell || digits[other] != digits[cell];
        self.shape.peers(cell).all(differs)
            && self
                .signs
                .iter()
                .all(|&[less, more]| digits[more] == 0 || digits[less] < digits[more])
            && self.cage_of(cell).map(|cage| &self.cages[cage]).is_none_or(|cage| {
                let held: Vec<_> = cage.cells.iter().map(|&cell| digits[cell]).collect();
                (!cage.is_distinct || cage.cells.iter().copied().all(differs))
                    && (held.contains(&0) || cage.op.makes(&held, cage.target))
            })
    }
}
