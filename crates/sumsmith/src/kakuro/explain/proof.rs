//! The few moves that one placement rests on.

use super::outlook::{Key, Move, Outlook};
use super::premises::relied_on;
use super::reason::Chain;
use super::sheet::Sheet;
use super::what_if;
use crate::kakuro::filter::{bits, count};
use sumsmith_core::{Budget, OutOfBudget};

/// One thing to show the reader: that `cell` cannot hold `digits`.
pub(super) struct Claim {
    pub cell: usize,
    pub digits: u16,
    pub ground: Ground,
}

/// Where a claim comes from.
pub(super) enum Ground {
    Run(usize),
    Chain(Chain),
}

/// Claims, each of which follows from the sheet and the claims after it.
pub(super) struct Proof {
    pub claims: Vec<Claim>,
    /// Roughly how much there is to read.
    pub effort: usize,
}

/// The effort of the shortest proof there can be.
pub(super) const LEAST_EFFORT: usize = 2;

/// Why `cell` holds `digit`. Nothing, if it would take as much effort as `limit`.
pub(super) fn prove(
    outlook: &mut Outlook,
    sheet: &Sheet,
    (cell, digit): (usize, u16),
    limit: usize,
    budget: &mut Budget,
) -> Result<Option<Proof>, OutOfBudget> {
    let known = &sheet.board.candidates;
    let mut proof = Proof { claims: Vec::new(), effort: 0 };
    // The lost digits still to be accounted for, by the move that took them, in order.
    let mut owed: Vec<(Key, u16)> = Vec::new();
    let mut premises = vec![(cell, known[cell] & !digit)];
    loop {
        for (cell, digits) in premises.drain(..) {
            for digit in bits(digits) {
                let key = outlook.lost_by(cell, digit);
                match owed.binary_search_by_key(&key, |&(key, _)| key) {
                    Ok(index) => owed[index].1 |= 1 << digit,
                    Err(index) => owed.insert(index, (key, 1 << digit)),
                }
            }
        }
        let Some((key, digits)) = owed.pop() else { return Ok(Some(proof)) };
        budget.spend(1)?;
        let (cell, how) = outlook.logged(key);
        let ground = match how {
            Move::Needed { run, digit } => {
                let others = sheet.open_cells(run).filter(|&other| other != cell);
                premises.extend(others.map(|other| (other, known[other] & digit)));
                proof.effort += LEAST_EFFORT + 1;
                Ground::Run(run)
            }
            Move::Unused { run } => {
                let then = |other| outlook.left_before(key, other, known[other]);
                relied_on(sheet, run, Some((cell, digits)), then, &mut premises);
                let open = count(sheet.rest[run].open);
                proof.effort += if open <= 2 { LEAST_EFFORT } else { 2 + open };
                Ground::Run(run)
            }
            Move::Refuted { snapshot } => {
                let board = &mut outlook.snapshots[snapshot];
                let chain = what_if::chain(sheet, board, (cell, digits), &mut premises, budget)?;
                let is_long = chain.links.len() >= sumsmith_core::Step::MOST_LINKS;
                proof.effort += 12 + 4 * chain.links.len() + if is_long { 200 } else { 0 };
                Ground::Chain(chain)
            }
        };
        if proof.effort >= limit {
            return Ok(None);
        }
        proof.claims.push(Claim { cell, digits, ground });
    }
}
