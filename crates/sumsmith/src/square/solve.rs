//! The square as a model: a formula for each line, or a table of the operators that make its result.

use super::puzzle::{PRETTY, Puzzle, SIGNS};
use sumsmith_core::Result;
use sumsmith_engine::stock::{Formula, MOST_TERMS, Model, Names, Sign, Uses};

impl Puzzle {
    fn formula(&self, line: usize, signs: impl Iterator<Item = usize>) -> Formula {
        Formula::new(signs.map(|it| Sign::ALL[it]), self.results[line], self.has_precedence)
    }

    fn sign_rows(&self, line: usize) -> Vec<u8> {
        let mut numbers = [0; MOST_TERMS];
        let own = self.cells_of(line).filter_map(|it| self.numbers[it]);
        numbers.iter_mut().zip(own).for_each(|(it, own)| *it = own);
        let signs = |bits: usize| (0..self.side - 1).map(move |at| bits >> (2 * at) & 3);
        let fits = |&bits: &usize| {
            let is_given = |(slot, sign): (usize, usize)| self.signs[slot] == Some(sign as i64);
            self.signs_of(line)
                .zip(signs(bits))
                .all(|it| self.allowed >> it.1 & 1 == 1 || is_given(it))
                && self.formula(line, signs(bits)).excess(&numbers) == 0
        };
        (0..1 << (2 * self.side - 2)).filter(fits).flat_map(signs).map(|it| it as u8).collect()
    }

    pub(super) fn model(&self) -> Result<Model> {
        let (slots, wants_signs) = (self.slots().0, self.wants_signs());
        let mut model = match wants_signs {
            true => Model::new(slots.len(), vec![0, 1, 2, 3], Uses::Freely)?,
            false => {
                Model::new(slots.len(), (1..1 + slots.len() as i64).collect(), Uses::EachOnce)?
            }
        };
        for (slot, given) in slots.iter().enumerate().filter(|it| it.1.is_some()) {
            model.give(slot, *given);
        }
        for line in 0..self.results.len() {
            if wants_signs {
                model.table(self.signs_of(line), self.sign_rows(line));
            } else {
                let signs = self.signs_of(line).filter_map(|it| Some(self.signs[it]? as usize));
                model.formula(self.cells_of(line), self.formula(line, signs));
            }
        }
        Ok(model)
    }
}

impl Names for Puzzle {
    fn cell(&self, slot: usize) -> String {
        self.slot_name(slot)
    }

    fn line(&self, line: usize) -> String {
        self.line_name(line)
    }

    fn value(&self, value: i64) -> String {
        if self.wants_signs() { PRETTY[value as usize].into() } else { value.to_string() }
    }

    fn typed(&self, value: i64) -> String {
        if self.wants_signs() { SIGNS[value as usize].into() } else { value.to_string() }
    }

    /// From left to right, a sum that is then multiplied or divided has brackets.
    fn equation(&self, line: usize, slots: &[String]) -> String {
        let (numbers, signs) = match self.wants_signs() {
            true => {
                let numbers = self.cells_of(line).filter_map(|it| self.numbers[it]);
                (numbers.map(|it| it.to_string()).collect(), slots.to_vec())
            }
            false => {
                let signs = self.signs_of(line).filter_map(|it| self.signs[it]);
                (slots.to_vec(), signs.map(|it| PRETTY[it as usize].to_owned()).collect())
            }
        };
        let (mut text, mut is_sum) = (numbers[0].clone(), false);
        for (sign, number) in signs.iter().zip(&numbers[1..]) {
            let sign = &sign.replace('□', " ? ");
            if is_sum && !self.has_precedence && !PRETTY[..2].contains(&sign.as_str()) {
                text = format!("({text})");
            }
            (text, is_sum) = (text + sign + number, PRETTY[..2].contains(&sign.as_str()));
        }
        format!("{text} = {}", self.results[line].to_string().replace('-', "−"))
    }
}
