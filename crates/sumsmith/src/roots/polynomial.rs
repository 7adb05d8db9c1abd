//! The puzzle: a polynomial in one letter, and how it is written.

use super::decimal::written;
use super::poly::Poly;
use super::read::{self, SUPERSCRIPTS};
use dashu_int::ops::Abs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::fmt::{self, Display};
use std::str::FromStr;
use sumsmith_core::{Error, Result};

/// A polynomial in one letter with exact coefficients, other than zero.
///
/// It is read from text such as `x^2 - 2`, `y = ½x³ – x`, `f(t) = (t - 1)(t + 2)` or `x^2 = x + 1`,
/// and is written multiplied out.
#[derive(Clone, Debug, Eq)]
pub struct Polynomial {
    pub(super) top: Poly,
    /// What every coefficient of `top` is divided by.
    pub(super) bottom: UBig,
    pub(super) letter: char,
    /// The two sides, if it was typed as an equation with something on its right.
    pub(super) sides: Option<Box<[Self; 2]>>,
}

impl PartialEq for Polynomial {
    fn eq(&self, other: &Self) -> bool {
        (&self.top, &self.bottom, self.letter) == (&other.top, &other.bottom, other.letter)
    }
}

impl Polynomial {
    pub(super) fn whole(top: Poly, letter: char) -> Self {
        Self { top, bottom: UBig::ONE, letter, sides: None }
    }

    /// Its highest power.
    pub fn degree(&self) -> usize {
        self.top.degree()
    }

    pub(super) fn at(&self, x: &RBig) -> RBig {
        self.top.at(x) / RBig::from(self.bottom.clone())
    }

    /// As in a book, with raised powers.
    pub(super) fn typeset(&self) -> String {
        let raised = |digit: u8| SUPERSCRIPTS[usize::from(digit - b'0')];
        self.text(|power| power.to_string().bytes().map(raised).collect())
    }

    fn text(&self, raised: impl Fn(usize) -> String) -> String {
        let mut text = String::new();
        for (power, term) in self.top.0.iter().enumerate().rev().filter(|(_, it)| !it.is_zero()) {
            text += match (text.is_empty(), *term < IBig::ZERO) {
                (true, true) => "-",
                (true, false) => "",
                (false, true) => " - ",
                (false, false) => " + ",
            };
            let size = written(&RBig::from_parts(term.abs(), self.bottom.clone()));
            match size.as_str() {
                "1" if power > 0 => {}
                _ if power > 0 && size.contains('/') => text += &format!("({size})"),
                _ => text += &size,
            }
            text.extend((power > 0).then_some(self.letter));
            text.extend((power > 1).then(|| raised(power)));
        }
        text
    }
}

impl FromStr for Polynomial {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let polynomial = read::equation(text)?;
        if polynomial.top.0.is_empty() {
            return Err(Error::bad_input(
                "this is the zero polynomial: every number is a root of it",
            ));
        }
        Ok(polynomial)
    }
}

impl Display for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(|power| format!("^{power}")))
    }
}
