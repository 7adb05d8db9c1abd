//! Lists the values that a claim could allow an entry, from the claim's kind.
//!
//! There are 900 million million numbers of 15 digits, but only 53,585 of them are cubes.

use super::super::claim::{Claim, Expr, Function, Kind, Link, Op, Sequence};
use super::quick::{self, FIBONACCI, Fail, Ratio, digits, patient_value, reversed};
use super::span::Span;
use super::state::State;
use num_integer::nth_root;
use std::ops::Range;

/// A sequence of numbers that can be indexed.
#[derive(Clone, Copy)]
enum Shape<'a> {
    Only(Ratio),
    Multiples(u64),
    /// This number divided by the index.
    Cofactors(u64),
    Powers(u32),
    PowersOf(u64),
    Triangular,
    Fibonacci,
    /// The index is the first half of a palindrome of this length.
    Palindromes(u32),
    /// The orders of this number's digits.
    Anagrams(u64),
    Terms(&'a Sequence),
}

/// Some values that a formula in one variable may have.
pub(super) struct Run<'a> {
    subject: &'a Expr,
    shape: Shape<'a>,
    indices: Range<u64>,
}

pub(super) fn count(runs: &[Run<'_>]) -> u64 {
    let lengths = runs.iter().map(|it| it.indices.end.saturating_sub(it.indices.start));
    lengths.fold(0, u64::saturating_add)
}

impl Shape<'_> {
    fn at(self, index: u64) -> Result<Ratio, Fail> {
        let number = match self {
            Self::Only(value) => return Ok(value),
            Self::Terms(sequence) => return patient_value(&sequence.formula, &[index]),
            Self::Multiples(step) => index * step,
            Self::Cofactors(number) if number.is_multiple_of(index) => number / index,
            Self::Cofactors(_) => return Err(Fail::Undefined),
            Self::Powers(degree) => index.pow(degree),
            Self::PowersOf(base) => base.pow(index as u32),
            Self::Triangular => index * (index + 1) / 2,
            Self::Fibonacci => FIBONACCI[index as usize],
            Self::Palindromes(length) => {
                digits(index).skip(length as usize % 2).fold(index, |all, digit| all * 10 + digit)
            }
            Self::Anagrams(number) => {
                let (mut left, mut index, mut anagram) = (number, index, 0);
                for length in (1..=digits(number).count() as u64).rev() {
                    let place = 10u64.pow((index % length) as u32);
                    anagram = anagram * 10 + left / place % 10;
                    (left, index) = (left / place / 10 * place + left % place, index / length);
                }
                anagram
            }
        };
        Ok(Ratio::of(number))
    }
}

/// Whether the variable occurs just once, under operations that can be undone.
fn can_undo(expr: &Expr, var: usize) -> bool {
    match expr {
        Expr::Var(its) => *its == var,
        Expr::Binary(Op::Add | Op::Subtract | Op::Multiply | Op::Divide, left, right) => {
            if right.mentions(var) {
                !left.mentions(var) && can_undo(right, var)
            } else {
                can_undo(left, var)
            }
        }
        Expr::Binary(Op::Power, base, exponent) => {
            **base == Expr::Var(var) && matches!(**exponent, Expr::Number(2..64))
        }
        Expr::Apply(Function::Root(_), inner) => can_undo(inner, var),
        Expr::Apply(Function::Reverse, inner) => **inner == Expr::Var(var),
        _ => false,
    }
}

impl Run<'_> {
    /// Gives `visit` the values of `var` that make the subject each number of the run.
    /// Returns false if some could not be worked out.
    pub fn each(&self, var: usize, vars: &[u64], visit: &mut impl FnMut(u64)) -> bool {
        self.indices.clone().all(|index| {
            let undone =
                self.shape.at(index).and_then(|goal| undo(self.subject, goal, var, vars, visit));
            undone != Err(Fail::Overflow)
        })
    }
}

fn undo(
    expr: &Expr,
    goal: Ratio,
    var: usize,
    vars: &[u64],
    visit: &mut impl FnMut(u64),
) -> Result<(), Fail> {
    let (inner, goal) = match expr {
        Expr::Binary(op, left, right) => {
            let is_left = left.mentions(var);
            let (inner, other) = if is_left { (left, right) } else { (right, left) };
            let other = patient_value(other, vars)?;
            let goal = match (op, is_left) {
                // Any number will do here, so there is nothing to work out.
                (Op::Multiply | Op::Divide, _) if other.0 == 0 => Err(Fail::Overflow),
                (Op::Add, _) => goal.with(Op::Subtract, other),
                (Op::Multiply, _) => goal.with(Op::Divide, other),
                (Op::Subtract, true) => goal.with(Op::Add, other),
                (Op::Divide, true) => goal.with(Op::Multiply, other),
                (Op::Power, _) => Ok(Ratio::of(nth_root(goal.whole()?, other.0 as u32))),
                _ => other.with(*op, goal),
            };
            (inner, goal?)
        }
        Expr::Apply(Function::Root(degree), inner) => {
            (inner, goal.with(Op::Power, Ratio::of((*degree).into()))?)
        }
        Expr::Apply(..) => {
            // Reversing lost any zeros at the end.
            let least = goal.whole().ok().and_then(|it| u64::try_from(reversed(it)).ok());
            std::iter::successors(least, |it| it.checked_mul(10)).take(15).for_each(visit);
            return Ok(());
        }
        _ => return goal.whole().map(visit).or(Ok(())),
    };
    undo(inner, goal, var, vars, visit)
}

impl State<'_> {
    /// Runs that hold every value of `var` for which the claim is true, with the other
    /// variables at `vars`. They may hold more.
    pub(super) fn runs<'a>(
        &self,
        claim: &'a Claim,
        var: usize,
        vars: &[u64],
    ) -> Option<Vec<Run<'a>>> {
        let runs_of = |subject, shapes: Vec<(Shape<'a>, Range<u64>)>| {
            shapes.into_iter().map(|(shape, indices)| Run { subject, shape, indices }).collect()
        };
        match claim {
            Claim::Is(subject, kind) if can_undo(subject, var) => {
                let (low, high) = self.whole_span(subject)?;
                Some(runs_of(subject, of_kind(*kind, low, high)?))
            }
            Claim::Linked(left, link, right) => {
                let is_left = left.mentions(var);
                let (subject, other) = if is_left { (left, right) } else { (right, left) };
                if !can_undo(subject, var) || other.mentions(var) {
                    return None;
                }
                let (shape, indices) = match patient_value(other, vars) {
                    Ok(other) if *link == Link::Equal => (Shape::Only(other), 0..1),
                    Ok(other) => self.linked_to(subject, *link, is_left, other)?,
                    Err(fail) => return (fail == Fail::Undefined).then(Vec::new),
                };
                Some(vec![Run { subject, shape, indices }])
            }
            Claim::Term(subject, sequence) if can_undo(subject, var) => {
                let Span(low, high) = self.span(subject);
                let index = |goal| quick::index_of_least(sequence, Ratio(goal, 1)).ok();
                let ends = [low, high.checked_add(1).filter(|_| low > i128::MIN)?].map(index);
                let parts = [sequence.first..sequence.turn, ends[0]?..ends[1]?];
                Some(runs_of(subject, parts.map(|it| (Shape::Terms(sequence), it)).into()))
            }
            Claim::All(claims) => {
                claims.iter().filter_map(|it| self.runs(it, var, vars)).min_by_key(|it| count(it))
            }
            Claim::Any(claims) => claims.iter().try_fold(Vec::new(), |mut all, claim| {
                all.extend(self.runs(claim, var, vars)?);
                Some(all)
            }),
            _ => None,
        }
    }

    /// The bounds of a formula that must be whole, if they leave room to work in 64 bits.
    fn whole_span(&self, expr: &Expr) -> Option<(u64, u64)> {
        let Span(low, high) = self.span(expr);
        (high < 1 << 59).then(|| (low.max(0) as u64, high.max(0) as u64))
    }

    fn linked_to(
        &self,
        subject: &Expr,
        link: Link,
        is_left: bool,
        other: Ratio,
    ) -> Option<(Shape<'static>, Range<u64>)> {
        let ((low, high), other) = (self.whole_span(subject)?, other.whole().ok()?);
        let is_plain = matches!(subject, Expr::Var(_));
        Some(match (link, is_left) {
            _ if other == 0 || other >= 1 << 59 => return None,
            (Link::Less | Link::AtMost, true) if is_plain => {
                (Shape::Multiples(1), low..high.min(other) + 1)
            }
            (Link::Less | Link::AtMost, false) if is_plain => {
                (Shape::Multiples(1), low.max(other)..high + 1)
            }
            (Link::MultipleOf, true) => {
                (Shape::Multiples(other), low.div_ceil(other)..high / other + 1)
            }
            (Link::MultipleOf, false) => {
                (Shape::Cofactors(other), other.div_ceil(high.max(1))..other / low.max(1) + 1)
            }
            (Link::PowerOf, true) if other > 1 => {
                let [low, high] = [low, high].map(|it| u64::from(it.max(1).ilog(other)));
                (Shape::PowersOf(other), low..high + 1)
            }
            (Link::Anagram, _) => {
                (Shape::Anagrams(other), 0..(1..=digits(other).count() as u64).product())
            }
            _ => return None,
        })
    }
}

fn of_kind(kind: Kind, low: u64, high: u64) -> Option<Vec<(Shape<'static>, Range<u64>)>> {
    let palindromes = |length: u32| {
        let least = if length == 1 { 0 } else { 10u64.pow(length - 1) };
        let half = |number: u64| number / 10u64.pow(length / 2);
        (
            Shape::Palindromes(length),
            half(low.max(least))..half(high.min(10u64.pow(length) - 1)) + 1,
        )
    };
    let index = |bound| FIBONACCI.partition_point(|&it| it < bound) as u64;
    Some(vec![match kind {
        Kind::Power(degree) => {
            (Shape::Powers(degree), nth_root(low, degree)..nth_root(high, degree) + 1)
        }
        Kind::Triangular => (Shape::Triangular, (2 * low).isqrt()..(2 * high).isqrt() + 1),
        Kind::Fibonacci => (Shape::Fibonacci, index(low)..index(high + 1)),
        Kind::Palindrome | Kind::EqualDigits => {
            let [shortest, longest] = [low, high].map(|it| digits(it).count() as u32);
            return Some((shortest..=longest).map(palindromes).collect());
        }
        _ => return None,
    }])
}
