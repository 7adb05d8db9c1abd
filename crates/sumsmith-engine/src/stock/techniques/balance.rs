//! Sums that cover the same empty cells as some others, and one more: the difference is that cell.

use super::reason::{Proof, Reason};
use crate::stock::model::{Rule, Set, first, has};
use crate::stock::sheet::Sheet;
use sumsmith_core::Grade;

/// One line or two, with the empty cells that they cover once and twice.
struct Side {
    lines: Vec<usize>,
    once: Set,
    twice: Set,
}

pub fn find(sheet: &Sheet<'_>) -> Option<Proof> {
    let mut sums = sheet.lines_with(2..=3);
    sums.retain(|&line| {
        matches!(sheet.rule(line), Rule::Sum(_)) && sheet.model.lines[line].rung == Grade::Easy
    });
    let mut sides = Vec::new();
    for (at, &one) in sums.iter().enumerate() {
        let own = sheet.open_in(one);
        sides.push(Side { lines: vec![one], once: own, twice: 0 });
        for &other in &sums[at + 1..] {
            let its = sheet.open_in(other);
            sides.push(Side { lines: vec![one, other], once: own ^ its, twice: own & its });
        }
    }
    let pairs = sides.iter().flat_map(|more| sides.iter().map(move |fewer| (more, fewer)));
    let proofs = pairs.filter_map(|(more, fewer)| {
        let (extra, times) = match (more.once ^ fewer.once, more.twice, fewer.twice) {
            (extra, 0, 0) if extra & more.once == extra => (extra, 1),
            (0, extra, 0) => (extra, 2),
            _ => return None,
        };
        let need = |side: &Side| side.lines.iter().filter_map(|&it| sheet.rest(it)).sum::<i128>();
        let gap = extra.is_power_of_two().then(|| need(more) - need(fewer))?;
        let gap = i64::try_from(gap).ok().filter(|gap| gap % times == 0)?;
        let (cell, index) = (first(extra), sheet.model.index_of(gap / times)?);
        let effort = 4 * (more.lines.len() + fewer.lines.len()) as u32;
        let reason =
            Reason::Balance { more: more.lines.clone(), fewer: fewer.lines.clone(), times };
        has(sheet.options(cell), index)
            .then(|| Proof::direct(reason, (cell, index), Grade::Hard, effort))
    });
    proofs.min_by_key(|it| it.effort)
}
