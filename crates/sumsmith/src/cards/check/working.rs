//! Follows a player's working, card by card.

use crate::cards::hand::literal;
use crate::cards::notation::operand;
use crate::cards::{Expr, Number, Op, Rules, Undefined};
use std::fmt::{self, Display};
use sumsmith_core::arithmetic::{self, Dialect, Shape, Sign, Term};
use sumsmith_core::words::{grouped, number};
use sumsmith_core::{Error, Result};

/// The most doubtful places in an answer whose readings are all tried.
const MAX_DOUBTS: u32 = 10;

/// A broken rule: its name, and the reason in words.
#[derive(Clone, Debug)]
pub(in crate::cards) struct Fault(pub &'static str, pub String);

/// The table after some working.
pub(in crate::cards) struct Table {
    /// The cards and results not yet used, the latest result last.
    pub pieces: Vec<(Number, Expr)>,
    /// The first step that the rules forbid. The working can still be followed past it.
    pub forbidden: Option<Fault>,
}

/// One step, which is put into words only if it is at fault.
struct Sum<'a>(&'a Number, Op, &'a Number);

impl Display for Sum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", operand(self.0), self.1.sign(), operand(self.2))
    }
}

struct Reader<'a> {
    cards: &'a [Number],
    rules: &'a Rules,
    table: Table,
    /// One bit for each doubtful place, which picks its reading.
    choices: u32,
    doubts: u32,
}

/// What each way to read the text leaves on the table, the most natural first. `1,000` may be two
/// numbers, and `1/2` a card, an earlier result or a division.
pub(in crate::cards) fn readings(
    text: &str,
    cards: &[Number],
    rules: &Rules,
) -> Result<Vec<Result<Table, Fault>>> {
    let has_fractions = cards.iter().any(|card| !card.is_integer());
    let parsed = |(thousands, tight_fractions)| {
        arithmetic::statements(text, Dialect { thousands, tight_fractions, ..Dialect::NUMBERS })
    };
    let usual = parsed((true, has_fractions))?;
    if usual.is_empty() {
        return Err(Error::bad_input("the answer is empty"));
    }
    // `3 / 1/2` is 6 only where 1/2 is a card or a result: see `Reader::piece`.
    let is_in_a_sum = |c: char| c.is_ascii_digit() || " +-*/()".contains(c);
    let may_differ = has_fractions || text.matches(|c| !is_in_a_sum(c)).count() > 1;
    let others =
        [(true, !has_fractions), (false, has_fractions)].into_iter().filter(|_| may_differ);
    let is_step_by_step =
        |all: &Vec<Vec<Term>>| all.iter().filter(|sides| sides.len() > 1).count() > 1;
    let others = others.filter_map(|dialect| parsed(dialect).ok());
    let others =
        Vec::from_iter(others.filter(|it| *it != usual && (has_fractions || is_step_by_step(it))));
    let mut tables = Vec::new();
    for statements in [&usual].into_iter().chain(&others) {
        let (mut choices, mut doubts) = (0, 0);
        while choices < 1 << doubts.min(MAX_DOUBTS) {
            let pieces =
                cards.iter().map(|card| (card.clone(), Expr::Card(card.clone()))).collect();
            let table = Table { pieces, forbidden: None };
            let mut reader = Reader { cards, rules, table, choices, doubts: 0 };
            let followed = statements.iter().try_for_each(|sides| reader.statement(sides));
            (choices, doubts) = (choices + 1, doubts.max(reader.doubts));
            tables.push(followed.map(|()| reader.table));
        }
    }
    Ok(tables)
}

fn op_of(sign: Sign) -> Op {
    [Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Power][sign as usize]
}

fn defined(value: Result<Number, Undefined>, sum: &dyn Display) -> Result<Number, Fault> {
    value.map_err(|cause| match cause {
        Undefined::DivisionByZero => Fault("undefined", format!("{sum} divides by zero")),
        Undefined::NotReal => Fault("undefined", format!("{sum} is not a real number")),
        _ => Fault("limit", format!("{sum} is past the limits of exact arithmetic")),
    })
}

/// A term's value, with no thought of cards.
fn value_of(term: &Term) -> Result<Number, Fault> {
    let value = match &term.shape {
        Shape::Negative(inner) => Ok(value_of(inner)?.negated()),
        Shape::Root(inner) => value_of(inner)?.sqrt(),
        Shape::Join(left, sign, right) => value_of(left)?.apply(op_of(*sign), &value_of(right)?),
        _ => literal(term).ok_or(Undefined::DivisionByZero),
    };
    defined(value, &"a step")
}

/// Whether a term starts with this number, as the next part of a running sum does.
fn starts_with(term: &Term, value: &Number) -> bool {
    match &term.shape {
        Shape::Join(left, ..) => literal(left).as_ref() == Some(value) || starts_with(left, value),
        _ => false,
    }
}

impl Reader<'_> {
    /// At a doubtful place, whether to take the likelier reading.
    fn chooses_likelier(&mut self) -> bool {
        self.doubts += 1;
        self.choices.checked_shr(self.doubts - 1).unwrap_or(0) & 1 == 0
    }

    fn statement(&mut self, sides: &[Term]) -> Result<(), Fault> {
        let mut sides: Vec<_> = sides.iter().collect();
        if sides.len() > 1 && !matches!(sides[0].shape, Shape::Join(..) | Shape::Root(_)) {
            sides.swap(0, 1);
        }
        let mut made = self.piece(sides[0])?;
        for side in &sides[1..] {
            let stated = value_of(side)?;
            if starts_with(side, &made.0) && (stated != made.0 || !self.chooses_likelier()) {
                self.table.pieces.push(made);
                made = self.piece(side)?;
            } else if stated != made.0 {
                let sum = made
                    .1
                    .steps()
                    .pop()
                    .filter(|_| made.1.cards().len() > 2 && self.is_one_step(sides[0]));
                let sum = sum.unwrap_or_else(|| format!("{} = {}", made.1, made.0));
                return Err(Fault("slip", format!("{sum}, not {stated}")));
            }
        }
        self.table.pieces.push(made);
        Ok(())
    }

    fn is_one_step(&self, term: &Term) -> bool {
        matches!(&term.shape, Shape::Join(left, _, right) if literal(left).and(literal(right)).is_some())
    }

    /// A term's value and expression. What it uses leaves the table.
    fn piece(&mut self, term: &Term) -> Result<(Number, Expr), Fault> {
        if let Some(value) = literal(term) {
            let held = self.table.pieces.iter().rposition(|(its, _)| *its == value);
            let is_division = matches!(term.shape, Shape::Join(..));
            match held {
                Some(index) if !is_division || self.chooses_likelier() != value.is_integer() => {
                    return Ok(self.table.pieces.remove(index));
                }
                _ if is_division => {}
                _ => return Err(self.missing(&value)),
            }
        }
        match &term.shape {
            // `-3 + 27` is `27 - 3`.
            Shape::Join(left, Sign::Add, right) if self.rules.negatives && !self.holds(left) => {
                match &left.shape {
                    Shape::Negative(left) => self.step(right, Op::Subtract, left),
                    _ => self.step(left, Op::Add, right),
                }
            }
            Shape::Join(left, sign, right) => self.step(left, op_of(*sign), right),
            Shape::Root(inner) => {
                let (value, expr) = self.piece(inner)?;
                if matches!(expr, Expr::Root(_)) {
                    self.forbid("operator", "a square root may not be taken twice in a row".into());
                }
                let root = self.allowed(value.sqrt(), Op::Root, &format_args!("sqrt({value})"))?;
                Ok((root, Expr::Root(expr.into())))
            }
            Shape::Negative(_) => {
                Err(Fault("operator", "a minus needs a number on each side".into()))
            }
            _ => Err(Fault("undefined", "a fraction divides by zero".into())),
        }
    }

    fn holds(&self, term: &Term) -> bool {
        literal(term).is_some_and(|value| self.table.pieces.iter().any(|(its, _)| *its == value))
    }

    fn step(&mut self, left: &Term, op: Op, right: &Term) -> Result<(Number, Expr), Fault> {
        let (left, right) = (self.piece(left)?, self.piece(right)?);
        let value = self.allowed(left.0.apply(op, &right.0), op, &Sum(&left.0, op, &right.0))?;
        Ok((value, Expr::step(left.1, op, right.1)))
    }

    /// A step's value, once any rule that it breaks is noted.
    fn allowed(
        &mut self,
        value: Result<Number, Undefined>,
        op: Op,
        sum: &dyn Display,
    ) -> Result<Number, Fault> {
        let (value, rules) = (defined(value, sum)?, self.rules);
        let mut refuse = |is_broken: bool, rule, what: &str| {
            if is_broken {
                self.forbid(rule, format!("{sum} = {value}, and no step may give {what}"));
            }
        };
        refuse(!value.is_rational() && !rules.irrationals, "irrational", "an irrational number");
        refuse(
            value.is_rational() && !value.is_integer() && !rules.fractions,
            "fraction",
            "a fraction",
        );
        refuse(value.is_negative() && !rules.negatives, "negative", "a negative number");
        refuse(value.is_zero() && !rules.allows_zero(), "zero", "zero");
        if let Some(most) = rules.largest {
            refuse(
                value.abs() > Number::from(most),
                "largest",
                &format!("more than {}", grouped(most)),
            );
        }
        if !rules.ops.contains(op) {
            self.table.forbidden = Some(Fault(
                "operator",
                format!("{} is not allowed, only {}", op.sign(), rules.ops),
            ));
        }
        Ok(value)
    }

    fn forbid(&mut self, rule: &'static str, reason: String) {
        self.table.forbidden.get_or_insert(Fault(rule, reason));
    }

    fn missing(&self, value: &Number) -> Fault {
        fn has_made(expr: &Expr, value: &Number) -> bool {
            expr.value().as_ref() == Ok(value)
                || matches!(expr, Expr::Step(left, _, right) if has_made(left, value) || has_made(right, value))
        }
        match self.cards.iter().filter(|&card| card == value).count() {
            0 if self.table.pieces.iter().any(|(_, expr)| has_made(expr, value)) => {
                Fault("used_twice", format!("the result {value} is used twice"))
            }
            0 => {
                Fault("not_held", format!("{value} is not one of the cards, nor an unused result"))
            }
            1 => Fault("used_twice", format!("{value} is used twice, but the hand has only one")),
            held => Fault(
                "used_twice",
                format!("{value} is used too often: the hand has only {}", number(held)),
            ),
        }
    }
}
