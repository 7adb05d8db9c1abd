//! The smaller cell is below the larger one's highest candidate, and the larger above its lowest.

use crate::reason::{Filter, Reason, Technique};
use crate::set::{Set, Sets};
use crate::sheet::{Found, Sheet};

pub fn losses(sets: &Sets, [less, more]: [usize; 2]) -> [(usize, Set); 2] {
    let too_high = !(Set::MAX >> 1).checked_shr(sets[more].leading_zeros()).unwrap_or(0);
    [(less, sets[less] & too_high), (more, sets[more] & (sets[less] ^ sets[less].wrapping_sub(1)))]
}

pub fn narrow(sheet: &mut Sheet<'_>) -> Found {
    let mut found = false;
    for &sign in &sheet.model.signs {
        found |= sheet.strike(Technique::Sign, losses(&sheet.sets, sign), || {
            Reason::Filter(Filter::Sign(sign))
        })?;
    }
    Ok(found)
}
