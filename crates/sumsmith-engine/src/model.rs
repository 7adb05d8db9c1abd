//! A puzzle as the engine sees it.

use crate::cage::Cage;
use crate::shape::Shape;

/// A square with its givens, cages and signs. No two cages share a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    /// Its houses.
    pub shape: &'static Shape,
    /// A digit or 0 for each cell, in reading order.
    pub givens: Vec<u8>,
    /// Its cages.
    pub cages: Vec<Cage>,
    /// Pairs of cells, the smaller digit's first.
    pub signs: Vec<[usize; 2]>,
}

impl Model {
    /// An empty square.
    pub fn new(shape: &'static Shape) -> Self {
        Self { shape, givens: vec![0; shape.area()], cages: Vec::new(), signs: Vec::new() }
    }

    /// Whether it has houses and nothing else.
    pub fn is_bare(&self) -> bool {
        self.cages.is_empty() && self.signs.is_empty()
    }

    /// The cage that holds a cell, by its number.
    pub fn cage_of(&self, cell: usize) -> Option<usize> {
        self.cages.iter().position(|cage| cage.mask >> cell & 1 == 1)
    }

    /// `the 17 cage at r1c1`.
    pub fn cage_name(&self, cage: usize) -> String {
        let cage = &self.cages[cage];
        format!("the {} cage at {}", cage.clue(), self.shape.cell_name(cage.cells[0]))
    }
}
