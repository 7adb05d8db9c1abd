//! Moves as steps, in words.

mod direct;
mod noted;
mod phrases;

use super::model::members;
use super::sheet::Sheet;
use super::techniques::reason::{Proof, Reason};
use phrases::Teller;
use sumsmith_core::{Mark, Step};

/// A family's words for the parts of its model.
pub trait Names {
    /// As `r2c3`.
    fn cell(&self, cell: usize) -> String;
    /// As `row 2`.
    fn line(&self, line: usize) -> String;
    /// A value of the stock, or a sum of some.
    fn value(&self, value: i64) -> String;

    /// A value as a player types it.
    fn typed(&self, value: i64) -> String {
        self.value(value).replace('−', "-")
    }

    /// What so many values multiply to.
    fn product(&self, product: i128, _factors: usize) -> String {
        product.to_string()
    }

    /// The equation of a formula or a table, with these in its cells.
    fn equation(&self, _line: usize, cells: &[String]) -> String {
        cells.join(" ")
    }

    /// Why a derived line holds, in a sentence.
    fn derivation(&self, _line: usize) -> Option<String> {
        None
    }

    /// What a cell's number must be, if not just any, as in `prime`.
    fn restriction(&self, _cell: usize) -> Option<String> {
        None
    }
}

/// What a step says, before it has its cells.
struct Told {
    technique: &'static str,
    /// What to do, without the answer.
    tip: &'static str,
    lines: Vec<usize>,
    text: String,
}

/// Why a line cannot be met, as a clause.
pub(super) fn snag(sheet: &Sheet<'_>, names: &dyn Names, line: usize) -> String {
    Teller { sheet, names }.snag(line)
}

pub(super) fn steps(sheet: &Sheet<'_>, names: &dyn Names, proof: &Proof) -> Vec<Step> {
    let (mut noted, mut steps) = (sheet.clone(), Vec::new());
    for made in &proof.moves {
        let teller = Teller { sheet: &noted, names };
        let Told { technique, tip, lines, text } = match made.reason {
            Reason::Ways { .. }
            | Reason::Reserved { .. }
            | Reason::Unfit { .. }
            | Reason::OnlyNote
            | Reason::WhatIf { .. } => teller.noted(made, sheet),
            _ => teller.direct(made),
        };
        let derivations = lines.iter().filter_map(|&line| names.derivation(line));
        let text = Vec::from_iter(derivations.chain([text])).join(" ");
        let own = made.removes.iter().map(|it| it.0).chain(made.places.map(|it| it.0));
        let own = own.fold(0, |all: u128, cell| all | 1 << cell);
        let around = lines.iter().fold(0, |all, &line| all | sheet.model.lines[line].cells);
        let look = match lines.len() {
            0 => "the numbers that are still unused".into(),
            _ => teller.lines(&lines),
        };
        let mut step = Step::new(technique, text).nudging(look, tip);
        let mark =
            |cell, index| Mark::written(names.cell(cell), names.typed(sheet.model.values[index]));
        step.cells = members(own).map(|cell| names.cell(cell)).collect();
        step.context = members(around & !own).map(|cell| names.cell(cell)).collect();
        step.places.extend(made.places.map(|(cell, index)| mark(cell, index)));
        for &(cell, lost) in &made.removes {
            step.removes.extend(members(lost).map(|index| mark(cell, index)));
        }
        steps.push(step);
        made.removes.iter().for_each(|&(cell, lost)| noted.sets[cell] &= !lost);
    }
    steps
}
