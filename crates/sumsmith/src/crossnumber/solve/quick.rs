//! The solver's arithmetic: exact fractions of 128 bits, which say when they overflow.

use super::super::claim::{Claim, Expr, Function, Kind, Link, Op, Sequence};
use super::super::exact;
use num_integer::{gcd, nth_root};
use sumsmith_core::primes::{is_prime, prime_factors};

/// Why a formula gave no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fail {
    Undefined,
    Overflow,
}

use Fail::{Overflow, Undefined};

/// A numerator and a positive denominator, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ratio(pub i128, pub i128);

fn times(a: i128, b: i128) -> Result<i128, Fail> {
    a.checked_mul(b).ok_or(Overflow)
}

impl Ratio {
    fn new(top: i128, bottom: i128) -> Result<Self, Fail> {
        match bottom {
            1 => Ok(Self(top, 1)),
            0 => Err(Undefined),
            ..0 => Self::new(times(top, -1)?, times(bottom, -1)?),
            _ => {
                let common = gcd(top.unsigned_abs(), bottom.unsigned_abs()) as i128;
                Ok(Self(top / common, bottom / common))
            }
        }
    }

    pub fn of(number: u64) -> Self {
        Self(number.into(), 1)
    }

    pub fn whole(self) -> Result<u64, Fail> {
        if self.1 != 1 || self.0 < 0 {
            return Err(Undefined);
        }
        self.0.try_into().map_err(|_| Overflow)
    }

    pub fn with(self, op: Op, other: Self) -> Result<Self, Fail> {
        let (Self(a, b), Self(c, d)) = (self, other);
        match op {
            Op::Add if b | d == 1 => Ok(Self(a.checked_add(c).ok_or(Overflow)?, 1)),
            Op::Subtract if b | d == 1 => Ok(Self(a.checked_sub(c).ok_or(Overflow)?, 1)),
            Op::Add => {
                Self::new(times(a, d)?.checked_add(times(c, b)?).ok_or(Overflow)?, times(b, d)?)
            }
            Op::Subtract => self.with(Op::Add, Self(times(c, -1)?, d)),
            Op::Multiply => Self::new(times(a, c)?, times(b, d)?),
            Op::Divide => Self::new(times(a, d)?, times(b, c)?),
            Op::Difference => {
                let Self(top, bottom) = self.with(Op::Subtract, other)?;
                Ok(Self(top.checked_abs().ok_or(Overflow)?, bottom))
            }
            Op::Power if d != 1 => Err(Undefined),
            Op::Power => {
                let exponent = u32::try_from(c.unsigned_abs()).map_err(|_| Overflow)?;
                let power = |base: i128| base.checked_pow(exponent).ok_or(Overflow);
                let (top, bottom) = if c < 0 { (b, a) } else { (a, b) };
                Self::new(power(top)?, power(bottom)?)
            }
            Op::Remainder | Op::Hcf | Op::Lcm => match (self.whole()?, other.whole()?, op) {
                (_, 0, _) => Err(Undefined),
                (a, c, Op::Remainder) => Ok(Self::of(a % c)),
                (a, c, Op::Hcf) => Ok(Self(gcd::<u128>(a.into(), c.into()) as i128, 1)),
                (x, y, _) => Ok(Self(times(a / gcd::<u128>(x.into(), y.into()) as i128, c)?, 1)),
            },
        }
    }
}

/// The digits, last first.
pub(in super::super) fn digits(number: u64) -> impl Iterator<Item = u64> + Clone {
    std::iter::successors(Some(number), |&it| (it > 9).then_some(it / 10)).map(|it| it % 10)
}

pub(in super::super) fn reversed(number: u64) -> u128 {
    digits(number).fold(0, |so_far, digit| so_far * 10 + u128::from(digit))
}

/// How often each digit occurs, in six bits each.
pub(in super::super) fn tally(number: u64) -> u64 {
    digits(number).map(|digit| 1 << (6 * digit)).sum()
}

fn apply(function: Function, number: u64) -> Result<Ratio, Fail> {
    Ok(Ratio::of(match function {
        Function::DigitSum => digits(number).sum(),
        Function::DigitProduct => digits(number).product(),
        Function::DigitPowers(degree) => digits(number).map(|it| it.pow(degree)).sum(),
        Function::Reverse => return Ok(Ratio(reversed(number) as i128, 1)),
        Function::Root(degree) => {
            Some(nth_root(number, degree)).filter(|it| it.pow(degree) == number).ok_or(Undefined)?
        }
        Function::Digit(place) => {
            let from_right = digits(number).count().checked_sub(place as usize);
            from_right.and_then(|it| digits(number).nth(it)).ok_or(Undefined)?
        }
        Function::Factorial => (1..=number).try_fold(1u64, u64::checked_mul).ok_or(Overflow)?,
        // Factorising costs more than big numbers do.
        _ => return Err(Overflow),
    }))
}

pub(super) fn value(expr: &Expr, vars: &[u64]) -> Result<Ratio, Fail> {
    match expr {
        Expr::Number(number) => Ok(Ratio(*number, 1)),
        Expr::Var(var) => Ok(Ratio::of(vars[*var])),
        Expr::It => Err(Undefined),
        Expr::Binary(op, left, right) => value(left, vars)?.with(*op, value(right, vars)?),
        Expr::Apply(function, inner) => apply(*function, value(inner, vars)?.whole()?),
    }
}

/// The value, even where a step on the way to it overflows.
pub(super) fn patient_value(expr: &Expr, vars: &[u64]) -> Result<Ratio, Fail> {
    match value(expr, vars) {
        Err(Overflow) => {
            let (top, bottom) = exact::value(expr, vars).ok_or(Undefined)?.into_parts();
            top.try_into().and_then(|top| Ok(Ratio(top, bottom.try_into()?))).map_err(|_| Overflow)
        }
        other => other,
    }
}

/// The Fibonacci numbers from 1, 2, 3 that fit 64 bits.
pub(super) static FIBONACCI: [u64; 92] = {
    let (mut terms, mut at) = ([1; 92], 2);
    terms[1] = 2;
    while at < terms.len() {
        terms[at] = terms[at - 1] + terms[at - 2];
        at += 1;
    }
    terms
};

/// A bit for each odd prime below 2^14, made by the compiler.
static ODD_PRIMES: [u64; 128] = {
    let (mut bits, mut odd) = ([u64::MAX; 128], 3);
    bits[0] -= 1;
    while odd < 128 {
        let mut multiple = odd * odd;
        while multiple < 1 << 14 {
            bits[multiple / 128] &= !(1 << (multiple / 2 % 64));
            multiple += 2 * odd;
        }
        odd += 2;
    }
    bits
};

pub(in super::super) fn is(number: u64, kind: Kind) -> bool {
    match kind {
        Kind::Prime if number >= 1 << 14 => is_prime(number),
        Kind::Prime if number.is_multiple_of(2) => number == 2,
        Kind::Prime => ODD_PRIMES[number as usize / 128] >> (number / 2 % 64) & 1 == 1,
        Kind::Composite => number > 1 && !is(number, Kind::Prime),
        Kind::Semiprime => prime_factors(number).len() == 2,
        Kind::Power(degree) => nth_root(number, degree).pow(degree) == number,
        // Fermat's test, where a square needs a hypotenuse or an odd power of 2 to leave out 0.
        Kind::TwoSquares => {
            let factors = prime_factors(number);
            let mut powers = factors.chunk_by(|a, b| a == b);
            powers.clone().all(|it| it[0] % 4 != 3 || it.len() % 2 == 0)
                && powers.any(|it| it[0] % 4 == 1 || it[0] == 2 && it.len() % 2 == 1)
        }
        Kind::Triangular => {
            let twice = 2 * u128::from(number);
            number > 0 && twice.isqrt() * (twice.isqrt() + 1) == twice
        }
        Kind::Fibonacci => FIBONACCI.binary_search(&number).is_ok(),
        Kind::Palindrome => reversed(number) == number.into(),
        Kind::RisingDigits => digits(number).is_sorted_by(|a, b| a > b),
        Kind::FallingDigits => digits(number).is_sorted_by(|a, b| a < b),
        Kind::EqualDigits => digits(number).all(|digit| digit == number % 10),
        Kind::DifferentDigits => tally(number) & !tally(1_234_567_890) == 0,
        Kind::DigitsAmong(set) => digits(number).all(|digit| set >> digit & 1 == 1),
    }
}

fn are_linked(left: Ratio, link: Link, right: Ratio) -> Result<bool, Fail> {
    Ok(match link {
        Link::Equal => left == right,
        Link::Less => left.with(Op::Subtract, right)?.0 < 0,
        Link::AtMost => left.with(Op::Subtract, right)?.0 <= 0,
        Link::MultipleOf => left.whole()?.checked_rem(right.whole()?) == Some(0),
        Link::PowerOf => {
            let (mut number, base) = (left.whole()?, right.whole()?);
            while base > 1 && number > 1 && number.is_multiple_of(base) {
                number /= base;
            }
            number == 1
        }
        Link::Anagram => tally(left.whole()?) == tally(right.whole()?),
    })
}

/// The first index past the sequence's turn whose term is at least `goal`.
pub(super) fn index_of_least(sequence: &Sequence, goal: Ratio) -> Result<u64, Fail> {
    let is_short = |n| are_linked(patient_value(&sequence.formula, &[n])?, Link::Less, goal);
    let (mut low, mut step) = (sequence.turn, 1);
    // Strides double until one is too long, and then start again from 1.
    while step < 1 << 62 {
        match is_short(low + step - 1)? {
            true => (low, step) = (low + step, step * 2),
            false if step == 1 => return Ok(low),
            false => step = 1,
        }
    }
    Err(Overflow)
}

fn is_term(goal: Ratio, sequence: &Sequence) -> Result<bool, Fail> {
    let mut places = (sequence.first..sequence.turn).chain([index_of_least(sequence, goal)?]);
    Ok(places.any(|n| patient_value(&sequence.formula, &[n]) == Ok(goal)))
}

/// Whether a claim is true of these values of the entries and unknowns.
pub(in super::super) fn holds(claim: &Claim, vars: &[u64]) -> bool {
    let of = |expr| value(expr, vars);
    let verdict = match claim {
        Claim::Is(expr, kind) => of(expr).and_then(Ratio::whole).map(|it| is(it, *kind)),
        Claim::Linked(left, link, right) => {
            of(left).and_then(|left| are_linked(left, *link, of(right)?))
        }
        Claim::Term(expr, sequence) => of(expr).and_then(|it| is_term(it, sequence)),
        Claim::Not(claim) => return !holds(claim, vars),
        Claim::All(claims) => return claims.iter().all(|it| holds(it, vars)),
        Claim::Any(claims) => return claims.iter().any(|it| holds(it, vars)),
    };
    verdict.unwrap_or_else(|fail| fail == Overflow && exact::holds(claim, vars))
}
