//! Givens and signs, of which as many go as the ladder can do without.

use crate::kernel;
use crate::model::Model;
use crate::set::{is_single, only};
use crate::shape::Shape;
use crate::sheet::Sheet;
use sumsmith_core::{Budget, Grade, OutOfBudget, Rng};

impl Model {
    /// The rung that the techniques up to `top` need to get so far, if they do.
    fn reaches(
        &self,
        top: Grade,
        is_done: impl Fn(&Sheet<'_>) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Grade>, OutOfBudget> {
        let Ok(mut sheet) = Sheet::new(self, &self.givens) else { return Ok(None) };
        let easy = sheet.climb(Grade::Easy, &is_done, budget)?;
        if easy.is_done || top == Grade::Easy {
            return Ok(easy.is_done.then_some(Grade::Easy));
        }
        // The ladder would be stuck as well, so a seed's puzzle is the same with no kernel.
        let mut solutions = 0;
        kernel::search(self, &mut Budget::unlimited(), &mut |_| {
            solutions += 1;
            solutions < 2
        });
        if solutions > 1 {
            return Ok(None);
        }
        let climbed = sheet.climb(top, is_done, budget)?;
        Ok(climbed.is_done.then_some(climbed.rung))
    }

    fn rung(&self, top: Grade, budget: &mut Budget) -> Result<Option<Grade>, OutOfBudget> {
        self.reaches(top, |sheet| sheet.is_full(), budget)
    }
}

/// A puzzle of givens alone, of at most the grade `top`, with its grade. The cells of each of the
/// `orbits` are given or not together, and at least `fewest` stay.
pub fn carved(
    (shape, solution): (&'static Shape, &[u8]),
    mut orbits: Vec<[usize; 2]>,
    (top, fewest): (Grade, usize),
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<(Model, Grade)>, OutOfBudget> {
    let (mut model, mut left) =
        (Model { givens: solution.to_vec(), ..Model::new(shape) }, solution.len());
    rng.shuffle(&mut orbits);
    // The first two fifths can nearly always go, so they are tried together.
    let first = &orbits[..orbits.len() * 2 / 5];
    first.as_flattened().iter().for_each(|&cell| model.givens[cell] = 0);
    if model.rung(Grade::Easy, budget)?.is_some() {
        left = model.givens.iter().filter(|&&digit| digit != 0).count();
        orbits.drain(..first.len());
    } else {
        model.givens = solution.to_vec();
    }
    for orbit in orbits {
        let size = 1 + usize::from(orbit[0] != orbit[1]);
        if left < fewest + size {
            continue;
        }
        orbit.iter().for_each(|&cell| model.givens[cell] = 0);
        // Once those cells are back, the rest follows as it did before.
        match model.reaches(
            top,
            |sheet| orbit.iter().all(|&cell| is_single(sheet.sets[cell])),
            budget,
        )? {
            Some(_) => left -= size,
            None => orbit.iter().for_each(|&cell| model.givens[cell] = solution[cell]),
        }
    }
    Ok(model.rung(top, budget)?.map(|grade| (model, grade)))
}

/// A puzzle of signs and a few givens, of at most the grade `top`, with its grade.
pub fn signed(
    (shape, solution): (&'static Shape, &[u8]),
    top: Grade,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<(Model, Grade)>, OutOfBudget> {
    let pairs =
        (0..shape.area()).flat_map(|cell| shape.neighbours(cell).map(move |other| [cell, other]));
    let mut spare = Vec::from_iter(pairs.filter(|&[less, more]| solution[less] < solution[more]));
    rng.shuffle(&mut spare);
    let mut model = Model::new(shape);
    model.signs = spare.split_off(spare.len() * 3 / 5);
    // Clues are added where the easy rung is stuck, with what it had found carried over.
    let (mut sets, mut given) = ([shape.all(); 256], Vec::new());
    loop {
        let mut sheet = Sheet::of_candidates(&model, &sets);
        if sheet.climb(Grade::Easy, Sheet::is_full, budget)?.is_done {
            break;
        }
        sets = sheet.sets;
        let is_news = |&sign: &[usize; 2]| {
            crate::techniques::signs::losses(&sets, sign).iter().any(|it| it.1 != 0)
        };
        match spare.iter().position(is_news).filter(|_| !rng.chance(1, 3)) {
            Some(at) => model.signs.push(spare.swap_remove(at)),
            None => {
                let open = Vec::from_iter((0..shape.area()).filter(|&cell| !is_single(sets[cell])));
                let cell = open[rng.index(open.len())];
                (model.givens[cell], sets[cell]) = (solution[cell], only(solution[cell]));
                given.push(cell);
            }
        }
    }
    for cell in given {
        model.givens[cell] = 0;
        if model.reaches(top, |sheet| is_single(sheet.sets[cell]), budget)?.is_none() {
            model.givens[cell] = solution[cell];
        }
    }
    // An easy puzzle keeps some signs that it could do without.
    for at in (0..model.signs.len() / if top == Grade::Easy { 2 } else { 1 }).rev() {
        let sign @ [less, more] = model.signs.swap_remove(at);
        let is_implied =
            |sheet: &Sheet<'_>| is_single(sheet.sets[less]) && is_single(sheet.sets[more]);
        if model.reaches(top, is_implied, budget)?.is_none() {
            model.signs.push(sign);
        }
    }
    model.signs.sort_unstable();
    Ok(model.rung(top, budget)?.map(|grade| (model, grade)))
}
