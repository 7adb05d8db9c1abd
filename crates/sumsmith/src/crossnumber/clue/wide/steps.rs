//! Arithmetic told as steps, and equations to solve.

use crate::crossnumber::claim::{Claim, Expr, Function, Link, Op};
use crate::crossnumber::clue::claims::said_of;
use crate::crossnumber::clue::lexer::INDEX;
use crate::crossnumber::clue::meaning::{Meaning, Rule, Slots};
use crate::crossnumber::clue::ranked::nth;
use crate::crossnumber::clue::values::{both, by, folded, of_it, outer, swapped};
use Expr::{It, Number};
use Op::*;

fn it_by(slots: &mut Slots<'_>, op: Op) -> Option<Meaning> {
    Some(It.with(op, slots.value()?).into())
}

fn it_with(op: Op, number: i128) -> Option<Meaning> {
    Some(It.with(op, Number(number)).into())
}

/// A step that names what it is done to, as `it` or `the answer`.
fn named(slots: &mut Slots<'_>) -> Option<()> {
    (slots.value()? == Expr::Var(slots.names.own?)).then_some(())
}

fn by_percent(slots: &mut Slots<'_>, op: Op) -> Option<Meaning> {
    let whole = slots.value()?;
    Some(whole.with(Multiply, Number(1).with(op, slots.value()?)).into())
}

fn outermost(values: &[Expr], op: Op) -> Option<Expr> {
    values.iter().cloned().reduce(|a, b| outer(&a, &b, op)).filter(|_| values.len() <= 3)
}

fn rounded(value: Expr, unit: Expr) -> Option<Meaning> {
    let raised = value.with(Add, unit.clone().with(Divide, Number(2)));
    Some(raised.clone().with(Subtract, raised.with(Remainder, unit)).into())
}

fn solved(slots: &mut Slots<'_>) -> Option<Meaning> {
    slots.value().filter(|it| *it == INDEX)?;
    let claim = slots.claim().filter(|it| !it.has(&mut |it| *it == It))?;
    Some(claim.replaced(&INDEX, &It).into())
}

pub static RULES: &[Rule] = &[
    (b'3', "add T to|and S ; T is added to S", |s| both(s, Add)),
    (b'3', "add together L ; add L together ; L are added together?", |s| {
        folded(s.values()?, Add).map(Into::into)
    }),
    (
        b'3',
        "subtract|take away? T from S ; take T away from S ; T is? taken|subtracted away? from S",
        |s| swapped(s, Subtract),
    ),
    (b'3', "multiply S by|and F ; S is multiplied by F", |s| both(s, Multiply)),
    (b'3', "multiply together L ; multiply L together ; L are multiplied together?", |s| {
        folded(s.values()?, Multiply).map(Into::into)
    }),
    (b'3', "divide S by F ; S is divided by F", |s| both(s, Divide)),
    (b'3', "increase S by T ; S is increased by T", |s| both(s, Add)),
    (b'3', "decrease S by T ; S is decreased|reduced by T", |s| both(s, Subtract)),
    (b'3', "increase S by H ; S is? increased by H", |s| by_percent(s, Add)),
    (b'3', "decrease S by H ; S is? decreased|reduced by H", |s| by_percent(s, Subtract)),
    (b'3', "square A ; F is squared", |s| by(s, Power, 2)),
    (b'3', "cube A ; F is cubed", |s| by(s, Power, 3)),
    (b'3', "F is? doubled", |s| by(s, Multiply, 2)),
    (b'3', "F is? tripled|trebled", |s| by(s, Multiply, 3)),
    (b'3', "halve F ; F is? halved", |s| by(s, Divide, 2)),
    (b'3', "reverse A ; reverse digits of F ; F is reversed ; digits of F are reversed", |s| {
        Some(s.value()?.apply(Function::Reverse).into())
    }),
    (b'3', "take|find S ; start|begin with S", |s| s.same()),
    (b'3', "3 ,|.? and? then 6 ; 3 ,? and 6 ; 3 ,|. 6 ; S ,|.? and? then 6 ; S ,? and 6", |s| {
        let first = s.value()?;
        Some(s.value()?.replaced(&It, &first).into())
    }),
    (b'6', "add on? T ; add T to result", |s| it_by(s, Add)),
    (b'6', "subtract T ; take away|off T ; subtract|take T from result", |s| it_by(s, Subtract)),
    (b'6', "multiply result? by F ; result is multiplied by F ; multiplied by F", |s| {
        it_by(s, Multiply)
    }),
    (b'6', "divide result? by F ; result is divided by F ; divided by F", |s| it_by(s, Divide)),
    (b'6', "multiply @ by F", |s| named(s).and(it_by(s, Multiply))),
    (b'6', "divide @ by F", |s| named(s).and(it_by(s, Divide))),
    (b'6', "9 ; 9 result", |s| s.same()),
    (b'6', "9 @", |s| s.same().filter(|_| named(s).is_some())),
    (b'9', "double|doubled", |_| it_with(Multiply, 2)),
    (b'9', "triple|tripled", |_| it_with(Multiply, 3)),
    (b'9', "halve|halved", |_| it_with(Divide, 2)),
    (b'9', "square|squared", |_| it_with(Power, 2)),
    (b'9', "cube|cubed", |_| it_with(Power, 3)),
    (b'9', "reverse its? digits?", |_| of_it(Function::Reverse)),
    (b'E', "3 ; result|value of|when|from|after E ; result|value of|when|from|after you 3", |s| {
        s.same()
    }),
    (
        b'E',
        "number|result|value obtained|formed|left|made by|when|after|from you? 3 ; what is E",
        |s| s.same(),
    ),
    (b'E', "quotient when S is divided by F ; quotient of T and F ; ratio of T to F", |s| {
        both(s, Divide)
    }),
    (b'E', "S , written|read backwards", |s| Some(s.value()?.apply(Function::Reverse).into())),
    (b'E', "S ,? rounded? to nearest #", |s| rounded(s.value()?, s.value()?)),
    (b'E', "A times as large|big|much as S ; A lots of F", |s| both(s, Multiply)),
    (b'E', "twice as large|big|much as S", |s| by(s, Multiply, 2)),
    (b'E', "amount by which S exceeds S", |s| both(s, Subtract)),
    (b'F', "twice|double , F", |s| by(s, Multiply, 2)),
    (b'F', "triple , F", |s| by(s, Multiply, 3)),
    (b'F', "quadruple K", |s| by(s, Multiply, 4)),
    (b'F', "( E ) of K", |s| both(s, Multiply)),
    (b'F', "@ %|percent of K", |s| {
        Some(s.value()?.with(Multiply, s.value()?).with(Divide, Number(100)).into())
    }),
    (b'F', "larger|greater|largest|maximum of L", |s| outermost(&s.values()?, Add).map(Into::into)),
    (b'F', "smaller|lesser|smallest|minimum of L", |s| {
        outermost(&s.values()?, Subtract).map(Into::into)
    }),
    (b'F', "range of L", |s| {
        let values = s.values()?;
        Some(outermost(&values, Add)?.with(Subtract, outermost(&values, Subtract)?).into())
    }),
    (b'F', "arithmetic mean of L", |s| {
        let values = s.values()?;
        let count = Number(values.len() as i128);
        Some(folded(values, Add)?.with(Divide, count).into())
    }),
    (b'F', "product of O # N", |s| {
        let (count, claim) = (s.small(1).and(s.small(20))?, s.claim()?);
        let term = |rank| {
            if let Meaning::Value(it) = nth(rank, &claim, s.names)? { Some(it) } else { None }
        };
        folded((1..=count).map(term).collect::<Option<_>>()?, Multiply).map(Into::into)
    }),
    (b'F', "sum of all? whole? numbers|integers from A to A inclusive?", |s| {
        let (first, last) = (s.value()?, s.value()?);
        let count = last.clone().with(Subtract, first.clone()).with(Add, Number(1));
        Some(first.with(Add, last).with(Multiply, count).with(Divide, Number(2)).into())
    }),
    (b'F', "remainder left? after|on|when divide S by B", |s| both(s, Remainder)),
    (b'D', "sum of its? proper factors|divisors", |_| {
        Some(It.apply(Function::FactorSum).with(Subtract, It).into())
    }),
    (
        b'D',
        "sum|total of all? its? factors|divisors ; sum of all? its? positive factors|divisors",
        |_| of_it(Function::FactorSum),
    ),
    (b'D', "number of positive|different|distinct factors|divisors", |_| {
        of_it(Function::FactorCount)
    }),
    (b'Q', "whose square is R ; that|which ,? when squared ,? is|gives R", |s| {
        said_of(It.with(Power, Number(2)), s)
    }),
    (b'Q', "whose cube is R ; that|which ,? when cubed ,? is|gives R", |s| {
        said_of(It.with(Power, Number(3)), s)
    }),
    (b'Q', "whose square Q", |s| said_of(It.with(Power, Number(2)), s)),
    (b'Q', "whose cube Q", |s| said_of(It.with(Power, Number(3)), s)),
    (b'Q', "whose D Q ; whose D equals R", |s| said_of(s.value()?, s)),
    (b'Q', "that|which Q ; that|which? can be written|expressed as R ; exactly Q", |s| s.same()),
    (b'Q', "with|has S as factor|divisor", |s| {
        Some(It.linked(Link::MultipleOf, s.value()?).into())
    }),
    (b'Q', "with|has J number of factors|divisors", |s| {
        said_of(It.apply(Function::FactorCount), s)
    }),
    (b'Q', "that|which? ,? when divided by X ,? leaves|gives|has remainder of? A", |s| {
        Some(It.with(Remainder, s.value()?).linked(Link::Equal, s.value()?).into())
    }),
    (b'Q', "that|which? exceeds S by T", |s| {
        Some(It.linked(Link::Equal, s.value()?.with(Add, s.value()?)).into())
    }),
    (b'Q', "that|which? differs from S by T", |s| {
        Some(It.with(Difference, s.value()?).linked(Link::Equal, s.value()?).into())
    }),
    (b'P', "value of P", |s| {
        s.same().filter(|it| matches!(it, Meaning::Claim(Claim::Term(..) | Claim::Any(_))))
    }),
    (b'C', "value? of? @ ,? where|when|if C ; value? of? @ ,? such|given that C", solved),
    (b'C', "value of @ that|which? satisfies|in equation? C", solved),
    (b'C', "solution|root to|of equation? C", |s| {
        Some(s.claim().filter(|it| it.has(&mut |it| *it == INDEX))?.replaced(&INDEX, &It).into())
    }),
    (b'E', "S ,? where|when|if @ =|is|equals S", |s| {
        let formula = s.value().filter(|it| *it != INDEX)?;
        s.value().filter(|it| *it == INDEX)?;
        Some(formula.replaced(&INDEX, &s.value()?).into())
    }),
];
