//! The working in words.

use super::puzzle::{Fraction, Problem, Puzzle, Sign, Stage, stages, unsimplified};
use super::text::written;
use num_integer::Integer;
use sumsmith_core::Step;

fn division(dividend: u64, divisor: u64) -> Vec<Step> {
    let all = stages(dividend, divisor);
    let first = all.iter().position(|it| it.digit > 0).unwrap_or(all.len() - 1);
    let step = |(at, &Stage { part, digit, left }): (usize, &Stage)| {
        let start = match at {
            0 => format!("Start from the left, with {part}."),
            _ if at == first => {
                format!("{} is less than {divisor}, so start with {part}.", part / 10)
            }
            _ if part < 10 => format!("Nothing was left over, so go on with {part}."),
            _ => format!("The {} left over and the next digit make {part}.", part / 10),
        };
        let fits = match digit {
            0 => format!("That is less than {divisor}, so write 0."),
            _ if left == 0 => format!("{digit} × {divisor} is exactly that, so write {digit}."),
            _ => format!(
                "{digit} × {divisor} = {} fits, with {left} left over, so write {digit}.",
                digit * divisor
            ),
        };
        Step::new("divide", format!("{start} {fits}")).nudging(
            format!("digit {} from the left", at + 1),
            "Ask how many times the divisor goes into what you have there.",
        )
    };
    all.iter().enumerate().skip(first).map(step).collect()
}

fn fractions(one @ [a, b]: Fraction, sign: Sign, other @ [c, d]: Fraction) -> Vec<Step> {
    let ([top, bottom], printed) = (unsimplified(one, sign, other), sign.printed());
    let step =
        |technique, tip, text: String| Step::new(technique, text).nudging("the two numbers", tip);
    let mut steps = match sign {
        Sign::Of if d == 1 && c.is_multiple_of(b) => {
            let share = step(
                "share",
                "Divide by the bottom first.",
                format!("1/{b} of {c} is {c} ÷ {b} = {}.", c / b),
            );
            let times = (a != 1).then(|| {
                step(
                    "share",
                    "Multiply one share by the top.",
                    format!("{a} of those make {a} × {} = {}.", c / b, top / b),
                )
            });
            return [share].into_iter().chain(times).collect();
        }
        Sign::Plus | Sign::Minus => {
            let tops = [a * (bottom / b), c * (bottom / d)];
            let changed = [one, other].into_iter().zip(tops).filter(|it| it.0[1] != bottom);
            let changed = sumsmith_core::words::list(
                changed.map(|(old, new)| format!("{} = {new}/{bottom}", written(old))),
                "and",
            );
            let common = format!(
                "The least number that both {b} and {d} go into is {bottom}. So write {changed}."
            );
            let common =
                (b != d).then(|| step("common denominator", "Give both the same bottom.", common));
            let text = format!(
                "The bottoms are the same, so work with the tops: {} {printed} {} = {top}, which gives {top}/{bottom}.",
                tops[0], tops[1]
            );
            common
                .into_iter()
                .chain([step("tops", "Keep the bottom, and work with the tops.", text)])
                .collect()
        }
        Sign::Over => {
            let text = format!(
                "To divide by {}, multiply by {}: {a} × {d} = {top} on top, and {b} × {c} = {bottom} below.",
                written(other),
                written([d, c])
            );
            vec![step("invert", "Turn the second one over, and multiply.", text)]
        }
        Sign::Times | Sign::Of => {
            let text = format!(
                "Multiply the tops, {a} × {c} = {top}, and the bottoms, {b} × {d} = {bottom}."
            );
            vec![step("multiply", "Multiply the tops, and then the bottoms.", text)]
        }
    };
    if let common @ 2.. = top.gcd(&bottom) {
        let text = format!(
            "Both {top} and {bottom} divide by {common}, so {top}/{bottom} = {}.",
            written([top / common, bottom / common])
        );
        steps.push(
            Step::new("simplify", text)
                .nudging("the result", "Find a number that divides its top and its bottom."),
        );
    }
    steps
}

fn fact([a, b, c]: [u64; 3], sign: Sign, gap: usize) -> Step {
    let (known, hidden) = if gap == 0 { (b, a) } else { (a, b) };
    let (tip, text) = match (sign, gap) {
        (Sign::Over, 2) => {
            ("Think of the times table.", format!("Ask how many {b}s make {a}: {c} × {b} = {a}."))
        }
        (Sign::Times, 2) if a > 5 && a != 10 => {
            let near = if a > 10 { a - a % 10 } else { 5 };
            (
                "Start from a fact that you know.",
                format!(
                    "{near} × {b} = {}, and {} × {b} = {} more makes {c}.",
                    near * b,
                    a - near,
                    (a - near) * b
                ),
            )
        }
        (Sign::Times, 2) => ("Count in steps.", format!("{a} lots of {b} make {c}.")),
        (_, 2) => ("Work it out.", format!("{a} {} {b} makes {c}.", sign.printed())),
        (Sign::Plus, _) => {
            let ten = known.next_multiple_of(10);
            let text = match ten > known && ten < c {
                true => format!(
                    "Count on from {known}: {} to reach {ten}, and {} more to reach {c}. That is {hidden} in all.",
                    ten - known,
                    c - ten
                ),
                false => format!("Count on from {known} to {c}: that takes {hidden}."),
            };
            ("Count on to the total, by way of the next ten.", text)
        }
        (Sign::Times | Sign::Of, _) => (
            "Dividing undoes multiplying.",
            format!("Ask how many {known}s make {c}: {c} ÷ {known} = {hidden}."),
        ),
        (Sign::Minus, 0) => {
            ("Adding undoes taking away.", format!("Put back what was taken: {c} + {b} = {a}."))
        }
        (Sign::Over, 0) => {
            ("Multiplying undoes dividing.", format!("Put the shares together: {c} × {b} = {a}."))
        }
        (Sign::Minus | Sign::Over, _) => (
            "The gap and the result can change places.",
            format!("The gap and the result can change places: {a} {} {c} = {b}.", sign.printed()),
        ),
    };
    Step::new("fact", text).nudging("the two numbers", tip)
}

impl Puzzle {
    /// The steps, of which the last gives the answer.
    pub(super) fn working(&self) -> Vec<Step> {
        let mut steps = match self.0 {
            Problem::Division(dividend, divisor) => division(dividend, divisor),
            Problem::Fractions(one, sign, other) => fractions(one, sign, other),
            Problem::Fact { numbers, sign, gap } => vec![fact(numbers, sign, gap)],
        };
        let last = steps.last_mut().expect("there is a step");
        last.text += &format!(" So {}.", self.equation());
        last.places = self.marks();
        last.cells = last.places.iter().map(|it| it.cell.clone()).collect();
        steps
    }
}
