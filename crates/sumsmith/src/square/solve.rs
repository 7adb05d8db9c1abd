//! The square as a model: each line is a table of what makes its result.

use super::puzzle::{PRETTY, Puzzle, SIGNS};
use sumsmith_core::finite::{Model, Uses};
use sumsmith_core::{Budget, Result};

/// A line worked so far: (done + term) / below.
#[derive(Clone, Copy)]
pub(super) struct Partial {
    done: i64,
    term: i64,
    below: i64,
}

impl Partial {
    pub(super) fn new(first: i64) -> Self {
        Self { done: 0, term: first, below: 1 }
    }

    /// Ready for a sign. Without precedence, a product takes in all that is before it.
    fn before(self, sign: i64, has_precedence: bool) -> Self {
        match sign >= 2 && has_precedence {
            true => self,
            false if sign >= 2 => Self { done: 0, term: self.done + self.term, ..self },
            false => Self { done: self.done + self.term, term: 0, ..self },
        }
    }

    pub(super) fn then(self, sign: i64, number: i64, has_precedence: bool) -> Self {
        let Self { done, term, below } = self.before(sign, has_precedence);
        match sign {
            0 => Self { done, term: number * below, below },
            1 => Self { done, term: -number * below, below },
            2 => Self { done, term: term * number, below },
            _ => Self { done: done * number, term, below: below * number },
        }
    }

    /// Its value, if a child could have got there: with no fraction and nothing negative.
    pub(super) fn plain(self) -> Option<i64> {
        let whole = self.done + self.term;
        (whole >= 0 && self.done >= 0 && self.term % self.below == 0).then_some(whole / self.below)
    }

    /// How far it is over a result, times `below`.
    fn excess(self, result: i64) -> i128 {
        i128::from(self.done + self.term) - i128::from(result) * i128::from(self.below)
    }
}

impl Puzzle {
    /// Adds the rows that go on from `row` to make the line's result.
    fn extend(
        &self,
        line: usize,
        choices: &[Vec<i64>],
        so_far: Partial,
        row: &mut Vec<i64>,
        rows: &mut Vec<Vec<i64>>,
    ) {
        let Some(sign) = self.signs[line * (self.side - 1) + row.len() - 1] else { return };
        let next = |number| so_far.then(sign, number, self.has_precedence);
        if row.len() + 1 < self.side {
            for &number in &choices[row.len()] {
                if !row.contains(&number) {
                    row.push(number);
                    self.extend(line, choices, next(number), row, rows);
                    row.pop();
                }
            }
            return;
        }
        // The excess is linear in the last number, so that can be solved for.
        let [at_zero, at_one] = [0, 1].map(|number| next(number).excess(self.results[line]));
        let slope = at_one - at_zero;
        let wanted = (at_zero.abs() <= slope.abs() * self.numbers.len() as i128)
            .then(|| (-at_zero).checked_div(slope));
        let fits =
            |&&number: &&i64| at_zero + slope * i128::from(number) == 0 && !row.contains(&number);
        let last = &choices[row.len()];
        let last = match wanted {
            None => &[],
            Some(None) => &last[..],
            Some(Some(wanted)) => {
                last.binary_search(&(wanted as i64)).map_or(&[][..], |at| &last[at..=at])
            }
        };
        rows.extend(
            last.iter().filter(fits).map(|number| row.iter().chain([number]).copied().collect()),
        );
    }

    fn number_rows(&self, line: usize) -> Vec<Vec<i64>> {
        let free: Vec<_> = (1..=self.numbers.len() as i64)
            .filter(|&it| !self.numbers.contains(&Some(it)))
            .collect();
        let choices: Vec<_> = self
            .cells_of(line)
            .iter()
            .map(|&it| self.numbers[it].map_or_else(|| free.clone(), |it| vec![it]))
            .collect();
        let (mut row, mut rows) = (Vec::with_capacity(self.side), Vec::new());
        for &first in &choices[0] {
            row.clear();
            row.push(first);
            self.extend(line, &choices, Partial::new(first), &mut row, &mut rows);
        }
        rows
    }

    fn sign_rows(&self, line: usize) -> Vec<Vec<i64>> {
        let numbers: Vec<_> =
            self.cells_of(line).iter().filter_map(|&it| self.numbers[it]).collect();
        let makes_it = |signs: &Vec<i64>| {
            let steps = signs.iter().zip(&numbers[1..]);
            steps
                .fold(Partial::new(numbers[0]), |it, (&sign, &number)| {
                    it.then(sign, number, self.has_precedence)
                })
                .excess(self.results[line])
                == 0
        };
        let each = (0..1 << (2 * self.side - 2))
            .map(|bits| (0..self.side - 1).map(|at| bits >> (2 * at) & 3).collect());
        each.filter(makes_it).collect()
    }

    pub(super) fn model(&self) -> Result<Model> {
        let ((slots, width), wants_signs) = (self.slots(), self.wants_signs());
        let mut model = match wants_signs {
            true => Model::new(width, slots.len(), vec![0, 1, 2, 3], Uses::Freely)?,
            false => {
                Model::new(width, slots.len(), (1..=slots.len() as i64).collect(), Uses::EachOnce)?
            }
        };
        if wants_signs {
            model.labels = SIGNS.map(String::from).into();
            model.names = (0..slots.len()).map(|slot| self.slot_name(slot)).collect();
        }
        for (slot, given) in slots.iter().enumerate() {
            match given {
                Some(value) => model.give(slot, *value),
                None => model.allow(slot, |it| !wants_signs || self.allowed >> it & 1 == 1),
            }
        }
        for (line, result) in self.results.iter().enumerate() {
            let (name, signs) = (self.line_name(line), self.signs_of(line));
            if wants_signs {
                model.table(&name, &signs, self.sign_rows(line), &format!("must make {result}"));
            } else {
                let shape: String = signs
                    .iter()
                    .filter_map(|&it| self.signs[it])
                    .flat_map(|it| [" ", PRETTY[it as usize], " _"])
                    .collect();
                model.table(
                    &name,
                    &self.cells_of(line),
                    self.number_rows(line),
                    &format!("must make _{shape} = {result}"),
                );
            }
        }
        Ok(model)
    }
}

/// Up to `most` solutions, each as rows of numbers, or as the operators of each row and column.
pub fn solutions(puzzle: &Puzzle, most: usize, budget: &mut Budget) -> Result<Vec<String>> {
    let (model, mut found) = (puzzle.model()?, Vec::new());
    model.search(budget, &mut |solution| {
        found.push(model.written(solution));
        found.len() < most
    })?;
    Ok(found)
}
