//! The two searches.

use super::linear::settle;
use super::puzzle::{Bricks, Puzzle, brick, weight};
use num_integer::Integer;
use sumsmith_core::{Budget, OutOfBudget};
use sumsmith_kit::{Searched, Visit};

/// How many of endless solutions are listed.
const SAMPLES: u64 = 20;

pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    budget: &'a mut Budget,
    visit: Visit<'a, Vec<u64>>,
    tried: u64,
    is_endless: bool,
    has_overflowed: bool,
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
        let mut search =
            Self { puzzle, budget, visit, tried: 0, is_endless: false, has_overflowed: false };
        let end = match from.iter().flatten().any(|&it| it < puzzle.least()) {
            true => Ok(true),
            false if is_brute => search.brute(from, &mut Vec::new()),
            false => search.fast(from.to_vec()),
        };
        let reason = match search {
            Self { is_endless: true, .. } => {
                Some("a brick of the bottom row is under no given number")
            }
            Self { has_overflowed: true, .. } => Some("a brick would have more than 19 digits"),
            _ => end.is_err().then_some("the search ran out of time"),
        };
        let mut searched = Searched::new(end.map(drop), search.tried);
        searched.gave_up |= search.has_overflowed;
        searched.is_endless = search.is_endless;
        searched.because(reason.map(str::to_owned))
    }

    /// Each known brick over one of the bottom row, and how many times it counts there.
    fn over(&self, bricks: &[Option<u64>], base: usize) -> Vec<(u64, u64)> {
        let counts = |(at, known): (usize, &Option<u64>)| {
            Some(((*known)?, weight(self.puzzle.rows, at, base)))
        };
        bricks.iter().enumerate().filter_map(counts).filter(|it| it.1 > 0).collect()
    }

    /// Fills the third of any three bricks. False if that cannot be done.
    fn complete(&mut self, bricks: &mut Bricks) -> bool {
        let (puzzle, mut is_changed) = (self.puzzle, true);
        while std::mem::take(&mut is_changed) {
            for [above, left, right] in puzzle.trios() {
                let (gap, value) = match [above, left, right].map(|at| bricks[at]) {
                    [whole, Some(one), Some(other)] => match (whole, puzzle.combined(one, other)) {
                        (Some(_), made) if made == whole => continue,
                        (Some(_), _) => return false,
                        (None, made) => {
                            self.has_overflowed |= made.is_none() && bricks[0].is_none();
                            (above, made)
                        }
                    },
                    [Some(whole), Some(part), None] => (right, self.rest(whole, part)),
                    [Some(whole), None, Some(part)] => (left, self.rest(whole, part)),
                    _ => continue,
                };
                if value.is_none() {
                    return false;
                }
                (bricks[gap], is_changed) = (value, true);
            }
        }
        true
    }

    fn rest(&self, whole: u64, part: u64) -> Option<u64> {
        match self.puzzle.is_product {
            true => whole.is_multiple_of(part).then(|| whole / part),
            false => whole.checked_sub(part),
        }
    }

    fn fast(&mut self, mut bricks: Bricks) -> Flow {
        self.budget.spend(1)?;
        self.tried += 1;
        let Puzzle { rows, is_product, .. } = *self.puzzle;
        let is_sound = self.complete(&mut bricks)
            && (is_product
                || !bricks.contains(&None)
                || settle(rows, &mut bricks) && self.complete(&mut bricks));
        if !is_sound {
            return Ok(true);
        }
        // In a product it divides each brick over it, and in a sum its share is no more than that.
        let bound = |base| {
            let over = self.over(&bricks, base).into_iter();
            match is_product {
                true => over.map(|it| it.0).reduce(|one, other| one.gcd(&other)),
                false => over.map(|(total, times)| total / times).min(),
            }
        };
        let open = (0..rows).filter(|&base| bricks[brick(rows - 1, base)].is_none());
        let Some((bound, base)) = open.filter_map(|base| Some((bound(base)?, base))).min() else {
            return self.finish(&bricks[brick(rows - 1, 0)..]);
        };
        for number in self.puzzle.least()..=if is_product { bound.isqrt() } else { bound } {
            self.budget.spend(1)?;
            let values = match is_product {
                true if !bound.is_multiple_of(number) => continue,
                true if number * number != bound => vec![number, bound / number],
                _ => vec![number],
            };
            for value in values {
                bricks[brick(rows - 1, base)] = Some(value);
                if !self.fast(bricks.clone())? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Visits the pyramid on a bottom row. Any brick that is still open may be anything.
    fn finish(&mut self, base: &[Option<u64>]) -> Flow {
        self.is_endless = base.contains(&None);
        for free in 1..=if self.is_endless { SAMPLES } else { 1 } {
            let all =
                self.puzzle.built_on(&Vec::from_iter(base.iter().map(|it| it.unwrap_or(free))));
            self.has_overflowed |= all.is_none() && !self.is_endless;
            if all.is_some_and(|all| !(self.visit)(&|| all.clone())) {
                return Ok(false);
            }
        }
        Ok(!self.is_endless)
    }

    /// Tries every bottom row, with numbers up to the least that is given over each brick.
    fn brute(&mut self, from: &[Option<u64>], base: &mut Vec<Option<u64>>) -> Flow {
        let rows = self.puzzle.rows;
        if base.len() == rows {
            self.budget.spend(1)?;
            self.tried += 1;
            let all = self.puzzle.built_on(&Vec::from_iter(base.iter().map(|it| it.unwrap_or(1))));
            self.has_overflowed |= all.is_none() && from[0].is_none();
            let fits = |all: Vec<u64>| {
                all.iter().zip(from).all(|(&made, given)| given.is_none_or(|it| it == made))
            };
            return if all.is_some_and(fits) { self.finish(base) } else { Ok(true) };
        }
        let given = from[brick(rows - 1, base.len())];
        let most = self.over(from, base.len()).into_iter().map(|it| it.0).min();
        for value in
            given.unwrap_or(self.puzzle.least())..=given.or(most).unwrap_or(self.puzzle.least())
        {
            base.push(most.map(|_| value));
            let goes_on = self.brute(from, base)?;
            base.pop();
            if !goes_on {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
