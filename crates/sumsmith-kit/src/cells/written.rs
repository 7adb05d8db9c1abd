//! A player's entries, however they were given.

use super::{Cells, SoFar, Spot};
use crate::board::{Board, Entries};
use crate::illustrate::names_a_cell;
use crate::verb::Request;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Error, Result};

/// An answer to a puzzle: its text, a solution, or a value or `None` for each slot.
pub trait ToCheck<P: Cells> {
    /// What it has in each slot.
    fn so_far(&self, puzzle: &P) -> Result<SoFar<P>>;
}

/// Entries, with the puzzle's givens where there is none.
pub fn with_givens<P: Cells>(puzzle: &P, entries: SoFar<P>) -> Result<SoFar<P>> {
    let givens = puzzle.givens();
    if entries.len() != givens.len() {
        let slots = counted(givens.len(), P::SLOT[0]);
        return Err(Error::bad_input(format!("expected {slots}, not {}", entries.len())));
    }
    Ok(entries.into_iter().zip(givens).map(|(entry, given)| entry.or(given)).collect())
}

/// What the player has written on the board or in the option `answer`, with the givens.
pub fn so_far<P: Cells>(puzzle: &P, request: &mut Request<'_>) -> Result<Option<SoFar<P>>> {
    let entries = match (request.entries, request.args.text(P::ANSWER.name)) {
        (Some(entries), _) => from_board(puzzle, entries, &mut request.budget)?,
        (_, Some(text)) => named_entries(text)
            .map_or_else(
                || puzzle.read_answer(text),
                |it| from_board(puzzle, &it, &mut request.budget),
            )
            .map_err(|error| error.within("the answer"))?,
        _ => return Ok(None),
    };
    with_givens(puzzle, entries).map(Some)
}

/// Entries that are written as the steps name them: `r1c3=4, r2c2=7`.
fn named_entries(text: &str) -> Option<Entries> {
    let text = text.replace(" =", "=").replace("= ", "=");
    let entry = |pair: &str| {
        let (cell, value) = pair.split_once('=')?;
        Some((cell.to_lowercase(), value.to_owned())).filter(|it| names_a_cell(&it.0))
    };
    let pairs = text.split([' ', ',', ';', '\n', '\r']).filter(|it| !it.is_empty());
    pairs.map(entry).collect::<Option<Entries>>().filter(|it| !it.is_empty())
}

fn from_board<P: Cells>(puzzle: &P, entries: &Entries, budget: &mut Budget) -> Result<SoFar<P>> {
    let (mut so_far, mut unplaced) = (vec![None; puzzle.givens().len()], entries.clone());
    for slot in (0..so_far.len()).filter(|&slot| puzzle.is_slot(slot)) {
        let name = puzzle.slot_name(slot);
        unplaced.remove(&name);
        let Some(entry) = entries.get(&name).filter(|it| !it.trim().is_empty()) else { continue };
        let value = puzzle.read_value(entry.trim());
        so_far[slot] = Some(value.ok_or_else(|| Board::bad_entry(&name, entry))?);
    }
    if !unplaced.is_empty() {
        for (spot, _) in puzzle.layout(budget)?.boxes {
            if let Spot::Scratch(name) = spot {
                unplaced.remove(&name);
            }
        }
    }
    unplaced.keys().next().map_or(Ok(so_far), |name| Err(Board::no_such_cell(name)))
}
