//! The candidates that must be gone for a run to have no filling.

use super::sheet::Sheet;
use crate::kakuro::filter::{self, MAX_RUN, count};

/// With the candidates that `then` gives, `run` has no filling, or none with the `assumed` digits
/// in their cell. Adds to `premises` those of the sheet's candidates that must be gone for that.
pub(super) fn relied_on(
    sheet: &Sheet,
    run: usize,
    assumed: Option<(usize, u16)>,
    then: impl Fn(usize) -> u16,
    premises: &mut Vec<(usize, u16)>,
) {
    let (sum, length) = (sheet.rest[run].sum, count(sheet.rest[run].open));
    let subject = |cell| assumed.filter(|&(subject, _)| subject == cell).map(|(_, digits)| digits);
    let mut cells = [0; MAX_RUN];
    for (slot, cell) in cells.iter_mut().zip(sheet.open_cells(run)) {
        *slot = subject(cell).unwrap_or_else(|| then(cell));
    }
    for (place, cell) in sheet.open_cells(run).enumerate() {
        let known = sheet.board.candidates[cell];
        if subject(cell).is_none() && cells[place] != known {
            cells[place] = known;
            let mut trial = cells;
            if filter::hard(sum, sheet.board.digits, &mut trial[..length]) {
                cells[place] &= !trial[place];
                premises.push((cell, trial[place]));
            }
        }
    }
}
