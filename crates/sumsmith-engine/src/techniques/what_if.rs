//! Supposing a candidate, and following the plain techniques for a few rounds to a dead end.

use super::{cages, signs, singles};
use crate::model::Model;
use crate::reason::{Candidate, Filter, Reason, Technique};
use crate::set::{Dead, Sets, bits, count};
use crate::sheet::{Found, Sheet};

/// The most rounds of singles that may follow.
const ROUNDS: u32 = 3;

/// The sheet at the dead end, if there is one.
pub fn refutation<'a>(
    model: &'a Model,
    sets: &Sets,
    supposed: Candidate,
    is_logged: bool,
) -> Option<Sheet<'a>> {
    let mut sheet = Sheet::of_candidates(model, sets);
    sheet.log = is_logged.then(Vec::new);
    let mut follow = || -> Result<(), Dead> {
        sheet.place(Technique::WhatIf, supposed, Reason::OnlyDigit)?;
        while sheet.round <= ROUNDS
            && (singles::place(&mut sheet)?
                || signs::narrow(&mut sheet)?
                || cages::combinations(&mut sheet, usize::MAX)?
                || cages::fillings(&mut sheet, Technique::Combinations)?)
        {}
        Ok(())
    };
    follow().is_err().then_some(sheet)
}

/// Strikes one candidate, from a cell with as few as can be.
pub fn narrow(sheet: &mut Sheet<'_>) -> Found {
    let (model, sets) = (sheet.model, sheet.sets);
    let cells = (2..=3)
        .flat_map(|size| (0..model.shape.area()).filter(move |&cell| count(sets[cell]) == size));
    let mut candidates = cells
        .flat_map(|cell| bits(sets[cell]).map(move |bit| (cell, 1 << bit)))
        .take_while(|_| !model.is_bare());
    match candidates.find(|&it| refutation(model, &sets, it, false).is_some()) {
        Some(lost) => {
            sheet.strike(Technique::WhatIf, [lost], || Reason::Filter(Filter::WhatIf(lost)))
        }
        None => Ok(false),
    }
}
