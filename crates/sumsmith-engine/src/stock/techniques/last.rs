//! A line's last cell, and a cell's last number.

use super::reason::{Proof, Reason};
use crate::stock::model::{first, members};
use crate::stock::sheet::Sheet;
use sumsmith_core::Grade;

pub fn find(sheet: &Sheet<'_>) -> Option<Proof> {
    let known = (0..sheet.model.lines.len()).filter(|&it| sheet.model.lines[it].rung <= sheet.rung);
    let in_line = known.filter(|&line| sheet.count_in(line) == 1).find_map(|line| {
        let (cell, rung) = (first(sheet.open_in(line)), sheet.model.lines[line].rung);
        let only = sheet.completions(line, sheet.free);
        (only.is_power_of_two() && only & sheet.sets[cell] != 0).then(|| {
            let effort = 1 + 4 * rung as u32;
            Proof::direct(Reason::LastCell { line }, (cell, first(only)), rung, effort)
        })
    });
    in_line.or_else(|| {
        let cell = members(sheet.open).find(|&cell| sheet.options(cell).is_power_of_two())?;
        Some(Proof::direct(Reason::LastNumber, (cell, first(sheet.options(cell))), Grade::Easy, 2))
    })
}
