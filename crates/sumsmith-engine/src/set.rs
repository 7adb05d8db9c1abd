//! Digits, and cells, as bits.

/// Digits, with 1 as the lowest bit.
pub type Set = u16;
/// Cells of a square that is small enough for cages.
pub type Cells = u128;

pub const MOST_CELLS: usize = 256;
/// The candidates of every cell.
pub type Sets = [Set; MOST_CELLS];

/// A cell, a digit or a cage has no way left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dead;

pub fn only(digit: u8) -> Set {
    1 << (digit - 1)
}

/// Whether a set has one digit, or none.
pub fn is_single(set: Set) -> bool {
    set & set.wrapping_sub(1) == 0
}

pub fn count(set: Set) -> usize {
    set.count_ones() as usize
}

pub fn lowest(set: Set) -> u8 {
    set.trailing_zeros() as u8 + 1
}

pub fn highest(set: Set) -> u8 {
    (Set::BITS - set.leading_zeros()) as u8
}

/// The places of the bits that are set, from 0.
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let first = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

pub fn digits(set: Set) -> impl Iterator<Item = u8> + Clone {
    bits(set).map(|bit| bit as u8 + 1)
}

pub fn cells(mut set: Cells) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

pub fn mask_of(cells: impl IntoIterator<Item = usize>) -> Cells {
    cells.into_iter().fold(0, |mask, cell| mask | 1 << cell)
}
