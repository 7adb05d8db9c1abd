//! Numbers rounded to significant digits.

use dashu_int::ops::{BitTest, EstimatedLog2, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::fmt::{self, Display};

/// `mantissa × 10^exponent`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Decimal {
    mantissa: IBig,
    exponent: isize,
}

pub(super) fn ten_to(power: usize) -> UBig {
    if power <= 38 { 10u128.pow(power as u32).into() } else { UBig::from(10u8).pow(power) }
}

/// The bits that hold this many digits, and some to spare.
pub(super) fn bits_for(digits: usize) -> usize {
    digits * 10 / 3 + 8
}

impl Decimal {
    /// The nearest with this many digits. A half goes away from zero.
    pub(super) fn of(number: &RBig, digits: usize) -> Self {
        Self::of_fraction(number.numerator(), number.denominator(), digits)
    }

    pub(super) fn of_fraction(top: &IBig, bottom: &UBig, digits: usize) -> Self {
        if top.is_zero() {
            return Self::default();
        }
        // The guess is never too high, so the first mantissa that is short enough is the one.
        let least_log = top.log2_bounds().0 - bottom.log2_bounds().1;
        let guess = (f64::from(least_log) * std::f64::consts::LOG10_2 - 1e-6).floor() as isize;
        let (mut exponent, limit) = (guess + 1 - digits as isize, ten_to(digits));
        loop {
            let (twice, power) = (top.unsigned_abs() << 1, ten_to(exponent.unsigned_abs()));
            let halves = match (exponent < 0, bottom.trailing_zeros()) {
                (true, Some(twos)) if twos + 1 == bottom.bit_len() => (twice * power) >> twos,
                (true, _) => twice * power / bottom,
                (false, _) => twice / (power * bottom),
            };
            let size = (halves + 1u8) >> 1;
            if size < limit {
                return Self { mantissa: IBig::from_parts(top.sign(), size), exponent };
            }
            exponent += 1;
        }
    }

    pub(super) fn value(&self) -> RBig {
        let power = ten_to(self.exponent.unsigned_abs());
        match self.exponent < 0 {
            true => RBig::from_parts(self.mantissa.clone(), power),
            false => (&self.mantissa * power).into(),
        }
    }

    /// The place of its first digit, as a power of ten.
    pub(super) fn magnitude(&self) -> isize {
        (&self.mantissa).unsigned_abs().to_string().len() as isize - 1 + self.exponent
    }

    /// With no zeros at the end of its fraction.
    pub(super) fn trimmed(mut self) -> Self {
        while !self.mantissa.is_zero() && &self.mantissa % 10i8 == 0 {
            self.mantissa /= 10u8;
            self.exponent += 1;
        }
        self
    }

    /// As a label: trimmed, and with an exponent if it is very large or small.
    pub(super) fn short(self) -> String {
        let (magnitude, mut short) = (self.magnitude(), self.trimmed());
        if (-5..7).contains(&magnitude) {
            return short.to_string();
        }
        short.exponent -= magnitude;
        format!("{short}e{magnitude}")
    }
}

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minus = if self.mantissa < IBig::ZERO { "-" } else { "" };
        let (digits, places) = ((&self.mantissa).unsigned_abs(), self.exponent.unsigned_abs());
        if self.exponent >= 0 {
            return write!(f, "{minus}{digits}{}", "0".repeat(places));
        }
        let digits = digits.to_string();
        let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
        let (whole, fraction) = digits.split_at(digits.len() - places);
        write!(f, "{minus}{whole}.{fraction}")
    }
}

/// A number exactly: as a decimal if it has one that is not much longer than its fraction.
pub(super) fn written(number: &RBig) -> String {
    let fraction = number.to_string();
    let decimal = Decimal::of(number, fraction.len()).trimmed();
    if decimal.value() == *number { decimal.to_string() } else { fraction }
}
