//! One equation, as a weight for each letter.
//!
//! Letters are tried from the heaviest down. A digit is tried only if the letters that remain can
//! make up the difference, when the heaviest of them take the most extreme digits still free.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Rem, Sub};
use sumsmith_core::{Budget, OutOfBudget};

/// Whether to look for more solutions.
pub(in crate::alphametic) type GoOn = Result<bool, OutOfBudget>;

/// A machine integer where every total fits one, and a big integer elsewhere.
pub(in crate::alphametic) trait Number:
    Clone
    + Ord
    + From<u8>
    + TryInto<u8>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Rem<Output = Self>
    + Neg<Output = Self>
    + AddAssign
{
    /// Its last digit, with its sign.
    fn ending(&self, base: u8) -> i32;

    fn gcd(self, other: Self) -> Self;
}

impl Number for i64 {
    fn ending(&self, base: u8) -> i32 {
        (self % i64::from(base)) as i32
    }

    fn gcd(self, other: Self) -> Self {
        num_integer::gcd(self, other)
    }
}

impl Number for dashu_int::IBig {
    fn ending(&self, base: u8) -> i32 {
        self % i32::from(base)
    }

    fn gcd(self, other: Self) -> Self {
        // The library has no answer for two zeros.
        if self.is_zero() { other } else { dashu_int::ops::Gcd::gcd(self, other).into() }
    }
}

struct Term<N> {
    letter: usize,
    size: N,
    is_negative: bool,
    allowed: u64,
    /// Where the later terms start in each of [`Linear::sizes`].
    later: [usize; 2],
}

/// A weighted sum of different digits.
pub(in crate::alphametic) struct Linear<N> {
    terms: Vec<Term<N>>,
    /// The sizes of the positive weights and of the negative ones, largest first.
    sizes: [Vec<N>; 2],
}

impl<N: Number> Linear<N> {
    pub(in crate::alphametic) fn with_capacity(letters: usize) -> Self {
        Self {
            terms: Vec::with_capacity(letters),
            sizes: [(); 2].map(|()| Vec::with_capacity(letters)),
        }
    }

    /// Becomes the sum of these letters, each with a weight other than 0 and its allowed digits.
    pub(in crate::alphametic) fn set(&mut self, terms: impl Iterator<Item = (usize, N, u64)>) {
        self.terms.clear();
        self.terms.extend(terms.map(|(letter, weight, allowed)| {
            let is_negative = weight < N::from(0);
            let size = if is_negative { -weight } else { weight };
            Term { letter, size, is_negative, allowed, later: [0; 2] }
        }));
        let is_open = |term: &Term<N>| term.allowed & term.allowed.wrapping_sub(1) != 0;
        self.terms.sort_by(|a, b| is_open(a).cmp(&is_open(b)).then_with(|| b.size.cmp(&a.size)));
        self.sizes.iter_mut().for_each(Vec::clear);
        for term in &mut self.terms {
            if is_open(term) {
                self.sizes[usize::from(term.is_negative)].push(term.size.clone());
            }
            term.later = [self.sizes[0].len(), self.sizes[1].len()];
        }
    }

    /// Visits each way to reach `total` with `free` digits, with the digits that it leaves free.
    /// There must be no fewer free digits than letters.
    pub(in crate::alphametic) fn search(
        &self,
        mut total: N,
        mut free: u64,
        digits: &mut [u8],
        budget: &mut Budget,
        visit: &mut impl FnMut(&mut [u8], u64, &mut Budget) -> GoOn,
    ) -> GoOn {
        let settled = self.terms.len() - self.sizes[0].len() - self.sizes[1].len();
        for term in &self.terms[..settled] {
            if term.allowed & free == 0 {
                return Ok(true);
            }
            free ^= term.allowed;
            total = term.place(term.allowed.trailing_zeros() as u8, total, digits);
        }
        match &self.terms[settled..] {
            [] if total == N::from(0) => visit(digits, free, budget),
            [] => Ok(true),
            open => self.descend(open, total, free, digits, budget, visit),
        }
    }

    fn descend(
        &self,
        terms: &[Term<N>],
        total: N,
        free: u64,
        digits: &mut [u8],
        budget: &mut Budget,
        visit: &mut impl FnMut(&mut [u8], u64, &mut Budget) -> GoOn,
    ) -> GoOn {
        budget.spend(1)?;
        budget.tally(1);
        let (term, rest) = (&terms[0], &terms[1..]);
        let (least_up, most_up) = reach(&self.sizes[0][term.later[0]..], free);
        let (least_down, most_down) = reach(&self.sizes[1][term.later[1]..], free);
        let (low, high) =
            (total.clone() - most_up + least_down, total.clone() - least_up + most_down);
        let (low, high) = if term.is_negative { (-high, -low) } else { (low, high) };
        let mut choices = multiples(&term.size, low, high) & term.allowed & free;
        while choices != 0 {
            let digit = choices.trailing_zeros() as u8;
            choices &= choices - 1;
            let (total, free) = (term.place(digit, total.clone(), digits), free ^ 1 << digit);
            let go_on = match rest {
                [] => visit(digits, free, budget)?,
                _ => self.descend(rest, total, free, digits, budget, visit)?,
            };
            if !go_on {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl<N: Number> Term<N> {
    /// Gives the letter a digit, and returns what the other letters must then come to.
    #[inline]
    fn place(&self, digit: u8, total: N, digits: &mut [u8]) -> N {
        digits[self.letter] = digit;
        let worth = self.size.clone() * N::from(digit);
        if self.is_negative { total + worth } else { total - worth }
    }
}

/// The least and the most that these sizes, largest first, come to with different free digits.
#[inline]
fn reach<N: Number>(sizes: &[N], free: u64) -> (N, N) {
    let (mut least, mut most) = (N::from(0), N::from(0));
    let (mut rising, mut falling) = (free, free);
    for size in sizes {
        let top = (falling | 1).ilog2();
        least += size.clone() * N::from(rising.trailing_zeros() as u8);
        most += size.clone() * N::from(top as u8);
        rising &= rising.wrapping_sub(1);
        falling ^= 1 << top;
    }
    (least, most)
}

/// The digits whose multiple of `size` is from `low` to `high`, as bits.
#[inline]
fn multiples<N: Number>(size: &N, low: N, high: N) -> u64 {
    let how_many_up_to = |bound: N| {
        let count = (bound + size.clone()).max(N::from(0)) / size.clone();
        (1u64 << count.min(N::from(63)).try_into().unwrap_or(63)) - 1
    };
    how_many_up_to(high) & !how_many_up_to(low - N::from(1))
}
