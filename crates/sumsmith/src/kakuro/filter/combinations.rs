//! The sets of digits that make each clue.

use super::{count, digit_sum};
use std::sync::LazyLock;

/// The digits 1 to 9.
const DECIMAL: u16 = 0x3fe;
/// One more than the sum of the digits 1 to F.
const WIDE_SUMS: usize = 121;

/// The combinations of each length and sum in base 10, ascending. No clue has more than twelve;
/// the rest of a row is zeros and its last entry is the count, so that a row fills two vectors.
static DECIMAL_ROWS: [[[u16; 16]; 46]; 10] = {
    let mut table = [[[0; 16]; 46]; 10];
    let mut set = 0;
    while set <= DECIMAL {
        let row = &mut table[count(set)][digit_sum(set) as usize];
        row[row[15] as usize] = set;
        row[15] += 1;
        set += 2;
    }
    table
};

/// The same for base 16, built when a base above 10 is first used.
static WIDE_ROWS: LazyLock<Vec<Vec<u16>>> = LazyLock::new(|| {
    let mut rows = vec![Vec::new(); 16 * WIDE_SUMS];
    for set in (0..=u16::MAX).step_by(2) {
        rows[count(set) * WIDE_SUMS + usize::from(digit_sum(set))].push(set);
    }
    rows
});

/// The sets of `length` different digits that make `sum`. `digits` is every digit of the base.
#[inline]
pub(in crate::kakuro) fn combinations(sum: u16, length: usize, digits: u16) -> &'static [u16] {
    let sum = usize::from(sum);
    let row: &[u16] = if digits <= DECIMAL {
        let row = DECIMAL_ROWS.get(length).and_then(|rows| rows.get(sum));
        row.map_or(&[], |row| &row[..usize::from(row[15])])
    } else if length < 16 && sum < WIDE_SUMS {
        &WIDE_ROWS[length * WIDE_SUMS + sum]
    } else {
        &[]
    };
    // Ascending order puts the combinations of a smaller base first.
    if digits == DECIMAL { row } else { &row[..row.partition_point(|&set| set <= digits)] }
}

/// The digits that can finish a run. Both sets are empty if it is finished or nothing can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::kakuro) struct Reach {
    /// Those in some combination.
    pub possible: u16,
    /// Those in every combination.
    pub needed: u16,
}

/// What can finish a run of `length` cells in all, some of which hold the digits `placed`.
#[inline]
pub(in crate::kakuro) fn reach(sum: Option<u16>, length: usize, digits: u16, placed: u16) -> Reach {
    let (mut some, mut all) = (0, u16::MAX);
    match sum {
        Some(sum @ ..46) if digits == DECIMAL && length < 10 => {
            let row = &DECIMAL_ROWS[length][usize::from(sum)];
            // A fixed trip count and no branch, so that this compiles to vector instructions.
            for (index, &set) in row.iter().enumerate() {
                let set = if index == 15 { 0 } else { set };
                let fits = u16::from((set & placed == placed) & (set != 0)).wrapping_neg();
                some |= set & fits;
                all &= set | !fits;
            }
        }
        Some(sum) => {
            for &set in combinations(sum, length, digits) {
                let fits = u16::from(set & placed == placed).wrapping_neg();
                some |= set & fits;
                all &= set | !fits;
            }
        }
        None if length < count(digits) => (some, all) = (digits, 0),
        None if length == count(digits) => some = digits,
        None => {}
    }
    Reach { possible: some & !placed, needed: all & some & !placed }
}
