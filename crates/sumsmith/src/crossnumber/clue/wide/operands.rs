//! A kind of number as an operand: `a cube multiplied by 4`, `the sum of two consecutive primes`.

use crate::crossnumber::claim::{Claim, Expr, Function, Kind, Link, Op, Sequence};
use crate::crossnumber::clue::claims::{multiple_of, said_of, shifted};
use crate::crossnumber::clue::kinds::polygonal;
use crate::crossnumber::clue::lexer::INDEX;
use crate::crossnumber::clue::meaning::{Meaning, Rule, Slots};
use crate::crossnumber::clue::ranked::all_of;
use crate::crossnumber::clue::sequence::term_of;
use Expr::{It, Number};
use Op::*;

/// The most values of one kind that are gone through, where two kinds are joined.
const MOST_LISTED: usize = 400;
const N: Expr = Expr::Var(0);

/// A sequence: a term that never falls as `N` rises from 1, and the term after `It`.
fn sequence(term: Expr, next: Expr) -> Option<Meaning> {
    Some(Meaning::Values(vec![term, next]))
}

/// The power after `It`, or with `Subtract` the one before.
pub fn next_power(degree: u32, op: Op) -> Expr {
    It.apply(Function::Root(degree)).with(op, Number(1)).with(Power, Number(degree.into()))
}

/// The triangular number after `It`, or with `Subtract` the one before.
pub fn next_triangle(op: Op) -> Expr {
    let root = It.with(Multiply, Number(8)).with(Add, Number(1)).apply(Function::Root(2));
    It.with(op, root.with(op, Number(1)).with(Divide, Number(2)))
}

fn consecutive(slots: &mut Slots<'_>, op: Op) -> Option<Meaning> {
    let (count, [first, next]) = (slots.small(6)?, <[_; 2]>::try_from(slots.values()?).ok()?);
    let terms = std::iter::successors(Some(first), |it| Some(next.replaced(&It, it)));
    let formula = terms.take(count as usize).reduce(|all, it| all.with(op, it))?;
    Some(Claim::Term(It, Sequence { formula, first: 1, turn: 1 }).into())
}

/// One number of each kind, joined. The rarer kind is gone through.
fn joined(kinds: [Claim; 2], undo: Op, must_differ: bool, slots: &Slots<'_>) -> Option<Meaning> {
    let most = slots.names.most[slots.names.own?];
    let lists =
        [0, 1].map(|at| all_of(&kinds[at], most, MOST_LISTED).map(|list| (list, &kinds[1 - at])));
    let Some((list, other)) = lists.into_iter().flatten().min_by_key(|it| it.0.len()) else {
        slots
            .names
            .object("there are too many ways to choose these two numbers: name one with `Let`");
        return None;
    };
    let with = |one: u64| {
        let rest = It.with(undo, Number(one.into()));
        let claim = other.about(&rest).and(Number(0).linked(Link::Less, rest.clone()));
        if must_differ {
            claim.and(rest.linked(Link::Equal, Number(one.into())).negated())
        } else {
            claim
        }
    };
    Some(Claim::Any(list.into_iter().map(with).collect()).into())
}

fn two(slots: &mut Slots<'_>, undo: Op, must_differ: bool) -> Option<Meaning> {
    let kind = slots.small(2).filter(|&it| it == 2).and(slots.claim())?;
    joined([kind.clone(), kind], undo, must_differ, slots)
}

fn reversed(slots: &mut Slots<'_>) -> Option<Meaning> {
    let claim = slots.claim()?.about(&It.apply(Function::Reverse));
    Some(claim.and(multiple_of(Number(10)).negated()).into())
}

fn apart(kind: &Claim, value: &Expr) -> Option<Meaning> {
    Some(
        kind.about(&value.clone().with(Add, It))
            .or(kind.about(&value.clone().with(Subtract, It)))
            .into(),
    )
}

pub static RULES: &[Rule] = &[
    (b'P', "N ,? multiplied by F ; N times|x|* F ; product of N and F", |s| shifted(s, Divide)),
    (b'P', "N ,? divided by F", |s| shifted(s, Multiply)),
    (b'P', "N ,? increased by T ; sum|total of N and T", |s| shifted(s, Subtract)),
    (b'P', "N ,? decreased|reduced by T ; N ,? take away T", |s| shifted(s, Add)),
    (b'P', "F multiplied by N ; product of F and N", |s| said_of(It.with(Divide, s.value()?), s)),
    (b'P', "T added to N ; sum|total of T and N", |s| said_of(It.with(Subtract, s.value()?), s)),
    (b'P', "T subtracted|taken away? from N", |s| said_of(It.with(Add, s.value()?), s)),
    (b'P', "N subtracted|taken away? from T", |s| {
        let kind = s.claim()?;
        Some(kind.about(&s.value()?.with(Subtract, It)).into())
    }),
    (b'P', "difference between T and N", |s| {
        let value = s.value()?;
        apart(&s.claim()?, &value)
    }),
    (b'P', "difference between N and T", |s| apart(&s.claim()?, &s.value()?)),
    (b'N', "N ,? squared", |s| said_of(It.apply(Function::Root(2)), s)),
    (b'N', "N ,? cubed", |s| said_of(It.apply(Function::Root(3)), s)),
    (b'N', "square root of N", |s| said_of(It.with(Power, Number(2)), s)),
    (b'N', "triple|thrice N", |s| said_of(It.with(Divide, Number(3)), s)),
    (b'N', "O power of N", |s| said_of(It.apply(Function::Root(s.small(50)?)), s)),
    (b'N', "N , written|read backwards ; N , reversed ; N ,? with its? digits reversed", reversed),
    (b'N', "N ,? written? in reverse order?", reversed),
    (b'N', "sum of # consecutive 8", |s| consecutive(s, Add)),
    (b'N', "product of # consecutive 8", |s| consecutive(s, Multiply)),
    (b'N', "sum of N and N", |s| joined([s.claim()?, s.claim()?], Subtract, false, s)),
    (b'N', "product of N and N", |s| joined([s.claim()?, s.claim()?], Divide, false, s)),
    (b'N', "sum of # N", |s| two(s, Subtract, false)),
    (b'N', "sum of # different|distinct N", |s| two(s, Subtract, true)),
    (b'N', "product of # N", |s| two(s, Divide, false)),
    (b'N', "difference of|between # squares ; difference of|between # square numbers", |s| {
        let is_twice_odd = It.with(Remainder, Number(4)).linked(Link::Equal, Number(2));
        s.small(2).filter(|&it| it == 2).map(|_| is_twice_odd.negated().into())
    }),
    (b'8', "primes ; prime numbers", |_| {
        sequence(N.apply(Function::NextPrime), It.apply(Function::NextPrime))
    }),
    (b'8', "odd numbers|integers", |_| {
        sequence(N.with(Multiply, Number(2)).with(Subtract, Number(1)), It.with(Add, Number(2)))
    }),
    (b'8', "even numbers|integers", |_| {
        sequence(N.with(Multiply, Number(2)), It.with(Add, Number(2)))
    }),
    (b'8', "square numbers ; perfect squares", |_| {
        sequence(N.with(Power, Number(2)), next_power(2, Add))
    }),
    (b'8', "cube numbers ; perfect cubes", |_| {
        sequence(N.with(Power, Number(3)), next_power(3, Add))
    }),
    (b'8', "triangular|triangle numbers", |_| {
        sequence(
            N.with(Multiply, N.with(Add, Number(1))).with(Divide, Number(2)),
            next_triangle(Add),
        )
    }),
    (b'8', "multiples of #", |s| {
        let step = Number(s.small(10_000)?.into());
        sequence(N.with(Multiply, step.clone()), It.with(Add, step))
    }),
    (b'J', "palindromes", |_| Some(It.is(Kind::Palindrome).into())),
    (b'J', "heptagonal", |s| polygonal(7, s)),
    (b'J', "octagonal", |s| polygonal(8, s)),
    (b'J', "pronic|oblong", |s| {
        term_of(&INDEX.with(Multiply, INDEX.with(Add, Number(1))), 1, s.names)
    }),
    (b'J', "mersenne", |_| Some(It.with(Add, Number(1)).linked(Link::PowerOf, Number(2)).into())),
    (b'J', "abundant", |_| {
        Some(It.with(Multiply, Number(2)).linked(Link::Less, It.apply(Function::FactorSum)).into())
    }),
    (b'N', "powers of F", |s| Some(It.linked(Link::PowerOf, s.value()?).into())),
    (b'N', "multiples of S ; number? in A times table", |s| Some(multiple_of(s.value()?).into())),
];
