//! A set of values as bits, which meets one more value a word of targets at a time.

use super::reach::ones;
use crate::cards::Op;
use crate::cards::solve::{Whole, quotient};

/// Values from 0 to a cap. It grows only as far as its largest.
#[derive(Default)]
pub(super) struct Bits {
    words: Vec<u64>,
    /// No value is larger.
    top: i64,
}

impl Bits {
    /// Empties the set, with room for values up to `top`.
    pub fn reset(&mut self, top: i64) {
        self.words.clear();
        self.words.resize(top as usize / 64 + 2, 0);
        self.top = top;
    }

    /// Adds a value, unless it is past the room.
    #[inline]
    pub fn insert(&mut self, value: i64) {
        if value <= self.top {
            self.words[value as usize / 64] |= 1 << (value & 63);
        }
    }

    /// Holds these ascending values for as long as `work` takes. The set must be empty.
    pub fn holding(&mut self, values: &[i64], cap: i64, work: impl FnOnce(&Self)) {
        let values = &values[..values.partition_point(|&value| value <= cap)];
        self.top = values.last().copied().unwrap_or(0);
        self.words.resize(self.words.len().max(self.top as usize / 64 + 2), 0);
        values.iter().for_each(|&value| self.insert(value));
        work(self);
        values.iter().for_each(|&value| self.words[value as usize / 64] = 0);
    }

    /// Which of the 64 values from `first` are in the set.
    #[inline]
    pub fn word(&self, first: i64) -> u64 {
        if first > self.top {
            0
        } else if first < 0 {
            self.words[0].unbounded_shl((-first).min(64) as u32)
        } else {
            let pair = &self.words[first as usize / 64..][..2];
            ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (first & 63)) as u64
        }
    }

    /// Gives `take` the values from `low` to `high`.
    #[inline]
    fn each(&self, low: i64, high: i64, mut take: impl FnMut(i64)) {
        let (mut first, high) = (low, high.min(self.top));
        while first <= high {
            let word = self.word(first) & u64::MAX >> (63 - (high - first).min(63));
            ones(word).for_each(|place| take(first + place as i64));
            first += 64;
        }
    }
}

/// Targets in a row, from 1 up, and the rules of the last step.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub rules: Whole,
    /// The target of bit 0.
    pub first: i64,
    pub last: i64,
}

/// The values of a hand's smaller side that are worth trying, by the operators to try.
#[derive(Default)]
pub(super) struct Operands {
    /// For `+` and `-`.
    pub terms: Vec<i64>,
    /// For `*`, and to divide by.
    pub factors: Vec<i64>,
    /// To be divided.
    pub dividends: Vec<i64>,
}

impl Window {
    /// Crosses off `value`, if it is a target.
    #[inline]
    pub fn cross_off(&self, value: i64, missing: &mut [u64]) {
        if (self.first..=self.last).contains(&value) {
            let place = (value - self.first) as usize;
            missing[place / 64] &= !(1 << (place % 64));
        }
    }

    /// Crosses off each target that one step makes from one of `few` and one of `many`. Whether
    /// the rules allow a step to give that target is the caller's concern.
    pub fn cross_off_steps(&self, few: &Operands, many: &Bits, missing: &mut [u64]) {
        let ops = self.rules.ops;
        let mut span = None;
        for (word, first) in missing.iter_mut().zip((self.first..).step_by(64)) {
            for &term in &few.terms {
                if *word == 0 {
                    break;
                }
                if ops.contains(Op::Add) {
                    *word &= !many.word(first - term);
                }
                if ops.contains(Op::Subtract) {
                    *word &= !many.word(first + term);
                    if term >= first {
                        *word &= !many.word(term - first - 63).reverse_bits();
                    }
                }
            }
            if *word != 0 {
                let low = span.map_or(first + i64::from(word.trailing_zeros()), |(low, _)| low);
                span = Some((low, first + i64::from(word.ilog2())));
            }
        }
        let Some((low, high)) = span else { return };
        for &factor in few.factors.iter().filter(|&&factor| factor > 0) {
            if ops.contains(Op::Multiply) && factor <= high {
                many.each(low / factor, high / factor, |v| self.cross_off(v * factor, missing));
            }
            if ops.contains(Op::Divide) && factor.saturating_mul(low) <= many.top {
                self.cross_off_quotients(factor, many, missing);
            }
        }
        for &dividend in few.dividends.iter().filter(|&&dividend| dividend >= low) {
            many.each(dividend / high, dividend / low, |divisor| {
                self.cross_off(quotient(dividend, divisor).unwrap_or(-1), missing);
            });
        }
    }

    #[inline]
    fn cross_off_quotients(&self, divisor: i64, many: &Bits, missing: &mut [u64]) {
        let firsts = (self.first..=many.top / divisor).step_by(64);
        for (word, first) in missing.iter_mut().zip(firsts) {
            for place in ones(*word) {
                let dividend = (first + place as i64) * divisor;
                if dividend > many.top {
                    return;
                }
                *word &= !((many.words[dividend as usize / 64] >> (dividend & 63) & 1) << place);
            }
        }
    }
}
