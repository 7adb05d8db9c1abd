//! A cell of two candidates, either of which forces one digit into one of two others.

use crate::reason::{Reason, Technique};
use crate::set::count;
use crate::sheet::{Found, Sheet};

pub fn narrow(sheet: &mut Sheet<'_>) -> Found {
    let (shape, sets, mut found) = (sheet.shape, sheet.sets, false);
    for pivot in (0..shape.area()).filter(|&cell| count(sets[cell]) == 2) {
        let wings = shape
            .peers(pivot)
            .filter(|&cell| count(sets[cell]) == 2 && count(sets[cell] & sets[pivot]) == 1);
        for one in wings.clone() {
            for other in
                wings.clone().filter(|&other| other > one && sets[other] == sets[one] ^ sets[pivot])
            {
                let seeing = shape.peers(one).filter(|&cell| shape.sees(cell, other));
                let reason = || Reason::Wing([pivot, one, other].map(|cell| (cell, sets[cell])));
                found |= sheet.strike(
                    Technique::XyWing,
                    seeing.map(|cell| (cell, sets[one] & sets[other])),
                    reason,
                )?;
            }
        }
    }
    Ok(found)
}
