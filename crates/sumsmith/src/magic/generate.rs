//! New squares to complete.

use super::Generated;
use super::numbers::step_of;
use super::puzzle::{Puzzle, lines};
use sumsmith_core::{Budget, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::{Puzzle as _, Recipe, Shown, on_ladder};

const ATTEMPTS: usize = 60;
const SWAPS_PER_START: u32 = 300_000;

/// The puzzle to make: by default of order 4, with the numbers from 1, of any grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(super) empty: Puzzle,
    pub(super) grade: Option<Grade>,
}

impl Default for Options {
    fn default() -> Self {
        Self { empty: "order 4".parse().expect("it is a square's text"), grade: None }
    }
}

impl Options {
    /// With the rules of a square's text, as in `"order 3\nnumbers -4 to 4"`. The order is 3 to 6.
    pub fn rules(self, text: &str) -> Result<Self> {
        let mut empty: Puzzle = text.parse()?;
        empty.givens.fill(None);
        Ok(Self { empty, ..self })
    }

    sumsmith_kit::setters! {
        /// Exactly this grade, from easy to expert.
        grade: Grade,
    }
}

/// A random magic square of 0, 1, 2 and so on, if swaps that mostly bring the lines nearer to
/// their total find one. Beyond order 4 this is quicker than a search.
fn by_swapping(order: usize, rng: &mut Rng) -> Option<Vec<i64>> {
    let (cells, lines) = (order * order, lines(order, true));
    let mut grid: Vec<i64> = (0..cells as i64).collect();
    rng.shuffle(&mut grid);
    let mut lines_of = vec![Vec::new(); cells];
    let mut excess = vec![-((order * (cells - 1) / 2) as i64); lines.len()];
    for (index, line) in lines.iter().enumerate() {
        for &cell in &line.cells {
            lines_of[cell].push(index);
            excess[index] += grid[cell];
        }
    }
    let mut error: i64 = excess.iter().map(|it| it.abs()).sum();
    let mut swap = |one: usize, other: usize| {
        let (gain, mut worsening) = (grid[other] - grid[one], 0);
        for (cell, gain) in [(one, gain), (other, -gain)] {
            for &line in &lines_of[cell] {
                worsening += (excess[line] + gain).abs() - excess[line].abs();
                excess[line] += gain;
            }
        }
        grid.swap(one, other);
        worsening
    };
    for _ in 0..SWAPS_PER_START {
        let (one, other) = (rng.index(cells), rng.index(cells));
        let worsening = swap(one, other);
        if worsening <= 0 || (worsening < 12 && rng.chance(1, 3u32.pow(worsening as u32))) {
            error += worsening;
        } else {
            swap(one, other);
        }
        if error == 0 {
            return Some(grid);
        }
    }
    None
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        if !(3..=6).contains(&self.empty.order) {
            return Err(Error::bad_input("the order must be from 3 to 6"));
        }
        self.empty.model().and(on_ladder(self.grade))
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let (empty, rng) = (&self.empty, &mut Rng::new(seed));
        let model = empty.model_with_insights()?;
        let is_even = empty.uses_every_number() && step_of(&empty.values).is_some();
        for _ in 0..ATTEMPTS {
            let grade = self.grade.unwrap_or_else(|| Grade::LADDER[rng.index(Grade::LADDER.len())]);
            let solution = if is_even && empty.order > 4 && empty.has_diagonals {
                budget.spend(SWAPS_PER_START.into())?;
                let Some(places) = by_swapping(empty.order, rng) else { continue };
                places.iter().map(|&place| empty.values[place as usize]).collect()
            } else {
                let none =
                    || Error::new(ErrorKind::Impossible, "these numbers make no magic square");
                model.random_solution(rng, budget)?.ok_or_else(none)?
            };
            if let Some(givens) = model.carve(&solution, grade, empty, rng, budget)? {
                let puzzle = Puzzle { givens, ..empty.clone() };
                return Ok(Generated::new(puzzle, empty.solution(&solution), grade));
            }
        }
        let message = "no square of this order and grade was found: try another --order";
        Err(Error::new(ErrorKind::GaveUp, message))
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let puzzle = &made.puzzle;
        if !with_solution {
            return Ok(puzzle.to_string());
        }
        Ok(format!("{puzzle}\n\n{}", puzzle.sketch(Shown::Key(&made.solution))?))
    }
}
