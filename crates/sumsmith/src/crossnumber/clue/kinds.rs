//! The kinds of number that have names. `G` is what all of a number's digits may be.

use super::super::claim::{Claim, Expr, Function, Kind, Link, Op};
use super::claims::{digits_wide, multiple_of};
use super::lexer::INDEX;
use super::meaning::{Meaning, Rule, Slots};
use super::sequence::term_of;
use Expr::{It, Number};
use Kind::*;

fn kind(kind: Kind) -> Option<Meaning> {
    Some(It.is(kind).into())
}

fn measures(function: Function, value: u32) -> Claim {
    It.apply(function).linked(Link::Equal, Number(value.into()))
}

/// Some consecutive numbers, each raised to a power, and then joined.
fn consecutive(count: u32, degree: i128, op: Op) -> Option<Expr> {
    let term = |it: u32| INDEX.with(Op::Add, Number(it.into())).with(Op::Power, Number(degree));
    (0..count).map(term).reduce(|a, b| a.with(op, b))
}

/// The numbers of dots in polygons with this many sides.
pub(super) fn polygonal(sides: i128, slots: &Slots<'_>) -> Option<Meaning> {
    let factor = INDEX.with(Op::Multiply, Number(sides - 2)).with(Op::Subtract, Number(sides - 4));
    term_of(&INDEX.with(Op::Multiply, factor).with(Op::Divide, Number(2)), 1, slots.names)
}

pub(super) static RULES: &[Rule] = &[
    (b'J', "prime|primes", |_| kind(Prime)),
    (b'J', "composite ; non prime", |_| kind(Composite)),
    (b'J', "semiprime", |_| kind(Semiprime)),
    (b'J', "perfect? square|squares", |_| kind(Power(2))),
    (b'J', "perfect? cube|cubes", |_| kind(Power(3))),
    (b'J', "perfect? O power", |s| kind(Power(s.small(50)?))),
    (b'J', "triangular|triangle", |_| kind(Triangular)),
    (b'J', "fibonacci", |_| kind(Fibonacci)),
    (b'J', "palindrome|palindromic", |_| kind(Palindrome)),
    (b'J', "repdigit", |_| kind(EqualDigits)),
    (b'J', "even", |_| Some(multiple_of(Number(2)).into())),
    (b'J', "odd", |_| Some(multiple_of(Number(2)).about(&It.with(Op::Add, Number(1))).into())),
    (b'J', "# digit", |s| Some(digits_wide(s.small(18)?).into())),
    (b'J', "factorial", |s| term_of(&INDEX.apply(Function::Factorial), 1, s.names)),
    (b'J', "pentagonal", |s| polygonal(5, s)),
    (b'J', "hexagonal", |s| polygonal(6, s)),
    (b'J', "tetrahedral", |s| {
        term_of(&consecutive(3, 1, Op::Multiply)?.with(Op::Divide, Number(6)), 1, s.names)
    }),
    (b'N', "perfect number", |_| {
        let twice = It.with(Op::Multiply, Number(2));
        Some(It.apply(Function::FactorSum).linked(Link::Equal, twice).into())
    }),
    (b'N', "number|term|member? in|of fibonacci sequence|series", |_| kind(Fibonacci)),
    (b'N', "product of # primes ; product of # prime numbers", |s| match s.small(20)? {
        2 => kind(Semiprime),
        count => Some(measures(Function::PrimeFactorCount, count).into()),
    }),
    (b'N', "product of # different|distinct primes|prime numbers?", |s| {
        let count = s.small(20)?;
        let has_no_repeat = measures(Function::FactorCount, 1 << count);
        Some(measures(Function::PrimeFactorCount, count).and(has_no_repeat).into())
    }),
    (b'N', "sum of # squares ; sum of # square numbers", |s| {
        (s.small(2)? == 2).then(|| It.is(TwoSquares).into())
    }),
    (b'N', "product of # consecutive positive|whole? numbers|integers", |s| {
        term_of(&consecutive(s.small(8)?, 1, Op::Multiply)?, 1, s.names)
    }),
    (b'N', "sum of # consecutive positive|whole? numbers|integers", |s| {
        term_of(&consecutive(s.small(20)?, 1, Op::Add)?, 1, s.names)
    }),
    (b'N', "sum of # consecutive squares", |s| {
        term_of(&consecutive(s.small(20)?, 2, Op::Add)?, 1, s.names)
    }),
    (b'N', "sum of # consecutive cubes", |s| {
        term_of(&consecutive(s.small(20)?, 3, Op::Add)?, 1, s.names)
    }),
    (b'G', "strictly? increasing|ascending ; in increasing|ascending order", |_| {
        kind(RisingDigits)
    }),
    (b'G', "strictly? decreasing|descending ; in decreasing|descending order", |_| {
        kind(FallingDigits)
    }),
    (b'G', "different|distinct", |_| kind(DifferentDigits)),
    (b'G', "same|equal|identical", |_| kind(EqualDigits)),
    (b'G', "odd", |_| kind(DigitsAmong(0b10_1010_1010))),
    (b'G', "even", |_| kind(DigitsAmong(0b01_0101_0101))),
    (b'G', "prime", |_| kind(DigitsAmong(0b00_1010_1100))),
];
