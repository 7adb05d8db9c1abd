//! One hash for a puzzle however it is turned or mirrored, and for a Sudoku however it is labelled.

use sumsmith_engine::Model;

pub fn of(name: &str, model: &Model, is_relabelled: bool) -> u128 {
    // A quarter turn would stand an oblong box on its end.
    let turns = if model.shape.boxes.is_some_and(|[tall, wide]| tall != wide) { 4 } else { 8 };
    let least = (0..turns).map(|turn| seen(model, turn, is_relabelled)).min().unwrap_or_default();
    sumsmith_core::code::fingerprint(&[name.as_bytes(), &least].concat())
}

/// The puzzle as bytes, after one of the eight symmetries.
fn seen(model: &Model, turn: usize, is_relabelled: bool) -> Vec<u8> {
    let side = model.shape.side;
    let moved = |row: usize, column: usize| {
        let [row, column] = [(row, 1), (column, 2)]
            .map(|(at, bit)| if turn & bit == 0 { at } else { side - 1 - at });
        if turn & 4 == 0 { row * side + column } else { column * side + row }
    };
    let mut bytes = vec![0; side * side];
    for (row, givens) in model.givens.chunks(side).enumerate() {
        givens.iter().enumerate().for_each(|(column, &digit)| bytes[moved(row, column)] = digit);
    }
    let (mut labels, mut count) = ([0; 17], 0);
    for digit in bytes.iter_mut().filter(|digit| is_relabelled && **digit != 0) {
        let label = &mut labels[usize::from(*digit)];
        if *label == 0 {
            count += 1;
            *label = count;
        }
        *digit = *label;
    }
    let moved = |&cell: &usize| moved(cell / side, cell % side) as u8;
    let mut signs = Vec::from_iter(model.signs.iter().map(|sign| sign.each_ref().map(moved)));
    signs.sort_unstable();
    bytes.extend(signs.as_flattened());
    let mut owners = vec![[0; 6]; if model.cages.is_empty() { 0 } else { side * side }];
    for cage in &model.cages {
        let (first, [a, b, c, d]) =
            (cage.cells.iter().map(moved).min().unwrap_or(0), cage.target.to_le_bytes());
        cage.cells
            .iter()
            .for_each(|cell| owners[usize::from(moved(cell))] = [first, cage.op as u8, a, b, c, d]);
    }
    bytes.extend(owners.as_flattened());
    bytes
}
