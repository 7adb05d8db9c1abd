//! "Your entry is wrong."

use super::{Logic, Search, Solved, differing, find, names};
use crate::cells::{self, SoFar};
use sumsmith_core::words::{counted, sentence};
use sumsmith_core::{Budget, OutOfBudget, Result, Status, Step};

/// Up to two solutions that have these entries. Running out of budget is an error.
pub(super) fn settled<P: Logic>(
    puzzle: &P,
    from: &[Option<P::Value>],
    budget: &mut Budget,
) -> Result<Solved<P::Solution>> {
    let solved = find(puzzle, Search { from, is_brute: false, most: 2 }, budget)?;
    if solved.status == Status::Unknown { Err(OutOfBudget.into()) } else { Ok(solved) }
}

/// A step that points out a wrong entry, preferring one whose reason the player can see.
pub(super) fn mistake<P: Logic>(
    puzzle: &P,
    so_far: &SoFar<P>,
    budget: &mut Budget,
) -> Result<Option<Step>> {
    let givens = puzzle.givens();
    if *so_far == givens {
        return Ok(None);
    }
    let (mut wrong, mut unseen) = (differing::<P>(so_far, &givens), "");
    if wrong.is_empty() {
        (wrong, unseen) = wrong_entries(puzzle, so_far, &givens, budget)?;
    }
    let Some(&first) = wrong.first() else { return Ok(None) };
    let faults = cells::check(puzzle, so_far, budget)?.faults;
    let seen = faults.iter().find_map(|fault| {
        let slot = wrong.iter().find(|&&slot| fault.cells.contains(&puzzle.slot_name(slot)))?;
        Some((*slot, fault.text.clone()))
    });
    let objected = || {
        let mut right = so_far.clone();
        wrong.iter().for_each(|&slot| right[slot] = givens[slot].clone());
        let objection = |slot: usize| puzzle.objection(&right, slot, so_far[slot].as_ref()?);
        wrong.iter().find_map(|&slot| Some((slot, sentence(&objection(slot)?))))
    };
    let (slot, why) = seen.or_else(objected).unwrap_or_else(|| (first, sentence(unseen)));
    let mark = puzzle.mark(slot, so_far[slot].as_ref().expect("a wrong entry has a value"));
    let mut text = format!("The {} {} {} is wrong. {why}", mark.value, P::SLOT[1], mark.cell);
    if let others @ 1.. = names(puzzle, &wrong).len() - 1 {
        let verb = if others == 1 { "is" } else { "are" };
        text +=
            &format!(" {} {verb} wrong too.", counted(others, &format!("other {}", P::SLOT[0])));
    }
    let mut step =
        Step::new("mistake", text).nudging("what you have written", "Something in it is wrong.");
    (step.cells, step.removes) = (vec![mark.cell.clone()], vec![mark]);
    Ok(Some(step))
}

/// The entries that keep it from a solution, and what to say of one that breaks no rule.
fn wrong_entries<P: Logic>(
    puzzle: &P,
    so_far: &SoFar<P>,
    givens: &SoFar<P>,
    budget: &mut Budget,
) -> Result<(Vec<usize>, &'static str)> {
    let whole = settled(puzzle, &[], budget)?;
    if let (Status::Unique, [only]) = (whole.status, &whole.solutions[..]) {
        let why = "it breaks no rule yet, but the puzzle cannot be finished with it";
        return Ok((differing::<P>(so_far, &puzzle.values(only)?), why));
    }
    if whole.status == Status::None || settled(puzzle, so_far, budget)?.status != Status::None {
        return Ok((Vec::new(), ""));
    }
    // With several solutions, the wrong entry is the first that leaves none.
    let entered: Vec<_> = (0..so_far.len()).filter(|&slot| so_far[slot] != givens[slot]).collect();
    let (mut fine, mut dead) = (0, entered.len());
    while dead - fine > 1 {
        let (middle, mut from) = (fine.midpoint(dead), givens.clone());
        entered[..middle].iter().for_each(|&slot| from[slot] = so_far[slot].clone());
        match settled(puzzle, &from, budget)?.status {
            Status::None => dead = middle,
            _ => fine = middle,
        }
    }
    let why = if fine == 0 {
        "no solution has it"
    } else {
        "no solution has it with the entries before it"
    };
    Ok((vec![entered[fine]], why))
}
