//! Every solution: by the solver for sums where that will do, and else by the general one.

mod bounds;
mod brute;
mod general;
mod last_digits;

pub use brute::{count_brute, solutions_brute};

use super::{Puzzle, sums};
use dashu_int::UBig;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, OutOfBudget, Status};

const TOO_TALL: &str = "some powers were too tall to compare";

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// How many solutions there are.
    pub status: Status,
    /// Those found, in order: a digit for each of [`Puzzle::letters`].
    pub solutions: Vec<Vec<u8>>,
    /// Whether there are no others.
    pub complete: bool,
    /// Why there is none, or why the search is not complete, where that is simple to say.
    pub reason: Option<String>,
    /// How many assignments brute force tried.
    pub tried: u64,
}

/// How many solutions there are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counted {
    /// The count, or a lower bound.
    pub count: UBig,
    /// Whether the search was complete.
    pub exact: bool,
    /// As in [`Solved`].
    pub reason: Option<String>,
    /// How many assignments brute force tried.
    pub tried: u64,
}

/// How a search ended.
#[derive(Default)]
struct Ending {
    is_cut_short: bool,
    reason: Option<String>,
    tried: u64,
}

impl Ending {
    fn of(result: Result<(), OutOfBudget>, is_undecided: bool) -> Self {
        let reason = is_undecided.then(|| TOO_TALL.to_owned());
        Self { is_cut_short: result.is_err() || is_undecided, reason, tried: 0 }
    }
}

/// Takes a solution, and says whether to go on.
type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> bool;
type Search = fn(&Puzzle, &mut Budget, Visit<'_>) -> Ending;

/// The solution, or two if there are more.
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Solved {
    solutions(puzzle, 2, budget)
}

/// Up to `most` solutions, and at least two where there are so many.
pub fn solutions(puzzle: &Puzzle, most: usize, budget: &mut Budget) -> Solved {
    collect(search, puzzle, most, budget)
}

/// The number of solutions.
pub fn count(puzzle: &Puzzle, budget: &mut Budget) -> Counted {
    if !is_sum(puzzle) || plain_fault(puzzle).is_some() {
        return tally(search, puzzle, budget);
    }
    let (count, exact) = sums::count(puzzle, &allowed(puzzle), budget);
    Counted { count, exact, reason: None, tried: 0 }
}

fn collect(search: Search, puzzle: &Puzzle, most: usize, budget: &mut Budget) -> Solved {
    let (mut solutions, most) = (Vec::new(), most.max(2));
    let ending = search(puzzle, budget, &mut |digits| {
        solutions.push(digits.to_vec());
        solutions.len() < most
    });
    solutions.sort_unstable();
    let status = match solutions.len() {
        2.. => Status::Multiple,
        _ if ending.is_cut_short => Status::Unknown,
        1 => Status::Unique,
        0 => Status::None,
    };
    let complete = !ending.is_cut_short && solutions.len() < most;
    Solved { status, solutions, complete, reason: ending.reason, tried: ending.tried }
}

fn tally(search: Search, puzzle: &Puzzle, budget: &mut Budget) -> Counted {
    let mut count = 0u64;
    let Ending { is_cut_short, reason, tried } = search(puzzle, budget, &mut |_| {
        count += 1;
        true
    });
    Counted { count: count.into(), exact: !is_cut_short, reason, tried }
}

fn search(puzzle: &Puzzle, budget: &mut Budget, visit: Visit<'_>) -> Ending {
    match plain_fault(puzzle) {
        Some(reason) => Ending { reason: Some(reason), ..Ending::default() },
        None if is_sum(puzzle) => {
            Ending::of(sums::search(puzzle, &allowed(puzzle), budget, visit), false)
        }
        None => general::search(puzzle, &allowed(puzzle), budget, visit),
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
fn plain_fault(puzzle: &Puzzle) -> Option<String> {
    let (letters, base) = (puzzle.letters.len(), usize::from(puzzle.rules.base));
    if letters > base {
        let digits = counted(base, "digit");
        return Some(format!("there are {letters} different letters, and only {digits}"));
    }
    (puzzle.nonzero().count_ones() as usize == base)
        .then(|| "some letter must be 0, and each one starts a word".to_owned())
}
