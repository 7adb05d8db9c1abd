//! Arithmetic modulo an odd number, in Montgomery's form, which needs no division.

use std::ops::{Add, Shr, Sub};

/// A machine word: 64 or 128 bits.
pub(super) trait Word:
    Copy
    + Ord
    + From<u64>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shr<u32, Output = Self>
{
    /// The low and high halves of a product.
    fn wide_times(self, other: Self) -> (Self, Self);
    fn wrapping_minus(self, other: Self) -> Self;
    fn wrapping_plus(self, other: Self) -> Self;
    fn twos(self) -> u32;
    /// The number of words, modulo `self`.
    fn wrap(self) -> Self;
}

macro_rules! word {
    ($word:ty, $wide_times:expr) => {
        impl Word for $word {
            #[inline(always)]
            fn wide_times(self, other: Self) -> (Self, Self) {
                $wide_times(self, other)
            }
            #[inline(always)]
            fn wrapping_minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
            #[inline(always)]
            fn wrapping_plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            fn twos(self) -> u32 {
                self.trailing_zeros()
            }
            fn wrap(self) -> Self {
                self.wrapping_neg() % self
            }
        }
    };
}

word!(u64, |a: u64, b| a.carrying_mul(b, 0));
word!(u128, |a: u128, b| a.carrying_mul(b, 0));

#[derive(Clone, Copy)]
pub(super) struct Ring<W> {
    pub modulus: W,
    inverse: W,
    pub one: W,
}

impl<W: Word> Ring<W> {
    pub fn new(modulus: W) -> Self {
        // An odd number is its own inverse in three bits, and each of Newton's steps doubles them.
        let closer =
            |it: W, _| it.wide_times(W::from(2).wrapping_minus(modulus.wide_times(it).0)).0;
        Self { modulus, inverse: (0..6).fold(modulus, closer), one: modulus.wrap() }
    }

    #[inline(always)]
    pub fn minus(&self, a: W, b: W) -> W {
        let back = std::hint::select_unpredictable(a < b, self.modulus, W::from(0));
        a.wrapping_minus(b).wrapping_plus(back)
    }

    #[inline(always)]
    pub fn plus(&self, a: W, b: W) -> W {
        self.minus(a, self.modulus - b)
    }

    #[inline(always)]
    pub fn times(&self, a: W, b: W) -> W {
        let (low, high) = a.wide_times(b);
        self.minus(high, low.wide_times(self.inverse).0.wide_times(self.modulus).1)
    }

    /// A small number in the ring's form.
    pub fn of(&self, number: u64) -> W {
        bits(number.into()).fold(W::from(0), |sum, is_set| {
            let twice = self.plus(sum, sum);
            if is_set { self.plus(twice, self.one) } else { twice }
        })
    }

    pub fn power(&self, base: W, exponent: u128) -> W {
        bits(exponent).fold(self.one, |power, is_set| {
            let square = self.times(power, power);
            if is_set { self.times(square, base) } else { square }
        })
    }

    /// The highest common factor of a value and the modulus.
    pub fn common_factor(&self, mut value: W) -> W {
        let mut odd = self.modulus;
        while value != W::from(0) {
            value = value >> value.twos();
            (odd, value) = (odd.min(value), odd.max(value) - odd.min(value));
        }
        odd
    }

    /// That factor, if it is neither 1 nor the modulus.
    pub fn proper_factor(&self, value: W) -> Option<W> {
        Some(self.common_factor(value)).filter(|&it| it != W::from(1) && it != self.modulus)
    }

    /// Whether the modulus passes Miller and Rabin's test to a base.
    pub fn passes(&self, base: u64) -> bool {
        let (even, minus_one) = (self.modulus - W::from(1), self.modulus - self.one);
        let start = self.power(self.of(base), (even >> even.twos()).into());
        let squares = std::iter::successors(Some(start), |&it| Some(self.times(it, it)));
        start == self.one || squares.take(even.twos() as usize).any(|it| it == minus_one)
    }
}

/// A number's bits, from the highest that is set.
pub(super) fn bits(number: u128) -> impl Iterator<Item = bool> {
    (0..u128::BITS - number.leading_zeros()).rev().map(move |bit| number >> bit & 1 == 1)
}
