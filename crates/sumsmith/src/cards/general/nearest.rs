//! The nearest integer on each side of a target that cannot be reached.

use super::Stopped;
use super::search::Search;
use crate::cards::{Expr, Number, Op};

/// How far one rational number is from another.
pub(in crate::cards) fn distance(a: &Number, b: &Number) -> Number {
    a.apply(Op::Subtract, b).expect("rationals can be subtracted").abs()
}

/// Puts the way to the nearest integer below, and above, in `sides`.
pub(super) fn nearest(
    search: &mut Search<'_>,
    target: &Number,
    sides: &mut [Option<Expr>; 2],
) -> Result<(), Stopped> {
    // One pass forwards costs about as much as this many searches backwards.
    let tries = match search.tables.hand.sizes().end() {
        0..=5 => 2,
        6 => 12,
        _ => 60,
    };
    let floor = target.floor();
    let below = i32::from(!target.is_integer());
    for step in 1..=tries {
        for (side, offset) in sides.iter_mut().zip([below - step, step]) {
            if side.is_none() {
                *side = search.simplest(&shifted(&floor, offset))?;
            }
        }
    }
    if sides.iter().all(Option::is_some) {
        return Ok(());
    }
    let required = search.referee.rules.required.0;
    let mut closest: [Option<Number>; 2] = [None, None];
    for set in search.tables.hand.playable() {
        search.tables.each_way(set, &mut search.referee, |row, _| {
            if row.ops == required && row.value.is_integer() {
                let is_above = row.value > *target;
                let known = &mut closest[usize::from(is_above)];
                if known.as_ref().is_none_or(|known| (row.value < *known) == is_above) {
                    *known = Some(row.value);
                }
            }
            Ok(())
        })?;
    }
    for (side, value) in sides.iter_mut().zip(closest) {
        if let (None, Some(value)) = (&side, value) {
            *side = search.simplest(&value)?;
        }
    }
    Ok(())
}

fn shifted(whole: &Number, offset: i32) -> Number {
    whole.apply(Op::Add, &offset.into()).expect("rationals can be added")
}
