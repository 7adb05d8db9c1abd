//! One real root, held in a bracket that can be narrowed at will.

use super::decimal::{Decimal, bits_for};
use super::guess::{Guess, guess};
use super::poly::{Poly, bits, sign};
use super::square_free::gcd;
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::cmp::Ordering;
use std::sync::Arc;
use sumsmith_core::{Budget, Result};

/// The only root of `poly` strictly between `low / 2^scale` and `high / 2^scale`, or that very
/// number if the two are equal. `poly` has no repeated root.
#[derive(Clone, Debug)]
pub(super) struct Real {
    pub(super) poly: Arc<Poly>,
    pub(super) low: IBig,
    pub(super) high: IBig,
    pub(super) scale: usize,
    /// The sign of `poly` between `low` and the root.
    pub(super) before: Ordering,
    /// Its values at the ends, once known.
    ends: Option<[Value; 2]>,
    /// The bits that the next step hopes to gain.
    gain: usize,
}

/// A rough value whose sign is certain, and its binary places.
type Value = (IBig, usize);

impl Real {
    pub(super) fn new(poly: &Arc<Poly>, ends: [IBig; 2], scale: usize, before: Ordering) -> Self {
        let [low, high] = ends;
        Self { poly: Arc::clone(poly), low, high, scale, before, ends: None, gain: 2 }
    }

    /// Its negative, as a root of `poly`, which is its own polynomial at -x.
    pub(super) fn mirrored(&self, poly: &Arc<Poly>) -> Self {
        Self::new(poly, [-&self.high, -&self.low], self.scale, self.before.reverse())
    }

    pub(super) fn is_point(&self) -> bool {
        self.low == self.high
    }

    pub(super) fn bounds(&self) -> [RBig; 2] {
        [&self.low, &self.high].map(|end| RBig::from_parts(end.clone(), UBig::ONE << self.scale))
    }

    /// The sign of its polynomial at `x / 2^scale`.
    pub(super) fn sign_at(&self, x: &IBig, scale: usize, budget: &mut Budget) -> Result<Ordering> {
        Ok(sign(&self.value_at(x, scale, budget)?.0))
    }

    fn value_at(&self, x: &IBig, scale: usize, budget: &mut Budget) -> Result<Value> {
        let (slack, exact) = (self.poly.slack(x, scale), self.poly.degree() * scale);
        let mut places = (slack + scale + 2 * self.gain + 8).min(exact);
        loop {
            let words = (places as u64 / 512 + 1) * (scale as u64 / 512 + 1);
            budget.spend(words * self.poly.0.len() as u64 / 8 + 1)?;
            let value = self.poly.fixed_at(x, scale, places);
            if places == exact || bits(&value) > slack + 1 {
                return Ok((value, places));
            }
            places = (places * 2).min(exact);
        }
    }

    /// One step of Abbott's refinement: cut the bracket into `2^gain` parts, and try the one that
    /// the chord points to. Success doubles the gain, and failure halves it, down to bisection.
    pub(super) fn narrow(&mut self, most_gain: usize, budget: &mut Budget) -> Result<()> {
        if self.is_point() {
            return Ok(());
        }
        let ends = match self.ends.take() {
            Some(ends) => ends,
            None => [
                self.value_at(&self.low, self.scale, budget)?,
                self.value_at(&self.high, self.scale, budget)?,
            ],
        };
        let gain = self.gain.min(most_gain);
        let (scale, width) = (self.scale + gain, &self.high - &self.low);
        let cut = (&self.low << gain) + &width * chord(&ends, gain);
        let at_cut = self.value_at(&cut, scale, budget)?;
        let is_above = sign(&at_cut.0) == self.before;
        let (next, end) =
            if is_above { (&cut + width, &self.high) } else { (&cut - width, &self.low) };
        let is_end = next == end << gain;
        let at_next = match is_end {
            true => ends[usize::from(is_above)].clone(),
            false => self.value_at(&next, scale, budget)?,
        };
        if at_cut.0.is_zero() || (!is_end && at_next.0.is_zero()) {
            let root = if at_cut.0.is_zero() { cut } else { next };
            (self.low, self.high, self.scale) = (root.clone(), root, scale);
        } else if is_end || sign(&at_next.0) != sign(&at_cut.0) {
            (self.low, self.high, self.ends) = match is_above {
                true => (cut, next, Some([at_cut, at_next])),
                false => (next, cut, Some([at_next, at_cut])),
            };
            (self.scale, self.gain) = (scale, gain * 2);
        } else {
            (self.ends, self.gain) = (Some(ends), gain / 2);
        }
        Ok(())
    }

    /// Goes straight to a bracket of about this many bits, if the signs bear out a guess.
    fn leap(&mut self, length: usize, budget: &mut Budget) -> Result<()> {
        let is_wide = !self.is_point() && bits(&self.low) < length;
        let (near, scale) = match is_wide.then(|| guess(self, length)).flatten() {
            Some(Guess::Near(near, scale)) => (near, scale),
            Some(Guess::Whole(whole)) => {
                let root = whole << self.scale;
                if self.low < root && root < self.high {
                    (self.low, self.high) = (root.clone(), root);
                }
                return Ok(());
            }
            None => return Ok(()),
        };
        let (low, high, finer) = (&near - 2, near + 2, scale - self.scale);
        if &self.low << finer < low && high < &self.high << finer {
            let ends = [self.value_at(&low, scale, budget)?, self.value_at(&high, scale, budget)?];
            if ends.each_ref().map(|it| sign(&it.0)) == [self.before, self.before.reverse()] {
                (self.low, self.high, self.scale, self.ends) = (low, high, scale, Some(ends));
            }
        }
        Ok(())
    }

    /// Narrows the bracket to `2^-places` or less.
    pub(super) fn narrow_to(&mut self, places: usize, budget: &mut Budget) -> Result<()> {
        self.narrow_while(|it| it.scale as isize - places as isize, budget)
    }

    /// Narrows it while its width in units has more than `allowed` bits.
    fn narrow_while(
        &mut self,
        allowed: impl Fn(&Self) -> isize,
        budget: &mut Budget,
    ) -> Result<()> {
        loop {
            let excess = bits(&(&self.high - &self.low)) as isize - allowed(self);
            if self.is_point() || excess <= 0 {
                return Ok(());
            }
            self.narrow(excess.max(self.scale as isize / 8) as usize, budget)?;
        }
    }

    /// The root against a fraction.
    pub(super) fn compare(&self, x: &RBig) -> Ordering {
        let scaled = x.numerator() << self.scale;
        let [low, high] = [&self.low, &self.high].map(|end| (end * x.denominator()).cmp(&scaled));
        match (low, high) {
            _ if low == high => low,
            (Ordering::Equal, _) => Ordering::Greater,
            (_, Ordering::Equal) => Ordering::Less,
            _ => match self.poly.sign_at(x) {
                Ordering::Equal => Ordering::Equal,
                sign if sign == self.before => Ordering::Greater,
                _ => Ordering::Less,
            },
        }
    }

    /// Whether it is less than another, which must differ from it.
    pub(super) fn is_below(&mut self, other: &mut Self, budget: &mut Budget) -> Result<bool> {
        loop {
            let ends_before = |a: &Self, b: &Self| &a.high << b.scale <= &b.low << a.scale;
            if ends_before(self, other) || ends_before(other, self) {
                return Ok(ends_before(self, other));
            }
            self.narrow(self.scale / 2 + 8, budget)?;
            other.narrow(other.scale / 2 + 8, budget)?;
        }
    }

    /// Whether it is a root of `factor`, which divides its own polynomial.
    pub(super) fn is_root_of(&mut self, factor: &Poly, budget: &mut Budget) -> Result<bool> {
        loop {
            let [low, high] = self.bounds().map(|end| factor.sign_at(&end));
            if self.is_point() {
                return Ok(low.is_eq());
            }
            if low.is_ne() && high.is_ne() {
                return Ok(low != high);
            }
            self.narrow(self.scale + 8, budget)?;
        }
    }

    pub(super) fn rounded(&mut self, digits: usize, budget: &mut Budget) -> Result<Decimal> {
        let wanted = bits_for(digits) as isize;
        self.leap(bits_for(digits) + 3, budget)?;
        self.narrow_while(|it| bits(&it.low).max(bits(&it.high)) as isize - wanted, budget)?;
        let unit = UBig::ONE << self.scale;
        let low = Decimal::of_fraction(&self.low, &unit, digits);
        if self.is_point() {
            return Ok(low);
        }
        let high = Decimal::of_fraction(&self.high, &unit, digits);
        if low == high {
            return Ok(low);
        }
        let half = (low.value() + high.value()) / RBig::from(2);
        budget.spend(self.poly.cost_at(&half))?;
        Ok(match self.compare(&half) {
            Ordering::Less => low,
            Ordering::Equal => Decimal::of(&half, digits),
            Ordering::Greater => high,
        })
    }

    /// The value here of `curve / divisor`.
    pub(super) fn height(
        &mut self,
        (curve, divisor): (&Poly, &UBig),
        digits: usize,
        budget: &mut Budget,
    ) -> Result<Decimal> {
        let mut places = bits_for(digits) + 8;
        loop {
            self.narrow_to(4, budget)?;
            let slack = curve.slack(&self.low, self.scale).max(curve.slack(&self.high, self.scale));
            self.narrow_to(places + slack + curve.height() + curve.0.len().bit_len(), budget)?;
            // The width of the bracket and the rounding each move the value by less than a unit.
            let value = curve.fixed_at(&self.low, self.scale, places + slack) >> slack;
            let unit = divisor << places;
            let [low, high] =
                [-4, 4].map(|off| Decimal::of_fraction(&(&value + off), &unit, digits));
            if low == high {
                return Ok(low);
            }
            // No narrowing settles a value that is exactly zero, or exactly on a half.
            let suspect = match bits(&value) < 4 {
                true => RBig::ZERO,
                false => (low.value() + high.value()) / RBig::from(2),
            };
            let level = Poly::new(vec![suspect.numerator() * divisor]);
            let gap = curve.scaled(&suspect.denominator().clone().into()).minus(&level);
            let common = gcd(&self.poly, &gap, budget)?;
            if self.is_root_of(&common, budget)? {
                return Ok(Decimal::of(&suspect, digits));
            }
            places *= 2;
        }
    }
}

/// Which inner cut of `2^gain` parts is nearest to where the chord crosses.
fn chord([(low, low_places), (high, high_places)]: &[Value; 2], gain: usize) -> UBig {
    let low = low.unsigned_abs() << high_places.saturating_sub(*low_places);
    let sum = &low + (high.unsigned_abs() << low_places.saturating_sub(*high_places));
    let spare = sum.bit_len().saturating_sub(gain + 8);
    let halves = ((low >> spare) << (gain + 1)) / (sum >> spare).max(UBig::ONE);
    ((halves + 1u8) >> 1).clamp(UBig::ONE, (UBig::ONE << gain) - 1u8)
}
