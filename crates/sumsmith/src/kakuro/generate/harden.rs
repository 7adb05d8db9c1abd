//! Raising a puzzle's grade, by changing one digit of its solution at a time.

use super::board::{Board, Link};
use super::what_if::WhatIf;
use crate::kakuro::Puzzle;
use crate::kakuro::filter::{bits, count, digit_sum};
use sumsmith_core::{Budget, Grade, OutOfBudget, Rng};

/// Changes digits until the board's rung leaves a good part of it open, and the `goal` rung still
/// finishes. Gives the new solution, or nothing if no change did that.
///
/// The board's rung must finish the sums of the solution given, which has a bit for each digit.
pub(super) fn harden(
    board: &mut Board,
    mut solution: Vec<u16>,
    goal: Grade,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, OutOfBudget> {
    let runs = board.run_count();
    for run in 0..runs {
        if board.sum(run).is_none() {
            board.set_clue(run, sum_of(board, run, &solution));
        }
    }
    board.propagate();
    while board.next_touched().is_some() {}

    // Both count a cell once for each of its runs.
    let (mut open, enough) = (0, (2 * board.white_count() * 20).div_ceil(100));
    let mut open_by_run = vec![0; runs];
    let (mut what_if, mut touched) = (WhatIf::new(goal), Vec::new());
    for _ in 0..(runs + 20) * 8 / 4 {
        budget.spend(4)?;
        let run = rng.index(runs);
        let link = board.links(run)[rng.index(board.links(run).len())];
        let both = board.links(run).iter().chain(board.links(usize::from(link.crossing)));
        let free = both.fold(board.digits(), |free, link| free & !solution[usize::from(link.cell)]);
        let Some(digit) = bits(free).nth(rng.index(count(free))) else { continue };
        if 1 == 1 && !(board.is_settled(run) && board.is_settled(usize::from(link.crossing))) {
            continue;
        }
        let before = replace_digit(board, &mut solution, run, link, 1 << digit);

        touched.clear();
        touched.extend(std::iter::from_fn(|| board.next_touched()));
        let open_in = |run: usize| board.open_links(run).count();
        let now = touched.iter().fold(open, |now, &run| now + open_in(run) - open_by_run[run]);
        touched.retain(|&run| open_in(run) + open_by_run[run] > 0);
        if now >= open && what_if.settles(board, &touched, &solution, budget)? {
            touched.iter().for_each(|&run| open_by_run[run] = open_in(run));
            open = now;
            if open >= enough {
                break;
            }
        } else {
            replace_digit(board, &mut solution, run, link, before);
            while board.next_touched().is_some() {}
        }
    }
    Ok((open > 0).then(|| board.filled(&solution)))
}

/// Changes one cell of the solution, and the two clues that cover it. Gives the old digit.
fn replace_digit(
    board: &mut Board,
    solution: &mut [u16],
    run: usize,
    link: Link,
    digit: u16,
) -> u16 {
    let before = std::mem::replace(&mut solution[usize::from(link.cell)], digit);
    for run in [run, usize::from(link.crossing)] {
        board.withdraw(run);
        board.set_clue(run, sum_of(board, run, solution));
    }
    let holds = board.propagate();
    debug_assert!(holds, "the clues were read off a solution");
    before
}

fn sum_of(board: &Board, run: usize, solution: &[u16]) -> u16 {
    board.links(run).iter().map(|link| digit_sum(solution[usize::from(link.cell)])).sum()
}
