//! Raising a puzzle's grade, by changing one digit of its solution at a time.

use super::board::{Board, Link};
use super::memo::Memo;
use super::what_if::WhatIf;
use crate::kakuro::Puzzle;
use crate::kakuro::filter::{bits, count, digit_sum, pair};
use sumsmith_core::{Budget, Grade, OutOfBudget, Rng};

/// How much of the grid should need the top rung: a lone hard spot does not make a hard puzzle.
const OPEN_PERCENT: usize = 15;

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
    board.memo = Memo::with_slots((16 * runs).min(1 << 13));
    for run in 0..runs {
        if board.sum(run).is_none() {
            board.set_clue(run, sum_of(board, run, &solution));
        }
    }
    board.propagate();
    while board.next_touched().is_some() {}

    // Both count a cell once for each of its runs.
    let (mut open, enough) = (0, (2 * board.white_count() * OPEN_PERCENT).div_ceil(100));
    let mut open_by_run = vec![0; runs];
    let (mut what_if, mut touched) = (WhatIf::new(goal), Vec::new());
    let (mut saved, mut changed) = (board.saved(), Vec::new());
    for _ in 0..2 * (runs + 20) {
        budget.spend(4)?;
        let run = rng.index(runs);
        let link = board.links(run)[rng.index(board.links(run).len())];
        let both = board.links(run).iter().chain(board.links(usize::from(link.crossing)));
        let free = both.fold(board.digits(), |free, link| free & !solution[usize::from(link.cell)]);
        let Some(digit) = bits(free).nth(rng.index(count(free))) else { continue };
        if !board.is_settled(run) || !board.is_settled(usize::from(link.crossing)) {
            continue;
        }
        let before = std::mem::replace(&mut solution[usize::from(link.cell)], 1 << digit);
        if is_on_loose_rectangle(board, &solution, run, link) {
            solution[usize::from(link.cell)] = before;
            continue;
        }
        read_clues_again(board, &solution, run, link);

        touched.clear();
        touched.extend(std::iter::from_fn(|| board.next_touched()));
        let open_in = |run: usize| board.open_links(run).count();
        let now = touched.iter().fold(open, |now, &run| now + open_in(run) - open_by_run[run]);
        changed.clone_from(&touched);
        changed.retain(|&run| open_in(run) + open_by_run[run] > 0);
        if now >= open && what_if.settles(board, &changed, &solution, budget)? {
            board.save(&touched, &mut saved);
            changed.iter().for_each(|&run| open_by_run[run] = board.open_links(run).count());
            open = now;
            if open >= enough {
                break;
            }
        } else {
            solution[usize::from(link.cell)] = before;
            board.restore(&touched, &saved);
        }
    }
    Ok((open > 0).then(|| board.filled(&solution)))
}

/// Whether the cell is a corner of four whose digits can go up and down by turns and keep their
/// sums. Most second solutions are of this kind, and they are far cheaper to find this way.
fn is_on_loose_rectangle(board: &Board, solution: &[u16], run: usize, corner: Link) -> bool {
    let digit = |link: Link| solution[usize::from(link.cell)];
    let others = |run: u16, not: Link| {
        board.links(usize::from(run)).iter().copied().filter(move |link| link.cell != not.cell)
    };
    // The digits that two cells of a run may take between them.
    let free = |run: u16, a: Link, b: Link| {
        others(run, a).fold(board.digits(), |free, link| free & !digit(link)) | digit(b)
    };
    others(run as u16, corner).any(|beside| {
        others(corner.crossing, corner).any(|below| {
            let mut far_side = others(beside.crossing, beside);
            let Some(far) = far_side.find(|link| link.crossing == below.crossing) else {
                return false;
            };
            let sides = [
                (run as u16, corner, beside),
                (corner.crossing, corner, below),
                (beside.crossing, far, beside),
                (below.crossing, far, below),
            ];
            // Bit 16 + n: the first cell of every side can rise by n as the second falls by n.
            let shifts = sides.into_iter().fold(!(1 << 16), |shifts, (run, a, b)| {
                let (free, from) = (free(run, a, b), digit(a).trailing_zeros());
                let (firsts, _) = pair(digit_sum(digit(a) | digit(b)), free, free);
                shifts & u32::from(firsts) << (16 - from)
            });
            shifts != 0
        })
    })
}

/// Brings the two clues that cover a cell into line with the solution.
fn read_clues_again(board: &mut Board, solution: &[u16], run: usize, link: Link) {
    for run in [run, usize::from(link.crossing)] {
        board.withdraw(run);
        board.set_clue(run, sum_of(board, run, solution));
    }
    let holds = board.propagate();
    debug_assert!(holds, "the clues were read off a solution");
}

fn sum_of(board: &Board, run: usize, solution: &[u16]) -> u16 {
    board.links(run).iter().map(|link| digit_sum(solution[usize::from(link.cell)])).sum()
}
