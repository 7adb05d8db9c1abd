//! Finding missing digits, a column at a time from the right.

use super::number::BLANK;
use super::puzzle::{Operation, Puzzle};
use dashu_int::IBig;
use std::collections::HashSet;
use sumsmith_core::{Budget, OutOfBudget};

/// A second solution shows that the first is not the only one.
const ENOUGH: usize = 2;

impl Puzzle {
    /// The blanks that stand in a column.
    pub(super) fn blanks_in(&self, place: usize) -> Vec<(usize, usize)> {
        let shifts = self.shifts();
        self.blanks().filter(|&(row, index)| index + shifts[row] == place).collect()
    }

    /// The columns that must balance: a product may reach past the result that is stated.
    pub(super) fn columns(&self) -> usize {
        let lengths = self.operands().iter().map(|number| number.digits.len());
        self.width().max(if self.operation == Operation::Multiply { lengths.sum() } else { 0 })
    }

    /// What a column comes to before its carry, less the result's digit. A blank counts as 0.
    pub(super) fn excess(&self, place: usize, shifts: &[usize]) -> i32 {
        let at = |row: usize, place| {
            i32::from(self.numbers[row].digit(place, shifts[row]).unwrap_or(0) % BLANK)
        };
        let result = self.numbers.len() - 1;
        let total = match self.operation {
            Operation::Add => (0..result).map(|row| at(row, place)).sum(),
            Operation::Subtract => at(0, place) - at(1, place),
            Operation::Multiply => (0..=place).map(|own| at(0, own) * at(1, place - own)).sum(),
        };
        total - at(result, place)
    }
}

/// Tries 0 to 9 in each blank, and goes on to the next column only when this one balances.
pub(super) struct Search {
    puzzle: Puzzle,
    shifts: Vec<usize>,
    blanks: Vec<Vec<(usize, usize)>>,
    /// Where nothing was found, by column, blank and running total. In a product the digits so
    /// far matter too, so it has none.
    dead_ends: Option<HashSet<(usize, usize, i32)>>,
    pub found: Vec<Puzzle>,
    pub tried: u64,
}

impl Search {
    pub fn run(puzzle: &Puzzle, remembers: bool, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let mut search = Self {
            puzzle: puzzle.clone(),
            shifts: puzzle.shifts(),
            blanks: (0..puzzle.columns()).map(|place| puzzle.blanks_in(place)).collect(),
            dead_ends: (remembers && puzzle.operation != Operation::Multiply).then(HashSet::new),
            found: Vec::new(),
            tried: 0,
        };
        search.go(0, 0, 0, budget)?;
        Ok(search)
    }

    fn go(
        &mut self,
        place: usize,
        next: usize,
        carry: i32,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        budget.spend(1)?;
        let Some(blanks) = self.blanks.get(place) else {
            self.found.extend((carry == 0).then(|| self.puzzle.clone()));
            return Ok(());
        };
        let total = carry + self.puzzle.excess(place, &self.shifts);
        let Some(&(row, index)) = blanks.get(next) else {
            return if total % 10 == 0 {
                self.go(place + 1, 0, total / 10, budget)
            } else {
                Ok(())
            };
        };
        let (state, before) = ((place, next, total), self.found.len());
        if self.dead_ends.as_ref().is_some_and(|known| known.contains(&state)) {
            return Ok(());
        }
        for digit in self.puzzle.numbers[row].least_at(index)..10 {
            if self.found.len() < ENOUGH {
                self.tried += 1;
                self.puzzle.numbers[row].digits[index] = digit;
                self.go(place, next + 1, carry, budget)?;
            }
        }
        self.puzzle.numbers[row].digits[index] = BLANK;
        if let Some(known) = self.dead_ends.as_mut().filter(|_| self.found.len() == before) {
            known.insert(state);
        }
        Ok(())
    }
}

/// Counts up through every filling of the blanks, and tests each as a whole.
pub(super) fn count_up(puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<Puzzle>, OutOfBudget> {
    let blanks: Vec<_> = puzzle.blanks().collect();
    let (mut filled, mut found) = (puzzle.clone(), Vec::new());
    for mut count in 0..10_u64.pow(blanks.len() as u32) {
        budget.spend(1)?;
        let mut is_written_well = true;
        for &(row, index) in &blanks {
            let number = &mut filled.numbers[row];
            number.digits[index] = (count % 10) as u8;
            is_written_well &= number.digits[index] >= number.least_at(index);
            count /= 10;
        }
        if is_written_well && found.len() < ENOUGH && holds(&filled) {
            found.push(filled.clone());
        }
    }
    Ok(found)
}

fn holds(puzzle: &Puzzle) -> bool {
    let mut values = values(puzzle);
    values.pop().is_some_and(|result| result == outcome(puzzle.operation, &values))
}

/// Each number as an integer, with the zeros that line it up.
fn values(puzzle: &Puzzle) -> Vec<IBig> {
    let value = |digits: &[u8]| digits.iter().rfold(IBig::ZERO, |sum, &digit| sum * 10 + digit);
    let rows = puzzle.numbers.iter().zip(puzzle.shifts());
    rows.map(|(number, shift)| value(&number.digits) * IBig::from(10).pow(shift)).collect()
}

fn outcome(operation: Operation, operands: &[IBig]) -> IBig {
    match operation {
        Operation::Add => operands.iter().sum(),
        Operation::Subtract => &operands[0] - &operands[1],
        Operation::Multiply => &operands[0] * &operands[1],
    }
}
