//! Marking an answer. This does its own arithmetic, apart from the solver's.

use super::number::{BLANK, Number, column_name};
use super::{Operation, Puzzle};
use serde::Serialize;
use sumsmith_core::{Error, Result};

/// The likely cause of a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Slip {
    /// A column leaves out what was carried into it.
    DroppedCarry,
    /// A column forgets that 1 was borrowed from it.
    DroppedBorrow,
    /// The top digit was taken from the bottom one, in place of borrowing.
    SmallerFromLarger,
    /// The digits are right, and stand in the wrong places.
    Point,
    /// The sign is wrong.
    Sign,
    /// The answer does not keep to the digits that the puzzle gives.
    ChangedPuzzle,
    /// A digit is wrong for no cause that is recognised.
    WrongDigit,
}

/// The first thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// The rule, in a word: `column` or `answer`.
    pub rule: &'static str,
    /// Its likely cause.
    pub slip: Slip,
    /// Its column, from 1 at the right.
    pub column: Option<usize>,
    /// The cells of the answer in that column.
    pub cells: Vec<String>,
    /// It in a sentence.
    pub text: String,
}

/// What [`check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The first fault from the right.
    pub fault: Option<Fault>,
    /// How many digits are still `?`.
    pub empty: usize,
}

impl Checked {
    /// Whether the answer is complete and has no fault.
    pub fn is_correct(&self) -> bool {
        self.empty == 0 && self.fault.is_none()
    }
}

/// Marks an answer: the result, or for missing digits the whole equation. `?` is a digit to come.
pub fn check(puzzle: &Puzzle, answer: &str) -> Result<Checked> {
    Ok(judge(puzzle, &puzzle.answered(answer)?))
}

impl Puzzle {
    /// It with a result, as an answer fills it in.
    pub(super) fn answered(&self, answer: &str) -> Result<Self> {
        let within = |error: Error| error.within("the answer");
        if self.has_result {
            return answer.parse().map_err(within);
        }
        let numbers =
            self.numbers.iter().cloned().chain([answer.parse().map_err(within)?]).collect();
        Ok(Self { numbers, has_result: true, ..*self })
    }
}

/// Marks a puzzle as it was filled in.
pub(super) fn judge(puzzle: &Puzzle, filled: &Puzzle) -> Checked {
    let (result, empty) = (&filled.numbers[filled.numbers.len() - 1], filled.blanks().count());
    if !puzzle.has_result {
        return Checked { fault: first_fault(puzzle, result, usize::MAX), empty };
    }
    let keeps = |(given, written): (&Number, &Number)| {
        (given.digits.len(), given.decimals) == (written.digits.len(), written.decimals)
            && given.digits.iter().zip(&written.digits).all(|(&a, &b)| a == BLANK || a == b)
    };
    let shape = |it: &Puzzle| (it.operation, it.numbers.len(), it.has_result);
    let fault = if shape(puzzle) == shape(filled)
        && puzzle.numbers.iter().zip(&filled.numbers).all(keeps)
    {
        // Nothing can be said of a column until the operands are known that far.
        let shifts = filled.shifts();
        let open = filled.blanks().filter(|&(row, _)| row + 1 < filled.numbers.len());
        let known = open.map(|(row, index)| index + shifts[row]).min().unwrap_or(usize::MAX);
        first_fault(filled, result, known).map(|fault| {
            let blanks =
                fault.column.map(|column| puzzle.blanks_in(column - 1)).unwrap_or_default();
            Fault { cells: blanks.iter().map(|&(row, at)| puzzle.cell(row, at)).collect(), ..fault }
        })
    } else {
        let text = format!(
            "The answer must be {puzzle} with a digit for each ?, and no number of 1 or more may start with 0."
        );
        Some(general(Slip::ChangedPuzzle, text))
    };
    Checked { fault, empty }
}

fn general(slip: Slip, text: impl Into<String>) -> Fault {
    Fault { rule: "answer", slip, column: None, cells: Vec::new(), text: text.into() }
}

/// What each column comes to before any carry. Those of a long multiplication add up its rows.
fn column_totals(puzzle: &Puzzle) -> Vec<i32> {
    let operands = puzzle.operands();
    let mut totals = vec![0; puzzle.columns() + 4];
    if puzzle.operation != Operation::Multiply {
        for (row, (number, shift)) in operands.iter().zip(puzzle.shifts()).enumerate() {
            let sign = if puzzle.operation == Operation::Subtract && row == 1 { -1 } else { 1 };
            for (index, &digit) in number.digits.iter().enumerate() {
                totals[index + shift] += sign * i32::from(digit);
            }
        }
        return totals;
    }
    let is_long = operands[1].digits[1..].iter().any(|&digit| digit != 0);
    for (shift, &times) in operands[1].digits.iter().enumerate() {
        let mut carry = 0;
        for (index, &digit) in operands[0].digits.iter().chain(&[0]).enumerate() {
            let product = i32::from(digit) * i32::from(times) + carry;
            carry = if is_long { product / 10 } else { 0 };
            totals[index + shift] += product - 10 * carry;
        }
    }
    totals
}

/// Only the first `known` columns are judged.
fn first_fault(puzzle: &Puzzle, result: &Number, known: usize) -> Option<Fault> {
    let (mut totals, decimals) = (column_totals(puzzle), puzzle.decimals());
    let is_negative =
        known == usize::MAX && totals.iter().rev().find(|&&it| it != 0).is_some_and(|&it| it < 0);
    if is_negative != result.is_negative {
        return Some(general(
            Slip::Sign,
            match is_negative {
                true => "The second number is the larger, so the answer is negative.",
                false => "The answer is not negative.",
            },
        ));
    }
    totals.resize(totals.len().max(result.digits.len() + decimals), 0);
    let (mut right, mut carry, mut fault) = (Vec::new(), 0, None);
    for (place, &total) in totals.iter().enumerate().take(known) {
        let own = if is_negative { -total } else { total };
        let digit = (own + carry).rem_euclid(10) as u8;
        let written = result.digit(place + result.decimals, decimals);
        if fault.is_none() && ![digit, BLANK].contains(&written.unwrap_or(0)) {
            let (slip, cause) = diagnose(puzzle.operation, own, carry, written.unwrap_or(0));
            let has = written.map_or("nothing".to_owned(), |it| it.to_string());
            let name = column_name(place, decimals);
            let text = format!(
                "The first mistake is in {name}, which has {has} and should have {digit}{cause}."
            );
            fault = Some(Fault {
                rule: "column",
                slip,
                column: Some(place + 1),
                cells: vec![format!("a{}", place + 1)],
                text,
            });
        }
        right.push(digit);
        carry = (own + carry).div_euclid(10);
    }
    let extra = &result.digits[..result.decimals.saturating_sub(decimals)];
    if extra.iter().any(|digit| digit % BLANK != 0) {
        let text = format!("The answer has too many decimal places: it needs {decimals}.");
        fault = fault.or(Some(general(Slip::Point, text)));
    }
    let is_moved =
        decimals + result.decimals > 0 && between_zeros(&right) == between_zeros(&result.digits);
    fault.map(|fault| match is_moved && !puzzle.has_result {
        true => general(Slip::Point, "The digits are right, but the point is in the wrong place."),
        false => fault,
    })
}

fn diagnose(operation: Operation, own: i32, carry: i32, written: u8) -> (Slip, String) {
    let written = i32::from(written);
    if carry > 0 && written == own % 10 {
        (Slip::DroppedCarry, format!(": the carry of {carry} was dropped"))
    } else if carry < 0 && written == own.rem_euclid(10) {
        (Slip::DroppedBorrow, ": the 1 that was borrowed from it was not taken off".to_owned())
    } else if operation == Operation::Subtract && own < 0 && written == -own {
        let cause = ": the smaller digit was taken from the larger, where the column must borrow";
        (Slip::SmallerFromLarger, cause.to_owned())
    } else {
        (Slip::WrongDigit, String::new())
    }
}

fn between_zeros(digits: &[u8]) -> &[u8] {
    let start = digits.iter().position(|&digit| digit != 0).unwrap_or(0);
    &digits[start..digits.iter().rposition(|&digit| digit != 0).map_or(0, |top| top + 1)]
}
