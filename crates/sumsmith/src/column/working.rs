//! The school methods themselves.

use super::number::{Number, significant};
use super::puzzle::{Operation, Puzzle};
use sumsmith_core::{Budget, Grade, OutOfBudget};

/// One pass from right to left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pass {
    /// What each column writes, the columns that hold only a carry included.
    pub digits: Vec<u8>,
    /// What each column hands on. A borrow is -1.
    pub carries: Vec<i16>,
}

/// Finds the digit that a column's total ends in.
pub(super) type LastDigit<'a> = &'a mut dyn FnMut(i16) -> i16;

impl Pass {
    /// `totals` are the columns before any carry, and must not come to less than 0.
    fn new(totals: &[i16], last: LastDigit<'_>, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let (mut digits, mut carries, mut carry) = (Vec::new(), Vec::new(), 0);
        while digits.len() < totals.len() || carry > 0 {
            budget.spend(1)?;
            let total = totals.get(digits.len()).unwrap_or(&0) + carry;
            let digit = last(total);
            carry = (total - digit) / 10;
            digits.push(digit as u8);
            carries.push(carry);
        }
        Ok(Self { digits, carries })
    }

    pub fn carry_into(&self, place: usize) -> i16 {
        place.checked_sub(1).and_then(|before| self.carries.get(before)).map_or(0, |&it| it)
    }
}

/// A problem worked out. `Display` sets it in columns with its carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    /// The problem with no digit missing and no result.
    pub(super) problem: Puzzle,
    /// The rows of a long multiplication. A multiplier of one digit needs none.
    pub(super) partials: Vec<Pass>,
    /// The pass that gives the answer.
    pub(super) last: Pass,
    pub(super) answer: Number,
}

impl Working {
    /// Works the operands of a puzzle, which must have no blanks.
    pub(super) fn new(puzzle: &Puzzle, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        Self::by(puzzle, &mut |total| total.rem_euclid(10), budget)
    }

    pub(super) fn by(
        puzzle: &Puzzle,
        last: LastDigit<'_>,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let problem = Puzzle { numbers: puzzle.operands().to_vec(), has_result: false, ..*puzzle };
        let (mut totals, mut partials, mut is_negative) = (Vec::new(), Vec::new(), false);
        let rows = problem.numbers.iter().zip(problem.shifts());
        match problem.operation {
            Operation::Add => {
                rows.for_each(|(it, shift)| add_row(&mut totals, &it.digits, shift, 1))
            }
            Operation::Subtract => {
                for ((number, shift), sign) in rows.zip([1, -1]) {
                    add_row(&mut totals, &number.digits, shift, sign);
                }
                is_negative = totals.iter().rfind(|&&it| it != 0).is_some_and(|&top| top < 0);
                totals.iter_mut().filter(|_| is_negative).for_each(|total| *total = -*total);
            }
            Operation::Multiply => match problem.factors() {
                [top, &[only]] => add_row(&mut totals, top, 0, only.into()),
                [top, multiplier] => {
                    for (shift, &digit) in multiplier.iter().enumerate() {
                        let products: Vec<_> = top.iter().map(|it| i16::from(it * digit)).collect();
                        let row = Pass::new(&products, last, budget)?;
                        add_row(&mut totals, significant(&row.digits), shift, 1);
                        partials.push(row);
                    }
                }
            },
        }
        let last = Pass::new(&totals, last, budget)?;
        let answer = Number { is_negative, ..Number::new(last.digits.clone(), problem.decimals()) };
        Ok(Self { problem, partials, last, answer })
    }

    /// The result.
    pub fn answer(&self) -> &Number {
        &self.answer
    }

    /// The problem and its result on one line.
    pub fn equation(&self) -> String {
        format!("{} = {}", self.problem, self.answer)
    }

    /// How many columns carry or borrow, in every row.
    pub fn carries(&self) -> usize {
        let passes = self.partials.iter().chain([&self.last]);
        passes.flat_map(|pass| &pass.carries).filter(|&&carry| carry != 0).count()
    }

    /// The passes that take the operands' own digits.
    pub(super) fn first_passes(&self) -> &[Pass] {
        if self.partials.is_empty() { std::slice::from_ref(&self.last) } else { &self.partials }
    }

    /// How hard its carries make it.
    pub fn grade(&self) -> Grade {
        if self.problem.operation == Operation::Multiply {
            let carries = self.first_passes().iter().flat_map(|it| &it.carries).any(|&it| it != 0);
            return match (self.partials.len(), carries) {
                (0, false) => Grade::Easy,
                (0, true) | (_, false) => Grade::Medium,
                (2, true) => Grade::Hard,
                _ => Grade::Expert,
            };
        }
        let pass = &self.last;
        let of_column =
            |(place, &digit)| column_grade(pass.carry_into(place), digit, pass.carries[place]);
        let hardest = pass.digits.iter().enumerate().map(of_column).max().unwrap_or(Grade::Easy);
        // However it carries, a short sum can be done in the head.
        hardest.min(Grade::LADDER[self.problem.width().min(3)])
    }
}

/// The grade of one column of a sum or a difference.
pub(super) fn column_grade(carry_in: i16, digit: u8, carry_out: i16) -> Grade {
    match (carry_in, digit, carry_out) {
        (_, _, 0) => Grade::Easy,
        // The column carries only because of what it was handed, or carries more than 1.
        (1, 0, 1) | (-1, 9, -1) | (_, _, 2..) => Grade::Expert,
        (0, ..) => Grade::Medium,
        _ => Grade::Hard,
    }
}

fn add_row(totals: &mut Vec<i16>, digits: &[u8], shift: usize, times: i16) {
    totals.resize(totals.len().max(shift + digits.len()), 0);
    for (total, &digit) in totals[shift..].iter_mut().zip(digits) {
        *total += times * i16::from(digit);
    }
}

impl Puzzle {
    /// The digits of a multiplication's two numbers, with no thought for their points.
    pub(super) fn factors(&self) -> [&[u8]; 2] {
        [0, 1].map(|row| significant(&self.numbers[row].digits))
    }
}
