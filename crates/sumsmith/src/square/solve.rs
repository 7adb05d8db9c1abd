//! The square as a model: each line is a table of what makes its result.

use super::puzzle::{PRETTY, Puzzle, SIGNS};
use crate::finite::{Model, Uses};
use sumsmith_core::Result;

const MOST_SIDE: usize = 4;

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
    fn excess(self, result: i64) -> i64 {
        // No line comes near this bound, and within it nothing overflows.
        self.done + self.term - result.clamp(-1 << 32, 1 << 32) * self.below
    }
}

/// Lists the rows of numbers that make one line's result, end to end.
struct Lister<'a> {
    signs: &'a [Option<i64>],
    /// The numbers that each cell may hold, as bits.
    choices: [u32; MOST_SIDE],
    result: i64,
    has_precedence: bool,
    row: [i64; MOST_SIDE],
    rows: &'a mut Vec<i64>,
}

fn members(mut set: u32) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros().into());
        set &= set.wrapping_sub(1);
        first
    })
}

impl Lister<'_> {
    /// Goes on from the cell `at`.
    fn extend(&mut self, at: usize, so_far: Partial, free: u32) {
        if at + 1 == self.signs.len() {
            return self.finish(at, so_far, free);
        }
        let sign = at.checked_sub(1).and_then(|it| self.signs[it]).unwrap_or(0);
        for number in members(self.choices[at] & free) {
            self.row[at] = number;
            self.extend(
                at + 1,
                so_far.then(sign, number, self.has_precedence),
                free & !(1 << number),
            );
        }
    }

    /// The excess is linear in each of the last two numbers, so the last can be solved for.
    fn finish(&mut self, at: usize, so_far: Partial, free: u32) {
        let then = |it: Partial, at: usize, number| {
            it.then(self.signs[at].unwrap_or(0), number, self.has_precedence)
        };
        let excess = |x, y| then(then(so_far, at - 1, x), at, y).excess(self.result);
        let base = excess(0, 0);
        let (by_x, by_y) = (excess(1, 0) - base, excess(0, 1) - base);
        let by_both = excess(1, 1) - base - by_x - by_y;
        for x in members(self.choices[at] & free) {
            let (gap, slope) = (-base - by_x * x, by_y + by_both * x);
            let fitting = match gap.checked_div(slope) {
                None if gap == 0 => u32::MAX,
                Some(y @ 1..32) if y * slope == gap => 1 << y,
                _ => continue,
            };
            for y in members(fitting & self.choices[at + 1] & free & !(1 << x)) {
                (self.row[at], self.row[at + 1]) = (x, y);
                self.rows.extend_from_slice(&self.row[..at + 2]);
            }
        }
    }
}

impl Puzzle {
    fn number_rows(&self, line: usize, cells: &[usize], rows: &mut Vec<i64>) {
        let all = (2 << self.numbers.len()) - 2;
        let bit = |number: i64| u32::try_from(number).map_or(0, |it| 1u32.unbounded_shl(it));
        let free = self.numbers.iter().flatten().fold(all, |free, &it| free & !bit(it));
        let choice = |at| cells.get(at).and_then(|&it| self.numbers[it]).map_or(free, bit);
        let mut lister = Lister {
            signs: &self.signs[line * (self.side - 1)..][..self.side - 1],
            choices: std::array::from_fn(choice),
            result: self.results[line],
            has_precedence: self.has_precedence,
            row: [0; MOST_SIDE],
            rows,
        };
        lister.extend(0, Partial::new(0), all);
    }

    fn sign_rows(&self, line: usize) -> Vec<i64> {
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
        each.filter(makes_it).flatten().collect()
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
        let mut rows = Vec::new();
        for (line, result) in self.results.iter().enumerate() {
            let (name, signs) = (self.line_name(line), self.signs_of(line));
            if wants_signs {
                model.table(name, signs, &self.sign_rows(line), format!("must make {result}"));
                continue;
            }
            let (cells, mut demand) = (self.cells_of(line), String::with_capacity(48));
            let signs = signs.iter().filter_map(|&it| self.signs[it]);
            demand.push_str("must make _");
            demand.extend(signs.flat_map(|it| [" ", PRETTY[it as usize], " _"]));
            demand.extend([" = ", &result.to_string()]);
            rows.clear();
            self.number_rows(line, &cells, &mut rows);
            model.table(name, cells, &rows, demand);
        }
        Ok(model)
    }
}
