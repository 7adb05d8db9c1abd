//! Rules by name, as options and the text form give them.

use super::{Op, Ops, Rules, Use};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::language;
use sumsmith_core::say;
use sumsmith_core::words::{grouped, quoted};
use sumsmith_core::{Error, Result};

/// The switches that are on or off.
pub(super) const FLAGS: [&str; 4] = ["fractions", "negatives", "powers", "roots"];
/// The switches that take a value.
pub(super) const SETTINGS: [&str; 4] = ["use", "ops", "require", "largest"];

impl Rules {
    /// Turns one of [`FLAGS`] on or off.
    pub(super) fn turn(&mut self, flag: &str, on: bool) {
        let with = |ops: Ops, op: Op| {
            ops.iter().filter(|&its| its != op).chain(on.then_some(op)).collect()
        };
        match flag {
            "fractions" => self.fractions = on,
            "negatives" => self.negatives = on,
            "powers" => self.ops = with(self.ops, Op::Power),
            _ => (self.ops, self.irrationals) = (with(self.ops, Op::Root), on),
        }
    }

    /// Sets one of [`SETTINGS`].
    pub(super) fn set(&mut self, setting: &str, value: &str) -> Result<()> {
        let refuse = |wanted| {
            Error::bad_input(format!("`{setting}` must be {wanted}, not {}", quoted(value)))
        };
        match (setting, value.to_lowercase().as_str()) {
            ("use", "all") => self.uses = Use::All,
            ("use", "any") => self.uses = Use::Any,
            ("use", count) => {
                self.uses = Use::Exactly(
                    count.parse().map_err(|_| refuse("all, any or a number of cards"))?,
                );
            }
            ("ops", ops) => self.ops = ops.parse()?,
            ("require", ops) => self.required = ops.parse()?,
            (_, most) => self.largest = Some(most.parse().map_err(|_| refuse("a whole number"))?),
        }
        Ok(())
    }

    /// The clauses that make these rules out of `start`.
    pub(super) fn clauses(&self, start: &Self) -> Vec<String> {
        let flag =
            |name, is, was| (is != was).then(|| format!("{}{name}", if is { "" } else { "no " }));
        let uses = match self.uses {
            Use::Any => "any".to_owned(),
            Use::All => "all".to_owned(),
            Use::Exactly(count) => count.to_string(),
        };
        let mut start = *start;
        start.turn("roots", self.irrationals);
        start.turn("powers", self.ops.contains(Op::Power));
        let clauses = [
            (self.uses != start.uses).then(|| format!("use {uses}")),
            flag("fractions", self.fractions, start.fractions),
            flag("negatives", self.negatives, start.negatives),
            flag("powers", self.ops.contains(Op::Power), false),
            flag("roots", self.irrationals, false),
            (self.ops != start.ops).then(|| format!("ops {}", self.ops)),
            (self.required != Ops::NONE).then(|| format!("require {}", self.required)),
            self.largest.map(|largest| format!("largest {largest}")),
        ];
        clauses.into_iter().flatten().collect()
    }

    /// What a player may do, in sentences.
    pub(super) fn in_words(&self) -> String {
        let signs = |ops: Ops| language::list(ops.iter().map(Op::pretty), "and");
        let cards = match self.uses {
            Use::Any => say!(
                "cards-use-any",
                "Use any of the cards, each at most once, with {signs}.",
                signs = signs(self.ops)
            ),
            Use::All => {
                say!("cards-use-all", "Use every card once, with {signs}.", signs = signs(self.ops))
            }
            Use::Exactly(count) => say!(
                "cards-use-some",
                "Use exactly {count} of the cards, with {signs}.",
                count = count,
                signs = signs(self.ops)
            ),
        };
        let required = (self.required != Ops::NONE)
            .then(|| say!("cards-required", "You must use {signs}.", signs = signs(self.required)));
        Vec::from_iter([cards].into_iter().chain(required).chain([self.steps_in_words()])).join(" ")
    }

    /// What the values on the way may be, in sentences.
    pub(super) fn steps_in_words(&self) -> String {
        let values = match (self.fractions, self.negatives) {
            (true, true) => say!("cards-any-value", "Fractions and negative numbers are allowed."),
            (true, false) => {
                say!("cards-fractions", "Fractions are allowed, but not negative numbers.")
            }
            (false, true) => {
                say!("cards-negatives", "Negative numbers are allowed, but not fractions.")
            }
            (false, false) => {
                say!("cards-whole", "No step may give a fraction or a negative number.")
            }
        };
        let largest = self.largest.map(|it| {
            say!(
                "cards-largest",
                "No step may give more than {largest}.",
                largest = language::numerals(&grouped(it))
            )
        });
        Vec::from_iter([values].into_iter().chain(largest)).join(" ")
    }
}

/// Signs such as `+-*/`, or names such as `add,multiply`.
impl FromStr for Ops {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const SPELLINGS: [&[&str]; 6] = [
            &["+", "addition", "add", "plus"],
            &["-", "−", "–", "subtraction", "subtract", "sub", "minus"],
            &["*", "x", "×", "·", "multiplication", "multiply", "mul", "times"],
            &["/", "÷", ":", "division", "divide", "div"],
            &["^", "powers", "power", "pow"],
            &["√", "sqrt", "roots", "root"],
        ];
        let text = text.to_lowercase();
        let (mut rest, mut ops) = (text.trim(), Self::NONE);
        loop {
            let spelt = Self(u8::MAX).iter().zip(SPELLINGS).find_map(|(op, names)| {
                names.iter().find_map(|name| Some((op, rest.strip_prefix(name)?)))
            });
            let (op, after) = spelt.ok_or_else(|| {
                Error::bad_input(format!(
                    "{} is no operator: choose from + - * / ^ sqrt",
                    quoted(rest)
                ))
            })?;
            (rest, ops) = (after.trim_start_matches([',', ' ']), ops.with(op));
            if rest.is_empty() {
                return Ok(ops);
            }
        }
    }
}

impl fmt::Display for Ops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|op| f.write_str(op.sign()))
    }
}
