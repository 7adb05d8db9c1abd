//! Sums of rational multiples of radicals.
//!
//! Different radicals are linearly independent over the rationals (Besicovitch's theorem), so each
//! such number has one spelling, and equality is that of spellings. Order comes from whole-number
//! bounds, which are tightened until they decide.

mod inverse;
mod radical;

use super::Undefined;
use super::power::{bits, exact_root, whole_power};
use dashu_int::ops::{Abs, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use radical::{Radical, factors};
use std::cmp::Ordering;
use std::fmt;

/// The most terms in a number.
const MAX_TERMS: usize = 16;

/// Terms in the order of their radicals, none of them zero.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Surd(Vec<(Radical, RBig)>);

impl From<RBig> for Surd {
    fn from(ratio: RBig) -> Self {
        Self::sum(vec![(Radical::ONE, ratio)])
    }
}

impl Surd {
    fn sum(mut terms: Vec<(Radical, RBig)>) -> Self {
        terms.sort_by(|a, b| a.0.cmp(&b.0));
        terms.dedup_by(|later, kept| {
            let is_like = later.0 == kept.0;
            if is_like {
                kept.1 += &later.1;
            }
            is_like
        });
        terms.retain(|(_, multiple)| !multiple.is_zero());
        Self(terms)
    }

    pub fn terms(&self) -> usize {
        self.0.len()
    }

    /// The bits in its longest multiple.
    pub fn bits(&self) -> usize {
        self.0.iter().map(|(_, multiple)| bits(multiple)).max().unwrap_or(0)
    }

    pub fn within_limit(self) -> Result<Self, Undefined> {
        if self.terms() <= MAX_TERMS { Ok(self) } else { Err(Undefined::PastLimit) }
    }

    pub fn to_ratio(&self) -> Option<RBig> {
        match self.0.as_slice() {
            [] => Some(RBig::ZERO),
            [(radical, multiple)] if radical.degree == 1 => Some(multiple.clone()),
            _ => None,
        }
    }

    pub fn negated(&self) -> Self {
        Self(self.0.iter().map(|(radical, multiple)| (radical.clone(), -multiple)).collect())
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self::sum([self.0.as_slice(), &other.0].concat())
    }

    pub fn times(&self, other: &Self) -> Result<Self, Undefined> {
        let mut terms = Vec::with_capacity(self.terms() * other.terms());
        for (a, times_a) in &self.0 {
            for (b, times_b) in &other.0 {
                let (whole, radical) = a.times(b)?;
                terms.push((radical, times_a * times_b * RBig::from(whole)));
            }
        }
        Ok(Self::sum(terms))
    }

    /// A rational power of a number that is one positive term.
    pub fn single_power(&self, exponent: &RBig) -> Result<Self, Undefined> {
        let (radical, multiple) = &self.0[0];
        let (over, under) = (multiple.numerator().unsigned_abs(), multiple.denominator().clone());
        let mut result = Self::from(RBig::ONE);
        let mut shares: Vec<(u32, RBig)> = Vec::new();
        if exponent.is_int() {
            result = whole_power(multiple, exponent.numerator())?.into();
        } else {
            shares.extend(factors(over)?.into_iter().map(|(prime, n)| (prime, n.into())));
            shares.extend(factors(under)?.into_iter().map(|(prime, n)| (prime, -RBig::from(n))));
        }
        for &(prime, n) in &radical.primes {
            let share = RBig::from_parts(n.into(), radical.degree.into());
            match shares.iter_mut().find(|known| known.0 == prime) {
                Some(known) => known.1 += share,
                None => shares.push((prime, share)),
            }
        }
        for (prime, share) in shares {
            let share = share * exponent;
            let whole = share.floor();
            let multiple = whole_power(&prime.into(), &whole)?;
            let (n, degree) = (share - RBig::from(whole)).into_parts();
            let (Ok(n), Ok(degree)) = (u32::try_from(n), u32::try_from(degree)) else {
                return Err(Undefined::PastLimit);
            };
            let (_, radical) = Radical::new(degree, vec![(prime, n)])?;
            result = result.times(&Self(vec![(radical, multiple)]))?;
        }
        Ok(result).and_then(|result| {
            if result.bits() > super::power::POWER_BITS {
                Err(Undefined::PastLimit)
            } else {
                Ok(result)
            }
        })
    }

    /// The square root of a positive `a + b` whose terms have rational squares, if it is a sum of
    /// roots: with `d² = a² - b²`, it is `sqrt((a + d)/2) ± sqrt((a - d)/2)`.
    pub fn unsquared(&self) -> Option<Self> {
        let [first, second] = self.0.as_slice() else { return None };
        let (mut a, mut b) = (Self(vec![first.clone()]), Self(vec![second.clone()]));
        let square = |term: &Self| term.times(term).ok()?.to_ratio();
        let mut ratio = square(&b)? / square(&a)?;
        if ratio > RBig::ONE {
            (a, b, ratio) = (b, a, RBig::ONE / ratio);
        }
        let share = exact_root(&(RBig::ONE - ratio), &UBig::from(2u8))?;
        let half = RBig::ONE / RBig::from(2);
        let root = |part: RBig| a.times(&(part * &half).into()).ok()?.single_power(&half).ok();
        let (large, small) = (root(RBig::ONE + &share)?, root(RBig::ONE - &share)?);
        Some(large.plus(&if b.sign().is_lt() { small.negated() } else { small }))
    }

    /// Whole numbers on each side of the number times `2^precision`.
    fn bounds(&self, precision: usize) -> (IBig, IBig) {
        let (mut low, mut high) = (IBig::ZERO, IBig::ZERO);
        for (radical, multiple) in &self.0 {
            let degree = radical.degree as usize;
            let root = (radical.radicand() << (precision * degree)).nth_root(degree);
            let under = IBig::from(multiple.denominator().clone());
            let near = multiple.numerator() * IBig::from(root) / &under;
            let slack = multiple.numerator().clone().abs() / under + IBig::from(2);
            low += &near - &slack;
            high += near + slack;
        }
        (low, high)
    }

    /// The floor of an irrational number, which tight enough bounds always agree on.
    pub fn floor(&self) -> IBig {
        let mut precision = 24;
        loop {
            let (low, high) = self.bounds(precision);
            let (low, high) = (low >> precision, high >> precision);
            if low == high {
                return low;
            }
            precision *= 2;
        }
    }

    /// How it compares with zero.
    pub fn sign(&self) -> Ordering {
        let mut signs = self.0.iter().map(|(_, multiple)| multiple.numerator().cmp(&IBig::ZERO));
        let first = signs.next().unwrap_or(Ordering::Equal);
        if signs.all(|sign| sign == first) {
            return first;
        }
        let mut precision = 24;
        loop {
            match self.bounds(precision) {
                (low, _) if low > IBig::ZERO => return Ordering::Greater,
                (_, high) if high < IBig::ZERO => return Ordering::Less,
                _ => precision *= 2,
            }
        }
    }
}

impl fmt::Display for Surd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (radical, multiple)) in self.0.iter().enumerate() {
            f.write_str(match (index, *multiple < RBig::ZERO) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            })?;
            match multiple.numerator().unsigned_abs() {
                over if radical.degree == 1 => write!(f, "{over}")?,
                over if over.is_one() => write!(f, "{radical}")?,
                over => write!(f, "{over}*{radical}")?,
            }
            if !multiple.is_int() {
                write!(f, "/{}", multiple.denominator())?;
            }
        }
        Ok(())
    }
}
