//! Expressions as people read them.

use super::{Expr, Number, Op};
use std::fmt;

/// A way of writing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Ascii,
    Pretty,
    Latex,
}

impl Op {
    /// Its ASCII sign.
    pub const fn sign(self) -> &'static str {
        ["+", "-", "*", "/", "^", "sqrt"][self as usize]
    }

    /// Its sign in print.
    pub const fn pretty(self) -> &'static str {
        ["+", "−", "×", "÷", "^", "√"][self as usize]
    }

    /// How tightly it binds.
    const fn rank(self) -> u8 {
        [1, 1, 2, 2, 3, 4][self as usize]
    }
}

/// ASCII text with the signs of print. Only a spaced slash is a division.
pub(super) fn prettified(text: &str) -> String {
    text.replace(" / ", " ÷ ").replace('*', "×").replace('-', "−").replace("sqrt", "√")
}

/// A value as one operand: in brackets unless it is a plain whole number.
pub(super) fn operand(value: &Number) -> String {
    match value.is_integer() && !value.is_negative() {
        true => value.to_string(),
        false => format!("({value})"),
    }
}

impl Expr {
    /// With the signs of print: `(100 + 6) × 3`.
    pub fn pretty(&self) -> String {
        self.written(Style::Pretty)
    }

    /// As LaTeX, for math mode.
    pub fn latex(&self) -> String {
        self.written(Style::Latex)
    }

    /// One line for each step, such as `100 + 6 = 106`, in ASCII.
    pub fn steps(&self) -> Vec<String> {
        let shown =
            |part: &Self| part.value().map_or_else(|_| format!("({part})"), |v| operand(&v));
        let (mut steps, sum) = match self {
            Self::Card(_) => return Vec::new(),
            Self::Root(inner) => (inner.steps(), format!("sqrt({})", Self::bare_value(inner))),
            Self::Step(left, op, right) => {
                let sum = format!("{} {} {}", shown(left), op.sign(), shown(right));
                ([left.steps(), right.steps()].concat(), sum)
            }
        };
        steps.push(format!("{sum} = {}", Self::bare_value(self)));
        steps
    }

    fn bare_value(&self) -> String {
        self.value().map_or_else(|_| self.to_string(), |value| value.to_string())
    }

    fn written(&self, style: Style) -> String {
        match (self, style) {
            (_, Style::Pretty) => prettified(&self.written(Style::Ascii)),
            (Self::Card(card), Style::Latex) => latex_number(card),
            (Self::Card(card), _) => card.to_string(),
            (Self::Root(inner), Style::Latex) => format!("\\sqrt{{{}}}", inner.written(style)),
            (Self::Root(inner), _) => format!("sqrt({})", inner.written(style)),
            (Self::Step(left, Op::Divide, right), Style::Latex) => {
                format!("\\frac{{{}}}{{{}}}", left.written(style), right.written(style))
            }
            (Self::Step(left, Op::Power, right), Style::Latex) => {
                format!("{}^{{{}}}", left.beside(Op::Power, false, style), right.written(style))
            }
            (Self::Step(left, op, right), _) => {
                let sign = match (op, style) {
                    (Op::Multiply, Style::Latex) => "\\times",
                    _ => op.sign(),
                };
                format!(
                    "{} {sign} {}",
                    left.beside(*op, false, style),
                    right.beside(*op, true, style)
                )
            }
        }
    }

    /// Written as one side of `op`, in brackets only if it needs them.
    fn beside(&self, op: Op, is_right: bool, style: Style) -> String {
        let is_stacked = style == Style::Latex && op != Op::Power;
        let needs_brackets = match self {
            Self::Card(card) => card.is_negative() || !(card.is_integer() || is_stacked),
            Self::Root(_) => false,
            Self::Step(_, Op::Divide, _) if is_stacked => false,
            Self::Step(_, inner, _) if inner.rank() != op.rank() => inner.rank() < op.rank(),
            Self::Step(..) if op == Op::Power => !is_right,
            // Without them, 3 * (8 / 4) would be read as other steps, which the rules may forbid.
            Self::Step(..) => is_right,
        };
        match (needs_brackets, style) {
            (false, _) => self.written(style),
            (true, Style::Latex) => format!("\\left({}\\right)", self.written(style)),
            (true, _) => format!("({})", self.written(style)),
        }
    }
}

fn latex_number(number: &Number) -> String {
    let sign = if number.is_negative() { "-" } else { "" };
    match number.abs().to_string().split_once('/') {
        Some((above, below)) => format!("{sign}\\tfrac{{{above}}}{{{below}}}"),
        None => number.to_string(),
    }
}

/// ASCII, with only the brackets that its steps need: `(100 + 6) * 3`.
impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written(Style::Ascii))
    }
}
