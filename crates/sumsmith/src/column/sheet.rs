//! The working set out in rows, for both the terminal and the picture.

use super::number::{BLANK, Number, significant, symbol};
use super::{Operation, Puzzle, Working};
use std::fmt;

/// Past this many columns a terminal gets only the one line.
const MAX_TYPED_COLUMNS: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Carries,
    Operand,
    Partial,
    Result,
}

pub(super) struct Slot {
    pub place: usize,
    pub text: String,
    /// The cell's name, unless the puzzle gives what stands here.
    pub cell: Option<String>,
}

pub(super) struct Row {
    pub role: Role,
    pub sign: char,
    pub slots: Vec<Slot>,
    /// The place of the units, if the row is a number with a point or commas.
    pub units: Option<usize>,
    pub is_under_rule: bool,
}

impl Row {
    pub fn new(role: Role, slots: impl Iterator<Item = Slot>) -> Self {
        Self { role, sign: ' ', slots: slots.collect(), units: None, is_under_rule: false }
    }

    fn of(
        role: Role,
        number: &Number,
        shift: usize,
        cell: impl Fn(usize) -> Option<String>,
    ) -> Self {
        let slots = number.digits.iter().enumerate().map(|(index, &digit)| Slot {
            place: index + shift,
            text: symbol(digit).into(),
            cell: cell(index),
        });
        let (units, is_under_rule) = (Some(number.decimals + shift), role == Role::Result);
        Self {
            units,
            is_under_rule,
            sign: if number.is_negative { '−' } else { ' ' },
            ..Self::new(role, slots)
        }
    }

    /// What follows a digit: the point, a comma or nothing.
    pub fn mark_after(&self, place: usize) -> Option<char> {
        match place.checked_sub(self.units?)? {
            0 => self.slots.first().is_some_and(|last| last.place < place).then_some('.'),
            power => power.is_multiple_of(3).then_some(','),
        }
    }
}

/// The cell of the carry out of a column, which stands above the next.
pub(super) fn carry_cell(place: usize) -> String {
    format!("c{}", place + 1)
}

pub(super) fn partial_cell(row: usize, index: usize) -> String {
    format!("p{}d{}", row + 1, index + 1)
}

pub(super) fn width(rows: &[Row]) -> usize {
    rows.iter().flat_map(|row| &row.slots).map(|slot| slot.place + 1).max().unwrap_or(0)
}

impl Puzzle {
    /// Its numbers, with the digits of `shown` in them.
    pub(super) fn rows(&self, shown: &Self) -> Vec<Row> {
        let (operands, shifts) = (self.operands().len(), self.shifts());
        let row = |(row, number): (usize, &Number)| {
            let role = if row < operands { Role::Operand } else { Role::Result };
            let cell = |index| (number.digits[index] == BLANK).then(|| self.cell(row, index));
            Row::of(role, &shown.numbers[row], shifts[row], cell)
        };
        let mut rows: Vec<_> = self.numbers.iter().enumerate().map(row).collect();
        rows[operands - 1].sign = self.operation.sign();
        rows
    }
}

impl Working {
    /// The missing-digit puzzle that this solves, filled in.
    pub(super) fn filling(&self, puzzle: &Puzzle) -> Puzzle {
        let numbers = self.problem.numbers.iter().chain([&self.answer]).cloned().collect();
        Puzzle { numbers, ..*puzzle }
    }

    pub(super) fn pretty_equation(&self) -> String {
        self.equation().replace('*', "×").replace('-', "−")
    }

    /// All the rows of `puzzle`, which this solves. Every column but the first has a carry's slot.
    pub(super) fn rows(&self, puzzle: &Puzzle) -> Vec<Row> {
        let carries = (1..self.last.digits.len()).map(|place| {
            let carry = self.last.carry_into(place).abs();
            let text = match carry {
                0 => String::new(),
                _ if self.is_difference() && !puzzle.has_result => {
                    self.reduced(place).unwrap_or(0).to_string()
                }
                _ => carry.to_string(),
            };
            Slot { place, text, cell: Some(carry_cell(place - 1)) }
        });
        let carries = Row::new(Role::Carries, carries);
        if puzzle.has_result {
            let carries = (puzzle.operation != Operation::Multiply).then_some(carries);
            return carries.into_iter().chain(puzzle.rows(&self.filling(puzzle))).collect();
        }
        let mut problem = self.problem.clone();
        if self.answer.is_negative {
            problem.numbers.reverse();
        }
        let mut rows = problem.rows(&problem);
        match self.partials.is_empty() {
            true => rows.insert(0, carries),
            false => rows.push(Row { is_under_rule: true, ..carries }),
        }
        for (row, pass) in self.partials.iter().enumerate() {
            let slots = significant(&pass.digits).iter().enumerate().map(|(index, &digit)| Slot {
                place: index + row,
                text: symbol(digit).into(),
                cell: Some(partial_cell(row, index)),
            });
            rows.push(Row::new(Role::Partial, slots));
        }
        rows.push(Row::of(Role::Result, &self.answer, 0, |index| Some(format!("a{}", index + 1))));
        rows
    }
}

/// Rows in characters. Commas are left for the line that follows the working.
pub(super) fn typed(rows: &[Row]) -> String {
    let columns = width(rows);
    let pitch = rows.iter().flat_map(|row| &row.slots).map(|it| it.text.len()).max().unwrap_or(1);
    let mut lines = Vec::new();
    for row in rows {
        if row.is_under_rule {
            lines.push("-".repeat(1 + columns * (pitch + 1)));
        }
        let mut line = format!("{} ", row.sign);
        for place in (0..columns).rev() {
            let slot = row.slots.iter().find(|slot| slot.place == place);
            let point = row.mark_after(place).filter(|&mark| mark == '.').unwrap_or(' ');
            line += &format!("{:>pitch$}{point}", slot.map_or("", |slot| &slot.text));
        }
        match (row.role, line.trim().is_empty()) {
            (_, true) => {}
            (Role::Carries, _) if rows.iter().any(|it| it.sign == '−') => {
                lines.push(line + " left after exchanging")
            }
            (Role::Carries, _) => lines.push(line + " carried"),
            _ => lines.push(line.trim_end().to_owned()),
        }
    }
    lines.join("\n")
}

impl Puzzle {
    /// It in columns, where a terminal has room.
    pub(super) fn typed(&self) -> String {
        if self.width() > MAX_TYPED_COLUMNS { self.to_string() } else { typed(&self.rows(self)) }
    }
}

impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.last.digits.len().max(self.problem.width()) > MAX_TYPED_COLUMNS {
            return write!(f, "{}", self.answer);
        }
        if self.answer.is_negative {
            writeln!(
                f,
                "The second number is the larger, so it goes on top and the answer is negative.\n"
            )?;
        }
        write!(f, "{}\n\n{}", typed(&self.rows(&self.problem)), self.pretty_equation())
    }
}
