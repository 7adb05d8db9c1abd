//! Cutting a full square into cages.

use crate::cage::{Cage, Op};
use crate::set::{self, Cells, only};
use crate::shape::Shape;
use sumsmith_core::Rng;

const TRIES: usize = 30;

/// What the cages are like.
#[derive(Clone, Debug)]
pub struct Style {
    /// How often a cage is meant to have one cell, two, and so on.
    pub sizes: Vec<u32>,
    /// The most cages of one cell.
    pub most_lone: usize,
    /// The operations to choose from.
    pub ops: Vec<Op>,
    /// Whether the clues hide their operations.
    pub is_hidden: bool,
    /// Whether a cage's digits all differ.
    pub is_distinct: bool,
}

/// A place in a list, as likely as its weight.
fn drawn(weights: &[u32], rng: &mut Rng) -> usize {
    let mut left = rng.below(weights.iter().sum());
    weights
        .iter()
        .position(|&weight| left.checked_sub(weight).map(|rest| left = rest).is_none())
        .unwrap_or(0)
}

fn any_of(cells: Cells, rng: &mut Rng) -> Option<usize> {
    set::cells(cells).nth(rng.index((cells.count_ones() as usize).max(1)))
}

pub struct Cutter<'a> {
    pub shape: &'static Shape,
    solution: &'a [u8],
    style: &'a Style,
    neighbours: Vec<Cells>,
}

impl<'a> Cutter<'a> {
    pub fn new(shape: &'static Shape, solution: &'a [u8], style: &'a Style) -> Self {
        let neighbours =
            (0..shape.area()).map(|cell| set::mask_of(shape.neighbours(cell))).collect();
        Self { shape, solution, style, neighbours }
    }

    pub fn around(&self, cells: Cells) -> Cells {
        set::cells(cells).fold(0, |all, cell| all | self.neighbours[cell]) & !cells
    }

    /// Those of these cells that a cage could take in.
    fn fitting(&self, cage: Cells, cells: Cells) -> Cells {
        let held = set::cells(cage)
            .filter(|_| self.style.is_distinct)
            .fold(0, |all, it| all | only(self.solution[it]));
        set::mask_of(set::cells(cells).filter(|&cell| held & only(self.solution[cell]) == 0))
    }

    /// Cages that cover these cells, with at most `lone` of one cell, if a few tries find them.
    pub fn cut(&self, cells: Cells, lone: usize, rng: &mut Rng) -> Option<Vec<Cage>> {
        (0..TRIES).find_map(|_| {
            let pieces = self.pieces(cells, lone, rng)?;
            let mut cages = Vec::with_capacity(pieces.len());
            for piece in pieces {
                match self.clued(piece, rng) {
                    Some(cage) => cages.push(cage),
                    // Where any number may be lone, so are two cells that no operation suits.
                    None if self.style.most_lone == self.shape.area() => cages
                        .extend(set::cells(piece).filter_map(|cell| self.clued(1 << cell, rng))),
                    None => return None,
                }
            }
            Some(cages)
        })
    }

    fn pieces(&self, mut free: Cells, mut lone: usize, rng: &mut Rng) -> Option<Vec<Cells>> {
        let mut pieces: Vec<Cells> = Vec::new();
        while free != 0 {
            // Starting from the cell that is most hemmed in leaves few by themselves.
            let near = self.around(pieces.last().copied().unwrap_or(0)) & free;
            let hemmed =
                set::cells(near).min_by_key(|&cell| (self.neighbours[cell] & free).count_ones());
            let (start, size) =
                (hemmed.or_else(|| any_of(free, rng))?, 1 + drawn(&self.style.sizes, rng));
            let mut piece: Cells = 1 << start;
            while (piece.count_ones() as usize) < size.max(2 - lone.min(1))
                && let Some(cell) = any_of(self.fitting(piece, self.around(piece) & free), rng)
            {
                piece |= 1 << cell;
            }
            free &= !piece;
            let takes_it = |other: &&mut Cells| {
                self.neighbours[start] & **other != 0 && self.fitting(**other, piece) != 0
            };
            let host = pieces
                .iter_mut()
                .filter(|_| piece.is_power_of_two() && size.max(2 - lone.min(1)) > 1)
                .filter(takes_it);
            match host
                .min_by_key(|other| other.count_ones())
                .filter(|it| (it.count_ones() as usize) < self.style.sizes.len())
            {
                Some(host) => *host |= piece,
                None => {
                    lone = lone.checked_sub(piece.is_power_of_two().into())?;
                    pieces.push(piece);
                }
            }
        }
        Some(pieces)
    }

    fn clued(&self, piece: Cells, rng: &mut Rng) -> Option<Cage> {
        let cells = Vec::from_iter(set::cells(piece));
        let digits = Vec::from_iter(cells.iter().map(|&cell| self.solution[cell]));
        // A quotient is seldom whole, so it is taken eagerly when it is.
        let weights = [(Op::Add, 5), (Op::Subtract, 4), (Op::Multiply, 6), (Op::Divide, 14)].map(
            |(op, weight)| {
                let suits = self.style.ops.contains(&op)
                    && (matches!(op, Op::Add | Op::Multiply) || cells.len() == 2);
                if suits && op.value(&digits).is_some() { weight } else { 0 }
            },
        );
        let op = match cells.len() {
            1 => {
                return Cage::new(
                    self.shape,
                    cells,
                    Op::Add,
                    digits[0].into(),
                    self.style.is_distinct,
                );
            }
            _ if weights == [0; 4] => return None,
            _ => Op::ALL[drawn(&weights, rng)],
        };
        let shown = if self.style.is_hidden { Op::Hidden } else { op };
        Cage::new(self.shape, cells, shown, op.value(&digits)?, self.style.is_distinct)
    }
}
