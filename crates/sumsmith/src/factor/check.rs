//! Whether a written product is the number's primes.

use super::puzzle::Puzzle;
use sumsmith_core::arithmetic::{self, Dialect, Shape, Sign, Term};
use sumsmith_core::primes::{Primality, primality};
use sumsmith_core::{Budget, Error, Result};
use sumsmith_kit::reports::Verdict;

/// A product as it was written.
#[derive(Default)]
struct Product {
    is_negative: bool,
    /// Each number and its exponent.
    powers: Vec<(u128, u32)>,
}

fn number<T: std::str::FromStr>(term: &Term) -> Result<T> {
    let parsed = if let Shape::Number(digits) = &term.shape { digits.parse().ok() } else { None };
    parsed.ok_or_else(|| term.place.error("expected a product of whole numbers, such as 2^3 x 5"))
}

impl Product {
    fn include(&mut self, term: &Term) -> Result<()> {
        match &term.shape {
            Shape::Join(left, Sign::Multiply, right) => {
                return self.include(left).and(self.include(right));
            }
            Shape::Join(base, Sign::Power, exponent) => {
                self.powers.push((number(base)?, number(exponent)?))
            }
            Shape::Negative(inner) => {
                self.is_negative ^= true;
                if number(inner) != Ok(1) {
                    self.include(inner)?;
                }
            }
            _ => self.powers.push((number(term)?, 1)),
        }
        Ok(())
    }

    /// Also reads `221 = 13 x 17`, and a list such as `13, 17` or `13 17`.
    fn read(text: &str) -> Result<Self> {
        let text = text.rsplit('=').next().unwrap_or(text).replace(", ", " ");
        let is_list = text.chars().all(|it| it.is_ascii_digit() || " ,^".contains(it))
            && !text.contains(" ^")
            && !text.contains("^ ");
        let text =
            if is_list { text.split_whitespace().collect::<Vec<_>>().join(";") } else { text };
        let (mut product, terms) =
            (Self::default(), arithmetic::statements(&text, Dialect::NUMBERS)?);
        if terms.is_empty() {
            return Err(Error::bad_input("expected a product, such as 2^3 x 5"));
        }
        terms.iter().flatten().try_for_each(|term| product.include(term))?;
        Ok(product)
    }
}

/// Judges a product such as `2^3 x 5`, or the claim `prime`.
pub fn check(&puzzle: &Puzzle, answer: &str, budget: &mut Budget) -> Result<Verdict> {
    let is_prime = answer.trim().eq_ignore_ascii_case("prime");
    let written = Product::read(&if is_prime { puzzle.to_string() } else { answer.to_owned() });
    let Product { is_negative, powers } = written.map_err(|error| error.within("the answer"))?;
    let size = powers
        .iter()
        .try_fold(1u128, |all, &(base, exponent)| all.checked_mul(base.checked_pow(exponent)?));
    let mut composite =
        powers.iter().map(|it| it.0).filter(|&it| primality(it, budget) == Primality::Composite);
    let fault = match (size.map(|size| Puzzle { is_negative, size }), composite.next()) {
        (None, _) => format!("That product is larger than {puzzle}."),
        (Some(product), _) if product != puzzle => {
            format!("That product is {product}, not {puzzle}.")
        }
        _ if puzzle.size < 2 => {
            return Ok(Verdict::new(!is_prime, puzzle.remark().unwrap_or_default()));
        }
        (_, Some(1)) => "1 is not a prime: leave it out.".to_owned(),
        (_, Some(factor)) => format!("{factor} is not prime: it can be split further."),
        (_, None) => {
            return Ok(Verdict::new(
                true,
                format!("Each factor is prime, and their product is {puzzle}."),
            ));
        }
    };
    Ok(Verdict::new(false, fault))
}
