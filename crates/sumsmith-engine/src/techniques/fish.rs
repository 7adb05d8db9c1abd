//! A digit that in so many rows keeps to so many columns, or the other way round.

use super::subsets::tight;
use crate::reason::{Reason, Technique};
use crate::set::bits;
use crate::sheet::{Found, Sheet};

pub fn narrow(sheet: &mut Sheet<'_>, technique: Technique, size: usize) -> Found {
    let (shape, side, mut found) = (sheet.shape, sheet.shape.side, false);
    for (first, other) in [(0, side), (side, 0)] {
        let mut by_digit = [[0; 16]; 16];
        for line in 0..side {
            by_digit
                .iter_mut()
                .zip(sheet.places_in(first + line))
                .for_each(|(lines, places)| lines[line] = places);
        }
        for (lines, digit) in by_digit[..side].iter().zip((0..side).map(|bit| 1 << bit)) {
            for (chosen, crossing) in tight(&lines[..side], size) {
                let rest = bits(shape.all() & !chosen).flat_map(|line| {
                    bits(crossing).map(move |at| (shape.nth(first + line, at), digit))
                });
                let lines = [u64::from(chosen) << first, u64::from(crossing) << other];
                found |= sheet.strike(technique, rest, || Reason::Fish { digit, lines })?;
            }
        }
    }
    Ok(found)
}
