//! The lowest rung that finishes a puzzle, and puzzles cut down to a rung.

use super::model::{Model, Set, is_single, members};
use sumsmith_core::Difficulty;
use sumsmith_core::{Budget, Grade, Result, Rng};

/// A what-if is tried only in a cell with this few values.
const MOST_CASES: u32 = 4;

impl Model {
    /// A cell and a value that the medium rung shows cannot go there.
    pub(super) fn refuted(
        &self,
        domains: &[Set],
        budget: &mut Budget,
    ) -> Result<Option<(usize, Set)>> {
        for size in 2..=MOST_CASES {
            for cell in (0..domains.len()).filter(|&it| domains[it].count_ones() == size) {
                for value in members(domains[cell]).map(|it| 1 << it) {
                    budget.spend(domains.len() as u64)?;
                    let mut supposed = domains.to_vec();
                    supposed[cell] = value;
                    if self
                        .settle(&mut supposed, 1 << cell, Grade::Medium, |_| Grade::Medium)
                        .is_err()
                    {
                        return Ok(Some((cell, value)));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The grade, climbing no higher than `top`.
    fn climb(&self, mut domains: Vec<Set>, top: Grade, budget: &mut Budget) -> Result<Difficulty> {
        let mut score = 0;
        for grade in Grade::LADDER.into_iter().filter(|&it| it <= top) {
            score +=
                domains.iter().filter(|&&it| !is_single(it)).count() as u32 * (1 + grade as u32);
            let mut dirty = Set::MAX;
            loop {
                budget.spend(20 * domains.len() as u64)?;
                if self.settle(&mut domains, dirty, grade, |_| grade).is_err() {
                    return Ok(Difficulty { grade: Grade::Beyond, score });
                } else if domains.iter().all(|&it| is_single(it)) {
                    return Ok(Difficulty { grade, score });
                }
                let refuted =
                    if grade == Grade::Expert { self.refuted(&domains, budget)? } else { None };
                let Some((cell, value)) = refuted else { break };
                (domains[cell], dirty, score) = (domains[cell] & !value, 1 << cell, score + 5);
            }
        }
        Ok(Difficulty { grade: Grade::Beyond, score })
    }

    /// The lowest rung that finishes it, which also proves its solution to be the only one.
    pub fn difficulty(&self, budget: &mut Budget) -> Result<Difficulty> {
        self.climb(self.domains.clone(), Grade::Expert, budget)
    }

    /// The cells of a solution to give, so that the puzzle has this grade and none can be spared.
    pub fn carve(
        &self,
        solution: &[i64],
        grade: Grade,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Option<i64>>>> {
        let mut domains: Vec<Set> = solution.iter().map(|&it| self.bit(it)).collect();
        let (mut givens, mut reached): (Vec<_>, _) =
            (solution.iter().copied().map(Some).collect(), None);
        let mut order: Vec<usize> = (0..solution.len()).collect();
        rng.shuffle(&mut order);
        for cell in order {
            let given = std::mem::replace(&mut domains[cell], self.domains[cell]);
            match self.climb(domains.clone(), grade, budget)?.grade {
                Grade::Beyond => domains[cell] = given,
                found => (givens[cell], reached) = (None, Some(found)),
            }
        }
        Ok((reached == Some(grade)).then_some(givens))
    }
}
