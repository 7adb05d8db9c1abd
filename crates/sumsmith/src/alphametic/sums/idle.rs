//! Letters that cancel out of every equation, and so may be any digit that is left.

use super::linear::GoOn;
use dashu_int::UBig;
use sumsmith_core::{Budget, OutOfBudget};

/// Letters with their allowed digits, those with the fewest first.
pub(super) type Idle = [(usize, u64)];

fn each_digit(set: u64) -> impl Iterator<Item = u8> {
    (0..64 - set.leading_zeros() as u8).filter(move |digit| set >> digit & 1 == 1)
}

/// Visits each way to give them free digits.
pub(super) fn fill(
    idle: &Idle,
    free: u64,
    digits: &mut [u8],
    budget: &mut Budget,
    visit: &mut dyn FnMut(&[u8]) -> bool,
) -> GoOn {
    let Some((&(letter, allowed), rest)) = idle.split_first() else { return Ok(visit(digits)) };
    budget.spend(1)?;
    if is_crowded(idle, free) {
        return Ok(true);
    }
    for digit in each_digit(allowed & free) {
        digits[letter] = digit;
        if !fill(rest, free ^ 1 << digit, digits, budget, visit)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the first few letters have fewer digits between them than they need.
fn is_crowded(letters: &Idle, free: u64) -> bool {
    let mut offered = 0u64;
    letters.iter().zip(1..).any(|((_, allowed), needed)| {
        offered |= allowed & free;
        offered.count_ones() < needed
    })
}

/// How many ways there are to give them free digits.
pub(in crate::alphametic) fn ways(
    idle: &Idle,
    free: u64,
    budget: &mut Budget,
) -> Result<UBig, OutOfBudget> {
    // Where each letter's digits include the last one's, each earlier letter takes exactly one.
    if idle.windows(2).all(|pair| pair[0].1 & free & !pair[1].1 == 0) {
        let choices = idle.iter().zip(0..).map(|((_, allowed), taken)| {
            UBig::from((allowed & free).count_ones().saturating_sub(taken))
        });
        return Ok(choices.product());
    }
    budget.spend(1)?;
    each_digit(idle[0].1 & free).map(|digit| ways(&idle[1..], free ^ 1 << digit, budget)).sum()
}
