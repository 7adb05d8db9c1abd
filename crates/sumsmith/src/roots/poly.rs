//! Arithmetic on polynomials with whole coefficients.

use super::horner;
use dashu_int::ops::{BitTest, DivRem, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::cmp::Ordering;

/// The coefficients from the constant up. The last is not zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Poly(pub(super) Vec<IBig>);

/// The length of a number's magnitude.
pub(super) fn bits(number: &IBig) -> usize {
    let words = number.as_sign_words().1;
    words.last().map_or(0, |top| size_of_val(words) * 8 - top.leading_zeros() as usize)
}

pub(super) fn sign(number: &IBig) -> Ordering {
    number.cmp(&IBig::ZERO)
}

impl Poly {
    pub(super) fn new(mut coefficients: Vec<IBig>) -> Self {
        while coefficients.last().is_some_and(IBig::is_zero) {
            coefficients.pop();
        }
        Self(coefficients)
    }

    /// The primitive factor whose root this is.
    pub(super) fn with_root(root: &RBig) -> Self {
        Self(vec![-root.numerator(), root.denominator().clone().into()])
    }

    pub(super) fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub(super) fn lead(&self) -> &IBig {
        &self.0[self.degree()]
    }

    /// The bits of its largest coefficient.
    pub(super) fn height(&self) -> usize {
        self.0.iter().map(bits).max().unwrap_or(0)
    }

    pub(super) fn is_even(&self) -> bool {
        self.0.iter().skip(1).step_by(2).all(IBig::is_zero)
    }

    pub(super) fn derivative(&self) -> Self {
        Self(self.0.iter().enumerate().skip(1).map(|(power, it)| it * power).collect())
    }

    /// p(-x).
    pub(super) fn mirrored(&self) -> Self {
        let turned = |(power, it): (usize, &IBig)| if power % 2 == 1 { -it } else { it.clone() };
        Self(self.0.iter().enumerate().map(turned).collect())
    }

    pub(super) fn scaled(&self, factor: &IBig) -> Self {
        Self::new(self.0.iter().map(|it| it * factor).collect())
    }

    pub(super) fn minus(&self, other: &Self) -> Self {
        let mut terms = self.0.clone();
        terms.resize(terms.len().max(other.0.len()), IBig::ZERO);
        terms.iter_mut().zip(&other.0).for_each(|(term, less)| *term -= less);
        Self::new(terms)
    }

    pub(super) fn times(&self, other: &Self) -> Self {
        let mut terms = vec![IBig::ZERO; self.0.len() + other.0.len()];
        for (power, left) in self.0.iter().enumerate().filter(|(_, it)| !it.is_zero()) {
            terms[power..].iter_mut().zip(&other.0).for_each(|(term, right)| *term += left * right);
        }
        Self::new(terms)
    }

    /// The greatest common divisor of its coefficients and `with`.
    pub(super) fn content(&self, with: UBig) -> UBig {
        let terms = self.0.iter().rev().filter(|it| !it.is_zero());
        terms.fold(with, |common, it| match common.is_one() {
            true => common,
            false => common.gcd(it.unsigned_abs()),
        })
    }

    /// With the same roots, no common factor and a positive lead.
    pub(super) fn primitive(&self) -> Self {
        let content = IBig::from(self.content(UBig::ZERO)) * self.lead().signum();
        if content.is_one() {
            return self.clone();
        }
        Self(self.0.iter().map(|it| it / &content).collect())
    }

    /// The quotient, if it is whole and leaves nothing over.
    pub(super) fn over(&self, divisor: &Self) -> Option<Self> {
        let (mut rest, mut quotient) = (self.0.clone(), Vec::with_capacity(self.0.len()));
        // Mignotte's bound on a factor's coefficients stops a hopeless division early.
        let most = self.height() + self.0.len() + self.0.len().bit_len();
        while rest.len() > divisor.degree() {
            let (term, left) = rest.pop()?.div_rem(divisor.lead());
            if !left.is_zero() || bits(&term) > most {
                return None;
            }
            let from = rest.len() - divisor.degree();
            rest[from..].iter_mut().zip(&divisor.0).for_each(|(it, by)| *it -= by * &term);
            quotient.push(term);
        }
        quotient.reverse();
        rest.iter().all(IBig::is_zero).then_some(Self(quotient))
    }

    /// Its value at `x`, times the denominator of `x` to the degree.
    fn cleared_at(&self, x: &RBig) -> IBig {
        let (mut sum, mut power) = (IBig::ZERO, UBig::ONE);
        for term in self.0.iter().rev() {
            sum = sum * x.numerator() + term * &power;
            power *= x.denominator();
        }
        sum
    }

    pub(super) fn sign_at(&self, x: &RBig) -> Ordering {
        sign(&self.cleared_at(x))
    }

    pub(super) fn at(&self, x: &RBig) -> RBig {
        RBig::from_parts(self.cleared_at(x), x.denominator().pow(self.degree()))
    }

    /// The budget's nodes for one exact value at `x`.
    pub(super) fn cost_at(&self, x: &RBig) -> u64 {
        let words = (bits(x.numerator()) + x.denominator().bit_len()) as u64 / 64 + 1;
        1 + (self.degree() as u64 * words).pow(2) / 64
    }

    /// Its value at `x / 2^scale`, times `2^places`, to within `2^slack(x, scale)`. It is exact
    /// when `places` is the degree times `scale`.
    pub(super) fn fixed_at(&self, x: &IBig, scale: usize, places: usize) -> IBig {
        let slack = self.slack(x, scale);
        let square = (self.degree() > 2 && self.is_even()).then(|| x * x);
        let (x, stride) = square.as_ref().map_or((x, 1), |square| (square, 2));
        let terms = self.0.iter().rev().step_by(stride);
        // A large `x` would have every step work at the length of the last.
        if bits(x) <= horner::LONGEST && slack <= horner::LONGEST && self.degree() > 3 {
            return horner::fixed_at(terms, (x, scale * stride), [self.height() + slack, places]);
        }
        let mut sum = IBig::ZERO;
        for term in terms {
            sum = (&sum * x) >> (scale * stride);
            if !term.is_zero() {
                sum += term << places;
            }
        }
        sum
    }

    /// The bits of a bound on the sum of the powers of `x / 2^scale`, up to the degree.
    pub(super) fn slack(&self, x: &IBig, scale: usize) -> usize {
        bits(x).saturating_sub(scale) * self.degree() + self.0.len().bit_len()
    }

    /// Every positive root is below 2 to this power, by Kioustelidis's bound. With no change of
    /// sign there is no such root.
    pub(super) fn positive_bound(&self) -> Option<usize> {
        let (lead, degree) = (self.lead(), self.degree());
        let opposed = self.0.iter().enumerate().filter(|(_, it)| sign(it) == sign(lead).reverse());
        let bound = |(power, it): (usize, &IBig)| {
            (bits(it) + 1).saturating_sub(bits(lead)).div_ceil(degree - power) + 1
        };
        opposed.map(bound).max()
    }
}
