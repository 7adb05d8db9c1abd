//! The rules, applied with no search and with arithmetic of their own.

use super::equation::{Equation, Sign};
use super::puzzle::{Puzzle, Supply};
use dashu_ratio::RBig;
use sumsmith_core::words::sentence;
use sumsmith_kit::Fault;

impl Puzzle {
    /// Why an equation with no gap is false, if it is.
    pub(super) fn untruth(&self, equation: &Equation, numbers: &[Option<u64>]) -> Option<String> {
        let all: Vec<RBig> = equation
            .slots
            .iter()
            .map(|&slot| numbers[slot].map(RBig::from))
            .collect::<Option<_>>()?;
        let (mut earlier, mut term) = (RBig::ZERO, all[0].clone());
        for (sign, number) in equation.signs.iter().zip(&all[1..]) {
            match sign {
                Sign::Over if number.is_zero() => return Some("it divides by 0".into()),
                Sign::Over => term /= number,
                Sign::Times => term *= number,
                Sign::Plus => earlier += std::mem::replace(&mut term, number.clone()),
                Sign::Minus => earlier += std::mem::replace(&mut term, -number),
            }
        }
        let made = earlier + term;
        (Some(&made) != all.last()).then(|| format!("it makes {made}"))
    }

    pub(super) fn faults(&self, numbers: &[Option<u64>]) -> Vec<Fault> {
        let mut left =
            if let Supply::Bank(bank) = &self.supply { bank.clone() } else { Vec::new() };
        let written = (0..numbers.len()).filter(|&slot| self.givens[slot].is_none());
        let refused = |slot: usize| {
            let (number, name) = (numbers[slot]?, self.name(slot));
            let why = match (&self.supply, left.iter().position(|&it| it == number)) {
                (Supply::UpTo(most), _) if !(1..=*most).contains(&number) => {
                    format!("the numbers run from 1 to {most}")
                }
                (Supply::Bank(bank), None) if bank.contains(&number) => {
                    "the bank has no more of those".into()
                }
                (Supply::Bank(_), None) => "that is not in the bank".into(),
                (_, at) => return at.map(|at| left.remove(at)).and(None),
            };
            Some(Fault::new("number", [&name], format!("{name} holds {number}, but {why}.")))
        };
        let false_one = |equation: &Equation| {
            let why = self.untruth(equation, numbers)?;
            let text = format!(
                "{} says {}, but {why}",
                self.line_of(equation),
                equation.shown(numbers, " ")
            );
            Some(Fault::new(
                "equation",
                equation.slots.iter().map(|&slot| self.name(slot)),
                sentence(&text),
            ))
        };
        written.filter_map(refused).chain(self.equations.iter().filter_map(false_one)).collect()
    }
}
