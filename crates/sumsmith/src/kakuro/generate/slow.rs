//! The textbook methods: fill a grid, read off the sums, and hope that no other fill has them.

use super::Method;
use super::board::{Board, Link};
use crate::kakuro::filter::{bits, count, digit_sum, is_single, reach};
use sumsmith_core::{Budget, OutOfBudget, Rng};

/// Fills a board that has no clues yet. False if the fill ran into a corner.
pub(super) fn fill(
    board: &mut Board,
    method: Method,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let mut runs: Vec<usize> = (0..board.run_count()).collect();
    rng.shuffle(&mut runs);
    for &run in &runs {
        budget.spend(8)?;
        match method {
            Method::Sets => give_one_combination(board, run, rng),
            Method::Crossings => force_a_crossing(board, run, rng),
            Method::Brute | Method::Fast => break,
        }
    }
    for run in 0..board.run_count() {
        budget.spend(1)?;
        loop {
            let Some(link) = board.open_links(run).next() else { break };
            let mut digits: Vec<usize> = bits(board.candidates(link)).collect();
            rng.shuffle(&mut digits);
            if !digits.into_iter().any(|digit| board.try_digit(run, link, digit)) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Gives the run a clue that has only one combination, if any fits.
fn give_one_combination(board: &mut Board, run: usize, rng: &mut Rng) {
    let length = board.links(run).len();
    let mut clues = clues(board, run, rng);
    clues.retain(|(_, digits)| count(*digits) == length);
    clues.into_iter().any(|(sum, _)| board.try_clue(run, sum));
}

/// Gives the run and one that crosses it clues with only one digit in common, if any fit.
fn force_a_crossing(board: &mut Board, run: usize, rng: &mut Rng) {
    let mut links: Vec<Link> = board.open_links(run).collect();
    links.retain(|link| board.sum(usize::from(link.crossing)).is_none());
    if board.sum(run).is_some() || links.is_empty() {
        return;
    }
    let link = links[rng.index(links.len())];
    let crossing = usize::from(link.crossing);
    let theirs = clues(board, crossing, rng);
    for (sum, digits) in clues(board, run, rng) {
        let mut partners = theirs.iter().filter(|(_, other)| is_single(digits & other)).peekable();
        if partners.peek().is_some() && board.try_clue(run, sum) {
            if partners.any(|&(other, _)| board.try_clue(crossing, other)) {
                return;
            }
            board.take_back(run);
        }
    }
}

/// Every sum for a run of this length, with the digits of its combinations, in a random order.
fn clues(board: &Board, run: usize, rng: &mut Rng) -> Vec<(u16, u16)> {
    let (digits, length) = (board.digits(), board.links(run).len());
    let clue = |sum| (sum, reach(Some(sum), length, digits, 0).possible);
    let mut clues: Vec<_> = (1..=digit_sum(digits)).map(clue).filter(|clue| clue.1 != 0).collect();
    rng.shuffle(&mut clues);
    clues
}
