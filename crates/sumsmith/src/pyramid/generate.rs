//! New pyramids: a bottom row at random, and as many givens as there are rows.

use super::Generated;
use super::puzzle::{MAX_NUMBER, MAX_ROWS, Puzzle, brick};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::{Recipe, on_ladder};

const ATTEMPTS: usize = 5000;
/// Six rows of 2s already make a product of ten digits.
const MOST_PRODUCT_ROWS: usize = 5;

/// What to make. The default is a sum of four rows, of any grade.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) rows: Option<usize>,
    pub(super) product: bool,
    pub(super) largest: Option<u64>,
    pub(super) grade: Option<Grade>,
}

impl Options {
    sumsmith_kit::setters! {
        /// With this many rows, from 3 to 8.
        rows: usize,
        /// With products in place of sums.
        product: bool,
        /// With no number over this.
        largest: u64,
        /// Of this grade.
        grade: Grade,
    }

    fn height(&self) -> usize {
        let is_low = self.product && self.grade != Some(Grade::Expert);
        self.rows.unwrap_or(if is_low { 3 } else { 4 })
    }

    fn top(&self) -> u64 {
        let rows = self.height();
        self.largest.unwrap_or(if self.product {
            [1000, 20_000, 50_000_000][rows - 3]
        } else {
            25 << (rows - 2)
        })
    }

    /// Every brick of a new pyramid, unless its top is too large or it is mostly 1s.
    fn filled(&self, blank: &Puzzle, rng: &mut Rng) -> Option<Vec<u64>> {
        let (rows, top) = (blank.rows, self.top());
        let mean = match self.product {
            true => {
                (1..12).take_while(|it: &u64| it.saturating_pow(1 << (rows - 1)) <= top).count()
                    as u64
            }
            false => top >> (rows - 1),
        };
        let base = Vec::from_iter((0..rows).map(|_| 1 + rng.bits() % (2 * mean).max(3)));
        let is_dull = mean > 1 && base.iter().filter(|&&it| it == 1).count() > rows / 3;
        blank.built_on(&base).filter(|all| all[0] <= top && !is_dull)
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        let (rows, most) = (self.height(), if self.product { MOST_PRODUCT_ROWS } else { MAX_ROWS });
        let cause = if !(3..=most).contains(&rows) {
            format!("such a pyramid has from 3 to {most} rows")
        } else if rows == 3 && self.grade == Some(Grade::Expert) {
            "an expert pyramid needs four rows or more".to_owned()
        } else if !(2 << rows..=MAX_NUMBER).contains(&self.top()) {
            format!("with {rows} rows, `largest` must be at least {}", 2 << rows)
        } else {
            return on_ladder(self.grade);
        };
        Err(Error::bad_input(cause))
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let (rng, rows) = (&mut Rng::new(seed), self.height());
        let grade = self.grade.unwrap_or_else(|| Grade::LADDER[rng.index(rows.min(4))]);
        let mut puzzle = Puzzle { rows, is_product: self.product, givens: Vec::new() };
        let mut bricks = Vec::from_iter((0..brick(rows, 0)).rev());
        for _ in 0..ATTEMPTS {
            budget.spend(rows as u64)?;
            let Some(all) = self.filled(&puzzle, rng) else { continue };
            if grade != Grade::Easy {
                rng.shuffle(&mut bricks);
            }
            puzzle.givens = vec![None; all.len()];
            bricks[..rows].iter().for_each(|&at| puzzle.givens[at] = Some(all[at]));
            let is_brief = || {
                let moves =
                    puzzle.climb(&mut Vec::from_iter(puzzle.givens.iter().map(Option::is_some)));
                moves.iter().all(|it| puzzle.step(it, &all).is_brief())
            };
            if puzzle.rung().grade == grade && (grade < Grade::Expert || is_brief()) {
                return Ok(Generated::new(puzzle, all, grade));
            }
        }
        Err(Error::new(ErrorKind::GaveUp, "found no such pyramid: allow larger numbers"))
    }
}
