//! What a square's sums say of its cells, whatever numbers it uses: Gaussian elimination.

use super::puzzle::Line;
use dashu_ratio::RBig;

/// A cell's value: a multiple of each free unknown, and last a constant.
pub(super) type Formula = Vec<RBig>;

/// A formula for each cell, or nothing if the sums contradict each other.
pub(super) fn formulas(
    lines: &[Line],
    givens: &[Option<i64>],
    total: Option<i64>,
) -> Option<Vec<Formula>> {
    // The unknowns are the cells and then the total. Each row's terms add up to 0.
    let (cells, constant) = (givens.len(), givens.len() + 1);
    let known = |unknown: usize| if unknown < cells { givens[unknown] } else { total };
    let term = |row: &mut Vec<RBig>, unknown: usize, sign: i64| match known(unknown) {
        Some(value) => row[constant] += RBig::from(sign * value),
        None => row[unknown] = sign.into(),
    };
    let mut solved: Vec<(usize, Vec<RBig>)> = Vec::new();
    for line in lines {
        let mut row = vec![RBig::ZERO; constant + 1];
        line.cells.iter().for_each(|&cell| term(&mut row, cell, 1));
        term(&mut row, cells, -1);
        solved.iter().for_each(|(pivot, other)| eliminate(&mut row, *pivot, other));
        match row.iter().position(|it| !it.is_zero()) {
            None => {}
            Some(pivot) if pivot == constant => return None,
            Some(pivot) => {
                let scale = row[pivot].clone();
                row.iter_mut().for_each(|it| *it /= &scale);
                solved.iter_mut().for_each(|(_, other)| eliminate(other, pivot, &row));
                solved.push((pivot, row));
            }
        }
    }
    let row_of = |unknown| solved.iter().find(|it| it.0 == unknown).map(|it| &it.1);
    let is_kept = |&it: &usize| it == constant || known(it).is_none() && row_of(it).is_none();
    let kept: Vec<_> = (0..=constant).filter(is_kept).collect();
    let weight = |cell: usize, unknown: usize| match (givens[cell], row_of(cell)) {
        (Some(value), _) => RBig::from(if unknown == constant { value } else { 0 }),
        (None, Some(row)) => -row[unknown].clone(),
        (None, None) => RBig::from(u8::from(unknown == cell)),
    };
    Some((0..cells).map(|cell| kept.iter().map(|&it| weight(cell, it)).collect()).collect())
}

fn eliminate(row: &mut [RBig], pivot: usize, other: &[RBig]) {
    let times = row[pivot].clone();
    if !times.is_zero() {
        row.iter_mut().zip(other).for_each(|(own, its)| *own -= its * &times);
    }
}

/// A formula's value, with these for the free unknowns.
pub(super) fn value(formula: &Formula, free: &[i64]) -> RBig {
    let factors = free.iter().chain(&[1]);
    formula.iter().zip(factors).fold(RBig::ZERO, |sum, (weight, &it)| sum + weight * RBig::from(it))
}
