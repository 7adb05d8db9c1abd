//! Talk of digits.

use crate::crossnumber::claim::{Claim, Expr, Function, Kind, Link, Op};
use crate::crossnumber::clue::claims::said_of;
use crate::crossnumber::clue::meaning::{Meaning, Rule, Slots};
use crate::crossnumber::clue::values::of_it;
use Expr::{It, Number};
use Function::{Digit, DigitProduct, DigitSum};

fn kind(kind: Kind) -> Option<Meaning> {
    Some(It.is(kind).into())
}

/// The numbers whose every digit is so much more than the one before.
fn runs(step: i128) -> impl Iterator<Item = i128> {
    (1..10).flat_map(move |first| {
        let digits = (0..10).map(move |at| first + at * step).take_while(|it| (0..10).contains(it));
        digits
            .scan(0, |number, digit| {
                *number = *number * 10 + digit;
                Some(*number)
            })
            .skip(1)
    })
}

fn stepping(step: i128) -> Option<Meaning> {
    Some(Claim::Any(runs(step).map(|it| It.linked(Link::Equal, Number(it))).collect()).into())
}

/// The digit that is worth this much.
fn worth(unit: i128) -> Option<Meaning> {
    let below = |unit| It.with(Op::Remainder, Number(unit));
    Some(below(unit * 10).with(Op::Subtract, below(unit)).with(Op::Divide, Number(unit)).into())
}

fn lacks(slots: &mut Slots<'_>) -> Option<Claim> {
    let Number(digit @ 0..=9) = slots.value()? else { return None };
    Some(It.is(Kind::DigitsAmong(0x3ff ^ 1 << digit)))
}

fn own_length(slots: &Slots<'_>) -> Option<u32> {
    Some(slots.names.most[slots.names.own?].ilog10() + 1)
}

fn ends(slots: &mut Slots<'_>) -> Option<[Expr; 2]> {
    slots.small(1).map(|_| [It.apply(Digit(1)), It.with(Op::Remainder, Number(10))])
}

pub static RULES: &[Rule] = &[
    (b'4', "its|whose? digits", |_| Some(It.into())),
    (b'4', "@ ' s digits ; digits of|in F", |s| s.same()),
    (b'4', "all of? 4 ; each|every of 4", |s| s.same()),
    (b'4', "each|every digit", |_| Some(It.into())),
    (b'4', "each|every digit of|in F", |s| s.same()),
    (b'F', "sum|total of 4", |s| Some(s.value().filter(|it| *it != It)?.apply(DigitSum).into())),
    (b'F', "product of 4", |s| Some(s.value().filter(|it| *it != It)?.apply(DigitProduct).into())),
    (b'D', "sum|total of all of? its? digits ; total of its? digits ; digit|digital total", |_| {
        of_it(DigitSum)
    }),
    (b'D', "product of all of? its? digits", |_| of_it(DigitProduct)),
    (b'D', "digital root", |_| {
        Some(
            It.with(Op::Subtract, Number(1))
                .with(Op::Remainder, Number(9))
                .with(Op::Add, Number(1))
                .into(),
        )
    }),
    (b'D', "tens digit", |_| worth(10)),
    (b'D', "hundreds digit", |_| worth(100)),
    (b'D', "thousands digit", |_| worth(1000)),
    (b'D', "unit digit", |_| Some(It.with(Op::Remainder, Number(10)).into())),
    (b'D', "middle|central digit", |s| {
        of_it(Digit(own_length(s).filter(|it| it % 2 == 1)?.div_ceil(2)))
    }),
    (b'D', "O # digits", |s| {
        let digits = (1..=s.small(1).and(s.small(15))?).map(|place| It.apply(Digit(place)));
        digits
            .reduce(|all, next| all.with(Op::Multiply, Number(10)).with(Op::Add, next))
            .map(Into::into)
    }),
    (b'D', "sum of its? O and last digit|digits", |s| {
        ends(s).map(|[a, b]| a.with(Op::Add, b).into())
    }),
    (b'D', "product of its? O and last digit|digits", |s| {
        ends(s).map(|[a, b]| a.with(Op::Multiply, b).into())
    }),
    (b'5', "are|is all? G ; are|is? all? in G order ; all G", |s| s.same()),
    (b'5', "are|is all? same ; are|is all? equal|identical", |_| kind(Kind::EqualDigits)),
    (b'5', "increase from? left? to? right?", |_| kind(Kind::RisingDigits)),
    (b'5', "decrease from? left? to? right?", |_| kind(Kind::FallingDigits)),
    (b'5', "add|sum|adds|sums up? to R ; total R ; has sum|total of? R", |s| {
        said_of(It.apply(DigitSum), s)
    }),
    (b'5', "multiply together? to give|make? R ; has product of? R", |s| {
        said_of(It.apply(DigitProduct), s)
    }),
    (b'5', "is|are # more|greater|larger than 7", |s| stepping(s.small(9)?.into())),
    (b'5', "is|are # less|smaller|fewer|lower than 7", |s| stepping(-i128::from(s.small(9)?))),
    (b'5', "increase by # each? time? ; go up in|by #", |s| stepping(s.small(9)?.into())),
    (b'5', "decrease by # each? time? ; go down in|by #", |s| stepping(-i128::from(s.small(9)?))),
    (b'5', "is|are more|greater|larger than 7", |_| kind(Kind::RisingDigits)),
    (b'5', "is|are less|smaller|lower than 7", |_| kind(Kind::FallingDigits)),
    (b'5', "are consecutive ,? and? in? increasing|ascending order?", |_| stepping(1)),
    (b'5', "are consecutive ,? and? in? decreasing|descending order?", |_| stepping(-1)),
    // With no order stated, any order will do.
    (b'5', "are consecutive numbers|integers?", |_| {
        Some(Claim::Any(runs(-1).map(|it| It.linked(Link::Anagram, Number(it))).collect()).into())
    }),
    // The digit before, whose meaning is not used.
    (b'7', "previous|last digit? ; previous|last # ; digit before|previous ; # before", |_| {
        Some(It.into())
    }),
    (
        b'7',
        "digit before|previous @ ; # before|previous @ ; digit|one to its? left ; # to its? left",
        |_| Some(It.into()),
    ),
    (b'Q', "4 5 ; in which 4 5 ; where|with 4 5", |s| said_of(s.value()?, s)),
    (b'Q', "with|has consecutive digits", |_| {
        Some(Claim::Any(runs(-1).map(|it| It.linked(Link::Anagram, Number(it))).collect()).into())
    }),
    (b'Q', "with|has its? digits add|sum up? to R", |s| said_of(It.apply(DigitSum), s)),
    (b'Q', "with|has|contains|containing no repeated digit|digits ; no digit is repeated", |_| {
        kind(Kind::DifferentDigits)
    }),
    (b'Q', "with|has|contains|containing repeated digit|digits", |_| {
        Some(It.is(Kind::DifferentDigits).negated().into())
    }),
    (
        b'Q',
        "that|which? contains|containing only G digits ; made|consisting up? of only? G digits",
        |s| s.same(),
    ),
    (b'Q', "that|which? with|has|contains|containing at least # digit? #", |s| {
        s.small(1).and(lacks(s)).map(|it| it.negated().into())
    }),
    (b'Q', "that|which contains digit? # ; with|has digit #", |s| {
        lacks(s).map(|it| it.negated().into())
    }),
    (
        b'Q',
        "that|which? does not contains digit? # ; that|which? contains|containing no digit? #",
        |s| lacks(s).map(Into::into),
    ),
    (b'Q', "its|whose? O and last digit|digits are same|equal", |s| {
        ends(s).map(|[a, b]| a.linked(Link::Equal, b).into())
    }),
    (
        b'Q',
        "that|which? reads same backwards ; that|which? reads same forwards? and? backwards",
        |_| kind(Kind::Palindrome),
    ),
    (b'Q', "that|which? reads same backwards and|as forwards", |_| kind(Kind::Palindrome)),
    (b'Q', "that|which? ,? when|if reversed ,? is|gives|becomes R", |s| {
        said_of(It.apply(Function::Reverse), s)
    }),
];
