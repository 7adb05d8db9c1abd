//! Whether a claim is true, by the definitions and in numbers of any size.
//!
//! This is the referee for `check` and brute force. The solver has its own quick arithmetic, and
//! comes here only for a value that overflows 128 bits.

use super::claim::{Claim, Expr, Function, Kind, Link, Op, Sequence};
use dashu_int::ops::{Abs, Gcd};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use sumsmith_core::primes::{is_prime, prime_factors};

fn integer(value: &RBig) -> Option<IBig> {
    value.denominator().is_one().then(|| value.numerator().clone())
}

fn whole(value: &RBig) -> Option<UBig> {
    integer(value)?.try_into().ok()
}

fn digits(number: &UBig) -> Vec<u8> {
    number.to_string().bytes().map(|byte| byte - b'0').collect()
}

fn root(number: &UBig, degree: u32) -> Option<UBig> {
    let root = if number.is_zero() { UBig::ZERO } else { number.nth_root(degree as usize) };
    (root.pow(degree as usize) == *number).then_some(root)
}

/// The value of a formula, if it has one.
pub(super) fn value(expr: &Expr, vars: &[u64]) -> Option<RBig> {
    match expr {
        Expr::Number(number) => Some((*number).into()),
        Expr::Var(var) => Some(vars[*var].into()),
        Expr::It => None,
        Expr::Binary(op, left, right) => binary(*op, value(left, vars)?, value(right, vars)?),
        Expr::Apply(function, inner) => {
            apply(*function, &whole(&value(inner, vars)?)?).map(RBig::from)
        }
    }
}

fn binary(op: Op, left: RBig, right: RBig) -> Option<RBig> {
    Some(match op {
        Op::Add => left + right,
        Op::Subtract => left - right,
        Op::Multiply => left * right,
        Op::Difference => (left - right).abs(),
        Op::Divide => (!right.is_zero()).then(|| left / right)?,
        Op::Power => {
            let exponent = i32::try_from(integer(&right)?).ok()?;
            let power = left.pow(exponent.unsigned_abs() as usize);
            if exponent < 0 { binary(Op::Divide, RBig::ONE, power)? } else { power }
        }
        Op::Remainder | Op::Hcf | Op::Lcm => {
            let (left, right) = (whole(&left)?, whole(&right).filter(|it| !it.is_zero())?);
            RBig::from(match op {
                Op::Remainder => left % right,
                Op::Hcf => left.gcd(right),
                _ => &left * &right / left.gcd(right),
            })
        }
    })
}

fn apply(function: Function, number: &UBig) -> Option<UBig> {
    let small = || u64::try_from(number).ok();
    let factors = || small().filter(|&it| it > 0).map(prime_factors);
    let each = || digits(number).into_iter().map(UBig::from);
    Some(match function {
        Function::DigitSum => each().sum(),
        Function::DigitProduct => each().product(),
        Function::DigitPowers(degree) => each().map(|it| it.pow(degree as usize)).sum(),
        Function::PrimeFactorCount => factors()?.len().into(),
        Function::Reverse => each().rev().fold(UBig::ZERO, |so_far, digit| so_far * 10u8 + digit),
        Function::Digit(place) => each().nth(place as usize - 1)?,
        Function::Root(degree) => root(number, degree)?,
        Function::Factorial => (1..=small()?).map(UBig::from).product(),
        Function::FactorCount | Function::FactorSum => {
            let weight = usize::from(function == Function::FactorSum);
            let powers = |same: &[u64]| -> UBig {
                (0..=same.len()).map(|times| UBig::from(same[0]).pow(times * weight)).sum()
            };
            factors()?.chunk_by(|a, b| a == b).map(powers).product()
        }
        Function::LargestPrimeFactor => (*factors()?.last()?).into(),
        Function::SmallestPrimeFactor => (*factors()?.first()?).into(),
        Function::NextPrime => (small()?..=u64::MAX).skip(1).find(|&it| is_prime(it))?.into(),
        Function::PreviousPrime => (0..small()?).rev().find(|&it| is_prime(it))?.into(),
    })
}

fn is(number: &UBig, kind: Kind) -> bool {
    let small = u64::try_from(number).ok();
    let neighbours = |test: fn(&u8, &u8) -> bool| digits(number).is_sorted_by(test);
    match kind {
        Kind::Prime => small.is_some_and(is_prime),
        Kind::Composite => small.is_some_and(|it| it > 1 && !is_prime(it)),
        Kind::Semiprime => small.is_some_and(|it| prime_factors(it).len() == 2),
        Kind::Power(degree) => root(number, degree).is_some(),
        Kind::TwoSquares => small.is_some_and(|sum| {
            (1..=(sum / 2).isqrt()).any(|it| (sum - it * it).isqrt().pow(2) + it * it == sum)
        }),
        Kind::Triangular => !number.is_zero() && root(&(number * 8u8 + 1u8), 2).is_some(),
        Kind::Fibonacci => {
            let (mut this, mut next) = (UBig::ONE, UBig::from(2u8));
            while this < *number {
                (next, this) = (&this + &next, next);
            }
            this == *number
        }
        Kind::Palindrome => digits(number).into_iter().rev().eq(digits(number)),
        Kind::RisingDigits => neighbours(u8::lt),
        Kind::FallingDigits => neighbours(u8::gt),
        Kind::EqualDigits => neighbours(u8::eq),
        Kind::DifferentDigits => sorted_digits(number).is_sorted_by(u8::lt),
        Kind::DigitsAmong(set) => digits(number).iter().all(|digit| set >> digit & 1 == 1),
    }
}

fn sorted_digits(number: &UBig) -> Vec<u8> {
    let mut digits = digits(number);
    digits.sort_unstable();
    digits
}

fn are_linked(left: &RBig, link: Link, right: &RBig) -> Option<bool> {
    Some(match link {
        Link::Equal => left == right,
        Link::Less => left < right,
        Link::AtMost => left <= right,
        Link::MultipleOf => {
            let factor = whole(right).filter(|it| !it.is_zero())?;
            (whole(left)? % factor).is_zero()
        }
        Link::PowerOf => {
            let (number, base, mut power) = (whole(left)?, whole(right)?, UBig::ONE);
            while power < number && base > UBig::ONE {
                power *= &base;
            }
            power == number
        }
        Link::Anagram => sorted_digits(&whole(left)?) == sorted_digits(&whole(right)?),
    })
}

/// The first index past the sequence's turn whose term is at least `goal`.
pub(super) fn index_of_least(sequence: &Sequence, goal: &RBig) -> u64 {
    let is_short = |n| value(&sequence.formula, &[n]).is_some_and(|term| term < *goal);
    let (mut low, mut high) = (sequence.turn, sequence.turn);
    while is_short(high) && high < 1 << 62 {
        (low, high) = (high + 1, 2 * high + 1);
    }
    while low < high {
        let middle = low.midpoint(high);
        if is_short(middle) { low = middle + 1 } else { high = middle }
    }
    low
}

/// Whether a claim is true of these values of the entries and unknowns.
pub(super) fn holds(claim: &Claim, vars: &[u64]) -> bool {
    let of = |expr| value(expr, vars);
    match claim {
        Claim::Is(expr, kind) => {
            of(expr).and_then(|it| whole(&it)).is_some_and(|it| is(&it, *kind))
        }
        Claim::Linked(left, link, right) => {
            let sides = of(left).zip(of(right));
            sides.and_then(|(left, right)| are_linked(&left, *link, &right)) == Some(true)
        }
        Claim::Term(expr, sequence) => of(expr).is_some_and(|goal| {
            let mut places =
                (sequence.first..sequence.turn).chain([index_of_least(sequence, &goal)]);
            places.any(|n| value(&sequence.formula, &[n]).as_ref() == Some(&goal))
        }),
        Claim::Not(claim) => !holds(claim, vars),
        Claim::All(claims) => claims.iter().all(|it| holds(it, vars)),
        Claim::Any(claims) => claims.iter().any(|it| holds(it, vars)),
    }
}
