//! Sets of small digits, and digits as characters.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of digits from 0 to 15. Bit `d` stands for digit `d`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u16);

impl DigitSet {
    /// No digits.
    pub const EMPTY: Self = Self(0);

    /// The set whose bit `d` is digit `d`.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// One digit alone.
    pub const fn single(digit: u8) -> Self {
        Self(1 << digit)
    }

    /// The digits from 1 to `base - 1`.
    pub const fn nonzero(base: u8) -> Self {
        Self(((1u32 << base) - 2) as u16)
    }

    /// The set as bits.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// How many digits there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: u8) -> bool {
        digit < 16 && self.0 >> digit & 1 == 1
    }

    /// Whether every digit of this set is in `other`.
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The digit, if there is exactly one.
    pub const fn only(self) -> Option<u8> {
        if self.0.is_power_of_two() { Some(self.0.trailing_zeros() as u8) } else { None }
    }

    /// The digits, smallest first.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let digit = (left != 0).then(|| left.trailing_zeros() as u8);
            left &= left.wrapping_sub(1);
            digit
        })
    }

    /// The digits added up.
    pub fn sum(self) -> u16 {
        self.iter().map(u16::from).sum()
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::single(digit))
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for DigitSet {
            type Output = Self;
            #[inline]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }
        impl $Assign for DigitSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}
set_operator!(BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
set_operator!(BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
set_operator!(Sub sub SubAssign sub_assign |a, b| a & !b);

/// The digits side by side, as in `1249`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(digit_char).collect::<String>())
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

/// An array of numbers.
impl serde::Serialize for DigitSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// A digit as it is written: `0` to `9`, then `A` to `Z`.
pub fn digit_char(digit: u8) -> char {
    char::from_digit(u32::from(digit), 36).map_or('?', |c| c.to_ascii_uppercase())
}

/// The value of a written digit, in either case.
pub fn digit_value(written: char) -> Option<u8> {
    written.to_digit(36).map(|digit| digit as u8)
}
