//! Every solution: by the solver for sums where that will do, and else by the general one.

mod bounds;
mod brute;
mod general;
mod last_digits;

pub(super) use brute::search as search_brute;

use super::{Puzzle, sums};
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, OutOfBudget};
use sumsmith_kit::{Counted, Searched};

const TOO_TALL: &str = "some powers were too tall to compare";

/// Takes a solution, and says whether to go on.
type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> bool;

fn ending(result: Result<(), OutOfBudget>, is_undecided: bool) -> Searched {
    let reason = is_undecided.then(|| TOO_TALL.to_owned());
    Searched { gave_up: result.is_err() || is_undecided, reason, ..Searched::default() }
}

/// The number of solutions, if it is a sum, whose solutions need not each be visited.
pub(super) fn count_sum(puzzle: &Puzzle, budget: &mut Budget) -> Option<Counted> {
    (is_sum(puzzle) && plain_fault(puzzle).is_none()).then(|| {
        let (count, exact) = sums::count(puzzle, &allowed(puzzle), budget);
        Counted::new(count, exact, None, 0)
    })
}

/// Visits the solutions that have these digits.
pub(super) fn search(
    puzzle: &Puzzle,
    from: &[Option<u8>],
    budget: &mut Budget,
    visit: Visit<'_>,
) -> Searched {
    if let Some(reason) = plain_fault(puzzle) {
        return Searched::default().because(Some(reason));
    }
    let mut allowed = allowed(puzzle);
    for (digits, digit) in allowed.iter_mut().zip(from) {
        *digits &= digit.map_or(u64::MAX, |digit| 1u64.checked_shl(digit.into()).unwrap_or(0));
    }
    match is_sum(puzzle) {
        _ if allowed.contains(&0) => Searched::default(),
        true => ending(sums::search(puzzle, &allowed, budget, visit), false),
        false => general::search(puzzle, &allowed, budget, visit),
    }
}

fn is_sum(puzzle: &Puzzle) -> bool {
    puzzle.equations.iter().all(|equation| equation.left.is_sum() && equation.right.is_sum())
}

/// The digits that each letter may be, as bits.
fn allowed(puzzle: &Puzzle) -> Vec<u64> {
    let (all, nonzero) = ((1 << puzzle.rules.base) - 1, puzzle.nonzero());
    (0..puzzle.letters.len()).map(|letter| all & !(nonzero >> letter & 1)).collect()
}

/// Why there is no solution, where counting letters shows it.
pub(super) fn plain_fault(puzzle: &Puzzle) -> Option<String> {
    let (letters, base) = (puzzle.letters.len(), usize::from(puzzle.rules.base));
    if letters > base {
        let digits = counted(base, "digit");
        return Some(format!("there are {letters} different letters, and only {digits}"));
    }
    (puzzle.nonzero().count_ones() as usize == base)
        .then(|| "some letter must be 0, and each one starts a word".to_owned())
}
