//! Size and last digits: what can be said of an equation that has no columns.

use super::fits::{Row, WIDTH};
use super::sheet::{Sheet, each};
use crate::alphametic::puzzle::{Equation, Expr, Symbol};

/// As an upper bound, this means no bound at all.
pub(super) const HUGE: u128 = u128::MAX;

/// Whole numbers that an expression lies between, unless it may be negative or undefined.
pub(super) fn size(expr: &Expr, notes: &[u64], base: u128) -> Option<(u128, u128)> {
    match expr {
        Expr::Word(word) => Some(word.iter().fold((0, 0), |(low, high), &symbol| {
            let bits = candidates(symbol, notes);
            let push =
                |sum: u128, digit: u32| sum.saturating_mul(base).saturating_add(digit.into());
            (push(low, bits.trailing_zeros()), push(high, bits.ilog2()))
        })),
        Expr::Sum(terms) => terms.iter().try_fold((0, 0), |sum: (u128, u128), (minus, term)| {
            let (low, high) = size(term, notes, base)?;
            match minus {
                false => Some((sum.0.saturating_add(low), sum.1.saturating_add(high))),
                true if sum.1 == HUGE || high == HUGE => None,
                true => Some((sum.0.checked_sub(high)?, sum.1 - low)),
            }
        }),
        Expr::Product(parts) => parts.iter().try_fold((1, 1), |all: (u128, u128), (over, part)| {
            let (low, high) = size(part, notes, base)?;
            match over {
                false => Some((all.0.saturating_mul(low), all.1.saturating_mul(high))),
                true if low == 0 || all.1 == HUGE || high == HUGE => None,
                true => Some((all.0 / high, all.1.div_ceil(low))),
            }
        }),
        Expr::Power(root, exponent) => {
            let (root, exponent) = (size(root, notes, base)?, size(exponent, notes, base)?);
            let power = |root: u128, exponent: u128| root.saturating_pow(exponent.min(128) as u32);
            let low = if root.0 == 0 { 0 } else { power(root.0, exponent.0) };
            Some((low, power(root.1, exponent.1).max(1)))
        }
    }
}

/// The least of the larger side and the greatest of the smaller, if the two cannot meet, with
/// whether the left is the larger.
pub(super) fn gap(equation: &Equation, notes: &[u64], base: u128) -> Option<(u128, u128, bool)> {
    let (left, right) = (size(&equation.left, notes, base)?, size(&equation.right, notes, base)?);
    let too_large = (left.0 > right.1).then_some((left.0, right.1, true));
    too_large.or((right.0 > left.1).then_some((right.0, left.1, false)))
}

fn candidates(symbol: Symbol, notes: &[u64]) -> u64 {
    match symbol {
        Symbol::Letter(letter) => notes[usize::from(letter)],
        Symbol::Digit(digit) => 1 << digit,
    }
}

/// The letters that decide an equation's last `places` digits, as bits.
pub(super) fn ending_letters(equation: &Equation, places: usize) -> u64 {
    fn within(expr: &Expr, places: usize) -> u64 {
        match expr {
            Expr::Word(word) => {
                let letters = word.iter().rev().take(places).filter_map(|symbol| symbol.letter());
                letters.fold(0, |bits, letter| bits | 1 << letter)
            }
            Expr::Sum(parts) | Expr::Product(parts) => {
                parts.iter().fold(0, |bits, (_, part)| bits | within(part, places))
            }
            Expr::Power(root, exponent) => within(root, places) | within(exponent, usize::MAX),
        }
    }
    within(&equation.left, places) | within(&equation.right, places)
}

/// The last digits of an expression's numerator and denominator.
fn ending(expr: &Expr, notes: &[u64], base: u64, places: usize) -> Option<(u64, u64)> {
    let modulus = base.pow(places as u32);
    match expr {
        Expr::Word(word) => {
            let last = word[word.len().saturating_sub(places)..].iter();
            Some((
                last.fold(0, |sum, &it| sum * base + u64::from(candidates(it, notes).ilog2())),
                1,
            ))
        }
        Expr::Sum(terms) => terms.iter().try_fold((0, 1), |sum, (minus, term)| {
            let (above, below) = ending(term, notes, base, places)?;
            let above = if *minus { modulus - above } else { above };
            Some(((sum.0 * below + above * sum.1) % modulus, sum.1 * below % modulus))
        }),
        Expr::Product(parts) => parts.iter().try_fold((1, 1), |all, (over, part)| {
            let (above, below) = ending(part, notes, base, places)?;
            let (above, below) = if *over { (below, above) } else { (above, below) };
            Some((all.0 * above % modulus, all.1 * below % modulus))
        }),
        Expr::Power(root, exponent) => {
            let root = ending(root, notes, base, places)?;
            let (low, high) = size(exponent, notes, base.into())?;
            let power = |root: u64| {
                (0..u128::BITS - low.leading_zeros()).rev().fold(1, |power, bit| {
                    power * power % modulus * if low >> bit & 1 == 1 { root } else { 1 } % modulus
                })
            };
            (low == high && high != HUGE).then(|| (power(root.0), power(root.1)))
        }
    }
}

/// The ways to fill `open` so that the two sides end in the same `places` digits.
pub(super) fn ending_fits(
    sheet: &Sheet<'_>,
    notes: &[u64],
    (equation, places): (usize, usize),
    open: &[usize],
) -> Vec<Row> {
    let mut rows = vec![[0; WIDTH]];
    for (at, &letter) in open.iter().enumerate() {
        let longer = |row: Row| {
            each(notes[letter]).filter(move |bit| !row[..at].contains(bit)).map(move |bit| {
                let mut row = row;
                row[at] = bit;
                row
            })
        };
        rows = rows.into_iter().flat_map(longer).collect();
    }
    let (equation, base) = (&sheet.puzzle.equations[equation], sheet.base as u64);
    let (mut trial, modulus) = (notes.to_vec(), base.pow(places as u32));
    rows.retain(|row| {
        open.iter().zip(row).for_each(|(&letter, bit)| trial[letter] = 1 << bit);
        let [left, right] =
            [&equation.left, &equation.right].map(|it| ending(it, &trial, base, places));
        left.zip(right).is_none_or(|(a, b)| a.0 * b.1 % modulus == b.0 * a.1 % modulus)
    });
    rows
}
