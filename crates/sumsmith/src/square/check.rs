//! Judges an answer by working out each full line.

use super::puzzle::Puzzle;
use dashu_ratio::RBig;
use sumsmith_core::words::sentence;
use sumsmith_kit::Fault;

impl Puzzle {
    fn value_of(&self, line: usize) -> Option<RBig> {
        let numbers = self.cells_of(line).map(|it| self.numbers[it].map(RBig::from));
        let mut numbers = numbers.collect::<Option<Vec<_>>>()?;
        let mut signs = self.signs_of(line).map(|it| self.signs[it]).collect::<Option<Vec<_>>>()?;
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
        let mut add = |rule, slots: Vec<usize>, text: String| {
            faults.push(Fault::new(
                rule,
                slots.into_iter().map(|it| self.slot_name(it)),
                sentence(&text),
            ));
        };
        for (slot, value) in answer.iter().enumerate().filter_map(|(slot, it)| Some((slot, (*it)?)))
        {
            let (name, earlier) =
                (self.slot_name(slot), answer[..slot].iter().position(|&it| it == Some(value)));
            match (self.wants_signs(), earlier) {
                (true, _) if slots[slot].is_none() && self.allowed >> value & 1 == 0 => add(
                    "operator",
                    vec![slot],
                    format!("{name} has an operator that is not allowed"),
                ),
                (false, Some(earlier)) => {
                    add("repeat", vec![earlier, slot], format!("{value} is used twice"))
                }
                (false, _) if value > slots.len() as i64 => {
                    add("number", vec![slot], format!("{name} is past {}", slots.len()))
                }
                _ => {}
            }
        }
        for (line, &result) in self.results.iter().enumerate() {
            if let Some(value) = filled.value_of(line).filter(|it| *it != RBig::from(result)) {
                add(
                    "result",
                    self.slots_of(line),
                    format!("{} makes {value}, not {result}", self.line_name(line)),
                );
            }
        }
        faults
    }
}
