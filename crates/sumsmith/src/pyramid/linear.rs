//! What the known bricks of a sum say of its bottom row, by elimination.

use super::puzzle::{brick, weight};
use num_integer::Integer;

/// Writes in each bottom brick that is settled. False if no whole numbers fit.
pub(super) fn settle(rows: usize, bricks: &mut [Option<u64>]) -> bool {
    // Each equation has a weight for every bottom brick, and then its total.
    let mut pivots: Vec<(usize, Vec<i128>)> = Vec::new();
    for (at, total) in bricks.iter().enumerate().rev().filter_map(|(at, it)| Some((at, (*it)?))) {
        let weights = (0..rows).map(|base| weight(rows, at, base));
        let mut equation = Vec::from_iter(weights.chain([total]).map(i128::from));
        pivots.iter().for_each(|(column, pivot)| cancel(&mut equation, pivot, *column));
        match equation.iter().position(|&it| it != 0) {
            None => {}
            Some(column) if column == rows => return false,
            Some(column) => {
                pivots.iter_mut().for_each(|(_, earlier)| cancel(earlier, &equation, column));
                pivots.push((column, equation));
            }
        }
    }
    for (column, equation) in pivots {
        if equation[..rows].iter().filter(|&&it| it != 0).count() == 1 {
            let (value, rest) = equation[rows].div_rem(&equation[column]);
            let (Ok(value), 0) = (u64::try_from(value), rest) else { return false };
            bricks[brick(rows - 1, column)] = Some(value);
        }
    }
    true
}

fn cancel(equation: &mut [i128], pivot: &[i128], column: usize) {
    let (own, its) = (equation[column], pivot[column]);
    equation.iter_mut().zip(pivot).for_each(|(term, other)| *term = *term * its - other * own);
    let common = equation.iter().fold(0, |common, term| term.gcd(&common)).max(1);
    equation.iter_mut().for_each(|term| *term /= common);
}
