//! The largest, smallest or nearest number of a kind, where that depends on another entry.

use super::operands::{next_power, next_triangle};
use crate::crossnumber::claim::{Claim, Expr, Function, Kind, Link, Op};
use crate::crossnumber::clue::meaning::{Meaning, Rule, Slots};
use crate::crossnumber::clue::ranked::{all_of, stated_range};
use Expr::{It, Number};

/// The most rivals that are each ruled out.
const MOST_RIVALS: usize = 1000;

/// The number of the same kind before `It` with `Subtract`, and after it with `Add`.
fn neighbour(kind: &Claim, op: Op) -> Option<Expr> {
    Some(match kind {
        Claim::Is(It, Kind::Prime) if op == Op::Add => It.apply(Function::NextPrime),
        Claim::Is(It, Kind::Prime) => It.apply(Function::PreviousPrime),
        &Claim::Is(It, Kind::Power(degree)) => next_power(degree, op),
        Claim::Is(It, Kind::Triangular) => next_triangle(op),
        Claim::Linked(It, Link::MultipleOf, step) => It.with(op, step.clone()),
        Claim::Linked(It, Link::PowerOf, base) => {
            It.with(if op == Op::Add { Op::Multiply } else { Op::Divide }, base.clone())
        }
        _ => return None,
    })
}

/// It fits the claim, and nothing beyond it does.
fn outermost(claim: Claim, op: Op) -> Option<Meaning> {
    let (own, bounds): (Vec<_>, Vec<_>) = (claim.clone().into_parts().into_iter())
        .partition(|it| !matches!(it, Claim::Linked(_, Link::Less | Link::AtMost, _)));
    let is_plain = |it: &Claim| matches!(it, Claim::Linked(It, ..) | Claim::Linked(.., It));
    if let [kind] = &own[..]
        && let Some(next) =
            neighbour(kind, op).filter(|_| !bounds.is_empty() && bounds.iter().all(is_plain))
    {
        return Some(claim.and(Claim::All(bounds).about(&next).negated()).into());
    }
    let (fixed, depending): (Vec<_>, Vec<_>) =
        claim.clone().into_parts().into_iter().partition(|it| it.vars().is_empty());
    let most = stated_range(&fixed)[1].filter(|_| !depending.is_empty())?;
    let beats = |rival: u64| {
        let rival = Number(rival.into());
        let is_beyond = if op == Op::Add {
            It.linked(Link::Less, rival.clone())
        } else {
            rival.clone().linked(Link::Less, It)
        };
        is_beyond.and(Claim::All(depending.clone()).about(&rival))
    };
    let rivals = all_of(&Claim::All(fixed), most, MOST_RIVALS)?.into_iter().map(beats);
    Some(claim.and(Claim::Any(rivals.collect()).negated()).into())
}

/// The same, unless the plain grammar has worked it out as a number.
fn depending(slots: &mut Slots<'_>, op: Op) -> Option<Meaning> {
    outermost(slots.claim().filter(|it| !it.vars().is_empty())?, op)
}

fn nearest(slots: &mut Slots<'_>) -> Option<Meaning> {
    let (kind, goal) = (slots.claim()?, slots.value()?);
    let distance = |it: Expr| it.with(Op::Difference, goal.clone());
    let is_nearer =
        |op| Some(distance(neighbour(&kind, op)?).linked(Link::Less, distance(It)).negated());
    Some(kind.clone().and(is_nearer(Op::Add)?).and(is_nearer(Op::Subtract)?).into())
}

pub static RULES: &[Rule] = &[
    (b'P', "largest|greatest|highest|biggest possible? N", |s| depending(s, Op::Add)),
    (b'P', "smallest|least|lowest possible? N", |s| depending(s, Op::Subtract)),
    (b'P', "N that|which? is? nearest to? S ; nearest N to S", nearest),
    (b'P', "next N after S ; N immediately? after|following S", |s| {
        outermost(s.claim()?.and(s.value()?.linked(Link::Less, It)), Op::Subtract)
    }),
    (b'P', "O N after S", |s| {
        s.small(1).and(outermost(s.claim()?.and(s.value()?.linked(Link::Less, It)), Op::Subtract))
    }),
    (b'P', "last? N immediately? before S", |s| {
        outermost(s.claim()?.and(It.linked(Link::Less, s.value()?)), Op::Add)
    }),
    (b'Q', "not exceeding S ; up to S ; not greater|more|larger than S", |s| {
        Some(It.linked(Link::AtMost, s.value()?).into())
    }),
    (b'Q', "over|exceeding S", |s| Some(s.value()?.linked(Link::Less, It).into())),
];
