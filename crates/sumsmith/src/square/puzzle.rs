//! The square, and its lines.

use std::fmt;
use sumsmith_core::grid::cell_name;

/// The operators, by the numbers that stand for them.
pub(super) const SIGNS: [&str; 4] = ["+", "-", "x", "/"];
pub(super) const PRETTY: [&str; 4] = ["+", "−", "×", "÷"];

/// What goes in a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// The number in a box.
    Number(i64),
    /// The operator in a circle: `+`, `-`, `x` or `/`.
    Operator(char),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Operator(sign) => sign.fmt(f),
        }
    }
}

/// An arithmetic square, in which either numbers or operators are missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) side: usize,
    pub(super) numbers: Vec<Option<i64>>,
    /// The operators of each row, and then of each column.
    pub(super) signs: Vec<Option<i64>>,
    /// The result of each row, and then of each column.
    pub(super) results: Vec<i64>,
    pub(super) has_precedence: bool,
    /// Whether its text gave no order of working, and only precedence solves it.
    pub(super) is_order_inferred: bool,
    /// The operators that a blank may be, as bits.
    pub(super) allowed: u8,
}

impl Puzzle {
    pub(super) fn wants_signs(&self) -> bool {
        self.signs.contains(&None)
    }

    /// The value that one of the engine's numbers stands for.
    pub(super) fn value(&self, number: i64) -> Value {
        match self.wants_signs() {
            true => Value::Operator(SIGNS[number as usize].as_bytes()[0].into()),
            false => Value::Number(number),
        }
    }

    pub(super) fn number_of(&self, value: &Value) -> Option<i64> {
        match (*value, self.wants_signs()) {
            (Value::Number(number @ 1..), false) => Some(number),
            (Value::Operator(sign), true) => {
                (0..4).find(|&it| SIGNS[it as usize].starts_with(sign))
            }
            _ => None,
        }
    }

    pub(super) fn solution(&self, numbers: &[i64]) -> Vec<Value> {
        match self.wants_signs() {
            true => numbers.iter().map(|&number| self.value(number)).collect(),
            false => numbers.iter().copied().map(Value::Number).collect(),
        }
    }

    pub(super) fn slots_of(&self, line: usize) -> Vec<usize> {
        if self.wants_signs() {
            self.signs_of(line).collect()
        } else {
            self.cells_of(line).collect()
        }
    }

    /// What the solver fills in, and its width as a grid.
    pub(super) fn slots(&self) -> (&[Option<i64>], usize) {
        if self.wants_signs() { (&self.signs, self.side - 1) } else { (&self.numbers, self.side) }
    }

    /// `r2c3` for a number; `r2s1` and `c2s1` for the first sign of row 2 and of column 2.
    pub(super) fn slot_name(&self, slot: usize) -> String {
        if self.wants_signs() { self.sign_name(slot) } else { cell_name(self.side, slot) }
    }

    pub(super) fn sign_name(&self, slot: usize) -> String {
        let (side, line) = (self.side, slot / (self.side - 1));
        format!("{}{}s{}", ["r", "c"][line / side], line % side + 1, slot % (side - 1) + 1)
    }

    /// The operators that a blank may be, as they are typed.
    pub(super) fn allowed_signs(&self) -> String {
        (0..SIGNS.len()).filter(|at| self.allowed >> at & 1 == 1).map(|at| SIGNS[at]).collect()
    }

    pub(super) fn line_name(&self, line: usize) -> String {
        format!("{} {}", ["row", "column"][line / self.side], line % self.side + 1)
    }

    pub(super) fn cell_of(&self, line: usize, at: usize) -> usize {
        if line < self.side { line * self.side + at } else { at * self.side + line - self.side }
    }

    pub(super) fn cells_of(&self, line: usize) -> impl Iterator<Item = usize> {
        (0..self.side).map(move |at| self.cell_of(line, at))
    }

    pub(super) fn signs_of(&self, line: usize) -> std::ops::Range<usize> {
        line * (self.side - 1)..(line + 1) * (self.side - 1)
    }

    /// The same square with these in its slots.
    pub(super) fn with(&self, slots: Vec<Option<i64>>) -> Self {
        match self.wants_signs() {
            true => Self { signs: slots, ..self.clone() },
            false => Self { numbers: slots, ..self.clone() },
        }
    }

    /// The same square with its rows as columns.
    pub(super) fn transposed(&self) -> Self {
        let mut other = self.clone();
        other.numbers = (self.side..2 * self.side)
            .flat_map(|line| self.cells_of(line))
            .map(|it| self.numbers[it])
            .collect();
        other.signs.rotate_left(self.signs.len() / 2);
        other.results.rotate_left(self.side);
        other
    }
}
