//! One equation, as a weight for each letter.
//!
//! Letters are tried from the heaviest down. A digit is tried only if the letters that remain can
//! make up the difference, when the heaviest of them take the most extreme digits still free.
//!
//! Among many letters of like weight that rules out little. The letters of the last column then go
//! early, since that column leaves the last of them about one digit.

use crate::alphametic::puzzle::MAX_BASE;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Range, Rem, Sub};
use sumsmith_core::{Budget, OutOfBudget};

/// With fewer letters still to place, the last column is not worth going out of order for.
const CROWD: usize = 6;
/// More of its letters than this would be tried in too many ways before any was ruled out.
const MOST_BROUGHT: usize = 3;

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
    /// The sizes of the later terms in [`Linear::sizes`]: the positive ones, and the negative.
    later: [Range<usize>; 2],
    /// Whether it is the last letter that bears on the last column.
    ends_column: bool,
}

/// A weighted sum of different digits.
pub(in crate::alphametic) struct Linear<N> {
    base: u8,
    terms: Vec<Term<N>>,
    /// How many of the terms, the first ones, have only one digit allowed.
    settled: usize,
    /// Stretches of sizes, each largest first.
    sizes: Vec<N>,
    /// For each last digit of a total, the digits that give it to the term that ends the column.
    endings: [u64; MAX_BASE as usize],
}

impl<N: Number> Linear<N> {
    pub(in crate::alphametic) fn new(base: u8) -> Self {
        Self { base, terms: Vec::new(), settled: 0, sizes: Vec::new(), endings: [0; _] }
    }

    /// Becomes the sum of these letters, each with a weight other than 0 and its allowed digits.
    pub(in crate::alphametic) fn set(&mut self, terms: impl Iterator<Item = (usize, N, u64)>) {
        self.terms.clear();
        self.terms.extend(terms.map(|(letter, weight, allowed)| {
            let is_negative = weight < N::from(0);
            let size = if is_negative { -weight } else { weight };
            Term { letter, size, is_negative, allowed, later: [0..0, 0..0], ends_column: false }
        }));
        let is_open = |term: &Term<N>| term.allowed & term.allowed.wrapping_sub(1) != 0;
        self.terms.sort_by(|a, b| is_open(a).cmp(&is_open(b)).then_with(|| b.size.cmp(&a.size)));
        self.settled = self.terms.partition_point(|term| !is_open(term));
        let crowd = self.crowd();
        if self.terms.len() - crowd >= CROWD {
            self.bring_last_column_to(crowd);
        }
        self.list_later_sizes();
    }

    /// Where the terms stop outweighing all that follow them, which leaves each few digits.
    fn crowd(&self) -> usize {
        let open = &self.terms[self.settled..];
        let mut lighter = open.iter().fold(N::from(0), |sum, term| sum + term.size.clone());
        let outweighs = |&(place, term): &(usize, &Term<N>)| {
            lighter = lighter.clone() - term.size.clone();
            place < 2 || term.size >= lighter
        };
        self.settled + open.iter().enumerate().take_while(outweighs).count()
    }

    fn bring_last_column_to(&mut self, place: usize) {
        let (base, terms) = (self.base, &mut self.terms[place..]);
        if terms.iter().filter(|term| term.size.ending(base) != 0).count() <= MOST_BROUGHT {
            terms.sort_by_key(|term| term.size.ending(base) == 0);
        }
        let Some(last) = terms.iter_mut().rfind(|term| term.size.ending(base) != 0) else { return };
        last.ends_column = true;
        let ending = last.size.ending(base) * if last.is_negative { -1 } else { 1 };
        self.endings.fill(0);
        for digit in 0..i32::from(base) {
            self.endings[(ending * digit).rem_euclid(base.into()) as usize] |= 1 << digit;
        }
    }

    fn list_later_sizes(&mut self) {
        self.sizes.clear();
        self.sizes.reserve(self.terms.len().pow(2) / 2);
        for is_negative in [false, true] {
            let mut later = 0..0;
            for term in self.terms[self.settled..].iter_mut().rev() {
                term.later[usize::from(is_negative)] = later.clone();
                if term.is_negative == is_negative {
                    let start = self.sizes.len();
                    let larger = self.sizes[later.clone()].partition_point(|it| *it > term.size);
                    self.sizes.extend_from_within(later);
                    self.sizes.insert(start + larger, term.size.clone());
                    later = start..self.sizes.len();
                }
            }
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
        for term in &self.terms[..self.settled] {
            if term.allowed & free == 0 {
                return Ok(true);
            }
            free ^= term.allowed;
            total = term.place(term.allowed.trailing_zeros() as u8, total, digits);
        }
        match &self.terms[self.settled..] {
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
        let mut choices = term.allowed & free;
        if term.ends_column {
            let ending = total.ending(self.base);
            choices &=
                self.endings[(ending + i32::from(self.base) * i32::from(ending < 0)) as usize];
            if choices == 0 {
                return Ok(true);
            }
        }
        let (least_up, most_up) = reach(&self.sizes[term.later[0].clone()], free);
        let (least_down, most_down) = reach(&self.sizes[term.later[1].clone()], free);
        let (low, high) =
            (total.clone() - most_up + least_down, total.clone() - least_up + most_down);
        let (low, high) = if term.is_negative { (-high, -low) } else { (low, high) };
        choices &= multiples(&term.size, low, high);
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
