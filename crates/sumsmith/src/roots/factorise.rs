//! What is taught before the formula: keeping an equation balanced, and factorising a quadratic.

use super::Polynomial;
use super::decimal::written;
use super::exact::discriminant;
use super::explain::{Tutor, roots_of};
use super::poly::Poly;
use dashu_int::IBig;
use dashu_int::ops::{Abs, SquareRoot, UnsignedAbs};
use dashu_ratio::RBig;
use sumsmith_core::{Budget, Result};

impl Tutor {
    /// `2x + 3`, from its constant and its coefficient.
    fn side(&self, [constant, times]: &[RBig; 2]) -> String {
        let bottom = constant.denominator() * times.denominator();
        let top = [constant, times].map(|it| (it * RBig::from(bottom.clone())).numerator().clone());
        let side = Polynomial { bottom, ..Polynomial::whole(Poly::new(top.into()), self.letter) };
        Some(side.typeset()).filter(|it| !it.is_empty()).unwrap_or("0".into())
    }

    /// Solves a linear equation by doing the same to both sides.
    pub(super) fn balance(&mut self, sides: [&Polynomial; 2]) {
        let terms =
            |side: &Polynomial| [side.at(&RBig::ZERO), side.at(&RBig::ONE) - side.at(&RBig::ZERO)];
        let [mut left, mut right] = sides.map(terms);
        let say = |tutor: &mut Self, action: String, left: &[RBig; 2], right: &[RBig; 2]| {
            tutor
                .say("balance", format!("{action}: {} = {}.", tutor.side(left), tutor.side(right)));
        };
        let is_solved = left == [RBig::ZERO, RBig::ONE] && right[1].is_zero();
        if left[1].is_zero() || is_solved {
            let action = if is_solved { "It is solved already" } else { "Swap the sides" };
            if !is_solved {
                std::mem::swap(&mut left, &mut right);
            }
            say(self, action.into(), &left, &right);
        }
        for power in [1, 0] {
            let moved = if power == 1 { right[1].clone() } else { left[0].clone() };
            if moved.is_zero() {
                continue;
            }
            let mut term = [RBig::ZERO, RBig::ZERO];
            term[power] = moved.clone().abs();
            left[power] -= &moved;
            right[power] -= &moved;
            let action = match moved > RBig::ZERO {
                true => format!("Take {} from both sides", self.side(&term)),
                false => format!("Add {} to both sides", self.side(&term)),
            };
            say(self, action, &left, &right);
        }
        let times = std::mem::replace(&mut left[1], RBig::ONE);
        if !times.is_one() {
            right[0] /= &times;
            let action = match times.numerator().unsigned_abs().is_one() {
                true => format!("Multiply both sides by {}", RBig::ONE / times),
                false => format!("Divide both sides by {}", written(&times)),
            };
            say(self, action, &left, &right);
        }
    }

    /// Solves the quadratic that is left without the formula, and says whether that can be done.
    pub(super) fn factorise(&mut self, budget: &mut Budget) -> Result<bool> {
        let (x, whole, square) = (self.letter, self.shown(&self.rest), discriminant(&self.rest));
        let [c, b, a] = [0, 1, 2].map(|power| self.rest.0[power].clone());
        let roots = roots_of(&self.rest, x, budget)?;
        let gap = IBig::from((&square).unsigned_abs().sqrt());
        if &gap * &gap != square {
            if b.is_zero() {
                let value = RBig::from(-c) / RBig::from(a);
                let end = match value < RBig::ZERO {
                    true => "No square is negative, so this has no real root".into(),
                    false => format!("Take the square root, with either sign: {roots}"),
                };
                self.say("square root", format!("{whole} = 0 gives {x}² = {value}. {end}."));
            }
            return Ok(b.is_zero());
        }
        // These two have the product ac and the sum b.
        let pair = [(&b - &gap) / 2, (&b + &gap) / 2];
        let factor = |it: &IBig| Poly::with_root(&(RBig::from(-it) / RBig::from(a.clone())));
        let factors = pair.each_ref().map(|it| self.shown(&factor(it)));
        let product = match &factors {
            [one, other] if one == other => format!("({one})²"),
            [one, other] | [other, one] if one.chars().eq([x]) => format!("{one}({other})"),
            [one, other] => format!("({one})({other})"),
        };
        let ([p, q], ac) = (&pair, &a * &c);
        let (technique, text) = match (b.is_zero(), c.is_zero(), a.is_one()) {
            (true, true, _) => return Ok(true),
            (_, true, _) => (
                "common factor",
                format!("Both terms of {whole} have the factor {x}, so it is {product}."),
            ),
            (true, ..) => {
                let [first, second] = [
                    self.shown(&Poly(vec![IBig::ZERO, a.sqrt().into()])),
                    c.abs().sqrt().to_string(),
                ];
                let text = format!(
                    "{whole} is the square of {first} less the square of {second}, so it is {product}."
                );
                ("difference of squares", text)
            }
            (.., true) => (
                "product and sum",
                format!(
                    "For {whole}, find two numbers with product {c} and sum {b}. They are {p} and {q}, so it is {product}."
                ),
            ),
            _ => (
                "product and sum",
                format!(
                    "For {whole}, multiply the outer coefficients: {ac}. Two numbers with that product and sum {b} are {p} and {q}. \
                 Split the middle term into those, and factorise in pairs: {product}."
                ),
            ),
        };
        self.say(technique, text);
        self.say(
            "zero product",
            format!("A product is 0 only if one of its factors is, which gives {roots}."),
        );
        Ok(true)
    }
}
