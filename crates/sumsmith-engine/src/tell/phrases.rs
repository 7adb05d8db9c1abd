//! Cells, digits and houses in a sentence.

use crate::set::{Cells, Set, Sets, bits, count, digits, is_single, lowest};
use crate::shape::Shape;
use sumsmith_core::words::list;

/// A list of more alternatives than this gives only their number.
pub const MOST_LISTED: usize = 5;

pub fn cells(shape: &Shape, cells: impl IntoIterator<Item = usize>, link: &str) -> String {
    list(cells.into_iter().map(|cell| shape.cell_name(cell)), link)
}

pub fn either(set: Set) -> String {
    let (least, length) = (lowest(set), count(set) as u8);
    match length > 3 && set >> (least - 1) == Set::MAX >> (16 - length) {
        true => format!("{least} to {}", least + length - 1),
        false => list(digits(set), "or"),
    }
}

pub fn both(set: Set) -> String {
    list(digits(set), "and")
}

/// `row 2`, or `rows 2 and 3`.
pub fn houses(shape: &Shape, houses: u64) -> String {
    let first = houses.trailing_zeros() as usize;
    if houses.is_power_of_two() {
        return shape.house_name(first);
    }
    let numbers = list(bits(houses).map(|house| house % shape.side + 1), "and");
    format!("{} {numbers}", ["rows", "columns", "boxes"][first / shape.side])
}

/// What the losses come to. Cells with the same fate share a clause, and so do the
/// houses that lose what a cage is `confined` to.
pub fn outcome(
    shape: &Shape,
    known: &Sets,
    losses: &[(usize, Set)],
    (cage, shared, needed): (Cells, u64, Set),
    most_clauses: usize,
) -> Option<String> {
    let mut swept = 0;
    let mut fates: Vec<((bool, Set), Vec<usize>)> = Vec::new();
    for &(cell, lost) in losses {
        let (kept, houses) = (known[cell] & !lost, shape.houses_of[cell] & shared);
        if houses != 0 && cage >> cell & 1 == 0 && lost & !needed == 0 && !is_single(kept) {
            swept |= houses;
            continue;
        }
        let fate =
            if is_single(kept) || count(kept) < count(lost) { (true, kept) } else { (false, lost) };
        match fates.iter_mut().find(|it| it.0 == fate) {
            Some((_, cells)) => cells.push(cell),
            None => fates.push((fate, vec![cell])),
        }
    }
    fates.sort_by_key(|&((is_kept, set), _)| (is_kept && is_single(set), !is_kept));
    let clauses = fates.iter().map(|((is_kept, set), own)| {
        let verb = match (is_kept, is_single(*set), own.len()) {
            (false, ..) => "cannot be",
            (_, false, _) => "can be only",
            (.., 1) => "is",
            _ => "are",
        };
        format!("{} {verb} {}", cells(shape, own.iter().copied(), "and"), either(*set))
    });
    let rest = list(bits(swept).map(|house| shape.house_name(house)), "or");
    let rest =
        (swept != 0).then(|| format!("no other cell of {rest} is {}", list(digits(needed), "or")));
    // The last clauses say most.
    let mut clauses = Vec::from_iter(rest.into_iter().chain(clauses));
    let others = clauses.drain(..clauses.len().saturating_sub(most_clauses)).count();
    clauses.extend((others > 0).then(|| "others lose candidates too".into()));
    Some(clauses.join("; ")).filter(|it| !it.is_empty())
}
