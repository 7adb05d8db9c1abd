//! A layout as the board that the page plays on.

use super::{Cells, Layout, Spot};
use crate::board::{Board, BoardCell, Group};
use sumsmith_core::{Budget, Result};

/// More values than this do not fit a keypad, and are typed a symbol at a time.
const MOST_KEYS: usize = 25;

/// The board, unless there is nothing left to write. `only` finds the one solution, if there is one.
pub(crate) fn board<P: Cells>(
    puzzle: &P,
    budget: &mut Budget,
    only: impl FnOnce(&mut Budget) -> Option<P::Solution>,
) -> Result<Option<Board>> {
    let Layout {
        scene,
        boxes,
        margin,
        groups,
        houses,
        values,
        list,
        notes,
        symbols,
        length,
        has_entries,
    } = puzzle.layout(budget)?;
    let givens = puzzle.givens();
    let is_open = |slot: &usize| givens[*slot].is_none();
    let cell = |(spot, area): &(Spot, [f32; 4])| match spot {
        Spot::Slot(slot) => {
            is_open(slot).then(|| BoardCell::new(puzzle.slot_name(*slot), *area, false))
        }
        Spot::Scratch(name) => Some(BoardCell::new(name.clone(), *area, true)),
    };
    let cells: Vec<_> = boxes.iter().filter_map(cell).collect();
    if cells.is_empty() {
        return Ok(None);
    }
    let names = |slots: &[usize]| Vec::from_iter(slots.iter().map(|&slot| puzzle.slot_name(slot)));
    let group = |(label, mut slots, options): (String, Vec<usize>, _)| {
        let whole = names(&slots);
        slots.retain(is_open);
        Some(Group { label, cells: names(&slots), whole, options })
            .filter(|group| !group.cells.is_empty())
    };
    let solution = only(budget).map(|solution| puzzle.values(&solution)).transpose()?;
    let solution = solution.map(|values| {
        let entry =
            |slot| Some((puzzle.slot_name(slot), puzzle.write_value(values[slot].as_ref()?)));
        (0..givens.len()).filter(is_open).filter_map(entry).collect()
    });
    let groups = groups.into_iter().filter_map(group).collect();
    let houses = houses.iter().map(|slots| names(slots)).collect();
    let symbols = Vec::from_iter(symbols.into_iter().map(String::from));
    let values = match length {
        1 => symbols.clone(),
        _ if values.len() <= MOST_KEYS => values,
        _ => Vec::new(),
    };
    let given = |(spot, area): &(Spot, [f32; 4])| match spot {
        Spot::Slot(slot) => givens[*slot].as_ref().map(|value| BoardCell {
            given: Some(puzzle.write_value(value)),
            ..BoardCell::new(puzzle.slot_name(*slot), *area, false)
        }),
        Spot::Scratch(_) => None,
    };
    let givens = boxes.iter().filter_map(given).collect();
    Ok(Some(Board {
        scene,
        cells,
        givens,
        margin,
        groups,
        houses,
        values,
        list,
        notes,
        symbols,
        length,
        has_entries,
        solution,
    }))
}
