//! A cell that its lines, one alone or two together, leave one number.

use super::reason::{Claim, Ground, Proof, Reason};
use crate::stock::model::{first, has, members};
use crate::stock::sheet::Sheet;

/// The most numbers that a person tries, one by one, for a partner.
const MOST_TRIED: u32 = 6;

pub fn find(sheet: &Sheet<'_>, claims: &[Claim]) -> Option<Proof> {
    let mut best: Option<Proof> = None;
    let mut offer = |used: &[&Claim], cell: usize| {
        let left = used.iter().fold(sheet.options(cell), |left, it| left & it.of(sheet, cell));
        let effort = used.iter().map(|it| it.effort()).sum();
        let grade = used.iter().map(|it| it.grade(sheet)).max().unwrap_or(sheet.rung);
        let is_better = best.as_ref().is_none_or(|it| (grade, effort) < (it.grade, it.effort));
        if left.is_power_of_two() && is_better {
            let reason = Reason::Crossing(used.iter().map(|&it| it.clone()).collect());
            best = Some(Proof::direct(reason, (cell, first(left)), grade, effort));
        }
    };
    for cell in members(sheet.open) {
        let through = || claims.iter().filter(move |it| has(sheet.open_in(it.line), cell));
        for one in through().filter(|it| !matches!(it.ground, Ground::Partner(_))) {
            offer(&[one], cell);
            let is_few = (one.of(sheet, cell) & sheet.options(cell)).count_ones() <= MOST_TRIED;
            for other in through().filter(|it| it.line != one.line) {
                // A list comes first, and is then sifted.
                let is_in_order = match (&one.ground, &other.ground) {
                    (_, Ground::Partner(_)) => is_few,
                    (Ground::Ways(_), _) => true,
                    (_, ground) => !matches!(ground, Ground::Ways(_)),
                };
                if is_in_order {
                    offer(&[one, other], cell);
                }
            }
        }
    }
    best
}
