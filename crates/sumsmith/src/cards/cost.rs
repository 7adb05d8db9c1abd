//! How hard a sum is for a person. The figures only rank solutions: they have no unit.

use super::{Expr, Number, Op};

/// What any step costs, however easy.
const STEP: u32 = 2;
/// The price of a square root, besides the size of its result.
const ROOT: u32 = 12;

/// How much there is to hold in mind in a number. Round numbers are as light as their front digits.
#[inline]
fn weight(value: u64) -> u32 {
    match value {
        0..=10 => 0,
        11..=100 if value.is_multiple_of(10) || value.is_multiple_of(25) => 1,
        11..=20 => 1,
        21..=100 => 2,
        101..=1000 if value.is_multiple_of(25) => 2,
        101..=1000 if value.is_multiple_of(10) => 3,
        101..=1000 => 4,
        _ => 3 * value.ilog10() - if value.is_multiple_of(100) { 4 } else { 0 },
    }
}

#[inline]
fn product_cost(a: u64, b: u64) -> u32 {
    let (small, large) = (a.min(b), a.max(b));
    let is_shift = |factor| matches!(factor, 10 | 100 | 1000);
    if small <= 1 {
        0
    } else if large <= 12 || is_shift(small) || is_shift(large) {
        1 + weight(small.saturating_mul(large)) / 2
    } else {
        let (light, heavy) = (weight(small), weight(large));
        1 + heavy + 2 * light * heavy + weight(small.saturating_mul(large))
    }
}

/// How hard `left op right` is. The order matters to neither `+` nor `*`. [`Op::Root`] ignores
/// `right`.
#[inline]
pub(crate) fn step_cost(left: i64, op: Op, right: i64) -> u32 {
    let (a, b) = (left.unsigned_abs(), right.unsigned_abs());
    let signs = if left < 0 || right < 0 { 4 } else { 0 };
    STEP + signs
        + match op {
            Op::Add => weight(a.min(b)) + weight(a.saturating_add(b)),
            Op::Subtract if left < right => 5 + weight(a.min(b)) + weight(a.max(b)),
            Op::Subtract => 1 + weight(a.min(b)) + weight(a.max(b)),
            Op::Multiply => product_cost(a, b),
            Op::Divide if b == 0 || !a.is_multiple_of(b) => 10 + weight(a) + weight(b),
            // A division is its multiplication, found backwards.
            Op::Divide => 1 + product_cost(a / b, b) * 3 / 2,
            Op::Power if a <= 1 || b <= 1 => 8,
            Op::Power => 8 + 2 * weight(a) + b.min(1000) as u32 * (1 + weight(a)),
            Op::Root => ROOT + weight(a),
        }
}

/// [`step_cost`] for any numbers: fractions cost more, and huge or irrational values most.
pub(crate) fn exact_step_cost(left: &Number, op: Op, right: &Number) -> u32 {
    match (left.small_parts(), right.small_parts()) {
        (Some((a, 1)), Some((b, 1))) => step_cost(a, op, b),
        (Some((a, under_a)), Some((b, under_b))) => {
            let weights = [a, under_a, b, under_b].map(|part| weight(part.unsigned_abs()));
            let signs = if a < 0 || b < 0 { 4 } else { 0 };
            let rarity = if matches!(op, Op::Power | Op::Root) { ROOT } else { 0 };
            STEP + 10 + signs + rarity + 2 * weights.iter().sum::<u32>()
        }
        _ => 200,
    }
}

/// How hard a whole expression is: the sum of its steps.
pub(crate) fn cost(expr: &Expr) -> u32 {
    valued(expr).map_or(u32::MAX, |(_, cost)| cost)
}

fn valued(expr: &Expr) -> Option<(Number, u32)> {
    match expr {
        Expr::Card(card) => Some((card.clone(), 0)),
        Expr::Step(left, op, right) => {
            let ((a, cost_a), (b, cost_b)) = (valued(left)?, valued(right)?);
            Some((a.apply(*op, &b).ok()?, cost_a + cost_b + exact_step_cost(&a, *op, &b)))
        }
        Expr::Root(inner) => {
            let (a, cost) = valued(inner)?;
            Some((a.sqrt().ok()?, cost + exact_step_cost(&a, Op::Root, &a)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn easy_steps_cost_less() {
        let times = |a, b| step_cost(a, Op::Multiply, b);
        assert!(times(7, 8) < times(7, 75) && times(7, 75) < times(7, 83));
        assert!(times(7, 83) < times(37, 83) && times(37, 100) < times(37, 83));
        assert!(step_cost(56, Op::Divide, 8) < step_cost(23_800, Op::Divide, 25));
        assert_eq!(times(3, 47), times(47, 3));
        assert!(step_cost(i64::MIN, Op::Multiply, i64::MAX) < 100_000);
    }
}
