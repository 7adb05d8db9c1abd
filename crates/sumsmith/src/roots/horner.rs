//! A polynomial's value at a short binary fraction, in one buffer of machine words.
//!
//! At a few words, big integers spend more on allocating than on arithmetic.

use super::poly::bits;
use dashu_int::{DoubleWord, IBig, Sign, UBig, Word};

const BITS: usize = Word::BITS as usize;
/// Past so many bits in `x`, the big integers' faster ways to multiply are better.
pub(super) const LONGEST: usize = 1536;

/// The value at `x / 2^scale`, times `2^places`, of these terms from the highest down. Each step
/// errs by less than a unit. No partial sum may pass `2^whole` before it is multiplied so.
pub(super) fn fixed_at<'a>(
    terms: impl Iterator<Item = &'a IBig>,
    (x, scale): (&IBig, usize),
    [whole, places]: [usize; 2],
) -> IBig {
    // With both points moved to a word's edge, no step has to shift.
    let (dropped, point) = (scale.div_ceil(BITS), places.div_ceil(BITS));
    let x = x << (dropped * BITS - scale);
    let (sign, factor) = x.as_sign_words();
    let width = point + whole / BITS + 2;
    // Both are in two's complement.
    let (mut sum, mut product) = (vec![0; width], vec![0; width + dropped.max(factor.len())]);
    for term in terms {
        multiply(&sum, factor, &mut product);
        sum.copy_from_slice(&product[dropped..][..width]);
        if sign == Sign::Negative {
            negate(&mut sum);
        }
        debug_assert!(bits(term) <= whole);
        let (sign, words) = term.as_sign_words();
        add(&mut sum[point..], sign, words);
    }
    let sign = Sign::from(is_negative(&sum));
    if sign == Sign::Negative {
        negate(&mut sum);
    }
    IBig::from_parts(sign, UBig::from_words(&sum)) >> (point * BITS - places)
}

fn is_negative(number: &[Word]) -> bool {
    number.last().is_some_and(|top| top >> (BITS - 1) == 1)
}

fn negate(number: &mut [Word]) {
    number.iter_mut().for_each(|word| *word = !*word);
    add(number, Sign::Positive, &[1]);
}

#[inline]
fn multiply(number: &[Word], factor: &[Word], product: &mut [Word]) {
    product.fill(0);
    for (at, &by) in factor.iter().enumerate().filter(|(_, by)| **by != 0) {
        let mut carry = 0;
        for (slot, &word) in product[at..].iter_mut().zip(number) {
            let wide = DoubleWord::from(word) * DoubleWord::from(by) + DoubleWord::from(*slot);
            let wide = wide + DoubleWord::from(carry);
            (*slot, carry) = (wide as Word, (wide >> BITS) as Word);
        }
        product[at + number.len()] = carry;
    }
    if is_negative(number) {
        add(&mut product[number.len()..], Sign::Negative, factor);
    }
}

/// Adds a number of this sign and size.
#[inline]
fn add(number: &mut [Word], sign: Sign, size: &[Word]) {
    let (flip, mut carry) = if sign == Sign::Negative { (Word::MAX, true) } else { (0, false) };
    for (at, word) in number.iter_mut().enumerate() {
        (*word, carry) = word.carrying_add(size.get(at).unwrap_or(&0) ^ flip, carry);
    }
}

#[cfg(test)]
mod tests {
    use super::super::poly::{Poly, bits};
    use dashu_int::IBig;
    use sumsmith_core::Rng;

    #[test]
    fn a_value_is_within_its_slack_and_exact_at_full_length() {
        let rng = &mut Rng::new(1);
        let number = |rng: &mut Rng| {
            let words = (0..rng.below(4)).fold(IBig::ZERO, |sum, _| (sum << 64) + rng.bits());
            (words >> rng.index(64)) * if rng.chance(1, 2) { -1 } else { 1 }
        };
        for _ in 0..2000 {
            let poly =
                Poly::new((0..rng.below(9)).map(|_| number(rng)).chain([IBig::ONE]).collect());
            let (x, scale, places) = (number(rng), rng.index(200), rng.index(300));
            let full = poly.degree() * scale;
            let term = |(power, it): (usize, &IBig)| (it * x.pow(power)) << (full - power * scale);
            let exact: IBig = poly.0.iter().enumerate().map(term).sum();
            assert_eq!(poly.fixed_at(&x, scale, full), exact);
            let error = (poly.fixed_at(&x, scale, places) << full) - (exact << places);
            assert!(bits(&error) <= poly.slack(&x, scale) + full);
        }
    }
}
