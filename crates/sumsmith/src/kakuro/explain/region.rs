//! A cell's digit as the difference between a region's across sums and its down sums.

use super::reason::{Deduction, Reason, Region};
use super::sheet::Sheet;
use sumsmith_core::{Budget, OutOfBudget};

/// With more runs than this to add up, a short chain is easier to follow.
const MOST_RUNS: usize = 16;

/// The digit that the smallest such region gives.
pub(super) fn smallest(
    sheet: &Sheet,
    budget: &mut Budget,
) -> Result<Option<Deduction>, OutOfBudget> {
    let mut best: Option<(usize, Vec<usize>)> = None;
    for cell in sheet.board.open_cells() {
        budget.spend(2)?;
        for run in sheet.board.runs_through(cell) {
            let most = best.as_ref().map_or(MOST_RUNS, |(_, runs)| runs.len() - 1);
            if let Some(runs) = cut_off(sheet, run, cell, most) {
                best = Some((cell, runs));
            }
        }
    }
    Ok(best.map(|(cell, runs)| {
        let direction = |run: usize| sheet.board.runs[run].direction;
        let signed = |&run: &usize| {
            let sum = i32::from(sheet.rest[run].sum.unwrap_or(0));
            if direction(run) == direction(runs[0]) { sum } else { -sum }
        };
        let digit: i32 = runs.iter().map(signed).sum();
        Deduction { cell, kept: 1 << digit, reason: Reason::Region(Region { runs }) }
    }))
}

/// The runs joined to `first` by empty cells, if only `door` joins them to the rest and all of
/// them have sums.
fn cut_off(sheet: &Sheet, first: usize, door: usize, most: usize) -> Option<Vec<usize>> {
    let outside = sheet.board.crossing(first, door);
    let (mut runs, mut next) = (vec![first], 0);
    while let Some(&run) = runs.get(next) {
        next += 1;
        if run == outside || runs.len() > most || sheet.rest[run].sum.is_none() {
            return None;
        }
        for cell in sheet.open_cells(run).filter(|&cell| cell != door) {
            let crossing = sheet.board.crossing(run, cell);
            if !runs.contains(&crossing) {
                runs.push(crossing);
            }
        }
    }
    Some(runs)
}
