//! A grid of true equations, laid one across another.
//!
//! Numbers stand on every other square of every other row, so equations never touch by accident.

use super::equation::{Equation, Fit, Sign};
use super::puzzle::{Numbers, Square};
use sumsmith_core::Rng;

/// The largest number that multiplies or divides, as in the tables.
const LARGEST_FACTOR: u64 = 12;
const TRIES: usize = 40;

pub(super) struct Loom<'a> {
    /// The numbers to a side.
    pub side: usize,
    pub signs: &'a [Sign],
    pub largest: u64,
    pub operands: usize,
}

impl Loom<'_> {
    /// The squares of a grid with so many equations, if they could be laid and reach every edge.
    pub(super) fn weave(&self, count: usize, rng: &mut Rng) -> Option<Vec<Square>> {
        let (mut numbers, mut laid) = (vec![None; self.side * self.side], Vec::<Equation>::new());
        while laid.len() < count {
            let operands = if self.operands > 2 && rng.chance(1, 2) { 3 } else { 2 };
            let mut places = self.places(operands + 1, &laid, &numbers);
            // Those that close a loop or reach new ground come first.
            let crossings = |it: &Equation| it.slots.len() - it.gaps(&numbers).count();
            let is_at_end = |it: &Equation| numbers[it.slots[0]].or(numbers[it.result()]).is_some();
            places.sort_by_cached_key(|it| {
                rng.index(8) + 3 * (2 - crossings(it).min(2)) + 3 * usize::from(!is_at_end(it))
            });
            let made_true = |mut it: Equation| {
                (0..TRIES).find_map(|_| self.filled(&mut it, &numbers, rng)).map(|all| (it, all))
            };
            let (equation, all) = places.into_iter().find_map(made_true)?;
            numbers = all;
            laid.push(equation);
        }
        let side = self.side;
        let reaches = |line: usize| {
            (0..side).any(|at| numbers[line * side + at].is_some())
                && (0..side).any(|at| numbers[at * side + line].is_some())
        };
        (reaches(0) && reaches(side - 1)).then(|| self.squares(&laid, &numbers))
    }

    /// Where an equation of so many numbers could go, crossing those that are laid.
    fn places(&self, length: usize, laid: &[Equation], numbers: &Numbers) -> Vec<Equation> {
        let (side, mut places) = (self.side, Vec::new());
        for (is_down, line, start) in [false, true].into_iter().flat_map(|way| {
            (0..side).flat_map(move |line| (0..=side - length).map(move |start| (way, line, start)))
        }) {
            let slot = |at| if is_down { at * side + line } else { line * side + at };
            let slots = Vec::from_iter((start..start + length).map(slot));
            let overlaps = laid.iter().any(|it| {
                it.is_down == is_down && it.slots.iter().any(|slot| slots.contains(slot))
            });
            if !overlaps && (laid.is_empty() || slots.iter().any(|&slot| numbers[slot].is_some())) {
                places.push(Equation { slots, signs: Vec::new(), is_down });
            }
        }
        places
    }

    /// One try at signs and numbers that make an equation true, and worth working out.
    fn filled(&self, equation: &mut Equation, numbers: &Numbers, rng: &mut Rng) -> Option<Numbers> {
        equation.signs =
            (2..equation.slots.len()).map(|_| self.signs[rng.index(self.signs.len())]).collect();
        let (mut all, mut gaps) = (numbers.clone(), Vec::from_iter(equation.gaps(numbers)));
        rng.shuffle(&mut gaps);
        let most = if equation.signs.iter().any(|it| it.is_strong()) {
            LARGEST_FACTOR
        } else {
            self.largest
        };
        gaps.iter()
            .skip(1)
            .for_each(|&gap| all[gap] = Some(1 + rng.bits() % most.min(self.largest)));
        match (gaps.first(), equation.fit(&all)) {
            (Some(&gap), Fit::Only(number)) if (1..=self.largest).contains(&number) => {
                all[gap] = Some(number)
            }
            (None, _) if equation.holds(&all) => {}
            _ => return None,
        }
        let number = |at: usize| all[equation.slots[at]].unwrap_or(0);
        let is_fair = |(at, sign): (usize, &Sign)| match (sign, number(at), number(at + 1)) {
            (Sign::Times, one, other) => one.min(other) > 1 && one.min(other) <= LARGEST_FACTOR,
            (Sign::Over, one, other) => {
                (2..=LARGEST_FACTOR).contains(&other) && one > other && one.is_multiple_of(other)
            }
            (Sign::Minus, one, other) => one > other,
            (Sign::Plus, ..) => true,
        };
        equation.signs.iter().enumerate().all(is_fair).then_some(all)
    }

    fn squares(&self, laid: &[Equation], numbers: &Numbers) -> Vec<Square> {
        let width = 2 * self.side - 1;
        let square = |slot: usize| 2 * (slot / self.side * width + slot % self.side);
        let mut squares = vec![Square::Void; width * width];
        for equation in laid {
            equation
                .slots
                .iter()
                .for_each(|&slot| squares[square(slot)] = Square::Number(numbers[slot]));
            let between = equation.signs.iter().map(|&it| Square::Sign(it)).chain([Square::Equals]);
            for (pair, sign) in equation.slots.windows(2).zip(between) {
                squares[square(pair[0]).midpoint(square(pair[1]))] = sign;
            }
        }
        squares
    }
}
