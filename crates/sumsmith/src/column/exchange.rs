//! Subtraction as schools teach it: a ten is exchanged for ten units, and the old digit crossed out.

use super::sheet::carry_cell;
use super::{Operation, Working};
use sumsmith_core::Mark;

/// What one of a column is called, and several.
fn units(place: usize, decimals: usize) -> Option<[&'static str; 2]> {
    const NAMES: [[&str; 2]; 10] = [
        ["thousandth", "thousandths"],
        ["hundredth", "hundredths"],
        ["tenth", "tenths"],
        ["one", "ones"],
        ["ten", "tens"],
        ["hundred", "hundreds"],
        ["thousand", "thousands"],
        ["ten thousand", "ten thousands"],
        ["hundred thousand", "hundred thousands"],
        ["million", "millions"],
    ];
    NAMES.get((place + 3).checked_sub(decimals)?).copied()
}

impl Working {
    pub(super) fn is_difference(&self) -> bool {
        self.problem.operation == Operation::Subtract
    }

    /// A column's upper and lower digits.
    pub(super) fn pair(&self, place: usize) -> [u8; 2] {
        let (column, upper) = (self.column(place), usize::from(self.answer.is_negative));
        [upper, 1 - upper].map(|row| column[row].unwrap_or(0))
    }

    /// What is written above a column that has given one away.
    pub(super) fn reduced(&self, place: usize) -> Option<u8> {
        (self.last.carry_into(place) < 0).then(|| (self.pair(place)[0] + 9) % 10)
    }

    /// Whether a column is given ten when its turn comes. A 0 that was passed through has had its ten.
    pub(super) fn gains_ten(&self, place: usize) -> bool {
        self.last.carries[place] < 0 && !(self.reduced(place).is_some() && self.pair(place)[0] == 0)
    }

    /// The work of one column, and the digits that it writes above the columns to its left.
    pub(super) fn difference_in(&self, place: usize) -> (String, Vec<Mark>) {
        let ([top, bottom], digit) = (self.pair(place), self.last.digits[place]);
        let has = self.reduced(place).unwrap_or(top);
        if !self.gains_ten(place) {
            let now =
                if has == top { String::new() } else { format!("the {top} is now {has}, and ") };
            return (format!("{now}{has} − {bottom} = {digit}"), Vec::new());
        }
        let giver = (place + 1..)
            .find(|&it| self.pair(it)[0] != 0)
            .expect("the upper number is the larger");
        let exchange = |from: usize| {
            let left = self.reduced(from).unwrap_or(0);
            match units(from, self.answer.decimals).zip(units(from - 1, self.answer.decimals)) {
                Some(([one, many], [_, tens])) => {
                    format!(
                        "a {one} for ten {tens}, leaving {left} {}",
                        if left == 1 { one } else { many }
                    )
                }
                None => format!("one from column {} for ten in the next, leaving {left}", from + 1),
            }
        };
        let how = match giver - place {
            1 => format!(", so exchange {}", exchange(giver)),
            2 => format!(
                ", and the next column has 0. Exchange {}. Then exchange {}",
                exchange(giver),
                exchange(giver - 1)
            ),
            _ => format!(
                ", and the next columns have 0. Exchange {}, and so on down. Each 0 becomes 9",
                exchange(giver)
            ),
        };
        let marks = (place + 1..=giver)
            .map(|it| Mark::new(carry_cell(it - 1), self.reduced(it).unwrap_or(0)));
        let text =
            format!("{has} is less than {bottom}{how}. Now {} − {bottom} = {digit}", has + 10);
        (text, marks.collect())
    }
}
