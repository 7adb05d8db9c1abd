//! Numbers to factor, graded by the largest divisor that must be tried.

use super::{Generated, Puzzle};
use sumsmith_core::primes::is_prime;
use sumsmith_core::{Budget, Difficulty, Error, ErrorKind, Grade, Result, Rng};
use sumsmith_kit::{Recipe, on_ladder};

const ATTEMPTS: usize = 2000;
/// The largest prime that each grade but the last needs.
const REACH: [u128; 3] = [6, 12, 36];
const USUAL: [std::ops::Range<u128>; 4] = [12..400, 100..2000, 300..6000, 1500..20_000];

pub(super) fn difficulty(primes: &[u128]) -> Difficulty {
    let reach = match primes {
        [] => 0,
        [only] => only.isqrt(),
        [.., before, last] => last.isqrt().max(*before),
    };
    let grade = Grade::LADDER[REACH.iter().filter(|&&most| reach > most).count()];
    Difficulty { grade, score: reach.min(1 << 30) as u32 + primes.len() as u32 }
}

fn within(range: &std::ops::Range<u128>, rng: &mut Rng) -> u128 {
    range.start
        + (u128::from(rng.bits()) << 64 | u128::from(rng.bits())) % (range.end - range.start)
}

fn prime_from(least: u128) -> u128 {
    (least as u64..).find(|&it| is_prime(it)).map_or(2, u128::from)
}

/// A product of two primes of about equal size, with about this many digits.
pub(super) fn semiprime(digits: usize, rng: &mut Rng) -> u128 {
    let mut prime = |digits: usize| {
        let tenth = 10u128.pow(digits.clamp(1, 19) as u32 - 1);
        prime_from(within(&(3 * tenth + tenth / 5..9 * tenth), rng))
    };
    match digits % 2 {
        0 => prime(digits / 2) * prime(digits / 2),
        _ => prime(digits / 2) * prime_from(prime(digits / 2 + 1) / 3 + 1),
    }
}

/// The number to make: by default one that suits a classroom.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(super) grade: Option<Grade>,
    pub(super) digits: Option<u32>,
    pub(super) semiprime: bool,
}

impl Options {
    sumsmith_kit::setters! {
        /// Exactly this grade.
        grade: Grade,
        /// Of this length, from 2 to 38.
        digits: u32,
        /// Whether it must be a product of two primes.
        semiprime: bool,
    }
}

impl Recipe for Options {
    type Puzzle = Puzzle;

    fn validate(&self) -> Result<()> {
        match self.digits {
            Some(..2 | 39..) => Err(Error::bad_input("`digits` must be from 2 to 38")),
            _ => on_ladder(self.grade),
        }
    }

    fn make(&self, seed: u64, budget: &mut Budget) -> Result<Generated> {
        let rng = &mut Rng::new(seed);
        let range = match self.digits {
            Some(digits) => 10u128.pow(digits - 1)..10u128.pow(digits),
            None => USUAL[self.grade.map_or_else(|| rng.index(3), |it| it as usize)].clone(),
        };
        for _ in 0..ATTEMPTS {
            let size = match self.digits.filter(|&it| self.semiprime && it > 4) {
                Some(digits) => semiprime(digits as usize, rng),
                None => within(&range, rng),
            };
            budget.spend(1)?;
            let factors = super::solve(size, budget)?;
            let primes = &factors.primes;
            let grade = difficulty(primes).grade;
            let has_shape = if self.semiprime { primes.len() == 2 } else { primes.len() > 1 };
            if has_shape && range.contains(&size) && self.grade.is_none_or(|it| it == grade) {
                return Ok(Generated::new(size.into(), factors, grade));
            }
        }
        Err(Error::new(
            ErrorKind::GaveUp,
            "found no such number: try another grade or number of digits",
        ))
    }

    fn show(&self, made: &Generated, with_solution: bool) -> Result<String> {
        let solution = with_solution.then(|| made.puzzle.product(&made.solution.primes));
        Ok(solution.iter().fold(made.puzzle.to_string(), |text, it| format!("{text} = {it}")))
    }
}
