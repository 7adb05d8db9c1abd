//! The techniques in rungs: always the easiest that finds something.

use crate::model::Model;
use crate::reason::Technique::{self, *};
use crate::set::{Dead, lowest};
use crate::sheet::{Found, Sheet};
use crate::techniques::*;
use sumsmith_core::{Budget, Difficulty, Grade, OutOfBudget};

/// What each rung above easy adds to the score.
const RUNG_SCORE: u64 = 1500;

type Look = fn(&mut Sheet<'_>, Technique) -> Found;

const LADDER: [(Technique, Look); 27] = [
    (HiddenSingle, |sheet, _| singles::place(sheet)),
    (Sign, |sheet, _| signs::narrow(sheet)),
    (OneCombination, |sheet, _| cages::combinations(sheet, 1)),
    (Combinations, |sheet, _| cages::combinations(sheet, usize::MAX)),
    (Combinations, cages::fillings),
    (Pointing, locked::narrow),
    (Claiming, locked::narrow),
    (NakedPair, |sheet, it| subsets::narrow(sheet, it, 2, false)),
    (HiddenPair, |sheet, it| subsets::narrow(sheet, it, 2, true)),
    (OneInOrOut, totals::narrow),
    (Fillings, cages::fillings),
    (CagePointing, |sheet, _| cages::pointing(sheet)),
    (CageClaiming, |sheet, _| in_house::claiming(sheet)),
    (NakedTriple, |sheet, it| subsets::narrow(sheet, it, 3, false)),
    (HiddenTriple, |sheet, it| subsets::narrow(sheet, it, 3, true)),
    (InniesAndOuties, totals::narrow),
    (XWing, |sheet, it| fish::narrow(sheet, it, 2)),
    (XyWing, |sheet, _| wings::narrow(sheet)),
    (NakedQuad, |sheet, it| subsets::narrow(sheet, it, 4, false)),
    (HiddenQuad, |sheet, it| subsets::narrow(sheet, it, 4, true)),
    (Swordfish, |sheet, it| fish::narrow(sheet, it, 3)),
    (LineTotal, |sheet, _| in_house::line_totals(sheet)),
    (RivalCages, |sheet, _| in_house::rivals(sheet)),
    (Colouring, |sheet, _| colouring::narrow(sheet)),
    (Chain, |sheet, _| chains::narrow(sheet)),
    (RivalCages, |sheet, _| in_house::all_rivals(sheet)),
    (WhatIf, |sheet, _| what_if::narrow(sheet)),
];

/// How far the techniques went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climbed {
    /// The highest rung that was needed.
    pub rung: Grade,
    /// Whether they got where they were going.
    pub is_done: bool,
}

impl Sheet<'_> {
    /// Reasons with the rungs up to `top` until `is_done`, or until they give no more. A dead end
    /// is never done.
    pub fn climb(
        &mut self,
        top: Grade,
        is_done: impl Fn(&Self) -> bool,
        budget: &mut Budget,
    ) -> Result<Climbed, OutOfBudget> {
        let (mut rung, mut looks) = (Grade::Easy, LADDER.iter());
        while !is_done(self) {
            let Some(&(technique, look)) = looks.next().filter(|it| it.0.grade() <= top) else {
                return Ok(Climbed { rung, is_done: false });
            };
            budget.spend(1 << (2 * technique.grade() as u32))?;
            let doubt =
                if self.is_scored && technique != HiddenSingle { self.doubt() as u64 } else { 0 };
            match look(self, technique) {
                Ok(false) => {}
                Ok(true) => {
                    // A pattern is far harder to spot among many candidates.
                    let scale = if technique.grade() < Grade::Hard { 1000 } else { 100 };
                    self.score += u64::from(technique.weight()) * doubt * doubt / scale;
                    (rung, looks) = (rung.max(technique.grade()), LADDER.iter());
                }
                Err(Dead) => return Ok(Climbed { rung, is_done: false }),
            }
        }
        Ok(Climbed { rung, is_done: true })
    }

    pub fn is_full(&self) -> bool {
        self.empty == 0
    }

    pub fn digits(&self) -> Vec<u8> {
        (0..self.shape.area())
            .map(|cell| if self.is_filled[cell] { lowest(self.sets[cell]) } else { 0 })
            .collect()
    }
}

impl Model {
    /// The lowest rung that finishes it, and with `is_scored` a score: what each technique weighs,
    /// and how few singles there were to see at each step.
    pub fn difficulty(
        &self,
        is_scored: bool,
        budget: &mut Budget,
    ) -> Result<Difficulty, OutOfBudget> {
        let Ok(mut sheet) = Sheet::new(self, &self.givens) else {
            return Ok(Difficulty { grade: Grade::Beyond, score: 0 });
        };
        sheet.is_scored = is_scored;
        let Climbed { rung, is_done } = sheet.climb(Grade::Expert, Sheet::is_full, budget)?;
        let digits = sheet.digits();
        // The last digits go in as singles, which no cage or sign has judged.
        let is_solved =
            is_done && (self.is_bare() || (0..digits.len()).all(|cell| self.allows(&digits, cell)));
        let grade = if is_solved { rung } else { Grade::Beyond };
        let score = sheet.score / 100 + RUNG_SCORE * grade as u64 + 4 * sheet.doubt() as u64;
        Ok(Difficulty { grade, score: score as u32 })
    }
}
