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

use super::puzzle::{Equation, Puzzle, Symbol};
use dashu_int::ops::{Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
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
    let Some(system) = System::new(puzzle, allowed) else { return Ok(()) };
    system.search(budget, &mut |digits, free, budget| {
        idle::fill(&system.idle, free, digits, budget, visit)
    })?;
    Ok(())
}

/// The number of solutions and true, or those found before the budget ran out and false.
pub(super) fn count(puzzle: &Puzzle, allowed: &[u64], budget: &mut Budget) -> (UBig, bool) {
    let mut count = UBig::ZERO;
    let Some(system) = System::new(puzzle, allowed) else { return (count, true) };
    let searched = system.search(budget, &mut |_, free, budget| {
        count += ways(&system.idle, free, budget)?;
        Ok(true)
    });
    (count, searched.is_ok())
}

/// Told of each solution of the equations: the digits so far, and those still free.
type Visit<'a> = dyn FnMut(&mut [u8], u64, &mut Budget) -> GoOn + 'a;

/// An equation as the weight of each letter, and what the letters must come to.
struct Row {
    weights: Vec<IBig>,
    total: IBig,
}

impl Row {
    fn new(equation: &Equation, letters: usize, base: u8) -> Self {
        let sides = equation.as_sum().expect("only sums come to this solver");
        let width = sides.iter().flatten().map(|word| word.len()).max().unwrap_or(0);
        // Each letter's net count in each column, and last the given digits.
        let mut counts = vec![0i32; (letters + 1) * width];
        for (words, sign) in sides.iter().zip([1, -1]) {
            for (place, symbol) in words.iter().flat_map(|word| word.iter().rev().enumerate()) {
                match *symbol {
                    Symbol::Letter(letter) => counts[usize::from(letter) * width + place] += sign,
                    Symbol::Digit(digit) => {
                        counts[letters * width + place] -= sign * i32::from(digit);
                    }
                }
            }
        }
        let value = |counts: &[i32]| {
            let mut downwards = counts.iter().rev();
            let small = downwards.try_fold(0i64, |value, &count| {
                value.checked_mul(base.into())?.checked_add(count.into())
            });
            let big = || counts.iter().rfold(IBig::ZERO, |value, count| value * base + count);
            small.map_or_else(big, IBig::from)
        };
        let (of_letters, given) = counts.split_at(letters * width);
        Self { weights: of_letters.chunks(width).map(value).collect(), total: value(given) }
    }

    /// Its letters, as bits.
    fn letters(&self) -> u64 {
        self.weights.iter().rfold(0, |bits, weight| bits << 1 | u64::from(!weight.is_zero()))
    }

    /// Whether all that divides every weight also divides the total.
    fn is_divisible(&self) -> bool {
        let mut sizes = self.weights.iter().filter(|it| !it.is_zero()).map(|it| it.unsigned_abs());
        self.total.is_zero()
            || sizes.next().is_some_and(|first| {
                (&self.total % IBig::from(sizes.fold(first, |all, size| all.gcd(size)))).is_zero()
            })
    }
}

struct System {
    /// In the order that they are solved.
    rows: Vec<Row>,
    allowed: Vec<u64>,
    idle: Vec<(usize, u64)>,
    digits: u64,
}

impl System {
    /// The puzzle's equations, unless it is plain that they have no solution.
    fn new(puzzle: &Puzzle, allowed: &[u64]) -> Option<Self> {
        let (base, mut allowed) = (puzzle.rules.base, allowed.to_vec());
        let row = |equation| Row::new(equation, puzzle.letters.len(), base);
        let mut rows: Vec<Row> = puzzle.equations.iter().map(row).collect();
        let ending = |number: &IBig| number % i32::from(base);
        for row in &rows {
            narrow(base, row.weights.iter().map(ending), ending(&row.total), &mut allowed);
        }
        let mut weighed = 0u64;
        for next in 0..rows.len() {
            let open = |&index: &usize| (rows[index].letters() & !weighed).count_ones();
            let best = (next..rows.len()).min_by_key(open)?;
            rows.swap(next, best);
            weighed |= rows[next].letters();
        }
        let mut idle: Vec<_> = allowed.iter().copied().enumerate().collect();
        idle.sort_by_key(|(_, allowed)| allowed.count_ones());
        let digits = (1 << base) - 1;
        let is_open = !idle::is_crowded(&idle, digits) && rows.iter().all(Row::is_divisible);
        idle.retain(|(letter, _)| weighed >> letter & 1 == 0);
        is_open.then_some(Self { rows, allowed, idle, digits })
    }

    fn search(&self, budget: &mut Budget, visit: &mut Visit<'_>) -> GoOn {
        let small = |number: &IBig| {
            i64::try_from(number).ok().filter(|it| it.unsigned_abs() >> WEIGHT_BITS == 0)
        };
        let digits = &mut vec![0; self.allowed.len()];
        if let Some(stages) = self.stages(small) {
            return solve(&stages, self.digits, digits, budget, visit);
        }
        let stages = self.stages(|number| Some(number.clone())).expect("any number converts");
        solve(&stages, self.digits, digits, budget, visit)
    }

    /// The equations in numbers of one type, if they all fit it.
    fn stages<N: Number>(&self, convert: impl Fn(&IBig) -> Option<N>) -> Option<Vec<Stage<N>>> {
        let mut earlier = 0u64;
        let stage = |row: &Row| {
            let weights = row.weights.iter().enumerate().filter(|(_, weight)| !weight.is_zero());
            let weights = weights.map(|(letter, weight)| Some((letter, convert(weight)?)));
            let mut known = weights.collect::<Option<Vec<_>>>()?;
            let mut open = Linear::new();
            let new = known.extract_if(.., |(letter, _)| earlier >> *letter & 1 == 0);
            open.set(new.map(|(letter, weight)| (letter, weight, self.allowed[letter])));
            earlier |= row.letters();
            Some(Stage { known, open, total: convert(&row.total)? })
        };
        self.rows.iter().map(stage).collect()
    }
}

/// An equation, split into the letters of earlier equations and its own.
struct Stage<N> {
    known: Vec<(usize, N)>,
    open: Linear<N>,
    total: N,
}

fn solve<N: Number>(
    stages: &[Stage<N>],
    free: u64,
    digits: &mut [u8],
    budget: &mut Budget,
    visit: &mut Visit<'_>,
) -> GoOn {
    budget.spend(1)?;
    let Some((stage, later)) = stages.split_first() else { return visit(digits, free, budget) };
    let total = stage.known.iter().fold(stage.total.clone(), |total, (letter, weight)| {
        total - weight.clone() * N::from(digits[*letter])
    });
    stage.open.search(total, free, digits, budget, &mut |digits, free, budget| {
        solve(later, free, digits, budget, visit)
    })
}
