//! Cages, cut again where the ladder is stuck, or anywhere while the puzzle is too easy.

use super::layout::{Cutter, Style};
use crate::model::Model;
use crate::set::{self, Cells, is_single};
use crate::shape::Shape;
use crate::sheet::Sheet;
use sumsmith_core::{Budget, Grade, OutOfBudget, Rng};

/// The repairs of one square, for each of its cells.
const REPAIRS: usize = 12;

/// A puzzle whose search takes more is past the ladder too.
const PROOF_NODES: u64 = 2000;

#[derive(Clone, Copy)]
struct Trial {
    rung: Grade,
    /// The candidates that are left over, and their cells.
    doubt: usize,
    open: Cells,
}

fn tried(model: &Model, top: Grade, budget: &mut Budget) -> Result<Trial, OutOfBudget> {
    let mut sheet = Sheet::new(model, &model.givens).expect("it has no givens to clash");
    // Most dead ends are plain by the hard rung, and the expert one is slow to give up.
    let mut rung = sheet.climb(top.min(Grade::Hard), Sheet::is_full, budget)?.rung;
    let mut solutions = 0;
    if top > Grade::Hard && !sheet.is_full() {
        let (known, mut share) =
            (Model { givens: sheet.digits(), ..model.clone() }, Budget::nodes(PROOF_NODES));
        let ended = known.search(&mut share, &mut |_| {
            solutions += 1;
            solutions < 2
        });
        budget.spend(share.spent())?;
        solutions += u32::from(ended.is_err()) * 2;
    }
    if solutions == 1 {
        rung = sheet.climb(top, Sheet::is_full, budget)?.rung;
    }
    let open = set::mask_of((0..model.shape.area()).filter(|&cell| !is_single(sheet.sets[cell])));
    Ok(Trial { rung, doubt: sheet.doubt(), open })
}

/// A puzzle of cages alone, of just this grade, unless the repairs run out.
pub fn caged(
    (shape, solution): (&'static Shape, &[u8]),
    style: &Style,
    grade: Grade,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Model>, OutOfBudget> {
    let (cutter, all) = (Cutter::new(shape, solution, style), set::mask_of(0..shape.area()));
    let Some(cages) = cutter.cut(all, style.most_lone, rng) else { return Ok(None) };
    let mut model = Model { cages, ..Model::new(shape) };
    let mut trial = tried(&model, grade, budget)?;
    for _ in 0..REPAIRS * shape.area() {
        if trial.doubt == 0 && trial.rung == grade {
            model.cages.sort_by_key(|cage| cage.cells[0]);
            return Ok((model.difficulty(false, budget)?.grade == grade).then_some(model));
        }
        let (stuck, mut loose) = (if trial.doubt == 0 { all } else { trial.open }, 0);
        for turn in 0..2 + usize::from(rng.chance(1, 3)) {
            let choices = if turn == 0 { stuck } else { cutter.around(loose) };
            let cell = set::cells(choices).nth(rng.index((choices.count_ones() as usize).max(1)));
            loose |=
                cell.and_then(|cell| model.cage_of(cell)).map_or(0, |cage| model.cages[cage].mask);
        }
        let lone = model
            .cages
            .iter()
            .filter(|cage| cage.cells.len() == 1 && cage.mask & loose == 0)
            .count();
        let Some(fresh) = cutter.cut(loose, style.most_lone - lone, rng) else { continue };
        let old = Vec::from_iter(model.cages.extract_if(.., |cage| cage.mask & loose != 0));
        let kept = model.cages.len();
        model.cages.extend(fresh);
        let next = tried(&model, grade, budget)?;
        if next.doubt <= trial.doubt || trial.doubt == 0 && rng.chance(1, 2) {
            trial = next;
        } else {
            model.cages.splice(kept.., old);
        }
    }
    Ok(None)
}
