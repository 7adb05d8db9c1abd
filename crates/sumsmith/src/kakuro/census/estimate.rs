//! An estimate of the census, for a mask too big to go through.
//!
//! Hardly any random filling is unique, so plain sampling would see none. Instead a crowd of
//! fillings grows a cell at a time. One dies as soon as the cells whose runs are both finished
//! could be filled another way, since no later digit can undo that. When the crowd grows too big,
//! fillings whose sums have few combinations are the likelier to be kept, and each one kept stands
//! for those dropped by the inverse of its chance. That leaves the estimate unbiased, and
//! independent crowds give its standard error.

use crate::kakuro::puzzle::check_base;
use crate::kakuro::{Cell, Mask, Puzzle, Run, clues, grade, solve};
use std::collections::BTreeMap;
use sumsmith_core::{Budget, DigitSet, Error, Grade, OutOfBudget, Result, Rng, Status};

const CROWDS: u32 = 10;
/// The most white cells. Past this the numbers leave the range of `f64`.
const MAX_CELLS: usize = 250;

/// A census by sampling.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// About how many puzzles have exactly one solution. Zero only means that none was met.
    pub unique: f64,
    /// The standard error of that.
    pub standard_error: f64,
    /// About how many there are of each grade.
    pub grades: BTreeMap<Grade, f64>,
}

/// Estimates a mask's census from about `samples` fillings. The mask has at most 250 white cells.
pub fn estimate_census(
    mask: &Mask,
    base: u8,
    samples: u32,
    seed: u64,
    budget: &mut Budget,
) -> Result<Estimate> {
    check_base(base)?;
    if mask.white.iter().filter(|&&white| white).count() > MAX_CELLS {
        return Err(Error::bad_input(format!("a census takes at most {MAX_CELLS} white cells")));
    }
    let growth = Growth::of(mask.blank_grid(base))?;
    let mut rng = Rng::new(seed);
    let mut grades = BTreeMap::from(Grade::LADDER.map(|grade| (grade, 0.0)));
    let mut totals = Vec::new();
    for _ in 0..CROWDS {
        let crowd = growth.grow(samples.div_ceil(CROWDS).max(1), &mut rng, budget)?;
        for Filling { digits, weight, .. } in &crowd {
            let solved = growth.blank.with_digits(|cell| Some(digits[cell])).with_sums_read_off();
            let grade = grade(&solved.with_digits(|_| None), budget)?;
            *grades.entry(grade).or_default() += weight / f64::from(CROWDS);
        }
        totals.push(crowd.iter().fold(0.0, |total, filling| total + filling.weight));
    }
    let unique = totals.iter().sum::<f64>() / f64::from(CROWDS);
    // Squaring the totals themselves could overflow.
    let spread: f64 = totals.iter().map(|total| (total / unique.max(1.0) - 1.0).powi(2)).sum();
    let standard_error = unique * (spread / f64::from(CROWDS * (CROWDS - 1))).sqrt();
    Ok(Estimate { unique, standard_error, grades })
}

struct Filling {
    digits: Vec<u8>,
    /// How many fillings this one stands for.
    weight: f64,
    /// Its claim to be kept: its weight, less for each sum with many combinations.
    promise: f64,
}

struct Growth {
    blank: Puzzle,
    /// Each cell's runs, across and down.
    runs: Vec<Vec<Run>>,
    /// For each set of digits, how many others have its size and sum.
    rivals: Vec<u16>,
}

impl Growth {
    fn of(blank: Puzzle) -> Result<Self> {
        let mut runs = vec![Vec::new(); blank.cells.len()];
        for run in blank.runs() {
            run.cells().for_each(|cell| runs[cell].push(run));
        }
        let mut rivals = vec![0; 1 << blank.base];
        for clue in clues(blank.base, |_| true)? {
            for set in &clue.combinations {
                rivals[usize::from(set.bits())] = clue.combinations.len() as u16 - 1;
            }
        }
        Ok(Self { blank, runs, rivals })
    }

    /// The index of the cell whose digit finishes both runs of `cell`.
    fn finished_by(&self, cell: usize) -> Option<usize> {
        self.runs[cell].iter().filter_map(|run| run.cells().last()).max()
    }

    /// The members of one crowd that last to the end.
    fn grow(&self, size: u32, rng: &mut Rng, budget: &mut Budget) -> Result<Vec<Filling>> {
        let cells = 0..self.blank.cells.len();
        let mut crowd = vec![Filling { digits: vec![0; cells.len()], weight: 1.0, promise: 1.0 }];
        for cell in cells.clone().filter(|&cell| self.blank.cells[cell].is_white()) {
            let children: Vec<_> =
                crowd.iter().flat_map(|parent| self.children(parent, cell)).collect();
            let bar = bar_for(children.iter().map(|child| child.2).collect(), size as usize);
            let finishes_runs = cells.clone().any(|other| self.finished_by(other) == Some(cell));
            let mut survivors = Vec::new();
            for (parent, digit, promise) in children {
                budget.spend(1)?;
                let chance = (promise / bar).min(1.0);
                if (rng.bits() >> 11) as f64 >= chance * (1u64 << 53) as f64 {
                    continue;
                }
                let mut digits = parent.digits.clone();
                digits[cell] = digit;
                if !finishes_runs || self.is_rigid(&digits, cell, budget)? {
                    let (weight, promise) = (parent.weight / chance, (promise / bar).max(1.0));
                    survivors.push(Filling { digits, weight, promise });
                }
            }
            crowd = survivors;
        }
        Ok(crowd)
    }

    /// Each digit that `parent` can take in `cell`, with the promise that it then has.
    fn children<'a>(
        &self,
        parent: &'a Filling,
        cell: usize,
    ) -> impl Iterator<Item = (&'a Filling, u8, f64)> {
        let all = DigitSet::nonzero(self.blank.base);
        let used = [0, 1]
            .map(|side| all & self.runs[cell][side].cells().map(|at| parent.digits[at]).collect());
        let doubt = move |added: DigitSet| {
            let [across, down] =
                used.map(|set| f64::from(1 + self.rivals[usize::from((set | added).bits())]));
            across * down
        };
        let child = move |digit| {
            (
                parent,
                digit,
                parent.promise * doubt(DigitSet::EMPTY) / doubt(DigitSet::single(digit)),
            )
        };
        (all - used[0] - used[1]).iter().map(child)
    }

    /// Whether the cells that are finished once `last` is filled have no other filling.
    fn is_rigid(&self, digits: &[u8], last: usize, budget: &mut Budget) -> Result<bool> {
        let mut grid = self.blank.with_digits(|cell| Some(digits[cell]));
        grid.cells[last + 1..].fill(Cell::BLOCK);
        grid.cells.truncate((last + 1).next_multiple_of(grid.columns));
        let grid = grid
            .with_sums_read_off()
            .with_digits(|cell| Some(digits[cell]).filter(|_| self.finished_by(cell) > Some(last)));
        match solve(&grid, budget).status {
            Status::Unknown => Err(OutOfBudget.into()),
            status => Ok(status == Status::Unique),
        }
    }
}

/// The promise from which a filling is sure to be kept, such that about `size` are.
fn bar_for(mut promises: Vec<f64>, size: usize) -> f64 {
    promises.sort_unstable_by(|a, b| b.total_cmp(a));
    let mut rest: f64 = promises.iter().sum();
    for (sure, &promise) in promises.iter().enumerate().take(size) {
        let bar = rest / (size - sure) as f64;
        if promise < bar {
            return bar;
        }
        rest -= promise;
    }
    promises.iter().take(size).next_back().copied().unwrap_or(1.0)
}
