//! Three ways to the answer, and what each of them costs.

use super::missing::{self, Search};
use super::number::{Number, significant};
use super::{Puzzle, Working};
use dashu_int::IBig;
use std::hint::black_box;
use sumsmith_core::{Budget, Error, OutOfBudget, Result, Status};

/// Counting up is run for an answer of at most this many digits.
const MOST_DIGITS_COUNTED: usize = 8;
/// Every filling is tried for at most this many blanks.
const MOST_BLANKS_COUNTED: usize = 6;

/// How the answer is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The school method.
    Fast,
    /// Counting up from 0 until the answer is met, or through every filling of the blanks.
    Brute,
    /// Trying 0 to 9 in each place.
    Digits,
}

/// What [`solve`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// How many solutions there are. A problem with no stated result has one.
    pub status: Status,
    /// At most two of them.
    pub solutions: Vec<Working>,
    /// The columns, digits or numbers that the method tried, in decimal: it may have millions of
    /// digits.
    pub tried: String,
    /// False where counting up would take too long, so that `tried` was found by arithmetic.
    pub was_run: bool,
}

/// Works a problem out, or finds its missing digits.
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Result<Solved> {
    solve_by(puzzle, Method::Fast, budget)
}

/// [`solve`] by another method, to see what it costs.
pub fn solve_by(puzzle: &Puzzle, method: Method, budget: &mut Budget) -> Result<Solved> {
    if puzzle.has_result {
        return find_digits(puzzle, method, budget);
    }
    let mut tried = 0_u64;
    let mut last_digit = |total: i16| match method {
        Method::Digits => {
            (0..10).inspect(|_| tried += 1).find(|digit| (total - digit) % 10 == 0).unwrap_or(0)
        }
        Method::Fast | Method::Brute => {
            tried += 1;
            total.rem_euclid(10)
        }
    };
    let working = Working::by(puzzle, &mut last_digit, budget)?;
    let is_short = significant(&working.answer.digits).len() <= MOST_DIGITS_COUNTED;
    let (tried, was_run) = match method {
        Method::Brute if is_short => (count_to(&working.answer, budget)?.to_string(), true),
        Method::Brute => (one_more(&working.answer), false),
        Method::Fast | Method::Digits => (tried.to_string(), true),
    };
    Ok(Solved { status: Status::Unique, solutions: vec![working], tried, was_run })
}

/// Counting needs a judge that knows the answer when it is met, which is part of the lesson.
fn count_to(answer: &Number, budget: &mut Budget) -> Result<u64, OutOfBudget> {
    let goal = answer.digits.iter().rfold(0, |sum, &digit| sum * 10 + u64::from(digit));
    let mut guess = 0;
    // Without the black box, the compiler would skip the counting.
    while black_box(guess) != goal {
        budget.spend(1).inspect_err(|_| budget.tally(guess))?;
        guess += 1;
    }
    Ok(guess + 1)
}

/// How many numbers there are from 0 to this one, in steps of its last place.
fn one_more(answer: &Number) -> String {
    let mut digits = answer.digits.clone();
    digits.push(0);
    let nines = digits.iter().take_while(|&&digit| digit == 9).count();
    digits[..nines].fill(0);
    digits[nines] += 1;
    Number::new(digits, 0).plain()
}

fn find_digits(puzzle: &Puzzle, method: Method, budget: &mut Budget) -> Result<Solved> {
    let blanks = puzzle.blanks().count();
    let was_run = method != Method::Brute || blanks <= MOST_BLANKS_COUNTED;
    let fillings = || IBig::from(10).pow(blanks).to_string();
    let (found, tried) = match method {
        Method::Brute if was_run => (missing::count_up(puzzle, budget)?, fillings()),
        Method::Brute => (Search::run(puzzle, true, budget)?.found, fillings()),
        Method::Fast | Method::Digits => {
            let search = Search::run(puzzle, method == Method::Fast, budget)?;
            (search.found, search.tried.to_string())
        }
    };
    let status = [Status::None, Status::Unique, Status::Multiple][found.len()];
    let solutions = found.iter().map(|it| Working::new(it, budget)).collect::<Result<_, _>>()?;
    Ok(Solved { status, solutions, tried, was_run })
}

/// The working of a puzzle that must have just one solution.
pub(super) fn only_solution(puzzle: &Puzzle, budget: &mut Budget) -> Result<Working> {
    let mut solved = solve(puzzle, budget)?;
    let fault = match solved.status {
        Status::Unique => return Ok(solved.solutions.remove(0)),
        Status::Multiple => "more than one solution",
        Status::None | Status::Unknown => "no solution",
    };
    Err(Error::bad_input(format!("this puzzle has {fault}: `sumsmith column solve` says more")))
}
