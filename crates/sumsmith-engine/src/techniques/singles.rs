//! A digit with one place in a house, and a cell with one candidate.

use crate::reason::{Reason, Technique};
use crate::set::{Dead, Set, bits, count, is_single};
use crate::sheet::{Found, MOST_HOUSES, Sheet};

/// How readily the eye finds a single in a box, one in a line, and a cell's last candidate.
const PLAINNESS: [u32; 3] = [8, 4, 1];

pub fn place(sheet: &mut Sheet<'_>) -> Found {
    let (shape, mut lone) = (sheet.shape, [0; MOST_HOUSES]);
    for (house, lone) in lone.iter_mut().enumerate().take(shape.house_count()) {
        if sheet.held[house] == shape.all() {
            continue;
        }
        let (once, twice) = shape
            .house(house)
            .map(|cell| sheet.sets[cell])
            .fold((0, 0), |(once, twice), set| (once | set, twice | once & set));
        if once != shape.all() {
            return Err(Dead);
        }
        *lone = once & !twice & !sheet.held[house];
    }
    let (mut naked, mut length) = ([0u8; 256], 0);
    for cell in 0..shape.area() {
        naked[length % 256] = cell as u8;
        length += usize::from(!sheet.is_filled[cell] & is_single(sheet.sets[cell]));
    }
    let (lines, boxes) = lone[..shape.house_count()].split_at(2 * shape.side);
    if length == 0 && lone.iter().all(|&digits| digits == 0) {
        return Ok(false);
    }
    sheet.round += 1;
    if sheet.is_scored {
        let total = |lone: &[Set]| lone.iter().map(|&digits| count(digits)).sum();
        let plainness: u32 = [total(boxes), total(lines), length]
            .iter()
            .zip(PLAINNESS)
            .map(|(&count, each)| count as u32 * each)
            .sum();
        // The fewer there are to see, and the more empty cells to look among, the longer it takes.
        sheet.score += 300 * sheet.empty as u64 / u64::from(plainness + PLAINNESS[0]);
    }
    let before = sheet.log.is_some().then_some(&sheet.held).copied();
    for house in (lines.len()..shape.house_count()).chain(0..lines.len()) {
        let known = if before.is_some() { 0 } else { sheet.held[house] };
        for digit in bits(lone[house] & !known).map(|bit| 1 << bit) {
            let cell =
                shape.house(house).find(|&cell| sheet.sets[cell] & digit != 0).ok_or(Dead)?;
            let is_last = before.is_some_and(|held| held[house] | digit == shape.all());
            let technique = if is_last { Technique::LastInHouse } else { Technique::HiddenSingle };
            sheet.place(technique, (cell, digit), Reason::OnlyPlace { house })?;
            if sheet.is_scored {
                return Ok(true);
            }
        }
    }
    for cell in
        naked.iter().take(if sheet.is_scored { 1 } else { length }).map(|&cell| usize::from(cell))
    {
        sheet.place(Technique::NakedSingle, (cell, sheet.sets[cell]), Reason::OnlyDigit)?;
    }
    Ok(true)
}
