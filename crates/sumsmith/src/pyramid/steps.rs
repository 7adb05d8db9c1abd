//! Moves in words.

use super::ladder::{Equation, Move};
use super::puzzle::{Puzzle, name, position};
use dashu_int::UBig;
use dashu_ratio::RBig;
use sumsmith_core::words::{numbered_chain, sentence, with_superscripts};
use sumsmith_core::{Mark, Step};

/// A brick's name on the board.
pub(super) fn cell(at: usize) -> String {
    let [row, place] = position(at);
    format!("r{}b{}", row + 1, place + 1)
}

impl Puzzle {
    /// A move, with the numbers of a solution.
    pub(super) fn step(&self, found: &Move, all: &[u64]) -> Step {
        let ([sign, undo], gap) = (self.signs(), found.gap());
        let (value, row) = (all[gap], position(gap)[0] + 1);
        let (technique, tip, text, context) = match *found {
            Move::Up([_, left, right]) => {
                let [one, other] = [all[left], all[right]];
                let text = format!(
                    "In row {row}, the brick above {one} and {other} is {one} {sign} {other} = {value}."
                );
                (
                    "work up",
                    "Two bricks side by side give the one above them.",
                    text,
                    vec![left, right],
                )
            }
            Move::Down { trio: [above, left, right], .. } => {
                let beside = left + right - gap;
                let [whole, part] = [all[above], all[beside]];
                let text = format!(
                    "In row {row}, {part} and the brick beside it make {whole}. So that is {whole} {undo} {part} = {value}."
                );
                (
                    "work down",
                    "A brick and one of the two under it give the other.",
                    text,
                    vec![above, beside],
                )
            }
            Move::Middle([top, left, _, right]) => {
                let [whole, one, other] = [top, left, right].map(|at| all[at]);
                let twice = self.combined(value, value).unwrap_or(0);
                let text = format!(
                    "In row {row}, the brick between {one} and {other} goes into both bricks above it, so it counts twice in {whole}. \
                     {whole} {undo} {one} {undo} {other} = {twice}, which is {value} {sign} {value}. So it is {value}."
                );
                (
                    "middle brick",
                    "The middle one of three bricks counts twice, two rows up.",
                    text,
                    vec![top, left, right],
                )
            }
            Move::Equation(ref equation) => {
                let trios = equation.links.iter().map(|it| it.1).chain([equation.last]);
                let tip = "Call one brick x, and write its neighbours in terms of x.";
                (
                    "equation",
                    tip,
                    self.algebra(equation, all),
                    trios.flatten().filter(|&at| at != gap).collect(),
                )
            }
        };
        let mut step = Step::new(technique, text).nudging(format!("row {row}"), tip);
        (step.cells, step.places) = (vec![cell(gap)], vec![Mark::written(cell(gap), value)]);
        step.context =
            std::collections::BTreeSet::from_iter(context).into_iter().map(cell).collect();
        step
    }

    fn algebra(&self, Equation { unknown, links, last, times }: &Equation, all: &[u64]) -> String {
        let (x, count) = (all[*unknown], |at: usize| times[at].unwrap_or(0));
        let term = |at: usize| match self.is_product {
            true => power_form(all[at], count(at), x),
            false => {
                linear_form(i128::from(all[at]) - i128::from(count(at)) * i128::from(x), count(at))
            }
        };
        let link = |&(gap, [above, left, right]): &(usize, [usize; 3])| match gap == above {
            true => format!("above {} and {} is {}", term(left), term(right), term(gap)),
            false => format!(
                "under {}, beside {}, is {}",
                term(above),
                term(left + right - gap),
                term(gap)
            ),
        };
        let bracketed = |at| {
            Some(term(at))
                .filter(|it| !it.contains(['+', '−', '÷']))
                .unwrap_or_else(|| format!("({})", term(at)))
        };
        let [above, left, right] = *last;
        let net = (count(left) + count(right) - count(above)).unsigned_abs();
        let gathered = match self.is_product {
            _ if net == 1 => String::new(),
            true => format!(
                "{} = {} and ",
                with_superscripts(&format!("x^{net}")),
                UBig::from(x).pow(net as usize)
            ),
            false => format!("{net}x = {} and ", u128::from(net) * u128::from(x)),
        };
        let (left, right, sign) = (bracketed(left), bracketed(right), self.signs()[0]);
        let end = format!("Now {left} {sign} {right} = {}, so {gathered}x = {x}.", term(above));
        let start = sentence(&format!("let {} be x", name(*unknown)));
        numbered_chain(&start, &Vec::from_iter(links.iter().map(link)), &end)
    }
}

/// `3x+7`, `12−x`.
fn linear_form(constant: i128, times: i64) -> String {
    let x = if times.abs() == 1 { "x".into() } else { format!("{}x", times.abs()) };
    let form = match (times, constant) {
        (0, _) => constant.to_string(),
        (1.., 0) => x,
        (1.., _) => format!("{x}{constant:+}"),
        _ => format!("{constant}-{x}"),
    };
    form.replace('-', "−")
}

/// `6x²`, `12÷x`: the form of a brick with this value, in which x is a factor so many times.
fn power_form(value: u64, times: i64, x: u64) -> String {
    let power = RBig::from(UBig::from(x).pow(times.unsigned_abs() as usize));
    let factor = if times < 0 { RBig::from(value) * power } else { RBig::from(value) / power };
    let x = if times.abs() == 1 {
        "x".into()
    } else {
        with_superscripts(&format!("x^{}", times.abs()))
    };
    let (top, bottom) = (factor.numerator().to_string(), factor.denominator().to_string());
    match (times, top.as_str(), bottom.as_str()) {
        (0, ..) => top,
        (1.., "1", "1") => x,
        (1.., _, "1") => format!("{top}{x}"),
        (1.., "1", _) => format!("{x}÷{bottom}"),
        (1.., ..) => format!("{top}{x}÷{bottom}"),
        (_, _, "1") => format!("{top}÷{x}"),
        _ => format!("{top}÷({bottom}{x})"),
    }
}
