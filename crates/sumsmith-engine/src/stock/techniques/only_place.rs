//! A number that must be used, and that a few lines keep out of every cell but one.

use super::reason::{Claim, Ground, Proof, Reason};
use crate::stock::model::{Set, Uses, first, has, members};
use crate::stock::sheet::Sheet;
use sumsmith_core::Grade;

/// The most lines that keep it out.
const MOST_LINES: usize = 4;

pub fn find(sheet: &Sheet<'_>, claims: &[Claim]) -> Option<Proof> {
    if sheet.model.uses != Uses::EachOnce {
        return None;
    }
    // All of the lines must keep it out on one kind of ground, so that one sentence tells it.
    let kinds: [fn(&Claim) -> bool; 4] = [
        |it| matches!(it.ground, Ground::Divides),
        |it| matches!(it.ground, Ground::AtMost(_)),
        |it| matches!(it.ground, Ground::AtLeast(_)),
        |it| matches!(it.ground, Ground::Ways(_) | Ground::Partner(_)) && it.sets.len() == 2,
    ];
    let each = members(sheet.free).flat_map(|index| kinds.map(|kind| (index, kind)));
    each.filter_map(|(index, kind)| by(sheet, index, claims.iter().filter(|it| kind(it))))
        .min_by_key(|it| it.effort)
}

fn by<'a>(
    sheet: &Sheet<'_>,
    index: usize,
    claims: impl Iterator<Item = &'a Claim> + Clone,
) -> Option<Proof> {
    let is_plain = |claim: &Claim| sheet.model.lines[claim.line].rung == Grade::Easy;
    let against = claims.filter(|it| is_plain(it) && it.sets.iter().all(|&set| !has(set, index)));
    let spared = against.clone().fold(sheet.open, |left, it| left & !sheet.open_in(it.line));
    if !spared.is_power_of_two() || !has(sheet.sets[first(spared)], index) {
        return None;
    }
    let (mut left, mut used): (Set, Vec<Claim>) = (sheet.open & !spared, Vec::new());
    while left != 0 {
        let widest =
            against.clone().max_by_key(|it| (sheet.open_in(it.line) & left).count_ones())?;
        left &= !sheet.open_in(widest.line);
        used.push(widest.clone());
    }
    used.sort_by_key(|it| it.line);
    let effort = used.iter().map(Claim::effort).sum::<u32>() * 3 / 4;
    (used.len() <= MOST_LINES).then(|| {
        Proof::direct(Reason::OnlyPlace(used), (first(spared), index), Grade::Medium, effort)
    })
}
