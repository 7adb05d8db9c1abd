//! The filters against the ladder's definitions, written out plainly.

use super::*;
use sumsmith_core::{DigitSet, Rng};

fn total(set: u16) -> u16 {
    DigitSet::from_bits(set).sum()
}

/// Whether the cells can be filled, marking in `used` the digits of every filling.
fn fill(sum: Option<u16>, cells: &[u16], taken: u16, used: &mut [u16]) -> bool {
    let Some(&cell) = cells.first() else { return sum.is_none_or(|sum| sum == total(taken)) };
    let mut any = false;
    for digit in bits(cell & !taken) {
        if fill(sum, &cells[1..], taken | 1 << digit, &mut used[1..]) {
            used[0] |= 1 << digit;
            any = true;
        }
    }
    any
}

fn plain(rung: Grade, sum: Option<u16>, digits: u16, cells: &[u16]) -> Option<Vec<u16>> {
    let mut used = vec![0; cells.len()];
    if rung == Grade::Hard {
        return fill(sum, cells, 0, &mut used).then_some(used);
    }
    let open: Vec<_> = (0..cells.len()).filter(|&n| cells[n].count_ones() != 1).collect();
    let placed = cells.iter().filter(|cell| cell.count_ones() == 1).fold(0, |all, c| all | c);
    let sets: Vec<u16> = (0..=digits)
        .step_by(2)
        .filter(|set| set & placed == 0 && set.count_ones() as usize == open.len())
        .filter(|set| sum.is_none_or(|sum| sum == total(set | placed)))
        .collect();
    if sets.is_empty() || placed.count_ones() as usize + open.len() != cells.len() {
        return None;
    }
    let mut next = cells.to_vec();
    open.iter().for_each(|&n| next[n] &= sets.iter().fold(0, |all, set| all | set));
    if rung == Grade::Medium {
        if open.len() == 2 {
            fill(sum, cells, 0, &mut used);
            open.iter().for_each(|&n| next[n] &= used[n]);
        }
        for digit in bits(sets.iter().fold(digits, |all, set| all & set)) {
            let holders: Vec<_> = open.iter().filter(|&&n| cells[n] >> digit & 1 == 1).collect();
            match holders[..] {
                [] => return None,
                [&only] => next[only] &= 1 << digit,
                _ => {}
            }
        }
    }
    if next.contains(&0) {
        return None;
    }
    if next == cells { Some(next) } else { plain(rung, sum, digits, &next) }
}

fn fast(rung: Grade, sum: Option<u16>, digits: u16, cells: &[u16]) -> Option<Vec<u16>> {
    let mut cells = cells.to_vec();
    narrow(rung, sum, digits, &mut cells).then_some(cells)
}

#[test]
fn filters_match_their_definitions_and_are_monotone() {
    let mut rng = Rng::new(1);
    let mut fillable = 0;
    for round in 0..6000 {
        let base = if round % 4 == 0 { 3 + rng.below(14) as u8 } else { 10 };
        let digits = DigitSet::nonzero(base).bits();
        let mut planted: Vec<u16> = (1..u16::from(base)).collect();
        rng.shuffle(&mut planted);
        planted.truncate(1 + rng.index(if base > 10 { 6 } else { 9 }));
        let sum = match rng.below(8) {
            0 => None,
            1 => Some(rng.below(130) as u16),
            _ => Some(planted.iter().sum()),
        };
        let thinning = rng.below(3);
        let mut cell = |digit: &u16| {
            let noise = (0..=thinning).fold(digits, |set, _| set & rng.bits() as u16);
            noise | u16::from(rng.chance(15, 16)) << digit
        };
        let cells: Vec<u16> = planted.iter().map(&mut cell).collect();
        let wider: Vec<u16> = planted.iter().zip(&cells).map(|(d, old)| old | cell(d)).collect();
        for rung in [Grade::Easy, Grade::Medium, Grade::Hard] {
            let found = fast(rung, sum, digits, &cells);
            assert_eq!(found, plain(rung, sum, digits, &cells), "{rung} {sum:?} {cells:?}");
            if let Some(found) = found {
                let wide = fast(rung, sum, digits, &wider).expect("more candidates still fit");
                assert!(found.iter().zip(wide).all(|(few, many)| few & !many == 0));
                fillable += 1;
            }
        }
    }
    assert!(fillable > 9000, "{fillable}");
}

#[test]
fn the_longest_runs_fit_and_longer_ones_do_not() {
    for base in 3..=16 {
        let (digits, length) = (DigitSet::nonzero(base).bits(), usize::from(base) - 1);
        for rung in [Grade::Easy, Grade::Medium, Grade::Hard] {
            for sum in [None, Some(total(digits))] {
                let cells = vec![digits; length];
                assert_eq!(fast(rung, sum, digits, &cells), Some(cells));
                assert_eq!(fast(rung, sum, digits, &vec![digits; length + 1]), None);
            }
        }
    }
}
