//! The phrases that say something of a number, which they call `It`.
//!
//! `J` is an adjective, `N` a noun, `Q` what may follow a noun, `P` any one statement, and `C`
//! statements joined. `W` is the kind of number after "for some", and `M` a list with "or".

use super::super::claim::{Claim, Expr, Function, Kind, Link, Op};
use super::meaning::{Meaning, Rule, Slots};
use super::sequence::term_of;
use Expr::{It, Number};
use Kind::DigitsAmong;
use Link::*;

pub(super) fn multiple_of(factor: Expr) -> Claim {
    It.linked(MultipleOf, factor)
}

fn factor_of(multiple: Expr) -> Claim {
    multiple.linked(MultipleOf, It)
}

fn link(slots: &mut Slots<'_>, link: Link) -> Option<Meaning> {
    Some(It.linked(link, slots.value()?).into())
}

fn link_back(slots: &mut Slots<'_>, link: Link) -> Option<Meaning> {
    Some(slots.value()?.linked(link, It).into())
}

fn each(slots: &mut Slots<'_>, claim: fn(Expr) -> Claim) -> Option<Vec<Claim>> {
    Some(slots.values()?.into_iter().map(claim).collect())
}

/// The next claim, made of `subject` in place of `It`.
pub(super) fn said_of(subject: Expr, slots: &mut Slots<'_>) -> Option<Meaning> {
    Some(slots.claim()?.about(&subject).into())
}

pub(super) fn shifted(slots: &mut Slots<'_>, undo: Op) -> Option<Meaning> {
    let claim = slots.claim()?;
    Some(claim.about(&It.with(undo, slots.value()?)).into())
}

fn equal(measure: Expr, slots: &mut Slots<'_>) -> Option<Meaning> {
    Some(measure.linked(Equal, slots.value()?).into())
}

pub(super) fn digits_wide(count: u32) -> Claim {
    let least = Number(10i128.pow(count - 1)).linked(AtMost, It);
    least.and(It.linked(Less, Number(10i128.pow(count))))
}

fn without(slots: &mut Slots<'_>) -> Option<Claim> {
    let Number(digit @ 0..=9) = slots.value()? else { return None };
    Some(It.is(DigitsAmong(0x3ff ^ 1 << digit)))
}

fn is_plain_equality(claim: &Claim) -> bool {
    match claim {
        Claim::Linked(It, Equal, Number(_) | Expr::Var(_)) => true,
        Claim::All(claims) | Claim::Any(claims) => claims.first().is_some_and(is_plain_equality),
        _ => false,
    }
}

/// Two statements. In "less than 50 and 1 Across", a bare value is not taken for one.
fn joined(slots: &mut Slots<'_>, join: fn(Claim, Claim) -> Claim) -> Option<Meaning> {
    let (first, second) = (slots.claim()?, slots.claim()?);
    (!is_plain_equality(&second) || is_plain_equality(&first)).then(|| join(first, second).into())
}

fn is_two_values(meaning: &Meaning) -> bool {
    matches!(meaning, Meaning::Claim(Claim::All(parts)) if parts.iter().filter(|it| is_plain_equality(it)).count() > 1)
}

fn just_one(first: Claim, second: Claim) -> Claim {
    first.clone().or(second.clone()).and(first.and(second).negated())
}

pub(super) static RULES: &[Rule] = &[
    (b'N', "J", |s| s.same()),
    (b'N', "whole|natural? number|numbers ; positive? integer|integers", |_| {
        Some(Claim::All(Vec::new()).into())
    }),
    (b'N', "J N ; N ,? Q", |s| Some(s.claim()?.and(s.claim()?).into())),
    (b'N', "multiple of S ; in # times table", |s| link(s, MultipleOf)),
    (b'N', "common? multiple of both? L", |s| Some(Claim::All(each(s, multiple_of)?).into())),
    (b'N', "multiple of either? M", |s| Some(Claim::Any(each(s, multiple_of)?).into())),
    (b'N', "factor|divisor of S", |s| link_back(s, MultipleOf)),
    (b'N', "proper factor|divisor of S", |s| {
        let multiple = s.value()?;
        Some(factor_of(multiple.clone()).and(It.linked(Less, multiple)).into())
    }),
    (b'N', "common? factor|divisor of both? L", |s| Some(Claim::All(each(s, factor_of)?).into())),
    (b'N', "digits of F in some|any order", |s| link(s, Anagram)),
    (b'N', "power of F", |s| link(s, PowerOf)),
    (b'N', "rearrangement|anagram|permutation of Z ; digits of F rearranged", rearranged),
    (b'N', "rearrangement|anagram|permutation of digits of Z ; F rearranged", rearranged),
    (b'N', "F with its? digits rearranged ; digits of F in different|another order", rearranged),
    (b'N', "twice|double N", |s| said_of(It.with(Op::Divide, Number(2)), s)),
    (b'N', "H of N", |s| said_of(It.with(Op::Divide, s.value()?), s)),
    (b'N', "half N", |s| said_of(It.with(Op::Multiply, Number(2)), s)),
    (b'N', "A times|x|* N", |s| said_of(It.with(Op::Divide, s.value()?), s)),
    (b'N', "square of N", |s| said_of(It.apply(Function::Root(2)), s)),
    (b'N', "cube of N", |s| said_of(It.apply(Function::Root(3)), s)),
    (b'N', "reverse|reversal of N ; N when|if? reversed ; N written|read? backwards", |s| {
        let claim = s.claim()?.about(&It.apply(Function::Reverse));
        Some(claim.and(multiple_of(Number(10)).negated()).into())
    }),
    (b'Q', "less|smaller|lower than S ; below|under|< S", |s| link(s, Less)),
    (b'Q', "greater|more|larger|bigger than S ; above|> S", |s| link_back(s, Less)),
    (b'Q', "at most S ; ≤ S ; no more|greater than S", |s| link(s, AtMost)),
    (b'Q', "at least S ; ≥ S ; no less|smaller than S", |s| link_back(s, AtMost)),
    (b'Q', "less than or equal to S", |s| link(s, AtMost)),
    (b'Q', "greater|more than or equal to S", |s| link_back(s, AtMost)),
    (b'Q', "between S and S", |s| {
        Some(s.value()?.linked(Less, It).and(It.linked(Less, s.value()?)).into())
    }),
    (b'Q', "from S to S ; between S and S ,? inclusive", |s| {
        Some(s.value()?.linked(AtMost, It).and(It.linked(AtMost, s.value()?)).into())
    }),
    (b'Q', "different from|to S ; other than S ; ≠ S", |s| {
        Some(It.linked(Equal, s.value()?).negated().into())
    }),
    (b'Q', "divisible by S", |s| link(s, MultipleOf)),
    (b'Q', "divisible by both? L", |s| Some(Claim::All(each(s, multiple_of)?).into())),
    (b'Q', "divisible by either? M", |s| Some(Claim::Any(each(s, multiple_of)?).into())),
    (b'Q', "that|which? divides S exactly?", |s| link_back(s, MultipleOf)),
    // In "a square that is 5 more than 1 Down", the square is not 5.
    (b'Q', "that|which is also? R", |s| {
        s.claim().filter(|it| !matches!(it, Claim::Linked(It, Equal, Number(_)))).map(Into::into)
    }),
    (b'Q', "with|has D of? S ; with|has D equal to S", |s| equal(s.value()?, s)),
    (b'Q', "with|has D Q ; whose D is R", |s| said_of(s.value()?, s)),
    (b'Q', "with|has J D", |s| {
        let claim = s.claim()?;
        Some(claim.about(&s.value()?).into())
    }),
    (b'Q', "with|has same D as F", |s| {
        let measure = s.value()?;
        Some(measure.clone().linked(Equal, measure.replaced(&It, &s.value()?)).into())
    }),
    (b'Q', "with|has same digits as F", |s| link(s, Anagram)),
    (b'Q', "whose|its? digits add|sum up? to S ; whose|its? digits total S", |s| {
        equal(It.apply(Function::DigitSum), s)
    }),
    (b'C', "digits of F add|sum up? to R", |s| said_of(s.value()?.apply(Function::DigitSum), s)),
    (b'Q', "whose|its? digits add|sum up? to N", |s| said_of(It.apply(Function::DigitSum), s)),
    (b'Q', "whose|its? digits multiply to give|make? S", |s| {
        equal(It.apply(Function::DigitProduct), s)
    }),
    (b'Q', "with|has exactly? A factors|divisors", |s| equal(It.apply(Function::FactorCount), s)),
    (b'Q', "with|has # digits", |s| Some(digits_wide(s.small(18)?).into())),
    (b'Q', "that|which? leaves|gives|has|with remainder of? A when divided by X", |s| {
        let remainder = s.value()?;
        Some(It.with(Op::Remainder, s.value()?).linked(Equal, remainder).into())
    }),
    (b'Q', "ending|ends in|with #", |s| {
        let Number(ending) = s.value()? else { return None };
        let width = 10i128.checked_pow(ending.max(1).ilog10() + 1)?;
        Some(It.with(Op::Remainder, Number(width)).linked(Equal, Number(ending)).into())
    }),
    (b'Q', "starting|starts|beginning|begins with #", |s| {
        Some(It.apply(Function::Digit(1)).linked(Equal, Number(s.small(9)?.into())).into())
    }),
    (b'Q', "containing|contains digit? #", |s| Some(without(s)?.negated().into())),
    (b'Q', "without digit? # ; with|has no digit? #", |s| without(s).map(Into::into)),
    (b'Q', "whose|its? all? digits are all? G ; with|has all|only? G digits", |s| s.same()),
    (b'Q', "with|has all? its? digits G ; all of? its digits are G", |s| s.same()),
    (b'Q', "each of? its? digit|digits is larger|greater|bigger than # before", |s| {
        s.small(1).map(|_| It.is(Kind::RisingDigits).into())
    }),
    (b'Q', "each of? its? digit|digits is smaller|less than # before", |s| {
        s.small(1).map(|_| It.is(Kind::FallingDigits).into())
    }),
    (b'M', "T ,? or T", |s| Some(Meaning::Values(vec![s.value()?, s.value()?]))),
    (b'M', "T , M", |s| Some(Meaning::Values([vec![s.value()?], s.values()?].concat()))),
    (b'W', "whole number? ; non negative integer", |_| Some(Number(0).into())),
    (b'W', "positive whole? number ; positive integer ; natural number", |_| {
        Some(Number(1).into())
    }),
    (b'W', "integer", |_| Some(Number(-1).into())),
    (b'P', "N ; Q ; ( C ) ; also P", |s| s.same()),
    (b'P', "U more|greater|larger than N", |s| said_of(It.with(Op::Subtract, s.value()?), s)),
    (b'P', "U less|fewer|smaller than N", |s| said_of(It.with(Op::Add, s.value()?), s)),
    (b'P', "N ,? plus|+ T", |s| shifted(s, Op::Subtract)),
    (b'P', "N ,? minus|- T", |s| shifted(s, Op::Add)),
    (b'P', "T plus|+ N", |s| said_of(It.with(Op::Subtract, s.value()?), s)),
    (b'P', "T minus|- N", |s| said_of(s.value()?.with(Op::Subtract, It), s)),
    (b'P', "not R", |s| Some(s.claim()?.negated().into())),
    (b'P', "neither R nor R", |s| Some(s.claim()?.or(s.claim()?).negated().into())),
    (b'P', "D #", |s| equal(s.value()?, s)),
    (b'P', "equal to E ; equals|= E ; same as E", |s| link(s, Equal)),
    (b'P', "see also? @ ; see also? L ; no clue ; any number", |_| {
        Some(Claim::All(Vec::new()).into())
    }),
    (b'P', "number? of? form? E ,? for some W @ ; number? of? form? E ,? where @ is W", |s| {
        let formula = s.value()?;
        let first = [s.value()?, s.value()?].into_iter().find_map(|it| match it {
            Number(first) => Some(first),
            _ => None,
        });
        term_of(&formula, first?, s.names)
    }),
    (b'P', "number? of? form? E ,? for some @ ; number? of form E", |s| {
        term_of(&s.value()?, 0, s.names)
    }),
    (b'R', "P ; is R", |s| s.same()),
    (b'R', "E", |s| link(s, Equal)),
    (b'C', "R ; both C", |s| s.same()),
    (b'C', "E is C ; its? D is C", |s| said_of(s.value()?, s)),
    (b'C', "sum of its digits is C", |s| said_of(It.apply(Function::DigitSum), s)),
    (b'C', "product of its digits is C", |s| said_of(It.apply(Function::DigitProduct), s)),
    (b'C', "E =|equals E ; D =|equals E", |s| equal(s.value()?, s)),
    (b'C', "@ Q", |s| {
        let (subject, claim) = (s.value()?, s.claim()?);
        // "1 Across less than 500" is a subtraction.
        (!matches!(claim, Claim::Linked(_, Less, _))).then(|| claim.about(&subject).into())
    }),
    (b'C', "S < S", |s| Some(s.value()?.linked(Less, s.value()?).into())),
    (b'C', "S > S", |s| {
        let larger = s.value()?;
        Some(s.value()?.linked(Less, larger).into())
    }),
    (b'C', "C ,? and|but C ; C ,|. C", |s| {
        // "12 and 35" may be meant as a sum.
        joined(s, Claim::and).filter(|it| !is_two_values(it))
    }),
    (b'C', "either? C ,? or C", |s| joined(s, Claim::or)),
    (b'C', "C xor C ; either? C or C ,? but not both", |s| joined(s, just_one)),
    (b'C', "C xnor C", |s| joined(s, |a, b| just_one(a, b).negated())),
    (b'C', "C nand C", |s| joined(s, |a, b| a.and(b).negated())),
    (b'C', "P nor P", |s| joined(s, |a, b| a.or(b).negated())),
    // A second reading of "not a square or a cube", so that it is refused.
    (b'C', "not P or P", |s| joined(s, |a, b| a.or(b).negated())),
];

/// The same digits in another order.
fn rearranged(slots: &mut Slots<'_>) -> Option<Meaning> {
    let other = slots.value()?;
    Some(It.linked(Anagram, other.clone()).and(It.linked(Equal, other).negated()).into())
}
