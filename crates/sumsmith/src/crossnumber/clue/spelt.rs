//! A reading written out, to show someone the two that their clue has.

use super::super::claim::{Claim, Expr, Function, Kind, Link, Op};
use super::Names;

/// The most parts of a claim that are written out.
const MOST_PARTS: usize = 4;

impl Names<'_> {
    /// Two readings, as the rest of a sentence.
    pub(super) fn both(&self, one: &Claim, other: &Claim) -> String {
        format!(", as `{}` or as `{}`", self.stated(one), self.stated(other))
    }

    fn stated(&self, claim: &Claim) -> String {
        let inner = |it: &Claim| match it {
            Claim::All(_) | Claim::Any(_) => format!("({})", self.stated(it)),
            _ => self.stated(it),
        };
        let joined = |parts: &[Claim], link| {
            let rest = (parts.len() > MOST_PARTS).then(|| "…".to_owned());
            Vec::from_iter(parts.iter().take(MOST_PARTS).map(inner).chain(rest)).join(link)
        };
        match claim {
            Claim::Is(expr, kind) => format!("{} {}", self.written(expr), predicate(*kind)),
            Claim::Linked(left, link, right) => {
                let link = match link {
                    Link::Equal => "=",
                    Link::Less => "<",
                    Link::AtMost => "≤",
                    Link::MultipleOf => "is a multiple of",
                    Link::PowerOf => "is a power of",
                    Link::Anagram => "has the digits of",
                };
                format!("{} {link} {}", self.written(left), self.written(right))
            }
            Claim::Term(expr, _) => format!("{} is in the sequence", self.written(expr)),
            Claim::Not(claim) => format!("not ({})", self.stated(claim)),
            Claim::All(parts) => joined(parts, " and "),
            Claim::Any(parts) => joined(parts, " or "),
        }
    }

    pub(super) fn written(&self, expr: &Expr) -> String {
        let inner = |it: &Expr| match it {
            Expr::Binary(..) => format!("({})", self.written(it)),
            _ => self.written(it),
        };
        match expr {
            Expr::Number(number) => number.to_string(),
            Expr::It => "it".into(),
            Expr::Var(var) => self.grid.entries().get(*var).map_or_else(
                || self.declared.iter().find(|it| it.1 == *expr).map_or("?", |it| &it.0).to_owned(),
                |entry| entry.name.short(),
            ),
            Expr::Binary(op, left, right) => {
                let (left, right) = (inner(left), inner(right));
                match op {
                    Op::Add => format!("{left} + {right}"),
                    Op::Subtract => format!("{left} - {right}"),
                    Op::Multiply => format!("{left} × {right}"),
                    Op::Divide => format!("{left} ÷ {right}"),
                    Op::Power => format!("{left}^{right}"),
                    Op::Remainder => format!("{left} mod {right}"),
                    Op::Difference => format!("difference between {left} and {right}"),
                    Op::Hcf => format!("hcf({left}, {right})"),
                    Op::Lcm => format!("lcm({left}, {right})"),
                }
            }
            Expr::Apply(function, of) => format!("{}({})", name(*function), self.written(of)),
        }
    }
}

fn name(function: Function) -> &'static str {
    match function {
        Function::DigitSum => "digit sum",
        Function::DigitProduct => "digit product",
        Function::DigitPowers(_) => "sum of digit powers",
        Function::Reverse => "reverse",
        Function::Root(2) => "√",
        Function::Root(_) => "root",
        Function::Factorial => "factorial",
        Function::Digit(_) => "digit",
        Function::FactorCount => "number of factors",
        Function::FactorSum => "sum of factors",
        Function::PrimeFactorCount => "number of prime factors",
        Function::LargestPrimeFactor => "largest prime factor",
        Function::SmallestPrimeFactor => "smallest prime factor",
        Function::NextPrime => "next prime",
        Function::PreviousPrime => "previous prime",
    }
}

fn predicate(kind: Kind) -> &'static str {
    match kind {
        Kind::Prime => "is prime",
        Kind::Composite => "is composite",
        Kind::Semiprime => "is the product of two primes",
        Kind::Power(2) => "is a square",
        Kind::Power(3) => "is a cube",
        Kind::Power(_) => "is that power",
        Kind::TwoSquares => "is the sum of two squares",
        Kind::Triangular => "is triangular",
        Kind::Fibonacci => "is a Fibonacci number",
        Kind::Palindrome => "is a palindrome",
        Kind::RisingDigits => "has rising digits",
        Kind::FallingDigits => "has falling digits",
        Kind::DifferentDigits => "has different digits",
        Kind::EqualDigits => "has equal digits",
        Kind::DigitsAmong(_) => "has such digits",
    }
}
