//! Whole fillings of a long run, found as matchings of cells to digits.

use super::{bits, combinations, count};
use std::array;

/// A run's cells, followed by zeros. Eight fill one vector register on every CPU.
type Cells<const N: usize> = [u16; N];

/// The candidates used by some filling of the first `length` cells that makes `sum`.
pub(super) fn with_sum<const N: usize>(
    sum: u16,
    digits: u16,
    cells: &Cells<N>,
    length: usize,
) -> Cells<N> {
    let offered = cells.iter().fold(0, |all, cell| all | cell);
    let mut kept = [0; N];
    let mut unproved = offered;
    for &set in combinations(sum, length, digits) {
        if set & !offered != 0 || set & unproved == 0 {
            continue;
        }
        let within = cells.map(|cell| cell & set);
        let served = within.iter().map(|&cell| u16::from(cell != 0)).sum::<u16>();
        let news = (0..N).fold(0, |all, n| all | within[n] & !kept[n]);
        if usize::from(served) < length || news == 0 {
            continue;
        }
        let Some(used) = all_different(&within, length) else { continue };
        kept = array::from_fn(|n| kept[n] | used[n]);
        unproved = (0..N).fold(0, |all, n| all | cells[n] & !kept[n]);
        if unproved == 0 {
            break;
        }
    }
    kept
}

/// The candidates used by some filling of the first `length` cells with different digits.
///
/// Given one filling, a cell can take another digit if the cells that this displaces, one after
/// another, end at the digit that it gave up or at one that nobody holds.
#[inline]
pub(super) fn all_different<const N: usize>(cells: &Cells<N>, length: usize) -> Option<Cells<N>> {
    // Cells that all have the same candidates, and enough of them, can take any.
    let offered = cells.iter().fold(0, |all, cell| all | cell);
    let lacking = cells.iter().map(|&cell| u16::from(cell != offered)).sum::<u16>();
    if usize::from(lacking) + length == N && count(offered) >= length {
        return Some(*cells);
    }
    let mut filling = Filling { cells, held: [0; N], holder: [0; 16], taken: 0 };
    for place in 0..length {
        if !filling.take_free(place) && !filling.displace(place, &mut 0) {
            return None;
        }
    }
    let Filling { held, taken, .. } = filling;
    let mut reached = *cells;
    for via in 0..length {
        let (digit, onward) = (held[via], reached[via]);
        reached = reached.map(|set| set | onward & u16::from(set & digit != 0).wrapping_neg());
    }
    let goals = held.map(|digit| digit | !taken);
    let mut allowed = [!taken; N];
    for via in 0..length {
        let (digit, onward) = (held[via], reached[via]);
        allowed = array::from_fn(|n| {
            allowed[n] | digit & u16::from(onward & goals[n] != 0).wrapping_neg()
        });
    }
    Some(array::from_fn(|n| cells[n] & allowed[n]))
}

/// Different digits for some of the cells.
struct Filling<'a, const N: usize> {
    cells: &'a Cells<N>,
    held: Cells<N>,
    holder: [u8; 16],
    taken: u16,
}

impl<const N: usize> Filling<'_, N> {
    #[inline]
    fn take_free(&mut self, place: usize) -> bool {
        let Some(digit) = bits(self.cells[place] & !self.taken).next() else { return false };
        self.give(place, digit);
        true
    }

    /// Takes a digit from a cell that can find another.
    fn displace(&mut self, place: usize, asked: &mut u16) -> bool {
        let fresh = self.cells[place] & !*asked;
        *asked |= fresh;
        for digit in bits(fresh) {
            let holder = usize::from(self.holder[digit]);
            if self.take_free(holder) || self.displace(holder, asked) {
                self.give(place, digit);
                return true;
            }
        }
        false
    }

    #[inline]
    fn give(&mut self, place: usize, digit: usize) {
        self.held[place] = 1 << digit;
        self.holder[digit] = place as u8;
        self.taken |= 1 << digit;
    }
}
