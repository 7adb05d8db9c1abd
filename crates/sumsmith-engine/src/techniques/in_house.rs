//! What a house asks of the part of a cage that lies in it.

use super::cages::by_fillings;
use crate::fillings::part;
use crate::reason::{Filter, Technique};
use crate::set::{self, Cells, Set, bits, digits, is_single};
use crate::sheet::{Facts, Found, Losses, Sheet};

/// The digits that a house has no place for outside a cage.
pub fn claimed(facts: &Facts<'_>, cage: usize, house: usize) -> Set {
    let (shape, cage) = (facts.model.shape, &facts.model.cages[cage]);
    let elsewhere = set::cells(shape.house_masks[house] & !cage.mask).map(|cell| facts.sets[cell]);
    let placed = set::cells(shape.house_masks[house] & cage.mask)
        .map(|cell| facts.sets[cell])
        .filter(|&it| is_single(it));
    elsewhere.chain(placed).fold(shape.all(), |left, set| left & !set)
}

pub fn by_claiming(facts: &mut Facts<'_>, cage: usize, house: usize, losses: &mut Losses) {
    let (needed, model) = (claimed(facts, cage, house), facts.model);
    let part = part(&model.cages[cage], model.shape.house_masks[house]);
    by_fillings(facts, cage, |filling| needed & !part(filling) == 0, losses);
}

/// The sets of digits that these cells could hold: a lone cell's, or those of their cage's fillings.
pub fn holdings(facts: &mut Facts<'_>, cells: Cells) -> Option<Vec<Set>> {
    let (model, first) = (facts.model, cells.trailing_zeros() as usize);
    if cells.is_power_of_two() {
        return Some(bits(facts.sets[first]).map(|bit| 1 << bit).collect());
    }
    let (cage, mut seen) = (model.cage_of(first)?, [false; 512]);
    let all = facts
        .tables
        .of(model.shape, &model.cages, cage, facts.sets)?
        .iter()
        .copied()
        .map(part(&model.cages[cage], cells));
    Some(all.filter(|&set| !std::mem::replace(&mut seen[usize::from(set)], true)).collect())
}

pub fn by_rival(
    facts: &mut Facts<'_>,
    cage: usize,
    house: usize,
    rival: Cells,
    losses: &mut Losses,
) {
    let (Some(theirs), model) = (holdings(facts, rival), facts.model) else { return };
    let part = part(&model.cages[cage], model.shape.house_masks[house]);
    by_fillings(facts, cage, |filling| theirs.iter().any(|set| set & part(filling) == 0), losses);
}

fn sum(set: Set) -> u32 {
    digits(set).map(u32::from).sum()
}

/// What each other cage, or else each other cell, could hold of a house.
fn rest_of(facts: &mut Facts<'_>, cage: usize, house: usize) -> Vec<Vec<Set>> {
    let model = facts.model;
    let (mut rest, mut parts) =
        (model.shape.house_masks[house] & !model.cages[cage].mask, Vec::new());
    while let Some(first) = set::cells(rest).next() {
        let whole = model.cage_of(first).map_or(1 << first, |cage| model.cages[cage].mask & rest);
        let (cells, held) = match holdings(facts, whole) {
            Some(held) => (whole, held),
            None => (1 << first, holdings(facts, 1 << first).unwrap_or_default()),
        };
        rest &= !cells;
        parts.push(held);
    }
    parts
}

/// The sums that the rest of a line leaves for a cage's part of it, as bits.
pub fn sums_left(facts: &mut Facts<'_>, cage: usize, house: usize) -> u64 {
    let whole = 1 << sum(facts.model.shape.all());
    rest_of(facts, cage, house)
        .iter()
        .fold(whole, |sums, held| held.iter().fold(0, |left, &set| left | sums >> sum(set)))
}

/// The sets of digits that the rest of a house leaves for a cage's part of it.
pub fn sets_left(facts: &mut Facts<'_>, cage: usize, house: usize) -> Vec<Set> {
    let (whole, mut parts) = (vec![facts.model.shape.all()], rest_of(facts, cage, house));
    parts.sort_by_key(Vec::len);
    parts.iter().fold(whole, |left, held| {
        let mut seen = [false; 512];
        let after = left.iter().flat_map(|&left| {
            held.iter().filter(move |&set| set & !left == 0).map(move |set| left ^ set)
        });
        after.filter(|&set| !std::mem::replace(&mut seen[usize::from(set)], true)).collect()
    })
}

pub fn by_the_rest(facts: &mut Facts<'_>, cage: usize, house: usize, losses: &mut Losses) {
    let (left, model) = (sets_left(facts, cage, house), facts.model);
    let part = part(&model.cages[cage], model.shape.house_masks[house]);
    by_fillings(facts, cage, |filling| left.contains(&part(filling)), losses);
}

pub fn by_line_total(facts: &mut Facts<'_>, cage: usize, house: usize, losses: &mut Losses) {
    let (sums, model) = (sums_left(facts, cage, house), facts.model);
    let part = part(&model.cages[cage], model.shape.house_masks[house]);
    // With more, nobody could follow it: a few values, or every other one.
    if sums.count_ones() <= 4
        || sums & 0x5555_5555_5555_5555 == 0
        || sums & 0xAAAA_AAAA_AAAA_AAAA == 0
    {
        by_fillings(facts, cage, |filling| sums >> sum(part(filling)) & 1 == 1, losses);
    }
}

/// Tries a technique on each cage in each house where it has at least `least` open cells.
fn each_part(
    sheet: &mut Sheet<'_>,
    least: usize,
    mut find: impl FnMut(&mut Sheet<'_>, usize, usize) -> Found,
) -> Found {
    let (shape, mut found) = (sheet.shape, false);
    let open = set::mask_of(
        (0..shape.area())
            .filter(|&cell| !sheet.model.cages.is_empty() && !is_single(sheet.sets[cell])),
    );
    for (index, cage) in sheet.model.cages.iter().enumerate() {
        for house in shape.houses_through(set::cells(cage.mask & open)) {
            if (shape.house_masks[house] & cage.mask & open).count_ones() as usize >= least {
                found |= find(sheet, index, house)?;
            }
        }
    }
    Ok(found)
}

pub fn claiming(sheet: &mut Sheet<'_>) -> Found {
    each_part(sheet, 2, |sheet, cage, house| {
        sheet.filter(Technique::CageClaiming, Filter::Claiming { cage, house }, |facts, losses| {
            if claimed(facts, cage, house) != 0 {
                by_claiming(facts, cage, house, losses);
            }
        })
    })
}

/// Where every cage is a sum, innies and outies say all that this could.
pub fn line_totals(sheet: &mut Sheet<'_>) -> Found {
    if sheet.model.cages.iter().all(|cage| cage.op == crate::cage::Op::Add) {
        return Ok(false);
    }
    each_part(sheet, 1, |sheet, cage, house| {
        sheet.filter(Technique::LineTotal, Filter::LineTotal { cage, house }, |facts, losses| {
            by_line_total(facts, cage, house, losses)
        })
    })
}

pub fn rivals(sheet: &mut Sheet<'_>) -> Found {
    each_part(sheet, 2, |sheet, cage, house| {
        let (model, mut found) = (sheet.model, false);
        let rest = model.shape.house_masks[house] & !model.cages[cage].mask;
        let parts =
            model.cages.iter().map(|other| other.mask & rest).filter(|part| part.count_ones() > 1);
        let pairs = set::mask_of(
            set::cells(rest).filter(|&cell| (2..=3).contains(&set::count(sheet.sets[cell]))),
        );
        for rival in set::cells(pairs).map(|cell| 1 << cell).chain(parts) {
            let filter = Filter::Rival { cage, house, rival };
            found |= sheet.filter(Technique::RivalCages, filter, |facts, losses| {
                by_rival(facts, cage, house, rival, losses)
            })?;
        }
        Ok(found)
    })
}

pub fn all_rivals(sheet: &mut Sheet<'_>) -> Found {
    each_part(sheet, 1, |sheet, cage, house| {
        sheet.filter(Technique::RivalCages, Filter::Rest { cage, house }, |facts, losses| {
            by_the_rest(facts, cage, house, losses)
        })
    })
}
