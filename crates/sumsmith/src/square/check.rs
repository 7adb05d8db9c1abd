//! Judges an answer by working out each full line.

use super::puzzle::Puzzle;
use super::text::sign;
use dashu_ratio::RBig;
use serde::Serialize;
use sumsmith_core::finite::read_cells;
use sumsmith_core::words::{quoted, sentence};
use sumsmith_core::{Error, Result};

#[derive(Serialize)]
pub(super) struct Fault {
    cells: Vec<String>,
    pub(super) text: String,
}

impl Puzzle {
    /// What an answer puts in each slot: a bare grid, or the whole square filled in. Givens may be left out.
    pub(super) fn answer(&self, text: &str) -> Result<Vec<Option<i64>>> {
        let (slots, _) = self.slots();
        let value = |word: String| {
            let value = if self.wants_signs() {
                sign(&word)
            } else {
                word.parse().ok().filter(|it| (1..=1000).contains(it))
            };
            value.ok_or_else(|| {
                Error::bad_input(format!("{} cannot go in this square", quoted(&word)))
            })
        };
        let written: Vec<_> = match text.contains('=').then(|| text.parse::<Self>()).transpose()? {
            Some(whole) if whole.side != self.side => {
                return Err(Error::bad_input("the answer is of another size"));
            }
            Some(whole) => {
                if self.wants_signs() {
                    whole.signs
                } else {
                    whole.numbers
                }
            }
            None => read_cells(text, slots.len())?
                .into_iter()
                .map(|it| it.map(value).transpose())
                .collect::<Result<_>>()?,
        };
        Ok(written.into_iter().zip(slots).map(|(written, given)| written.or(*given)).collect())
    }

    fn value_of(&self, line: usize) -> Option<RBig> {
        let numbers = self.cells_of(line).into_iter().map(|it| self.numbers[it].map(RBig::from));
        let mut numbers = numbers.collect::<Option<Vec<_>>>()?;
        let mut signs =
            self.signs_of(line).into_iter().map(|it| self.signs[it]).collect::<Option<Vec<_>>>()?;
        while !signs.is_empty() {
            let at = signs.iter().position(|&it| it >= 2 && self.has_precedence).unwrap_or(0);
            let right = numbers.remove(at + 1);
            match signs.remove(at) {
                0 => numbers[at] += right,
                1 => numbers[at] -= right,
                2 => numbers[at] *= right,
                _ => numbers[at] /= right,
            }
        }
        numbers.pop()
    }

    pub(super) fn faults(&self, answer: &[Option<i64>]) -> Vec<Fault> {
        let ((slots, _), filled, mut faults) =
            (self.slots(), self.with(answer.to_vec()), Vec::new());
        let mut add = |slots: Vec<usize>, text: String| {
            faults.push(Fault {
                cells: slots.into_iter().map(|it| self.slot_name(it)).collect(),
                text: sentence(&text),
            });
        };
        for (slot, value) in answer.iter().enumerate().filter_map(|(slot, it)| Some((slot, (*it)?)))
        {
            let (name, earlier) =
                (self.slot_name(slot), answer[..slot].iter().position(|&it| it == Some(value)));
            match (self.wants_signs(), earlier) {
                _ if slots[slot].is_some_and(|given| given != value) => {
                    add(vec![slot], format!("{name} is given, and cannot change"))
                }
                (true, _) if slots[slot].is_none() && self.allowed >> value & 1 == 0 => {
                    add(vec![slot], format!("{name} has an operator that is not allowed"))
                }
                (false, Some(earlier)) => {
                    add(vec![earlier, slot], format!("{value} is used twice"))
                }
                (false, _) if value > slots.len() as i64 => {
                    add(vec![slot], format!("{name} is past {}", slots.len()))
                }
                _ => {}
            }
        }
        for (line, &result) in self.results.iter().enumerate() {
            if let Some(value) = filled.value_of(line).filter(|it| *it != RBig::from(result)) {
                let slots =
                    if self.wants_signs() { self.signs_of(line) } else { self.cells_of(line) };
                add(slots, format!("{} makes {value}, not {result}", self.line_name(line)));
            }
        }
        faults
    }
}
