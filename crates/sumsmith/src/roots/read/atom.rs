//! What a power is taken of: a number, the unknown, or a bracket.

use super::{Reader, constant};
use crate::roots::Polynomial;
use crate::roots::decimal::ten_to;
use crate::roots::poly::Poly;
use dashu_int::IBig;
use sumsmith_core::Result;
use sumsmith_core::mixed::vulgar;
use sumsmith_core::words::quoted;

const MOST_DIGITS: usize = 1000;
const MOST_DEPTH: usize = 100;

impl Reader {
    pub(super) fn atom(&mut self) -> Result<Polynomial> {
        match self.peek() {
            Some('(') if self.depth == MOST_DEPTH => {
                Err(self.error(format!("brackets may be nested at most {MOST_DEPTH} deep")))
            }
            Some('(') => {
                (self.at, self.depth) = (self.at + 1, self.depth + 1);
                let inner = self.sum()?;
                self.depth -= 1;
                if self.take(')') { Ok(inner) } else { Err(self.unexpected("a closing bracket")) }
            }
            Some('0'..='9' | '.') => self.decimal(),
            Some(c) if c.is_alphabetic() => self.unknown(c),
            next => {
                let Some([top, bottom]) = next.and_then(vulgar) else {
                    return Err(self.unexpected("a number, a letter or a bracket"));
                };
                self.at += 1;
                Ok(constant(top.into(), bottom.into()))
            }
        }
    }

    fn unknown(&mut self, letter: char) -> Result<Polynomial> {
        let word: String =
            self.chars[self.at..].iter().take_while(|c| c.is_alphabetic()).take(41).collect();
        let known = *self.letter.get_or_insert(letter);
        let is_product = word.chars().all(|c| c == letter)
            || (word.chars().count() == 2
                && word.contains(known)
                && !["ln", "pi"].contains(&&*word));
        if !is_product {
            let word = quoted(&word);
            return Err(self.error(format!(
                "{word} has no place in a polynomial, which has only numbers and powers of one letter"
            )));
        }
        if letter == 'π' {
            return Err(self.error("coefficients must be exact: write π as a decimal"));
        }
        if letter != known {
            return Err(self.error(format!("`{letter}` is a second variable: use only `{known}`")));
        }
        self.at += 1;
        Ok(Polynomial::whole(Poly(vec![IBig::ZERO, IBig::ONE]), 'x'))
    }

    /// `12`, `0.5` or `1.5e-3`.
    fn decimal(&mut self) -> Result<Polynomial> {
        let whole = self.run(|c| c.is_ascii_digit());
        self.at += usize::from(self.chars.get(self.at) == Some(&'.'));
        let fraction = self.run(|c| c.is_ascii_digit());
        let (mut up, mut down) = (0, fraction.len());
        let signed = match self.chars[self.at..] {
            _ if self.letter.is_some_and(|it| it.eq_ignore_ascii_case(&'e')) => None,
            ['e' | 'E', '0'..='9', ..] => Some((1, false)),
            ['e' | 'E', sign @ ('+' | '-'), '0'..='9', ..] => Some((2, sign == '-')),
            _ => None,
        };
        if let Some((length, is_negative)) = signed {
            self.at += length;
            let power = self.run(|c| c.is_ascii_digit()).parse().unwrap_or(u16::MAX);
            *(if is_negative { &mut down } else { &mut up }) += usize::from(power);
        }
        if whole.len().max(up).max(down) > MOST_DIGITS + 1 {
            return Err(self.too_long());
        }
        let digits: IBig =
            (whole + &fraction).parse().map_err(|_| self.error("a point needs a digit"))?;
        self.checked(Poly::new(vec![digits * ten_to(up)]), ten_to(down), 8)
    }
}
