//! An estimate of the census, for a mask too big to go through.
//!
//! Hardly any random filling is unique, so plain sampling would see none. Instead a crowd of
//! fillings grows a cell at a time. One dies as soon as the cells whose runs are both finished
//! could be filled another way, since no later digit can undo that, and the survivors are copied
//! to fill the gaps. The product of the survival rates is an unbiased estimate, and independent
//! crowds give its standard error.

use crate::kakuro::puzzle::check_base;
use crate::kakuro::{Cell, Mask, Puzzle, Run, grade, solve};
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
    let growth = Growth::of(mask.blank_grid(base));
    let mut rng = Rng::new(seed);
    let mut grades = BTreeMap::from(Grade::LADDER.map(|grade| (grade, 0.0)));
    let mut totals = Vec::new();
    for _ in 0..CROWDS {
        let (total, crowd) = growth.grow(samples.div_ceil(CROWDS).max(1), &mut rng, budget)?;
        for digits in &crowd {
            let solved = growth.blank.with_digits(|cell| Some(digits[cell])).with_sums_read_off();
            let share = total / crowd.len() as f64 / f64::from(CROWDS);
            *grades.entry(grade(&solved.with_digits(|_| None), budget)?).or_default() += share;
        }
        totals.push(total);
    }
    let unique = totals.iter().sum::<f64>() / f64::from(CROWDS);
    // Squaring the totals themselves could overflow.
    let spread: f64 = totals.iter().map(|total| (total / unique.max(1.0) - 1.0).powi(2)).sum();
    let standard_error = unique * (spread / f64::from(CROWDS * (CROWDS - 1))).sqrt();
    Ok(Estimate { unique, standard_error, grades })
}

struct Growth {
    blank: Puzzle,
    /// Each cell's runs, across and down.
    runs: Vec<Vec<Run>>,
}

impl Growth {
    fn of(blank: Puzzle) -> Self {
        let mut runs = vec![Vec::new(); blank.cells.len()];
        for run in blank.runs() {
            run.cells().for_each(|cell| runs[cell].push(run));
        }
        Self { blank, runs }
    }

    /// The index of the cell whose digit finishes both runs of `cell`.
    fn finished_by(&self, cell: usize) -> Option<usize> {
        self.runs[cell].iter().filter_map(|run| run.cells().last()).max()
    }

    /// One crowd's estimate, and its members at the end.
    fn grow(&self, size: u32, rng: &mut Rng, budget: &mut Budget) -> Result<(f64, Vec<Vec<u8>>)> {
        let cells = 0..self.blank.cells.len();
        let mut crowd = vec![vec![0; cells.len()]];
        let mut total = 1.0;
        for cell in cells.clone().filter(|&cell| self.blank.cells[cell].is_white()) {
            let mut children = Vec::new();
            for (parent, digits) in crowd.iter().enumerate() {
                let peers = self.runs[cell].iter().flat_map(Run::cells);
                let free =
                    DigitSet::nonzero(self.blank.base) - peers.map(|at| digits[at]).collect();
                children.extend(free.iter().map(|digit| (parent, digit)));
            }
            let born = children.len();
            rng.shuffle(&mut children);
            children.truncate(size as usize);
            let finishes_runs = cells.clone().any(|other| self.finished_by(other) == Some(cell));
            let mut survivors = Vec::new();
            for &(parent, digit) in &children {
                budget.spend(1)?;
                let mut digits = crowd[parent].clone();
                digits[cell] = digit;
                if !finishes_runs || self.is_rigid(&digits, cell, budget)? {
                    survivors.push(digits);
                }
            }
            if survivors.is_empty() {
                return Ok((0.0, survivors));
            }
            total *=
                born as f64 / crowd.len() as f64 * survivors.len() as f64 / children.len() as f64;
            crowd = survivors;
        }
        Ok((total, crowd))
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
