//! The phrases that stand for a number.
//!
//! From the tightest to the loosest: `A` an atom, `X` a power, `F` a factor, `T` a term, `S` a sum
//! and `E` any value. `L` is a list, `D` a measure of `It` such as "digit sum", `H` a fraction.
//! `U` is a term with no word such as "smallest", and `I` a list between brackets.
//! `B`, `K`, `Y` and `Z` are operands whose end is not marked: see `reach`.

use super::super::claim::{Expr, Function, Op};
use super::meaning::{Meaning, Rule, Slots};
use super::ranked::{nth, outermost, sum_of_first};
use Expr::{It, Number};
use Function::*;
use Op::*;

pub(super) fn both(slots: &mut Slots<'_>, op: Op) -> Option<Meaning> {
    Some(slots.value()?.with(op, slots.value()?).into())
}

/// For "3 less than 1 Across", which names its operands backwards.
pub(super) fn swapped(slots: &mut Slots<'_>, op: Op) -> Option<Meaning> {
    let second = slots.value()?;
    Some(slots.value()?.with(op, second).into())
}

pub(super) fn by(slots: &mut Slots<'_>, op: Op, number: i128) -> Option<Meaning> {
    Some(slots.value()?.with(op, Number(number)).into())
}

pub(super) fn folded(values: Vec<Expr>, op: Op) -> Option<Expr> {
    values.into_iter().reduce(|so_far, next| so_far.with(op, next))
}

fn powers(slots: &mut Slots<'_>, degree: i128) -> Option<Meaning> {
    let powers = slots.values()?.into_iter().map(|it| it.with(Power, Number(degree)));
    folded(powers.collect(), Add).map(Into::into)
}

/// The larger of two values with `Add`, and the smaller with `Subtract`.
pub(super) fn outer(a: &Expr, b: &Expr, op: Op) -> Expr {
    let both = |op| a.clone().with(op, b.clone());
    both(Add).with(op, both(Difference)).with(Divide, Number(2))
}

pub(super) fn of_it(function: Function) -> Option<Meaning> {
    Some(It.apply(function).into())
}

fn measured(measure: &Expr, subject: &Expr) -> Option<Meaning> {
    Some(measure.replaced(&It, subject).into())
}

fn own(slots: &Slots<'_>) -> Option<Expr> {
    if slots.names.is_its_unclear.get() {
        slots.names.object("`its` could mean either entry: name the one that is meant");
        return None;
    }
    slots.names.own.map(Expr::Var)
}

fn last_digits(count: u32) -> Option<Meaning> {
    Some(It.with(Remainder, Number(10i128.pow(count))).into())
}

pub(super) static RULES: &[Rule] = &[
    (b'A', "# ; @ ; ( E )", |s| s.same()),
    (b'A', "hcf|gcd ( I )", |s| folded(s.values()?, Hcf).map(Into::into)),
    (b'A', "lcm ( I )", |s| folded(s.values()?, Lcm).map(Into::into)),
    (b'A', "D ( E )", |s| measured(&s.value()?, &s.value()?)),
    (b'A', "@ ' s D", |s| {
        let subject = s.value()?;
        measured(&s.value()?, &subject)
    }),
    (b'I', "E , E", |s| Some(Meaning::Values(vec![s.value()?, s.value()?]))),
    (b'I', "E , I", |s| Some(Meaning::Values([vec![s.value()?], s.values()?].concat()))),
    (b'X', "A", |s| s.same()),
    (b'X', "A ^ X", |s| both(s, Power)),
    (b'X', "A ! ; A factorial", |s| Some(s.value()?.apply(Factorial).into())),
    (b'X', "√ A ; sqrt A", |s| Some(s.value()?.apply(Root(2)).into())),
    (b'F', "X", |s| s.same()),
    (b'F', "F squared ; square of Z", |s| by(s, Power, 2)),
    (b'F', "F cubed ; cube of Z", |s| by(s, Power, 3)),
    (b'F', "F raised? to power of? X ; F raised? to O power?", |s| both(s, Power)),
    (b'F', "O power of Z", |s| swapped(s, Power)),
    (b'F', "twice|double K", |s| by(s, Multiply, 2)),
    (b'F', "thrice|treble|triple K", |s| by(s, Multiply, 3)),
    (b'F', "H of? K", |s| swapped(s, Multiply)),
    (b'F', "F reversed ; F written|read? backwards ; F with its? digits reversed", |s| {
        Some(s.value()?.apply(Reverse).into())
    }),
    (b'F', "F written? in reverse ; digits of F reversed ; digits of F in reverse order?", |s| {
        Some(s.value()?.apply(Reverse).into())
    }),
    (b'F', "D of|in Z", |s| measured(&s.value()?, &s.value()?)),
    (b'F', "its own? D", |s| measured(&s.value()?, &own(s)?)),
    (b'F', "sum of squares of its own? digits", |s| Some(own(s)?.apply(DigitPowers(2)).into())),
    (b'F', "sum of cubes of its own? digits", |s| Some(own(s)?.apply(DigitPowers(3)).into())),
    (b'F', "sum of O # N", |s| s.small(1).and(sum_of_first(s.small(100)?, &s.claim()?, s.names))),
    (b'F', "median of L", |s| {
        let [a, b, c] = s.values()?.try_into().ok()?;
        let (low, high) = (outer(&a, &b, Subtract), outer(&a, &b, Add));
        Some(outer(&low, &outer(&high, &c, Subtract), Add).into())
    }),
    (b'F', "sum of its own? digits", |s| Some(own(s)?.apply(DigitSum).into())),
    (b'F', "product of its own? digits", |s| Some(own(s)?.apply(DigitProduct).into())),
    (b'F', "sum|total of L", |s| folded(s.values()?, Add).map(Into::into)),
    (b'F', "sum of squares of L", |s| powers(s, 2)),
    (b'F', "sum of cubes of L", |s| powers(s, 3)),
    (b'F', "product of L", |s| folded(s.values()?, Multiply).map(Into::into)),
    (b'F', "mean|average of L", |s| {
        let values = s.values()?;
        let count = Number(values.len() as i128);
        Some(folded(values, Add)?.with(Divide, count).into())
    }),
    (b'F', "positive? difference between|of T and Y", |s| both(s, Difference)),
    (b'F', "remainder when E is divided by B ; remainder of E divided by B", |s| {
        both(s, Remainder)
    }),
    (b'F', "hcf|gcd of L ; highest|greatest common factor|divisor of L", |s| {
        folded(s.values()?, Hcf).map(Into::into)
    }),
    (b'F', "lcm of L ; lowest|least common multiple of L", |s| {
        folded(s.values()?, Lcm).map(Into::into)
    }),
    (b'F', "largest|greatest|highest|biggest N", |s| outermost(&s.claim()?, true, s.names)),
    (b'F', "smallest|least|lowest N", |s| outermost(&s.claim()?, false, s.names)),
    (b'F', "O N", |s| nth(s.small(10_000)?, &s.claim()?, s.names)),
    (b'F', "O prime number? after Z", |s| s.small(1).and(Some(s.value()?.apply(NextPrime).into()))),
    (b'F', "next prime number? after Z", |s| Some(s.value()?.apply(NextPrime).into())),
    (b'T', "F", |s| s.same()),
    (b'T', "- F", |s| by(s, Multiply, -1)),
    (b'T', "T times|x|* F ; T multiplied by F", |s| both(s, Multiply)),
    (b'T', "T /|over F ; T divided by F", |s| both(s, Divide)),
    (b'T', "T mod|modulo F", |s| both(s, Remainder)),
    (b'S', "T", |s| s.same()),
    (b'S', "S plus|+ T ; S added to T ; S increased by T", |s| both(s, Add)),
    (b'S', "S minus|- T ; S decreased|reduced by T ; S take away T", |s| both(s, Subtract)),
    (b'E', "S", |s| s.same()),
    (b'E', "U more|greater|larger|bigger than S", |s| swapped(s, Add)),
    (b'E', "U less|fewer|smaller than S ; T subtracted from S", |s| swapped(s, Subtract)),
    (b'E', "E , then? plus|+|add T", |s| both(s, Add)),
    (b'E', "E , then? minus|-|subtract T", |s| both(s, Subtract)),
    (b'E', "E , all|then? times|x|* F ; E , all|then? multiplied by F", |s| both(s, Multiply)),
    (b'E', "E , all|then? divided by F", |s| both(s, Divide)),
    (b'E', "E , all|then? squared", |s| by(s, Power, 2)),
    (b'E', "E , all|then? reversed", |s| Some(s.value()?.apply(Reverse).into())),
    (b'L', "T ,? and Y", |s| Some(Meaning::Values(vec![s.value()?, s.value()?]))),
    (b'L', "T , L", |s| Some(Meaning::Values([vec![s.value()?], s.values()?].concat()))),
    (b'H', "half", |_| Some(Number(1).with(Divide, Number(2)).into())),
    (b'H', "# half|halves", |s| by(s, Divide, 2)),
    (b'H', "O", |s| Some(Number(1).with(Divide, s.value().filter(is_a_part)?).into())),
    (b'H', "# O", |s| Some(s.value()?.with(Divide, s.value().filter(is_a_part)?).into())),
    (b'H', "# %|percent ; # per cent", |s| by(s, Divide, 100)),
    (b'F', "# / # of K", |s| {
        let fraction = s.value()?.with(Divide, s.value()?);
        Some(s.value()?.with(Multiply, fraction).into())
    }),
    (b'D', "digit|digital sum ; sum of digits ; digitsum", |_| of_it(DigitSum)),
    (b'D', "digit|digital product ; product of digits", |_| of_it(DigitProduct)),
    (b'D', "sum of squares of digits", |_| of_it(DigitPowers(2))),
    (b'D', "sum of cubes of digits", |_| of_it(DigitPowers(3))),
    (b'D', "reverse|reversal", |_| of_it(Reverse)),
    (b'D', "square root", |_| of_it(Root(2))),
    (b'D', "cube root", |_| of_it(Root(3))),
    (b'D', "O root", |s| of_it(Root(s.small(50)?))),
    (b'D', "O digit", |s| of_it(Digit(s.small(50)?))),
    (b'D', "last|final|units|ones digit", |_| last_digits(1)),
    (b'D', "last|final # digits", |s| last_digits(s.small(15)?)),
    (b'D', "number of factors|divisors", |_| of_it(FactorCount)),
    (b'D', "sum of factors|divisors", |_| of_it(FactorSum)),
];

fn is_a_part(ordinal: &Expr) -> bool {
    matches!(ordinal, Number(3..))
}
