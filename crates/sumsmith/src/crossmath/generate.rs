//! New puzzles: numbers are rubbed out of a full grid while the grade's techniques still find them.

use super::Generated;
use super::equation::Sign;
use super::puzzle::{MAX_RANGE, Puzzle, Supply};
use super::weave::Loom;
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::{Recipe, on_ladder};

const ATTEMPTS: usize = 600;
/// The squares to a side, and how many equations fill that well.
const SIZES: [(usize, usize); 6] = [(5, 4), (7, 6), (9, 9), (11, 13), (13, 17), (15, 22)];

/// What to make. The default has 9 squares to a side, all four signs, and numbers up to 50.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) size: usize,
    pub(super) ops: String,
    pub(super) largest: u64,
    pub(super) bank: Option<bool>,
    pub(super) long: bool,
    pub(super) grade: Option<Grade>,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 9, ops: "+-x/".into(), largest: 50, bank: None, long: false, grade: None }
    }
}

impl Options {
    sumsmith_kit::setters! {
        /// With this many squares to a side: an odd number from 5 to 15.
        size: usize,
        /// With these signs, as in `+-`.
        ops: &str,
        /// With no number over this.
        largest: u64,
        /// With or without a bank of numbers. Unless it is said, the hard grades have one.
        bank: bool,
        /// With three numbers before the equals sign in some equations.
        long: bool,
        /// Of this grade.
        grade: Grade,
    }

    fn signs(&self) -> Option<Vec<Sign>> {
        let signs = self.ops.chars().filter(|c| !", ".contains(*c)).map(Sign::read);
        signs.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
    }

    fn carved(
        &self,
        mut puzzle: Puzzle,
        grade: Grade,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Puzzle> {
        let (all, has_bank) = (puzzle.givens.clone(), self.bank.unwrap_or(grade >= Grade::Hard));
        let restock = |puzzle: &mut Puzzle| {
            let rubbed = all.iter().zip(&puzzle.givens).filter(|it| it.1.is_none() && has_bank);
            let mut bank = Vec::from_iter(rubbed.filter_map(|it| *it.0));
            bank.sort_unstable();
            puzzle.supply = if has_bank { Supply::Bank(bank) } else { Supply::UpTo(self.largest) };
        };
        let mut slots = Vec::from_iter(0..all.len());
        rng.shuffle(&mut slots);
        for slot in slots {
            puzzle.givens[slot] = None;
            restock(&mut puzzle);
            if puzzle.rung(grade, budget)?.grade > grade {
                puzzle.givens[slot] = all[slot];
            }
        }
        restock(&mut puzzle);
        Ok(puzzle)
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        let cause = if !SIZES.iter().any(|it| it.0 == self.size) {
            "`size` must be 5, 7, 9, 11, 13 or 15"
        } else if self.signs().is_none() {
            "`ops` must be some of +, -, x and /"
        } else if !(10..=MAX_RANGE).contains(&self.largest) {
            "`largest` must be from 10 to 10,000"
        } else if self.long && self.size < 7 {
            "a long equation needs a size of 7 or more"
        } else {
            return on_ladder(self.grade);
        };
        Err(Error::bad_input(cause))
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let (rng, signs) = (&mut Rng::new(seed), self.signs().unwrap_or_default());
        // Unless a bank is asked for, a batch keeps to the grades that share one set of rules.
        let grade = self
            .grade
            .unwrap_or_else(|| Grade::LADDER[rng.index(if self.bank.is_some() { 3 } else { 2 })]);
        let count =
            SIZES.iter().find(|it| it.0 == self.size).map_or(0, |it| it.1 - usize::from(self.long));
        let loom = Loom {
            side: self.size.div_ceil(2),
            signs: &signs,
            largest: self.largest,
            operands: 2 + usize::from(self.long),
        };
        for _ in 0..ATTEMPTS {
            budget.spend(count as u64)?;
            let Some(squares) = loom.weave(count, rng) else { continue };
            let full = Puzzle::new(self.size, squares, Supply::Any)?;
            let all = Vec::from_iter(full.givens.iter().flatten().copied());
            let puzzle = self.carved(full, grade, rng, budget)?;
            let mut is_fit = puzzle.rung(grade, budget)?.grade == grade;
            puzzle.climb(&mut puzzle.givens.clone(), grade, budget, |found, before| {
                is_fit &= grade < Grade::Hard
                    || puzzle.told(found, before).iter().all(|it| it.is_brief());
                is_fit
            })?;
            if is_fit {
                return Ok(Generated::new(puzzle, all, grade));
            }
        }
        Err(Error::new(
            ErrorKind::GaveUp,
            "found no such crossmath: try more signs, a bank or another size",
        ))
    }
}
