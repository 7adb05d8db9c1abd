//! So many cells with only so many digits between them, or digits with only so many cells.

use crate::reason::{Reason, Technique};
use crate::set::{Set, bits, count};
use crate::sheet::{Found, Sheet};

/// Each choice of `size` sets of two or more that has `size` members in all, with those members.
pub fn tight(sets: &[Set], size: usize) -> Vec<(Set, Set)> {
    fn extend(
        sets: &[Set],
        left: Set,
        (chosen, members): (Set, Set),
        size: usize,
        found: &mut Vec<(Set, Set)>,
    ) {
        if count(chosen) == size {
            return found.push((chosen, members));
        }
        for at in bits(left).filter(|&at| count(members | sets[at]) <= size) {
            extend(sets, left & !0 << 1 << at, (chosen | 1 << at, members | sets[at]), size, found);
        }
    }
    let (mut small, mut open, mut found) = (0, 0, Vec::new());
    for (at, members) in sets.iter().map(|&set| count(set)).enumerate() {
        small |= Set::from((2..=size).contains(&members)) << at;
        open += usize::from(members > 1);
    }
    // One that leaves fewer than its own size is found more easily from the other side.
    if count(small) >= size && open >= 2 * size {
        extend(sets, small, (0, 0), size, &mut found);
    }
    found
}

pub fn narrow(sheet: &mut Sheet<'_>, technique: Technique, size: usize, is_hidden: bool) -> Found {
    let (shape, mut found) = (sheet.shape, false);
    for house in 0..shape.house_count() {
        if shape.side - count(sheet.held[house]) < 2 * size {
            continue;
        }
        let mut sets = [0; 16];
        match is_hidden {
            true => sets = sheet.places_in(house),
            false => sets
                .iter_mut()
                .zip(shape.house(house))
                .for_each(|(set, cell)| *set = sheet.sets[cell]),
        }
        for (chosen, members) in tight(&sets[..shape.side], size) {
            let (places, digits) = if is_hidden { (members, chosen) } else { (chosen, members) };
            let (from, lost) =
                if is_hidden { (places, !digits) } else { (shape.all() & !places, digits) };
            let cells = |places| bits(places).map(move |place| shape.nth(house, place));
            let reason =
                || Reason::Subset { house, cells: cells(places).collect(), digits, is_hidden };
            found |= sheet.strike(technique, cells(from).map(|cell| (cell, lost)), reason)?;
        }
    }
    Ok(found)
}
