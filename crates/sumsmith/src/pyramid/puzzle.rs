//! The pyramid. Its bricks are numbered in reading order, from the top.

/// The most rows.
pub const MAX_ROWS: usize = 8;
/// The largest number that a brick may be given.
pub const MAX_NUMBER: u64 = 1_000_000_000_000;

pub(super) type Bricks = Vec<Option<u64>>;
/// A brick, and the left and the right brick under it.
pub(super) type Trio = [usize; 3];

/// A pyramid of whole numbers, which in a product are not 0. `Display` gives its text form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) rows: usize,
    pub(super) is_product: bool,
    pub(super) givens: Bricks,
}

pub(super) fn brick(row: usize, place: usize) -> usize {
    row * (row + 1) / 2 + place
}

/// A brick's row, and its place there.
pub(super) fn position(at: usize) -> [usize; 2] {
    let row = ((8 * at + 1).isqrt() - 1) / 2;
    [row, at - brick(row, 0)]
}

pub(super) fn name(at: usize) -> String {
    let [row, place] = position(at);
    format!("brick {} of row {}", place + 1, row + 1)
}

/// How many times a brick of the bottom row counts in another brick.
pub(super) fn weight(rows: usize, at: usize, base: usize) -> u64 {
    let [row, place] = position(at);
    let height = (rows - 1 - row) as u64;
    match base.checked_sub(place).map(|it| it as u64).filter(|&it| it <= height) {
        Some(along) => (0..along).fold(1, |ways, step| ways * (height - step) / (step + 1)),
        None => 0,
    }
}

impl Puzzle {
    /// From the bottom up.
    pub(super) fn trios(&self) -> impl Iterator<Item = Trio> + use<> {
        let row = |row| {
            (0..=row).map(move |at| [brick(row, at), brick(row + 1, at), brick(row + 1, at + 1)])
        };
        (0..self.rows - 1).rev().flat_map(row)
    }

    pub(super) fn least(&self) -> u64 {
        self.is_product.into()
    }

    pub(super) fn combined(&self, left: u64, right: u64) -> Option<u64> {
        if self.is_product { left.checked_mul(right) } else { left.checked_add(right) }
    }

    /// The signs that combine two bricks, and that undo it.
    pub(super) fn signs(&self) -> [char; 2] {
        if self.is_product { ['×', '÷'] } else { ['+', '−'] }
    }

    /// Every brick from those of the bottom row, unless one is too large to hold.
    pub(super) fn built_on(&self, base: &[u64]) -> Option<Vec<u64>> {
        let mut all = [&vec![0; brick(self.rows - 1, 0)], base].concat();
        for [above, left, right] in self.trios() {
            all[above] = self.combined(all[left], all[right])?;
        }
        Some(all)
    }
}
