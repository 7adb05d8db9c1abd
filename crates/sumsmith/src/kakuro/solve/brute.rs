//! Textbook backtracking: the twin that the fast solver is tested against.

use super::{NO_FILLING, faults};
use crate::kakuro::Puzzle;
use sumsmith_core::{Budget, OutOfBudget};
use sumsmith_kit::{Searched, Visit};

/// Tries each digit in each cell in reading order. It backs up when a digit repeats, a run passes
/// its sum, or a full run falls short.
pub(in crate::kakuro) fn search_brute(
    puzzle: &Puzzle,
    budget: &mut Budget,
    visit: Visit<'_, Puzzle>,
) -> Searched {
    let (mut tried, mut has_none) = (0, true);
    let end = backtrack(puzzle, budget, &mut tried, |digits| {
        has_none = false;
        visit(&|| puzzle.with_digits(|cell| Some(digits[cell])))
    });
    let reason = || faults::plain_fault(puzzle).unwrap_or_else(|| NO_FILLING.to_owned());
    Searched::new(end, tried).because((has_none && end.is_ok()).then(reason))
}

/// Shows each solution to `go_on`, until that returns false.
fn backtrack(
    puzzle: &Puzzle,
    budget: &mut Budget,
    tried: &mut u64,
    mut go_on: impl FnMut(&[u8]) -> bool,
) -> Result<(), OutOfBudget> {
    if faults::has_stray_sum(puzzle) {
        return Ok(());
    }
    let mut runs_of = vec![Vec::new(); puzzle.cells.len()];
    for run in puzzle.runs() {
        run.cells().for_each(|cell| runs_of[cell].push(run));
    }
    let fits = |digits: &[u8], cell: usize| {
        runs_of[cell].iter().all(|run| {
            let mut earlier = run.cells().take_while(|&other| other < cell).map(|n| digits[n]);
            let total = earlier.clone().map(u16::from).sum::<u16>() + u16::from(digits[cell]);
            let is_last = cell == run.start + (run.length - 1) * run.stride;
            run.sum.is_none_or(|sum| if is_last { total == sum } else { total < sum })
                && earlier.all(|digit| digit != digits[cell])
        })
    };
    let white: Vec<usize> = (0..runs_of.len()).filter(|&n| puzzle.cells[n].is_white()).collect();
    let mut digits = vec![0; puzzle.cells.len()];
    let mut depth = 0;
    while let Some(&cell) = white.get(depth) {
        let given = puzzle.cells[cell].digit();
        digits[cell] = given.unwrap_or(1).max(digits[cell] + 1);
        if digits[cell] > given.unwrap_or(puzzle.base - 1) {
            digits[cell] = 0;
            let Some(previous) = depth.checked_sub(1) else { break };
            depth = previous;
            continue;
        }
        budget.spend(1)?;
        *tried += 1;
        if fits(&digits, cell) {
            if depth + 1 < white.len() {
                depth += 1;
            } else if !go_on(&digits) {
                break;
            }
        }
    }
    Ok(())
}
