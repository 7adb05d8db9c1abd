//! A digit whose places in one house all lie in another.

use crate::reason::{Reason, Technique};
use crate::set::{Set, bits};
use crate::sheet::{Found, Sheet};

pub fn narrow(sheet: &mut Sheet<'_>, technique: Technique) -> Found {
    let (shape, mut found) = (sheet.shape, false);
    let (Some([tall, wide]), side) = (shape.boxes, shape.side) else { return Ok(false) };
    for (first, length) in [(0, wide), (side, tall)] {
        // The candidates of each line where it meets each box, and the lines of a band.
        let (mut parts, depth) = ([[0 as Set; 4]; 16], side / length);
        for (line, parts) in parts.iter_mut().enumerate().take(side) {
            let mut cells = shape.house(first + line);
            for part in &mut parts[..depth] {
                *part = cells.by_ref().take(length).fold(0, |all, cell| all | sheet.sets[cell]);
            }
        }
        for (line, at) in (0..side).flat_map(|line| (0..depth).map(move |at| (line, at))) {
            let band = line - line % depth;
            let in_line =
                (0..depth).filter(|&it| it != at).fold(0, |all, it| all | parts[line][it]);
            let in_box = (band..band + depth)
                .filter(|&it| it != line)
                .fold(0, |all, it| all | parts[it][at]);
            let is_pointing = technique == Technique::Pointing;
            let digits =
                parts[line][at] & if is_pointing { in_line & !in_box } else { in_box & !in_line };
            for digit in bits(digits).map(|bit| 1 << bit) {
                let (line, block) =
                    (first + line, shape.three_houses(shape.nth(first + line, at * length))[2]);
                let houses @ [within, from] =
                    if is_pointing { [block, line] } else { [line, block] };
                let rest =
                    shape.house(from).filter(|&cell| shape.houses_of[cell] >> within & 1 == 0);
                found |= sheet.strike(technique, rest.map(|cell| (cell, digit)), || {
                    Reason::Locked { digit, houses }
                })?;
            }
        }
    }
    Ok(found)
}
