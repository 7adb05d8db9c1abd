//! What one run allows its cells to hold, on each of the three lower rungs of the ladder.
//!
//! Candidates are bit masks in which bit `d` stands for digit `d`. A cell with one candidate counts
//! as placed. Every filter narrows its cells until it has nothing more to say, and returns false
//! when it finds that the run cannot be filled; the cells then hold nothing of use. Every filter is
//! monotone: fewer candidates going in never leave more coming out.

mod combinations;
mod matching;
#[cfg(test)]
mod tests;

pub(super) use combinations::{Reach, combinations, reach};
use sumsmith_core::Grade;

/// Room for the longest run that can be filled, rounded up to whole vector registers.
pub(super) const MAX_RUN: usize = 16;

/// Applies the techniques of `rung`, and those below, to one run. Above hard, a single run says no
/// more than it does at hard. `digits` is every digit of the base.
#[inline]
pub(super) fn narrow(rung: Grade, sum: Option<u16>, digits: u16, cells: &mut [u16]) -> bool {
    match rung {
        Grade::Easy => easy(sum, digits, cells),
        Grade::Medium => medium(sum, digits, cells),
        _ => hard(sum, digits, cells),
    }
}

/// A cell keeps the digits that occur in some combination for what is left of the run.
pub(super) fn easy(sum: Option<u16>, digits: u16, cells: &mut [u16]) -> bool {
    by_combinations::<false>(sum, digits, cells)
}

/// As [`easy`]; also, of the last two cells each candidate needs its partner, and a digit that
/// every combination needs goes in the only cell that can hold it.
pub(super) fn medium(sum: Option<u16>, digits: u16, cells: &mut [u16]) -> bool {
    by_combinations::<true>(sum, digits, cells)
}

/// A candidate stays only if some whole filling of the run uses it.
pub(super) fn hard(sum: Option<u16>, digits: u16, cells: &mut [u16]) -> bool {
    if let (Some(sum), [a, b]) = (sum, &mut *cells) {
        (*a, *b) = pair(sum, *a, *b);
        return *a != 0;
    }
    let Some(Split { placed, open }) = Split::of(cells) else { return false };
    let left = sum.map(|sum| sum.wrapping_sub(digit_sum(placed)));
    let mut places = bits(open);
    let mut next = || places.next().unwrap_or(0);
    match (left, count(open)) {
        (_, 0) => left.is_none_or(|left| left == 0),
        (Some(left), 1) => {
            let cell = &mut cells[next()];
            *cell &= !placed & if left < 16 { 1 << left } else { 0 };
            *cell != 0
        }
        (Some(left), 2) => {
            let (a, b) = (next(), next());
            (cells[a], cells[b]) = pair(left, cells[a] & !placed, cells[b] & !placed);
            cells[a] != 0
        }
        (Some(left), 3) => {
            let (a, b, c) = (next(), next(), next());
            [cells[a], cells[b], cells[c]] = triple(left, [a, b, c].map(|n| cells[n] & !placed));
            cells[a] != 0
        }
        (_, ..=8) => by_matching::<8>(left, digits, Split { placed, open }, cells),
        _ => by_matching::<MAX_RUN>(left, digits, Split { placed, open }, cells),
    }
}

/// [`hard`] for up to `N` open cells, which must make what is `left` of the sum.
fn by_matching<const N: usize>(
    left: Option<u16>,
    digits: u16,
    split: Split,
    cells: &mut [u16],
) -> bool {
    let (Split { placed, open }, mut rest) = (split, [0; N]);
    for (slot, place) in rest.iter_mut().zip(bits(open)) {
        *slot = cells[place] & !placed;
    }
    let kept = match left {
        Some(left) => matching::with_sum(left, digits, &rest, count(open)),
        None => matching::all_different(&rest, count(open)).unwrap_or([0; N]),
    };
    for (place, kept) in bits(open).zip(kept) {
        cells[place] = kept;
    }
    kept[0] != 0
}

/// A run's placed digits, and the positions of its other cells.
struct Split {
    placed: u16,
    open: u16,
}

impl Split {
    /// Nothing, if a digit is placed twice or the run is too long for any base. An empty cell
    /// counts as open.
    #[inline]
    fn of(cells: &[u16]) -> Option<Self> {
        if cells.len() >= MAX_RUN {
            return None;
        }
        let (mut placed, mut repeated, mut open) = (0, 0, 0);
        for &cell in cells.iter().rev() {
            let digit = if is_single(cell) { cell } else { 0 };
            repeated |= placed & digit;
            placed |= digit;
            open = open << 1 | u16::from(digit == 0);
        }
        (repeated == 0).then_some(Self { placed, open })
    }
}

#[inline]
fn by_combinations<const MEDIUM: bool>(sum: Option<u16>, digits: u16, cells: &mut [u16]) -> bool {
    loop {
        let Some(Split { placed, open }) = Split::of(cells) else { return false };
        let left = sum.map(|sum| sum.wrapping_sub(digit_sum(placed)));
        if open == 0 {
            return left.is_none_or(|left| left == 0);
        }
        if MEDIUM
            && count(open) == 2
            && let Some(left) = left
        {
            let (a, b) = (open.trailing_zeros() as usize, open.ilog2() as usize);
            (cells[a], cells[b]) = pair(left, cells[a] & !placed, cells[b] & !placed);
            return cells[a] != 0;
        }
        let Reach { possible, needed } = reach(sum, cells.len(), digits, placed);
        let (mut once, mut twice, mut settled) = (0, 0, false);
        for place in bits(open) {
            let cell = cells[place] & possible;
            if cell == 0 {
                return false;
            }
            cells[place] = cell;
            settled |= is_single(cell);
            twice |= once & cell;
            once |= cell;
        }
        if MEDIUM && needed & !twice != 0 {
            if needed & !once != 0 {
                return false;
            }
            for place in bits(open) {
                let only_here = cells[place] & needed & !twice;
                if only_here != 0 {
                    // Of two such digits one is kept, and the next pass misses the other.
                    cells[place] = only_here & only_here.wrapping_neg();
                }
            }
        } else if !settled {
            return true;
        }
    }
}

/// The candidates of two cells that have a partner in the other to make `sum`.
#[inline]
pub(super) fn pair(sum: u16, a: u16, b: u16) -> (u16, u16) {
    if sum > 30 {
        return (0, 0);
    }
    let half = (u32::from(!sum & 1) << (sum / 2)) as u16;
    let a = a & !half & partners(sum, b);
    (a, partners(sum, a))
}

/// `sum - d` for each digit `d`. The sum is at most 30.
#[inline]
fn partners(sum: u16, digits: u16) -> u16 {
    ((u64::from(digits.reverse_bits()) << sum) >> 15) as u16
}

#[inline]
fn triple(sum: u16, [a, b, c]: [u16; 3]) -> [u16; 3] {
    let (b_reversed, c_reversed) = (u64::from(b.reverse_bits()), u64::from(c.reverse_bits()));
    let mut kept = [0; 3];
    for digit in bits(a) {
        let left = sum.wrapping_sub(digit as u16);
        if left > 30 {
            continue;
        }
        // Neither of the other two may repeat this digit, or leave it or itself for the third.
        let barred = 1 << digit | (1 << left) >> digit | u32::from(!left & 1) << (left / 2);
        let second = b & !barred as u16 & ((c_reversed << left) >> 15) as u16;
        kept[0] |= u16::from(second != 0) << digit;
        kept[1] |= second;
        kept[2] |= c & !barred as u16 & ((b_reversed << left) >> 15) as u16;
    }
    kept
}

/// Whether exactly one bit is set.
#[inline]
pub(super) fn is_single(set: u16) -> bool {
    let below = set.wrapping_sub(1);
    set ^ below > below
}

/// The positions of the set bits, lowest first.
#[inline]
pub(super) fn bits(mut set: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize % 16);
        set &= set.wrapping_sub(1);
        bit
    })
}

/// For each byte, how many bits are set and what their positions add up to.
const BYTES: [(u8, u8); 256] = {
    let mut table = [(0, 0); 256];
    let mut byte = 1usize;
    while byte < 256 {
        let (count, sum) = table[byte & (byte - 1)];
        table[byte] = (count + 1, sum + byte.trailing_zeros() as u8);
        byte += 1;
    }
    table
};

/// How many bits are set. Portable builds have no instruction for it.
#[inline]
pub(super) const fn count(set: u16) -> usize {
    (BYTES[set as usize & 255].0 + BYTES[set as usize >> 8].0) as usize
}

/// A set of digits added up.
#[inline]
pub(super) const fn digit_sum(set: u16) -> u16 {
    let (low, high) = (BYTES[set as usize & 255], BYTES[set as usize >> 8]);
    (low.1 + high.1 + 8 * high.0) as u16
}
