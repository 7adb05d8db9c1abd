//! Cages that the others imply: what is left of some houses, or sticks out of them.

use crate::cage::{Cage, Op};
use crate::model::Model;
use crate::set::{Cells, cells};

/// A larger one says too little to pay for itself.
const MOST_CELLS: u32 = 4;
const MOST_HOUSES: u32 = 4;

/// At most `most` of them, those of single houses first.
pub fn cages(model: &Model, most: usize) -> Vec<Cage> {
    let (shape, mut found) = (model.shape, Vec::<Cage>::new());
    if model.cages.is_empty() {
        return found;
    }
    let side = shape.side as u32;
    for &(houses, region) in shape.regions.iter().take_while(|it| it.0.count_ones() <= MOST_HOUSES)
    {
        let total = houses.count_ones() * side * (side + 1) / 2;
        let (mut inside, mut left, mut covered, mut cover): (Cells, _, Cells, u32) =
            (0, Some(total), 0, 0);
        for cage in model.cages.iter().filter(|cage| cage.mask & region != 0 && cage.op == Op::Add)
        {
            (covered, cover) = (covered | cage.mask, cover.saturating_add(cage.target));
            if cage.mask & !region == 0 {
                (inside, left) =
                    (inside | cage.mask, left.and_then(|left: u32| left.checked_sub(cage.target)));
            }
        }
        let beyond = cover.checked_sub(total).filter(|_| region & !covered == 0);
        for (mask, target) in [(region & !inside, left), (covered & !region, beyond)] {
            let most_cells = if houses.count_ones() == 1 && mask & region != 0 {
                MOST_CELLS + 1
            } else {
                MOST_CELLS
            };
            if let Some(target) = target
                && (1..=most_cells.min(side - 1)).contains(&mask.count_ones())
                && found.len() < most
                && found.iter().all(|cage| cage.mask != mask)
            {
                found.extend(Cage::new(shape, cells(mask).collect(), Op::Add, target, false));
            }
        }
    }
    found
}
