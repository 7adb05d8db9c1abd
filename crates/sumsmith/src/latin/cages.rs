//! The cages that a family allows.

use super::{Look, Rules};
use sumsmith_engine::{Cage, Op, Shape};

/// The cage of these cells under a family's rules, or why there can be none.
pub fn cage<R: Rules>(
    shape: &Shape,
    cells: Vec<usize>,
    op: Op,
    target: u32,
) -> Result<Cage, String> {
    let (is_sum, mut joined) = (R::LOOK == Look::BoxesAndSums, vec![cells[0]]);
    while let Some(&cell) = cells.iter().find(|&&it| {
        !joined.contains(&it) && shape.neighbours(it).any(|near| joined.contains(&near))
    }) {
        joined.push(cell);
    }
    let op = if cells.len() == 1 { Op::Add } else { op };
    match joined.len() == cells.len() {
        false => Err("its cells do not all touch".into()),
        _ if is_sum && op != Op::Add => Err("a Killer has only sums: use `calcudoku` for other operations".into()),
        _ if target == 0 => Err("its clue must be more than 0".into()),
        _ => Cage::new(shape, cells, op, target, is_sum)
            .ok_or("a cage has at most nine cells, and in Calcudoku spans at most four rows or four columns".into()),
    }
}

/// The groups of cells that these pairs join, in reading order.
pub fn joined(area: usize, pairs: impl IntoIterator<Item = [usize; 2]>) -> Vec<Vec<usize>> {
    let mut first = Vec::from_iter(0..area);
    for [one, other] in pairs {
        let (kept, dropped) = (first[one].min(first[other]), first[one].max(first[other]));
        first.iter_mut().filter(|it| **it == dropped).for_each(|it| *it = kept);
    }
    let heads = (0..area).filter(|&cell| first[cell] == cell);
    heads.map(|head| (head..area).filter(|&cell| first[cell] == head).collect()).collect()
}

/// Each pair of neighbours: those across by rows, and then those down by columns.
pub fn pairs(side: usize) -> impl Iterator<Item = [usize; 2]> + Clone {
    let places = (0..side).flat_map(move |line| (0..side - 1).map(move |at| (line, at)));
    let across = places.clone().map(move |(row, at)| [row * side + at, row * side + at + 1]);
    across.chain(places.map(move |(column, at)| [at * side + column, (at + 1) * side + column]))
}
