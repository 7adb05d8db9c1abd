//! The largest, the smallest or the nth number of a kind.

use super::super::claim::{Claim, Expr, Function, Kind, Link, Op};
use super::super::solve::{Model, State, Var};
use super::Names;
use super::meaning::Meaning;
use super::size::settled;
use sumsmith_core::Budget;

const FARTHEST: u64 = 100_000_000_000_000_000;
const MOST_TRIED: u64 = 300_000;

/// The number of this rank, from the top or the bottom, among those in a range that fit a claim.
fn ranked(claim: &Claim, [least, most]: [u64; 2], rank: usize, from_top: bool) -> Option<u64> {
    let claim = settled(&claim.about(&Expr::Var(0)), &[most])?;
    let whole = most.checked_sub(least)?;
    let mut width = 16;
    loop {
        width = whole.min(width * 4);
        let (least, most) = if from_top { (most - width, most) } else { (least, least + width) };
        let model = Model::new(vec![Var { cells: Vec::new(), least, most }], 0);
        let budget = &mut Budget::nodes(4 * MOST_TRIED);
        let mut found = State::new(&model).shortlist(&claim, 0, MOST_TRIED, budget).ok()??;
        if from_top {
            found.reverse();
        }
        if found.len() >= rank || width == whole {
            return found.get(rank - 1).copied();
        }
    }
}

/// Every number from 1 to `most` that fits a claim, unless they are more than `limit`.
pub(super) fn all_of(claim: &Claim, most: u64, limit: usize) -> Option<Vec<u64>> {
    let claim =
        settled(&claim.about(&Expr::Var(0)), &[most]).filter(|_| claim.vars().is_empty())?;
    let model = Model::new(vec![Var { cells: Vec::new(), least: 1, most }], 0);
    let found =
        State::new(&model).shortlist(&claim, 0, MOST_TRIED, &mut Budget::nodes(4 * MOST_TRIED));
    found.ok()?.filter(|it| it.len() <= limit)
}

/// Whether a formula is never less than the number that it is of.
fn is_no_less(formula: &Expr) -> bool {
    match formula {
        Expr::Binary(Op::Power | Op::Multiply | Op::Add, left, right) => {
            is_no_less(left) && matches!(**right, Expr::Number(1..))
        }
        _ => *formula == Expr::It,
    }
}

/// The least and the most that a claim's own words allow.
pub(super) fn stated_range(parts: &[Claim]) -> [Option<u64>; 2] {
    let mut range: [Option<u64>; 2] = [None; 2];
    let number = |expr: &Expr, shift: i128| {
        let claim = settled(&expr.clone().is(Kind::Palindrome), &[])?;
        let Claim::Is(Expr::Number(number), _) = claim else { return None };
        u64::try_from((number + shift).max(0)).ok().filter(|&it| it <= FARTHEST)
    };
    for part in parts {
        let Claim::Linked(left, link, right) = part else { continue };
        let gap = i128::from(*link == Link::Less);
        let most = match (left, link, right) {
            (formula, Link::Less | Link::AtMost, bound) if is_no_less(formula) => {
                number(bound, -gap)
            }
            (bound, Link::MultipleOf, Expr::It) => number(bound, 0),
            (bound, Link::Less | Link::AtMost, Expr::It) => {
                range[0] = range[0].max(number(bound, gap));
                None
            }
            _ => None,
        };
        range[1] = range[1].into_iter().chain(most).min();
    }
    range
}

/// The largest or smallest of a kind that depends on an entry.
fn depending(parts: &[Claim], is_largest: bool) -> Option<Expr> {
    use {Claim::*, Expr::It, Function::*};
    let (other, function) = match (parts, is_largest) {
        ([Is(It, Kind::Prime), Linked(other, Link::MultipleOf, It)], _) => {
            (other, if is_largest { LargestPrimeFactor } else { SmallestPrimeFactor })
        }
        ([Is(It, Kind::Prime), Linked(It, Link::Less, other)], true) => (other, PreviousPrime),
        ([Is(It, Kind::Prime), Linked(other, Link::Less, It)], false) => (other, NextPrime),
        ([Linked(other, Link::MultipleOf, It), Linked(It, Link::Less, same)], true)
            if other == same =>
        {
            return Some(other.clone().with(Op::Divide, other.clone().apply(SmallestPrimeFactor)));
        }
        _ => return None,
    };
    Some(other.clone().apply(function))
}

pub(super) fn outermost(claim: &Claim, is_largest: bool, names: &Names<'_>) -> Option<Meaning> {
    let parts = claim.clone().into_parts();
    if let Some(formula) = depending(&parts, is_largest) {
        return Some(formula.into());
    }
    if !claim.vars().is_empty() {
        names.object("the largest or smallest of this kind cannot depend on another entry");
        return None;
    }
    let range = match (stated_range(&parts), is_largest) {
        ([least, Some(most)], _) => Some([least.unwrap_or(1), most]),
        ([least, None], false) => Some([least.unwrap_or(1), FARTHEST]),
        (_, true) => None,
    };
    let found = range.and_then(|range| ranked(claim, range, 1, is_largest));
    if found.is_none() {
        names.object("no largest or smallest such number was found: say how many digits it has");
    }
    Some(Expr::Number(found?.into()).into())
}

pub(super) fn nth(rank: u32, claim: &Claim, names: &Names<'_>) -> Option<Meaning> {
    let parts = claim.clone().into_parts();
    // Fibonacci's sequence has 1 twice.
    let rank = if parts == [Expr::It.is(Kind::Fibonacci)] { rank.max(2) - 1 } else { rank };
    let [least, most] = stated_range(&parts);
    let range = [least.unwrap_or(1), most.unwrap_or(FARTHEST)];
    if !claim.vars().is_empty() {
        return (rank == 1).then(|| outermost(claim, false, names))?;
    }
    let found = ranked(claim, range, rank as usize, false);
    if found.is_none() {
        names.object("there are too few such numbers within reach: write the value out");
    }
    Some(Expr::Number(found?.into()).into())
}

pub(super) fn sum_of_first(count: u32, claim: &Claim, names: &Names<'_>) -> Option<Meaning> {
    let term = |rank| match nth(rank, claim, names)? {
        Meaning::Value(Expr::Number(term)) => Some(term),
        _ => None,
    };
    Some(Expr::Number((1..=count).map(term).sum::<Option<_>>()?).into())
}
