//! `check`.

use super::{Cells, Checked, Fault, so_far};
use crate::answer::Answer;
use crate::reports::CheckReport;
use crate::verb::Request;
use sumsmith_core::words::counted;
use sumsmith_core::{Budget, Result};

/// Judges entries by the rules alone. They must have the givens among them.
pub fn check<P: Cells>(
    puzzle: &P,
    so_far: &[Option<P::Value>],
    budget: &mut Budget,
) -> Result<Checked> {
    let mut faults: Vec<Fault> = Vec::new();
    for (slot, pair) in puzzle.givens().iter().zip(so_far).enumerate() {
        if let (Some(given), Some(entry)) = pair
            && given != entry
        {
            let [given, entry] = [given, entry].map(|value| puzzle.write_value(value));
            let name = puzzle.slot_name(slot);
            faults.push(Fault::new(
                "given",
                [&name],
                format!("{name} is given as {given}, not {entry}."),
            ));
        }
    }
    // Slots that share a name would each say the same.
    faults.dedup();
    faults.extend(puzzle.faults(so_far, budget)?);
    let empty = (0..so_far.len()).filter(|&slot| so_far[slot].is_none() && puzzle.is_slot(slot));
    Ok(Checked { empty: empty.count(), faults })
}

/// The answer of `check`.
pub fn answer_check<P: Cells>(puzzle: &P, request: &mut Request<'_>) -> Result<Answer> {
    let so_far = match so_far(puzzle, request)? {
        Some(so_far) => so_far,
        None if P::HOLDS_ANSWER => puzzle.givens(),
        None => return Err(Request::no_answer()),
    };
    let Checked { empty, faults } = check(puzzle, &so_far, &mut request.budget)?;
    let left = (empty > 0).then(|| counted(empty, P::SLOT[0]));
    let is_correct = left.is_none() && faults.is_empty();
    let praise =
        if is_correct { format!("Correct: {}.", puzzle.praise(&so_far)) } else { String::new() };
    let answer = CheckReport::answer(faults, |fault| &fault.text, left, &praise);
    Ok(answer.with(puzzle.remarks_on(&so_far)))
}
