//! Moves in words.

use super::equation::{Equation, Sign};
use super::ladder::{DeadEnd, Move, Reason};
use super::puzzle::{Numbers, Puzzle, Supply};
use sumsmith_core::words::{list, numbered_chain, sentence};
use sumsmith_core::{Mark, Step};

impl Puzzle {
    /// A move as steps, from the numbers before it. Only a what-if takes more than one.
    pub(super) fn told(&self, found: &Move<'_>, numbers: &Numbers) -> Vec<Step> {
        let &Move { slot, number, equation, ref reason } = found;
        let (name, line) = (self.name(slot), self.line_of(equation));
        let says = sentence(&format!("{line} says {}", equation.shown(numbers, " ")));
        let listed = |ways: &[Numbers]| {
            let ways = list(ways.iter().map(|way| equation.shown(way, "")), "or");
            format!("{says} {} allows only {ways}.", self.source())
        };
        let so = format!("So {name} is {number}.");
        let (technique, tip, texts) = match reason {
            Reason::LastGap if slot == equation.result() => (
                "work it out",
                "One equation lacks only its result.",
                vec![format!("{says} Work it out: {name} is {number}.")],
            ),
            Reason::LastGap => {
                let text = [says.clone(), undone(equation, slot, number, numbers), so].join(" ");
                ("work backwards", "One equation has a single gap: undo its sign.", vec![text])
            }
            Reason::OnlyWay(ways) => (
                "only way",
                "List the numbers that could fill its two gaps.",
                vec![format!("{} {so}", listed(ways))],
            ),
            Reason::Crossing(ways, other) => {
                let (its, shown) = (self.line_of(other), other.shown(numbers, " "));
                let text = format!(
                    "{} Where they cross, only {number} also suits {its}, {shown}. {so}",
                    listed(ways)
                );
                (
                    "crossing",
                    "List the ways to fill it, and try each in the equation that crosses it.",
                    vec![text],
                )
            }
            Reason::Supposing(ways, ends) => {
                let end = |at: usize| {
                    if at + 1 == ends.len() { so.clone() } else { "So it is not.".into() }
                };
                let chains =
                    ends.iter().enumerate().map(|(at, it)| self.chain(slot, it, numbers, &end(at)));
                (
                    "what if",
                    "Try each way to fill it, and follow it to a dead end.",
                    [listed(ways)].into_iter().chain(chains).collect(),
                )
            }
        };
        let step = |text: String| {
            let mut step = Step::new(technique, text).nudging(&line, tip);
            step.cells = vec![name.clone()];
            step.context =
                equation.slots.iter().filter(|&&it| it != slot).map(|&it| self.name(it)).collect();
            step
        };
        let mut steps = Vec::from_iter(texts.into_iter().map(step));
        steps.last_mut().expect("a move has a step").places.push(Mark::written(&name, number));
        steps
    }

    fn source(&self) -> String {
        match self.supply {
            Supply::UpTo(most) => format!("The range from 1 to {most}"),
            _ => "The bank".into(),
        }
    }

    fn chain(&self, slot: usize, dead_end: &DeadEnd<'_>, numbers: &Numbers, end: &str) -> String {
        let (mut numbers, mut links) = (numbers.clone(), Vec::new());
        numbers[slot] = Some(dead_end.supposed);
        for &(equation, gap, number) in &dead_end.following {
            links.push(format!(
                "{}, {}, needs {number}",
                self.line_of(equation),
                equation.shown(&numbers, "")
            ));
            numbers[gap] = Some(number);
        }
        let failing = dead_end.failing;
        let (line, shown) = (self.line_of(failing), failing.shown(&numbers, ""));
        links.push(match failing.gaps(&numbers).count() {
            0 => format!("but {line} says {shown}, which is false"),
            _ => format!("but no number that is left fits {line}, {shown}"),
        });
        numbered_chain(
            &format!("Suppose {} is {}.", self.name(slot), dead_end.supposed),
            &links,
            end,
        )
    }
}

/// The sum that finds an operand.
fn undone(equation: &Equation, slot: usize, number: u64, numbers: &Numbers) -> String {
    let (&[sign], &[first, second, result]) = (&equation.signs[..], &equation.slots[..]) else {
        let mut whole = numbers.clone();
        whole[slot] = Some(number);
        return format!("Work back from the result: {}.", equation.shown(&whole, " "));
    };
    let [other, result] = [first + second - slot, result].map(|at| numbers[at].unwrap_or(0));
    let sum = match (sign, slot == first) {
        (Sign::Plus, _) => format!("{result} − {other}"),
        (Sign::Times, _) => format!("{result} ÷ {other}"),
        (Sign::Minus, true) => format!("{result} + {other}"),
        (Sign::Over, true) => format!("{result} × {other}"),
        (_, false) => format!("{other} {} {result}", sign.printed()),
    };
    format!("Work backwards: {sum} = {number}.")
}
