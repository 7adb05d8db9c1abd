//! Reads a polynomial as people type it or paste it.

mod atom;
mod pasted;

use super::Polynomial;
use super::poly::Poly;
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use sumsmith_core::text::tidy;
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

pub(super) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const MOST_DEGREE: usize = 500;
const MOST_BITS: usize = 3322;
const MOST_BYTES: usize = 1_100_000;
/// Products of two coefficients that multiplying out may take.
const MOST_WORK: usize = 3_000_000;

/// An expression, or an equation with all of it brought to the left. It may be zero.
pub(super) fn equation(text: &str) -> Result<Polynomial> {
    if text.len() > MOST_BYTES {
        return Err(Error::bad_input("the text is longer than the limit of 1,100,000 bytes"));
    }
    let chars = pasted::bare(&tidy(text))
        .trim_end()
        .trim_end_matches(['.', ';'])
        .chars()
        .map(plain)
        .collect();
    let mut reader = Reader { chars, at: 0, letter: None, depth: 0, work: 0 };
    reader.skip_name();
    let mut value = reader.sum()?;
    if reader.take('=') {
        let right = reader.sum()?;
        value = match value.top.0.is_empty() {
            true => right,
            false if right.top.0.is_empty() => value,
            false => {
                let whole = reader.minus(&value, &right)?;
                Polynomial { sides: Some(Box::new([value, right])), ..whole }
            }
        };
    }
    match reader.peek() {
        None => Ok(Polynomial { letter: reader.letter.unwrap_or('x'), ..value }),
        Some(')') => Err(reader.error("this bracket was never opened")),
        Some(',') => Err(reader.error("a comma has no place here: write 1000 or 0.5")),
        Some('<' | '>' | '≤' | '≥') => Err(reader.error("this is an inequality: write `=`")),
        Some(_) => Err(reader.unexpected("`+`, `-` or the end")),
    }
}

/// A number with no letter in it.
pub(super) fn number(text: &str) -> Result<RBig> {
    match equation(text)? {
        constant if constant.degree() == 0 && !text.contains('=') => Ok(constant.at(&RBig::ZERO)),
        _ => Err(Error::bad_input(format!("{} is not a number", quoted(text)))),
    }
}

fn plain(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '﹘' | '➖' => '-',
        '×' | '·' | '⋅' | '∙' | '∗' => '*',
        '÷' | '⁄' | '∕' => '/',
        '[' | '{' => '(',
        ']' | '}' => ')',
        '\u{1d44e}'..='\u{1d467}' => char::from(b'a' + (c as u32 - 0x1d44e) as u8),
        _ => c,
    }
}

fn constant(top: IBig, bottom: UBig) -> Polynomial {
    Polynomial { top: Poly::new(vec![top]), bottom, letter: 'x', sides: None }
}

struct Reader {
    chars: Vec<char>,
    at: usize,
    letter: Option<char>,
    depth: usize,
    work: usize,
}

impl Reader {
    fn peek(&mut self) -> Option<char> {
        self.run(char::is_whitespace);
        self.chars.get(self.at).copied()
    }

    fn take(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        self.at += usize::from(is_next);
        is_next
    }

    fn run(&mut self, belongs: impl Fn(char) -> bool) -> String {
        let run: String = self.chars[self.at..].iter().take_while(|&&c| belongs(c)).collect();
        self.at += run.chars().count();
        run
    }

    fn error(&self, message: impl Into<String>) -> Error {
        let before = &self.chars[..self.at];
        let line = before.iter().filter(|&&c| c == '\n').count() + 1;
        let column = before.iter().rev().take_while(|&&c| c != '\n').count() + 1;
        Error::bad_input(message).at(line, column, 1)
    }

    fn unexpected(&mut self, wanted: &str) -> Error {
        let found = self.peek().map_or("the end".into(), |c| quoted(&c.to_string()));
        self.error(format!("expected {wanted}, but found {found}"))
    }

    /// Passes over `y =` or `f(x) =`, unless that letter is the unknown itself.
    fn skip_name(&mut self) {
        let Some(equals) = self.chars.iter().position(|&c| c == '=') else { return };
        let name: Vec<_> = self.chars[..equals].iter().filter(|c| !c.is_whitespace()).collect();
        let right = &self.chars[equals + 1..];
        let is_name = match name[..] {
            [name] => {
                name.is_alphabetic()
                    && !right.contains(name)
                    && right.iter().any(|c| c.is_alphabetic())
            }
            [name, '(', letter, ')'] => {
                name.is_alphabetic() && letter.is_alphabetic() && name != letter
            }
            _ => false,
        };
        if is_name {
            self.letter = name.get(2).map(|&&letter| letter);
            self.at = equals + 1;
        }
    }

    /// In lowest terms, if it is within the limits.
    fn checked(&mut self, top: Poly, bottom: UBig, work: usize) -> Result<Polynomial> {
        let common = top.content(bottom.clone());
        let (top, bottom) = match common.is_one() {
            true => (top, bottom),
            false => (Poly(top.0.iter().map(|it| it / &common).collect()), bottom / common),
        };
        self.work += work * (1 + top.height().max(bottom.bit_len()) / 1024);
        if top.height().max(bottom.bit_len()) > MOST_BITS {
            return Err(self.too_long());
        }
        if self.work > MOST_WORK {
            return Err(self.error("there is too much to multiply out: write it with fewer terms"));
        }
        Ok(Polynomial { top, bottom, letter: 'x', sides: None })
    }

    fn too_long(&self) -> Error {
        self.error("a coefficient or common denominator is past the limit of 1,000 digits")
    }

    fn minus(&mut self, a: &Polynomial, b: &Polynomial) -> Result<Polynomial> {
        let over =
            |it: &Polynomial, other: &Polynomial| it.top.scaled(&other.bottom.clone().into());
        let top = over(a, b).minus(&over(b, a));
        self.checked(top, &a.bottom * &b.bottom, a.degree().max(b.degree()) + 8)
    }

    fn times(&mut self, a: &Polynomial, b: &Polynomial) -> Result<Polynomial> {
        if a.degree() + b.degree() > MOST_DEGREE {
            return Err(self.error(format!("the degree is past the limit of {MOST_DEGREE}")));
        }
        let terms = a.top.0.iter().filter(|it| !it.is_zero()).count();
        self.checked(a.top.times(&b.top), &a.bottom * &b.bottom, terms * b.top.0.len() / 2 + 8)
    }

    fn sum(&mut self) -> Result<Polynomial> {
        let mut sum = self.product()?;
        while matches!(self.peek(), Some('+' | '-')) {
            let term = self.product()?;
            sum = self.minus(&sum, &Polynomial { top: term.top.scaled(&IBig::NEG_ONE), ..term })?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Polynomial> {
        let mut product = self.signed()?;
        loop {
            let factor = if self.take('*') {
                self.signed()?
            } else if self.take('/') {
                self.reciprocal()?
            } else if self.peek().is_some_and(|c| c == '(' || c.is_alphabetic()) {
                self.power()?
            } else if self.peek().is_some_and(|c| c.is_ascii_digit()) {
                return Err(
                    self.error("a sign is missing before this number: a power is written x^2")
                );
            } else {
                return Ok(product);
            };
            product = self.times(&product, &factor)?;
        }
    }

    fn reciprocal(&mut self) -> Result<Polynomial> {
        let (start, divisor) = (self.at, self.signed()?);
        if let [top] = &divisor.top.0[..] {
            return Ok(constant(top.signum() * divisor.bottom, top.unsigned_abs()));
        }
        self.at = start;
        Err(self.error(match divisor.degree() {
            0 => "this divides by zero",
            _ => "a polynomial cannot divide by its unknown",
        }))
    }

    fn signed(&mut self) -> Result<Polynomial> {
        let signs = self.run(|c| c == '+' || c == '-' || c.is_whitespace());
        let value = self.power()?;
        Ok(match signs.matches('-').count() % 2 {
            0 => value,
            _ => Polynomial { top: value.top.scaled(&IBig::NEG_ONE), ..value },
        })
    }

    fn power(&mut self) -> Result<Polynomial> {
        let base = self.atom()?;
        let Some(exponent) = self.exponent()? else { return Ok(base) };
        let mut power = constant(IBig::ONE, UBig::ONE);
        for bit in (0..exponent.bit_len()).rev() {
            power = self.times(&power, &power)?;
            if exponent >> bit & 1 == 1 {
                power = self.times(&base, &power)?;
            }
        }
        Ok(power)
    }

    /// Whether one digit from 2 touches the unknown, as when `x²` is pasted as `x2`.
    fn has_flat_power(&self) -> bool {
        let before = self.at.checked_sub(1).map(|at| self.chars[at]);
        let is_alone = !matches!(self.chars.get(self.at + 1), Some('0'..='9' | '.'));
        before == self.letter && matches!(self.chars.get(self.at), Some('2'..='9')) && is_alone
    }

    fn exponent(&mut self) -> Result<Option<usize>> {
        let next = self.peek();
        let (start, starred) = (self.at, self.chars[self.at..].starts_with(&['*', '*']));
        let exponent = if starred || next == Some('^') {
            self.at += 1 + usize::from(starred);
            let is_number = self.peek().is_some_and(|c| c == '(' || c.is_ascii_digit());
            let value = is_number.then(|| self.atom()).transpose()?;
            let whole = value.filter(|it| it.degree() == 0 && it.bottom.is_one());
            whole.and_then(|it| UBig::try_from(it.top.0.first().cloned().unwrap_or_default()).ok())
        } else if next.is_some_and(|c| c == '⁻' || SUPERSCRIPTS.contains(&c)) {
            let digit = |c| SUPERSCRIPTS.iter().position(|&it| it == c);
            let raised = self.run(|c| digit(c).is_some());
            let value =
                raised.chars().filter_map(digit).fold(0, |all, it| (all * 10 + it).min(9999));
            (!raised.is_empty()).then(|| value.into())
        } else if self.has_flat_power() {
            self.run(|c| c.is_ascii_digit()).parse().ok()
        } else {
            return Ok(None);
        };
        match exponent.map(|it| usize::try_from(it).ok().filter(|&it| it <= MOST_DEGREE)) {
            Some(Some(exponent)) => Ok(Some(exponent)),
            fault => {
                self.at = start;
                Err(self.error(match fault {
                    None => "a polynomial's exponents are whole numbers from 0".into(),
                    _ => format!("the exponent is past the limit of {MOST_DEGREE}"),
                }))
            }
        }
    }
}
