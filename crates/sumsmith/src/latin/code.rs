//! Codes. Format 1: the side, the givens, then each wall and clue, or each sign.

use super::cages::{cage, joined, pairs};
use super::{Look, Puzzle, Rules};
use sumsmith_core::Result;
use sumsmith_core::code::{CodeReader, CodeWriter, bits_for, damaged};
use sumsmith_engine::{Model, Op};

const VERSION: u32 = 1;

impl<R: Rules> Puzzle<R> {
    pub(super) fn encode(&self) -> String {
        let (model, side, mut writer) = (&self.model, self.side(), CodeWriter::default());
        writer.bits(side as u64 - 1, 4);
        let has_givens = model.givens.iter().any(|&digit| digit != 0);
        writer.flag(has_givens);
        for &digit in model.givens.iter().filter(|_| has_givens) {
            writer.flag(digit != 0);
            digit
                .checked_sub(1)
                .into_iter()
                .for_each(|it| writer.bits(it.into(), bits_for(side as u64 - 1)));
        }
        if R::LOOK.has_cages() {
            let owners = Vec::from_iter((0..side * side).map(|cell| model.cage_of(cell)));
            let joins = pairs(side)
                .map(|[one, other]| owners[one].is_some() && owners[one] == owners[other]);
            joins.for_each(|is_joined| writer.flag(is_joined));
            // A cell of no cage has the target 0.
            for cell in (0..side * side)
                .filter(|&cell| owners[cell].is_none_or(|it| model.cages[it].cells[0] == cell))
            {
                let (op, target) = owners[cell]
                    .map_or((Op::Add, 0), |it| (model.cages[it].op, model.cages[it].target));
                writer.bits(op as u64, if R::LOOK == Look::Cages { 3 } else { 0 });
                writer.number(target.into());
            }
        }
        for [one, other] in pairs(side).filter(|_| R::LOOK == Look::Signs) {
            let is_less =
                [[one, other], [other, one]].map(|sign| model.signs.binary_search(&sign).is_ok());
            writer.flag(is_less != [false; 2]);
            writer.bits(is_less[0].into(), (is_less != [false; 2]).into());
        }
        writer.finish(R::NAME, VERSION)
    }

    /// The puzzle that a code spells.
    pub fn from_code(code: &str) -> Result<Self> {
        let mut reader = CodeReader::open(code, R::NAME, VERSION)?;
        let side = reader.bits(4)? as usize + 1;
        let (mut model, has_givens) =
            (Model::new(R::shape(side).map_err(|_| damaged())?), reader.flag()?);
        for given in model.givens.iter_mut().filter(|_| has_givens) {
            if reader.flag()? {
                *given = Some(reader.bits(bits_for(side as u64 - 1))? as u8 + 1)
                    .filter(|&it| usize::from(it) <= side)
                    .ok_or_else(damaged)?;
            }
        }
        if R::LOOK.has_cages() {
            let joins = pairs(side)
                .map(|pair| Ok(reader.flag()?.then_some(pair)))
                .collect::<Result<Vec<_>>>()?;
            for cells in joined(side * side, joins.into_iter().flatten()) {
                let op = *Op::ALL
                    .get(reader.bits(if R::LOOK == Look::Cages { 3 } else { 0 })? as usize)
                    .ok_or_else(damaged)?;
                let target = reader.number()?.try_into().map_err(|_| damaged())?;
                if target != 0 || cells.len() > 1 {
                    model
                        .cages
                        .push(cage::<R>(model.shape, cells, op, target).map_err(|_| damaged())?);
                }
            }
        }
        for [one, other] in pairs(side).filter(|_| R::LOOK == Look::Signs) {
            if reader.flag()? {
                model.signs.push(if reader.flag()? { [one, other] } else { [other, one] });
            }
        }
        reader.finish().map(|()| Self::new(model))
    }
}
