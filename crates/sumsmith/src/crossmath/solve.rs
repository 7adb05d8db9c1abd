//! The two searches.

use super::equation::Fit;
use super::puzzle::{MAX_NUMBER, Numbers, Puzzle, Supply};
use sumsmith_core::{Budget, OutOfBudget};
use sumsmith_kit::{Searched, Visit};

/// How far a gap is tried when the puzzle sets no bound.
const FARTHEST: u64 = 200;

pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    budget: &'a mut Budget,
    visit: Visit<'a, Vec<u64>>,
    tried: u64,
    /// Whether some numbers that the rules allow were left untried.
    is_partial: bool,
}

/// Whether to go on.
type Flow = Result<bool, OutOfBudget>;

impl<'a> Search<'a> {
    pub(super) fn run(
        puzzle: &'a Puzzle,
        from: &[Option<u64>],
        is_brute: bool,
        budget: &'a mut Budget,
        visit: Visit<'a, Vec<u64>>,
    ) -> Searched {
        let mut search = Self { puzzle, budget, visit, tried: 0, is_partial: false };
        let end = match is_brute {
            _ if !puzzle.faults(from).is_empty() => Ok(true),
            true => search.brute(&mut from.to_vec()),
            false => search.fast(from.to_vec()),
        };
        let is_short = search.is_partial && end == Ok(true);
        let mut searched = Searched::new(end.map(drop), search.tried);
        searched.gave_up |= is_short;
        searched.because(
            is_short.then(|| {
                "nothing bounds the numbers: add a line such as `numbers: 1 to 100`".into()
            }),
        )
    }

    fn choices(&mut self, numbers: &[Option<u64>]) -> Vec<u64> {
        self.is_partial |= self.puzzle.supply == Supply::Any;
        self.puzzle.choices(numbers).unwrap_or_else(|| (0..=FARTHEST).collect())
    }

    fn found(&mut self, numbers: &[Option<u64>]) -> Flow {
        Ok((self.visit)(&|| numbers.iter().flatten().copied().collect()))
    }

    /// Fills each equation's last gap. False if one cannot be true.
    fn complete(&mut self, numbers: &mut Numbers) -> bool {
        let (puzzle, mut is_changed) = (self.puzzle, true);
        while std::mem::take(&mut is_changed) {
            for equation in &puzzle.equations {
                let mut gaps = equation.gaps(numbers);
                let gaps = [gaps.next(), std::iter::Iterator::last(gaps)];
                match gaps {
                    [None, _] if !equation.holds(numbers) => return false,
                    [Some(gap), None] => match equation.fit(numbers) {
                        Fit::Only(number) if puzzle.allows(number, numbers) => {
                            (numbers[gap], is_changed) = (Some(number), true)
                        }
                        Fit::Many => {}
                        fit => {
                            self.is_partial |= puzzle.supply == Supply::Any
                                && matches!(fit, Fit::Only(it) if it > MAX_NUMBER);
                            return false;
                        }
                    },
                    _ => {}
                }
            }
        }
        true
    }

    fn fast(&mut self, mut numbers: Numbers) -> Flow {
        self.budget.spend(1)?;
        self.tried += 1;
        if !self.complete(&mut numbers) {
            return Ok(true);
        }
        let first_gaps = self
            .puzzle
            .equations
            .iter()
            .filter_map(|it| Some((it.gaps(&numbers).count(), it.gaps(&numbers).next()?)));
        let Some((_, gap)) = first_gaps.min() else { return self.found(&numbers) };
        for number in self.choices(&numbers) {
            numbers[gap] = Some(number);
            if !self.fast(numbers.clone())? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Tries every number in each gap in turn, and goes back when a rule breaks.
    fn brute(&mut self, numbers: &mut Numbers) -> Flow {
        let Some(gap) = numbers.iter().position(Option::is_none) else {
            return self.found(numbers);
        };
        for number in self.choices(numbers) {
            self.budget.spend(10)?;
            self.tried += 1;
            numbers[gap] = Some(number);
            let mut touched = self.puzzle.equations.iter().filter(|it| it.slots.contains(&gap));
            if touched.all(|it| self.puzzle.untruth(it, numbers).is_none())
                && !self.brute(numbers)?
            {
                return Ok(false);
            }
        }
        numbers[gap] = None;
        Ok(true)
    }
}
