//! The textbook search: every combination of digits, in every order.

use super::{Searched, Visit, ending, plain_fault};
use crate::alphametic::Puzzle;
use crate::alphametic::exact::Digits;
use sumsmith_core::{Budget, OutOfBudget};

/// It goes on to the end however many it finds, so that it tries what the formula says.
pub(in crate::alphametic) fn search(
    puzzle: &Puzzle,
    budget: &mut Budget,
    visit: Visit<'_>,
) -> Searched {
    let (letters, base) = (puzzle.letters.len(), puzzle.rules.base);
    if letters > base.into() {
        return Searched::default().because(plain_fault(puzzle));
    }
    let (nonzero, cost) = (puzzle.nonzero(), puzzle.words().len() as u64);
    let (mut tried, mut is_undecided, mut wants_more) = (0, false, true);
    let mut try_all = || -> Result<(), OutOfBudget> {
        let mut chosen: Vec<u8> = (0..letters as u8).collect();
        loop {
            let mut digits = chosen.clone();
            loop {
                budget.spend(cost)?;
                tried += 1;
                let zero = digits.iter().position(|&digit| digit == 0);
                if zero.is_none_or(|letter| nonzero >> letter & 1 == 0) {
                    match (Digits { digits: &digits, base }).satisfy_all(&puzzle.equations) {
                        Some(holds) => wants_more = wants_more && (!holds || visit(&digits)),
                        None => is_undecided = true,
                    }
                }
                if !next_permutation(&mut digits) {
                    break;
                }
            }
            if !next_combination(&mut chosen, base) {
                return Ok(());
            }
        }
    };
    let result = try_all();
    Searched { tried, ..ending(result, is_undecided) }
}

fn next_combination(chosen: &mut [u8], base: u8) -> bool {
    let spare = base - chosen.len() as u8;
    let Some(at) = (0..chosen.len()).rfind(|&at| chosen[at] < spare + at as u8) else {
        return false;
    };
    let start = chosen[at] + 1;
    chosen[at..].iter_mut().zip(start..).for_each(|(slot, digit)| *slot = digit);
    true
}

fn next_permutation(digits: &mut [u8]) -> bool {
    let Some(at) = digits.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let larger = digits.iter().rposition(|&digit| digit > digits[at]).unwrap_or(at);
    digits.swap(at, larger);
    digits[at + 1..].reverse();
    true
}
