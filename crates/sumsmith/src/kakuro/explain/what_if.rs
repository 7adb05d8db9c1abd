//! The chain that matters, out of all that follows from a wrong assumption.

use super::premises::relied_on;
use super::reason::Chain;
use super::sheet::Sheet;
use crate::kakuro::ladder::{Effect, Failure, ROUNDS, Trial};
use crate::kakuro::solve::Board;
use sumsmith_core::{Budget, OutOfBudget};

/// Why `digit`, a set of one, fails in `cell`, as it does on `board`. Adds to `premises` the
/// candidates that the chain needs gone, and that the sheet has but the board has not.
pub(super) fn chain(
    sheet: &Sheet,
    board: &mut Board,
    (cell, digit): (usize, u16),
    premises: &mut Vec<(usize, u16)>,
    budget: &mut Budget,
) -> Result<Chain, OutOfBudget> {
    let mut trial = Trial::default();
    trial.refutes(board, cell, digit.ilog2() as usize, ROUNDS, budget)?;
    let (failure, last_round) = trial.failure.expect("the assumption failed on this board before");
    let mut effects = trial.effects;
    // An emptied cell is told as one run narrowing it, and the other then having no filling.
    let (broken_run, emptied) = match failure {
        Failure::Run(run) => (run, None),
        Failure::Cell(emptied) => {
            let mut blows = effects.iter().filter(|e| e.round == last_round && e.cell == emptied);
            let first = *blows.next().expect("something emptied the cell");
            (sheet.board.crossing(first.run, emptied), Some(first))
        }
    };
    effects.retain(|effect| effect.round < last_round);
    effects.extend(emptied);
    let before = |round: usize, other: usize| {
        let earlier = effects.iter().filter(|effect| effect.round < round && effect.cell == other);
        let start = if other == cell { digit } else { board.candidates[other] };
        earlier.fold(start, |left, effect| left & effect.kept)
    };

    let mut owed = Vec::new();
    relied_on(sheet, broken_run, None, |other| before(last_round + 1, other), &mut owed);
    let mut links = Vec::new();
    for &Effect { round, run, cell, before: had, kept } in effects.iter().rev() {
        let mut digits = 0;
        for (_, lost) in owed.iter_mut().filter(|(other, _)| *other == cell) {
            digits |= *lost & had & !kept;
            *lost &= !digits;
        }
        if digits != 0 {
            relied_on(sheet, run, Some((cell, digits)), |other| before(round, other), &mut owed);
            links.push((run, cell));
        }
    }
    links.reverse();
    premises.extend(owed.into_iter().filter(|&(other, _)| other != cell));
    Ok(Chain { links, broken_run })
}
