//! The easiest way to each next number; the rung that this takes; and puzzles cut down to a rung.

use super::model::{Model, has, members};
use super::sheet::Sheet;
use super::techniques::notes::{self, FAR, NEAR, SUPPOSING, most_moves};
use super::techniques::reason::Proof;
use super::techniques::{balance, claims, crossing, last, only_place};
use super::tell::{self, Names};
use sumsmith_core::{Budget, Difficulty, Grade, OutOfBudget, Rng, Step};

/// Why the steps stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every cell is filled.
    Finished,
    /// One is, as was asked.
    Paused,
    /// No technique gives more.
    Stuck,
    /// There is no solution, for the reason in this clause.
    Dead(String),
}

impl Sheet<'_> {
    /// The easiest proof up to a rung. Past expert, a proof may be of any length.
    fn next(&mut self, top: Grade, budget: &mut Budget) -> Result<Option<Proof>, OutOfBudget> {
        budget.spend(1)?;
        let mut long = Vec::new();
        for rung in Grade::LADDER.into_iter().filter(|&it| it <= top) {
            self.rung = rung;
            let mut found = last::find(self);
            if found.is_none() && matches!(rung, Grade::Medium | Grade::Hard) {
                budget.spend(4 * self.model.lines.len() as u64)?;
                let claims = claims::all(self);
                let balanced = (rung == Grade::Hard).then(|| balance::find(self)).flatten();
                let all =
                    [crossing::find(self, &claims), only_place::find(self, &claims), balanced];
                found = all.into_iter().flatten().min_by_key(|it| it.effort);
            }
            if found.is_none() && rung >= Grade::Hard {
                long.extend(notes::find(
                    self,
                    if rung == Grade::Hard { NEAR } else { SUPPOSING },
                    budget,
                )?);
                found = long.iter().find(|it| it.moves.len() <= most_moves(rung)).cloned();
            }
            if let Some(proof) = found {
                return Ok(Some(Proof { grade: rung, ..proof }));
            }
        }
        if top < Grade::Beyond {
            return Ok(None);
        }
        if long.is_empty() {
            long.extend(notes::find(self, FAR, budget)?);
        }
        Ok(long
            .into_iter()
            .min_by_key(|it| it.effort)
            .map(|it| Proof { grade: Grade::Expert, ..it }))
    }

    fn take(&mut self, proof: &Proof) {
        proof
            .moves
            .iter()
            .filter_map(|it| it.places)
            .for_each(|(cell, index)| self.place(cell, index));
    }

    fn broken_line(&self) -> Option<usize> {
        self.lines().find(|&line| self.is_broken(line))
    }

    /// The rung and the effort that finish it, if those up to `top` do.
    fn climb(&mut self, top: Grade, budget: &mut Budget) -> Result<Difficulty, OutOfBudget> {
        let (mut grade, mut score) = (Grade::Easy, 0);
        while self.open != 0 {
            let Some(proof) = self.next(top, budget)? else { break };
            (grade, score) = (grade.max(proof.grade), score + proof.effort);
            self.take(&proof);
        }
        Ok(Difficulty { grade: if self.open == 0 { grade } else { Grade::Beyond }, score })
    }
}

impl Model {
    /// The lowest rung that finishes it, which also proves its solution to be the only one.
    pub fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty, OutOfBudget> {
        let Some(mut sheet) = Sheet::new(self) else {
            return Ok(Difficulty { grade: Grade::Beyond, score: 0 });
        };
        let found = sheet.climb(Grade::Beyond, budget)?;
        Ok(Difficulty {
            grade: sheet.broken_line().map_or(found.grade, |_| Grade::Beyond),
            ..found
        })
    }

    /// The steps to the end, or with `is_hint` to one more number.
    pub fn explain(
        &self,
        names: &dyn Names,
        is_hint: bool,
        budget: &mut Budget,
    ) -> Result<(Vec<Step>, Ending), OutOfBudget> {
        let mut steps = Vec::new();
        let Some(mut sheet) = Sheet::new(self) else {
            let why = "a number in it is used twice, or is not allowed there";
            return Ok((steps, Ending::Dead(why.into())));
        };
        let ending = loop {
            if let Some(line) = sheet.broken_line() {
                break Ending::Dead(tell::snag(&sheet, names, line));
            } else if is_hint && !steps.is_empty() {
                break Ending::Paused;
            } else if sheet.open == 0 {
                break Ending::Finished;
            }
            let Some(proof) = sheet.next(Grade::Beyond, budget)? else { break Ending::Stuck };
            steps.extend(tell::steps(&sheet, names, &proof));
            sheet.take(&proof);
        };
        Ok((steps, ending))
    }

    /// The cells of a solution to give, so that the puzzle has this grade, each number has a short
    /// reason, and no cell can be spared.
    pub fn carve(
        &self,
        solution: &[i64],
        grade: Grade,
        names: &dyn Names,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Option<i64>>>, OutOfBudget> {
        let Some(empty) = Sheet::new(self) else { return Ok(None) };
        let (mut given, mut reached) = (empty.open, None);
        let mut order = Vec::from_iter(members(given));
        rng.shuffle(&mut order);
        for cell in order {
            let mut sheet = empty.clone();
            for cell in members(given & !(1 << cell)) {
                sheet.place(cell, self.index_of(solution[cell]).expect("it is in the stock"));
            }
            let found = sheet.climb(grade, budget)?.grade;
            if found != Grade::Beyond {
                (given, reached) = (given & !(1 << cell), Some(found));
            }
        }
        if reached != Some(grade) {
            return Ok(None);
        }
        let givens =
            solution.iter().zip(0..).map(|(&value, cell)| has(given, cell).then_some(value));
        let mut puzzle = self.clone();
        members(given).for_each(|cell| puzzle.give(cell, Some(solution[cell])));
        let is_brief = grade == Grade::Easy
            || puzzle.explain(names, false, budget)?.0.iter().all(Step::is_brief);
        Ok(is_brief.then(|| givens.collect()))
    }
}
