//! Judges a whole or partial answer by the rules alone.

use super::exact::{Digits, NoValue};
use super::layout::number;
use super::puzzle::{Equation, Puzzle, Symbol, Word};
use sumsmith_core::words::list;
use sumsmith_core::{Error, ErrorKind, Result};
use sumsmith_kit::Fault;

/// The rules that a digit, or none, for each letter breaks.
pub(super) fn faults(puzzle: &Puzzle, answer: &[Option<u8>]) -> Result<Vec<Fault>> {
    let base = puzzle.rules.base;
    if answer.len() != puzzle.letters.len() || answer.iter().flatten().any(|&digit| digit >= base) {
        return Err(Error::bad_input(
            "an answer has a digit of the base, or none, for each letter",
        ));
    }
    let mut faults = Vec::new();
    for digit in 0..base {
        let holders = puzzle.letters.iter().zip(answer).filter(|(_, its)| **its == Some(digit));
        let cells: Vec<_> = holders.map(|(letter, _)| letter.clone()).collect();
        if cells.len() > 1 {
            let text = format!("{} cannot share the digit {digit}.", list(&cells, "and"));
            faults.push(Fault::new("repeat", cells, text));
        }
    }
    let rules = puzzle.rules;
    let starts_with_zero = |word: &&Word| {
        let is_free = if word.len() == 1 { rules.single_zero } else { rules.leading_zeros };
        !is_free && word[0].letter().is_some_and(|letter| answer[letter] == Some(0))
    };
    if let Some(word) = puzzle.words().into_iter().find(starts_with_zero) {
        let letter = puzzle.symbol(word[0]);
        let text = format!("{letter} starts the word {}, so it cannot be 0.", puzzle.word(word));
        faults.push(Fault::new("zero", [letter], text));
    }
    for equation in &puzzle.equations {
        faults.extend(match equation.as_sum() {
            Some(sides) => wrong_column(puzzle, &sides, answer),
            None => wrong_value(puzzle, equation, answer)?,
        });
    }
    Ok(faults)
}

fn names(puzzle: &Puzzle, letters: impl Iterator<Item = usize>) -> Vec<String> {
    let letters: std::collections::BTreeSet<_> = letters.collect();
    letters.into_iter().map(|letter| puzzle.letters[letter].clone()).collect()
}

/// The first full column that cannot add up, whatever is carried into it.
fn wrong_column(puzzle: &Puzzle, sides: &[Vec<&Word>; 2], answer: &[Option<u8>]) -> Option<Fault> {
    let base = i64::from(puzzle.rules.base);
    let width = sides.iter().flatten().map(|word| word.len()).max()?;
    // The least and the most that the left side can carry over the right.
    let mut carry = [0, 0];
    for column in 0..width {
        let symbols = sides.each_ref().map(|side| -> Vec<_> {
            side.iter().filter_map(|word| word.iter().rev().nth(column).copied()).collect()
        });
        let digit = |it: &Symbol| it.letter().map_or_else(|| Some(it.digit(&[])), |it| answer[it]);
        let total = |side: usize, open| -> i64 {
            symbols[side].iter().map(|it| digit(it).map_or(open, i64::from)).sum()
        };
        let least = carry[0] + total(0, 0) - total(1, base - 1);
        let most = carry[1] + total(0, base - 1) - total(1, 0);
        let carried =
            std::mem::replace(&mut carry, [-(-least).div_euclid(base), most.div_euclid(base)]);
        if carry[0] > carry[1] || (column + 1 == width && !(carry[0]..=carry[1]).contains(&0)) {
            let [left, right] = symbols.each_ref().map(|side| {
                let digits =
                    side.iter().map(|&it| digit(&it).map_or(puzzle.symbol(it), |d| d.to_string()));
                Some(digits.collect::<Vec<_>>().join(" + "))
                    .filter(|it| !it.is_empty())
                    .unwrap_or("0".into())
            });
            let carried = match carried {
                [0, 0] => String::new(),
                [only, same] if only == same => format!(" with a carry of {only}"),
                [least, most] => format!(" with a carry from {least} to {most}"),
            };
            let text = format!(
                "In column {} from the right, {left}{carried} cannot give {right}.",
                column + 1
            );
            let cells = names(puzzle, symbols.iter().flatten().filter_map(|it| it.letter()));
            return Some(Fault::new("column", cells, text));
        }
    }
    None
}

fn wrong_value(
    puzzle: &Puzzle,
    equation: &Equation,
    answer: &[Option<u8>],
) -> Result<Option<Fault>> {
    let letters = || equation.words().into_iter().flatten().filter_map(|symbol| symbol.letter());
    if letters().any(|letter| answer[letter].is_none()) {
        return Ok(None);
    }
    let filled: Vec<u8> = answer.iter().map(|digit| digit.unwrap_or(0)).collect();
    let digits = Digits { digits: &filled, base: puzzle.rules.base };
    let too_tall = || Error::new(ErrorKind::GaveUp, "these powers are too tall to compare");
    if digits.satisfy(equation).ok_or_else(too_tall)? {
        return Ok(None);
    }
    let cause = match digits.value(&equation.left).map(|value| value.to_string()) {
        Err(NoValue::Undefined) => ": it divides by 0, or has an exponent that is not whole".into(),
        Ok(value) if value.len() <= 40 && digits.base == 10 => {
            format!(": the left side is {value}")
        }
        _ => String::new(),
    };
    let text =
        format!("{} is false{cause}.", Puzzle::equation(equation, &|word| number(word, &filled)));
    Ok(Some(Fault::new("equation", names(puzzle, letters()), text)))
}
