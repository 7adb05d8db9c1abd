//! A random full square.

use crate::model::Model;
use crate::set::{Set, bits, count, lowest};
use crate::shape::Shape;
use crate::sheet::MOST_HOUSES;
use sumsmith_core::{Budget, OutOfBudget, Rng};

/// Up to this side, filling in reading order seldom has to go back far.
const MOST_IN_ORDER: usize = 9;

/// Digits that fill every house.
pub fn filled(
    shape: &'static Shape,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<u8>, OutOfBudget> {
    // A try that goes badly is better begun again.
    let patience = 8 * shape.area();
    loop {
        budget.spend(shape.area() as u64)?;
        let mut found = None;
        if shape.side <= MOST_IN_ORDER {
            found = in_order(shape, patience, rng);
        } else {
            let visit = &mut |digits: &[u8]| found.replace(digits.to_vec()).is_some();
            let _ = Model::new(shape).search_plainly(
                Some(rng),
                &mut Budget::nodes(patience as u64),
                visit,
            );
        }
        if let Some(digits) = found {
            return Ok(digits);
        }
    }
}

fn in_order(shape: &Shape, patience: usize, rng: &mut Rng) -> Option<Vec<u8>> {
    const AREA: usize = MOST_IN_ORDER * MOST_IN_ORDER;
    let (mut held, mut chosen, mut tried, mut cell) =
        ([0 as Set; MOST_HOUSES], [0; AREA], [0; AREA + 1], 0);
    for _ in 0..patience {
        let houses = shape.three_houses(cell);
        houses.into_iter().for_each(|house| held[house] &= !chosen[cell]);
        let left =
            houses.into_iter().fold(shape.all() & !tried[cell], |left, house| left & !held[house]);
        chosen[cell] = if left == 0 { 0 } else { 1 << bits(left).nth(rng.index(count(left)))? };
        if left == 0 {
            cell -= 1;
            continue;
        }
        houses.into_iter().for_each(|house| held[house] |= chosen[cell]);
        (tried[cell], tried[cell + 1]) = (tried[cell] | chosen[cell], 0);
        cell += 1;
        if cell == shape.area() {
            return Some(chosen[..cell].iter().map(|&set| lowest(set)).collect());
        }
    }
    None
}
