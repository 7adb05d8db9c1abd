//! Any equations: letters get digits from the last column up, and a branch ends as soon as the
//! sides' last digits or sizes disagree.

use super::bounds::Sizes;
use super::last_digits::{self, LastDigits};
use super::{Searched, Visit, ending};
use crate::alphametic::Puzzle;
use crate::alphametic::exact::Digits;
use sumsmith_core::{Budget, OutOfBudget};

struct Search<'a> {
    puzzle: &'a Puzzle,
    allowed: &'a [u64],
    /// Each letter in its turn, with the equations whose last digits it completes, and the modulus.
    turns: Vec<(usize, Vec<(usize, u64)>)>,
    digits: Vec<u8>,
    /// The least and the most that each letter can be.
    ranges: Vec<[u8; 2]>,
    cost: u64,
    is_undecided: bool,
}

pub(super) fn search(
    puzzle: &Puzzle,
    allowed: &[u64],
    budget: &mut Budget,
    visit: Visit<'_>,
) -> Searched {
    let mut search = Search {
        puzzle,
        allowed,
        turns: turns(puzzle),
        digits: vec![0; allowed.len()],
        ranges: vec![[0; 2]; allowed.len()],
        cost: 1 + puzzle.words().into_iter().flatten().count() as u64 / 8,
        is_undecided: false,
    };
    let result = search.from(0, 0, budget, visit).map(drop);
    ending(result, search.is_undecided)
}

fn turns(puzzle: &Puzzle) -> Vec<(usize, Vec<(usize, u64)>)> {
    let base = u64::from(puzzle.rules.base);
    let most_columns = last_digits::MAX_MODULUS.ilog(base) as usize;
    let columns = puzzle.equations.iter().map(|it| last_digits::first_columns(it, puzzle));
    let columns: Vec<Vec<usize>> = columns.collect();
    let mut order: Vec<usize> = (0..puzzle.letters.len()).collect();
    order.sort_by_key(|&letter| columns.iter().enumerate().map(|(at, it)| (it[letter], at)).min());
    let mut checked = vec![0; columns.len()];
    let turn = |(depth, &letter): (usize, &usize)| {
        let newly_known = |(equation, (columns, checked)): (usize, (&Vec<usize>, &mut usize))| {
            let waiting = order[depth + 1..].iter().map(|&later| columns[later]);
            let known = waiting.fold(most_columns, usize::min);
            (std::mem::replace(checked, known) < known).then(|| (equation, base.pow(known as u32)))
        };
        (letter, columns.iter().zip(&mut checked).enumerate().filter_map(newly_known).collect())
    };
    order.iter().enumerate().map(turn).collect()
}

impl Search<'_> {
    /// Whether to go on.
    fn from(
        &mut self,
        depth: usize,
        used: u64,
        budget: &mut Budget,
        visit: Visit<'_>,
    ) -> Result<bool, OutOfBudget> {
        let (equations, base) = (&self.puzzle.equations, self.puzzle.rules.base);
        if !self.sizes_agree(depth, used) {
            return Ok(true);
        }
        let Some(&(letter, _)) = self.turns.get(depth) else {
            budget.spend(self.cost * 4)?;
            let holds = Digits { digits: &self.digits, base }.satisfy_all(equations);
            self.is_undecided |= holds.is_none();
            return Ok(holds != Some(true) || visit(&self.digits));
        };
        let mut free = self.allowed[letter] & !used;
        while free != 0 {
            budget.spend(self.cost)?;
            budget.tally(1);
            let digit = free.trailing_zeros() as u8;
            free &= free - 1;
            (self.digits[letter], self.ranges[letter]) = (digit, [digit; 2]);
            let digits = Digits { digits: &self.digits, base };
            let agrees = |&(equation, modulus): &(usize, u64)| {
                LastDigits { digits, modulus }.agree(&equations[equation])
            };
            if self.turns[depth].1.iter().all(agrees)
                && !self.from(depth + 1, used | 1 << digit, budget, visit)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn sizes_agree(&mut self, depth: usize, used: u64) -> bool {
        for &(letter, _) in &self.turns[depth..] {
            let free = self.allowed[letter] & !used;
            let Some(most) = free.checked_ilog2() else { return false };
            self.ranges[letter] = [free.trailing_zeros() as u8, most as u8];
        }
        let sizes = Sizes { ranges: &self.ranges, base: self.puzzle.rules.base };
        self.puzzle.equations.iter().all(|equation| sizes.overlap(equation))
    }
}
