//! Puzzles whose numbers are not bounded: sums of integers, and fractions or decimals.

use super::number::Number;
use super::puzzle::{Grid, Puzzle};
use super::rule::Pool;
use sumsmith_core::{Error, Result, Rng};

const EXAMPLES: usize = 3;
const ATTEMPTS: u32 = 3_000;

impl Puzzle {
    /// Some of infinitely many solutions, where no line has a single blank.
    ///
    /// The blanks then hold a loop, or a path between missing totals. Raising and lowering its
    /// cells in turn keeps every total, so one solution proves that there is no end of them.
    pub(super) fn endless(&self, forced: &Grid) -> Result<Vec<Grid>> {
        let (mut rng, mut found) = (Rng::new(0), Vec::new());
        for attempt in (0..ATTEMPTS).filter(|_| self.regions.is_empty()) {
            let mut grid = forced.clone();
            while let Some(cell) = grid.iter().position(Option::is_none) {
                grid[cell] = Some(self.guess(cell, attempt, &mut rng));
                self.fill_last_cells(&mut grid);
            }
            if !found.contains(&grid) && self.faults(&grid).is_empty() {
                found.push(grid);
            }
            if found.len() == EXAMPLES {
                break;
            }
        }
        if found.is_empty() {
            return Err(Error::bad_input(
                "these numbers are too many to search: \
                 give a rule such as `use -20 to 20` or `use multiples of 1/12`",
            ));
        }
        Ok(found)
    }

    /// A value for a free cell, less simple as the attempts go on.
    fn guess(&self, cell: usize, attempt: u32, rng: &mut Rng) -> Number {
        let reach = 5 + attempt / 10;
        if self.rule.pool == Pool::Integers {
            let value = Number::from(i64::from(rng.below(2 * reach)) - i64::from(reach));
            return if self.rule.allows(&value) { value } else { value + Number::ONE };
        }
        if self.is_product {
            return Number::from(1_u32 << rng.below(8)) / Number::from(5_u32.pow(rng.below(3)));
        }
        let [row, column] = self.lines_at(cell).map(|line| self.totals[line].as_ref());
        let least = row.into_iter().chain(column).min().cloned().unwrap_or(Number::ONE);
        let parts = if attempt < 300 { 10 } else { 100 };
        let most = if rng.chance(3, 4) { 2 * parts / self.size as u32 } else { parts };
        least * Number::from(1 + rng.below(most)) / Number::from(parts)
    }
}
