//! The fast solver for puzzles that only add and take away.
//!
//! Each equation becomes one weight for each letter. The equations are solved in turn, the one with
//! the fewest open letters first, and letters with no weight anywhere take the digits left over.

mod idle;
mod last_column;
mod linear;
#[cfg(test)]
mod tests;

pub(super) use idle::ways;
pub(super) use last_column::narrow;
pub(super) use linear::Linear;

use super::puzzle::{Equation, MAX_BASE, Puzzle, Symbol};
use dashu_int::{IBig, UBig};
use idle::Idle;
use linear::{GoOn, Number};
use sumsmith_core::{Budget, OutOfBudget};

/// Weights of this many bits, times 36 digits and 37 terms, are safe in an `i64`.
pub(super) const WEIGHT_BITS: u32 = 50;

/// Visits every solution, as a digit for each letter, until `visit` returns false.
///
/// Every equation must be a sum, and there must be no more letters than digits. `allowed` has each
/// letter's digits as bits.
pub(super) fn search(
    puzzle: &Puzzle,
    allowed: &[u64],
    budget: &mut Budget,
    visit: &mut dyn FnMut(&[u8]) -> bool,
) -> Result<(), OutOfBudget> {
    weighed(puzzle, allowed, budget, &mut |idle, digits, free, budget| {
        idle::fill(idle, free, digits, budget, visit)
    })?;
    Ok(())
}

/// The number of solutions and true, or those found before the budget ran out and false.
pub(super) fn count(puzzle: &Puzzle, allowed: &[u64], budget: &mut Budget) -> (UBig, bool) {
    let (mut plain, mut with_idle) = (0u64, UBig::ZERO);
    let searched = weighed(puzzle, allowed, budget, &mut |idle, _, free, budget| {
        match idle {
            [] => plain += 1,
            _ => with_idle += ways(idle, free, budget)?,
        }
        Ok(true)
    });
    (with_idle + plain, searched.is_ok())
}

/// Told of each way to solve the equations: the idle letters, the others' digits, and those free.
type Visit<'a> = dyn FnMut(&Idle, &mut [u8], u64, &mut Budget) -> GoOn + 'a;

/// Searches in the smallest type of number that is exact.
fn weighed(puzzle: &Puzzle, allowed: &[u64], budget: &mut Budget, visit: &mut Visit<'_>) -> GoOn {
    let (mut words, mut width) = (0, 0);
    for equation in &puzzle.equations {
        equation.each_word(&mut |word, _| (words, width) = (words + 1, width.max(word.len())));
    }
    let most = u64::from(puzzle.rules.base).saturating_pow(width as u32).saturating_mul(words);
    match most >> WEIGHT_BITS {
        0 => search_in::<i64>(puzzle, allowed, budget, visit),
        _ => search_in::<IBig>(puzzle, allowed, budget, visit),
    }
}

fn search_in<N: Number>(
    puzzle: &Puzzle,
    given: &[u64],
    budget: &mut Budget,
    visit: &mut Visit<'_>,
) -> GoOn {
    let (base, mut room) = (puzzle.rules.base, [0; MAX_BASE as usize]);
    let allowed = &mut room[..given.len()];
    allowed.copy_from_slice(given);
    let stage = |equation| Stage::<N>::new(equation, given.len(), base);
    let mut stages: Vec<_> = puzzle.equations.iter().map(stage).collect();
    for stage in &stages {
        let endings = stage.known.iter().map(|(letter, weight)| (*letter, weight.ending(base)));
        narrow(base, endings, stage.total.ending(base), allowed);
    }
    if allowed.contains(&0) || !stages.iter().all(Stage::is_divisible) {
        return Ok(true);
    }
    let mut earlier = 0u64;
    for next in 0..stages.len() {
        let open = |&index: &usize| (stages[index].letters & !earlier).count_ones();
        let best = (next..stages.len()).min_by_key(open).unwrap_or(next);
        stages.swap(next, best);
        let Stage { known, open, letters, .. } = &mut stages[next];
        let new = known.extract_if(.., |(letter, _)| earlier >> *letter & 1 == 0);
        open.set(new.map(|(letter, weight)| (letter, weight, allowed[letter])));
        earlier |= *letters;
    }
    let idle = allowed.iter().copied().enumerate().filter(|(letter, _)| earlier >> letter & 1 == 0);
    let mut idle: Vec<_> = idle.collect();
    idle.sort_by_key(|(_, allowed)| allowed.count_ones());
    let digits = &mut [0; MAX_BASE as usize][..given.len()];
    solve(&stages, &idle, (1 << base) - 1, digits, budget, visit)
}

/// An equation, as a weight for each letter and what the letters must come to.
struct Stage<N> {
    /// The letters that are not open: at first all, and then those of earlier equations.
    known: Vec<(usize, N)>,
    open: Linear<N>,
    total: N,
    /// The letters that have a weight, as bits.
    letters: u64,
}

impl<N: Number> Stage<N> {
    fn new(equation: &Equation, letters: usize, base: u8) -> Self {
        let mut known: Vec<_> = (0..letters).map(|letter| (letter, N::from(0))).collect();
        let mut total = N::from(0);
        equation.each_word(&mut |word, is_taken| {
            let mut worth = if is_taken { -N::from(1) } else { N::from(1) };
            for symbol in word.iter().rev() {
                match *symbol {
                    Symbol::Letter(letter) => known[usize::from(letter)].1 += worth.clone(),
                    Symbol::Digit(digit) => total += -worth.clone() * N::from(digit),
                }
                worth = worth * N::from(base);
            }
        });
        known.retain(|(_, weight)| *weight != N::from(0));
        let letters = known.iter().fold(0, |bits, (letter, _)| bits | 1 << letter);
        Self { open: Linear::new(base), known, total, letters }
    }

    /// Whether all that divides every weight also divides the total.
    fn is_divisible(&self) -> bool {
        let zero = N::from(0);
        self.total == zero || {
            let common = self.known.iter().map(|(_, weight)| weight.clone()).reduce(N::gcd);
            common.is_some_and(|common| self.total.clone() % common == zero)
        }
    }
}

fn solve<N: Number>(
    stages: &[Stage<N>],
    idle: &Idle,
    free: u64,
    digits: &mut [u8],
    budget: &mut Budget,
    visit: &mut Visit<'_>,
) -> GoOn {
    budget.spend(1)?;
    let Some((stage, later)) = stages.split_first() else {
        return visit(idle, digits, free, budget);
    };
    let total = stage.known.iter().fold(stage.total.clone(), |total, (letter, weight)| {
        total - weight.clone() * N::from(digits[*letter])
    });
    stage.open.search(total, free, digits, budget, &mut |digits, free, budget| {
        solve(later, idle, free, digits, budget, visit)
    })
}
