//! Reading a puzzle: bare words, equations or a column sum, and the clauses that set its rules.

mod answer;
mod columns;

use super::puzzle::{Equation, Expr, MAX_BASE, Puzzle, Rules};
use std::str::FromStr;
use sumsmith_core::arithmetic::{Dialect, Shape, Sign, Term, statements};
use sumsmith_core::text::{Token, is_in_word, tidy};
use sumsmith_core::{Error, Result};

/// The most bytes in a puzzle's text.
const MAX_TEXT: usize = 200_000;
const LEADING_ZEROS: &str = "leading zeros";
const NO_SINGLE_ZERO: &str = "no single zero";

impl Rules {
    /// The clauses that say how they differ from the usual rules.
    pub(super) fn clauses(self) -> impl Iterator<Item = String> {
        let clauses = [
            (self.base != 10).then(|| format!("base {}", self.base)),
            self.leading_zeros.then(|| LEADING_ZEROS.to_owned()),
            (!self.single_zero).then(|| NO_SINGLE_ZERO.to_owned()),
        ];
        clauses.into_iter().flatten()
    }

    /// Whether the clause is a rule, which then holds.
    fn take(&mut self, clause: Token<'_>) -> Result<bool> {
        let words = clause.text.to_lowercase();
        let base = words.strip_prefix("base ").and_then(|base| base.trim().parse::<u64>().ok());
        match (words.as_str(), base) {
            (LEADING_ZEROS, _) => self.leading_zeros = true,
            (NO_SINGLE_ZERO, _) => self.single_zero = false,
            (_, Some(base)) if (2..=MAX_BASE.into()).contains(&base) => self.base = base as u8,
            (_, Some(_)) => {
                return Err(clause.error(format!("the base must be from 2 to {MAX_BASE}")));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, |_| {})
    }
}

impl Puzzle {
    /// A puzzle from its text, under the text's rules as `adjust` changes them.
    pub fn parse(text: &str, adjust: impl FnOnce(&mut Rules)) -> Result<Self> {
        if text.len() > MAX_TEXT {
            return Err(Error::bad_input("a puzzle's text has at most 200,000 bytes"));
        }
        let mut rules = Rules::default();
        let mut lines = without_rules(&tidy(text), &mut rules)?;
        adjust(&mut rules);
        drop_title(&mut lines);
        if lines.iter().any(|line| columns::is_rule_line(line)) {
            return columns::read(&lines, rules);
        }
        let text = lines.join("\n");
        let is_gap = |c: char| c.is_whitespace() || ",;\"".contains(c);
        let (before, total) = text.split_once('=').unwrap_or((&text, ""));
        let words = |text| str::split(text, is_gap).filter(|word| !word.is_empty());
        let is_bare = |text| words(text).all(|word| word.chars().all(is_in_word));
        let is_product = text.contains('=') && with_times_signs(&text) != text;
        let totals = usize::from(text.contains('='));
        if is_bare(before) && is_bare(total) && words(total).count() == totals && !is_product {
            return Self::sum(&words(before).chain(words(total)).collect::<Vec<_>>(), rules);
        }
        Self::of_equations(&with_times_signs(&text), rules)
    }

    fn of_equations(text: &str, rules: Rules) -> Result<Self> {
        let mut puzzle = Self::blank(rules)?;
        for sides in statements(text, Dialect::WORDS)? {
            if let [only] = sides.as_slice() {
                return Err(only.place.error("this has no `=` and total"));
            }
            let sides = sides.iter().map(|side| puzzle.expr(side)).collect::<Result<Vec<_>>>()?;
            let equal = |pair: &[Expr]| Equation { left: pair[0].clone(), right: pair[1].clone() };
            puzzle.equations.extend(sides.windows(2).map(equal));
        }
        puzzle.finished()
    }

    fn expr(&mut self, term: &Term) -> Result<Expr> {
        Ok(match &term.shape {
            Shape::Name(word) | Shape::Number(word) => {
                Expr::Word(self.spell(word).map_err(|error| term.place.error(error.message()))?)
            }
            Shape::Negative(inner) => Expr::Sum(vec![(true, self.expr(inner)?)]),
            Shape::Join(base, Sign::Power, exponent) => {
                Expr::Power(self.expr(base)?.into(), self.expr(exponent)?.into())
            }
            Shape::Join(_, Sign::Add | Sign::Subtract, _) => {
                Expr::Sum(self.chain(term, [Sign::Add, Sign::Subtract])?)
            }
            Shape::Join(..) => Expr::Product(self.chain(term, [Sign::Multiply, Sign::Divide])?),
            _ => {
                return Err(term
                    .place
                    .error("an alphametic has only words, brackets and + - * / ^"));
            }
        })
    }

    /// The terms that these two signs join. A loop, since a sum may be long.
    fn chain(&mut self, mut term: &Term, signs: [Sign; 2]) -> Result<Vec<(bool, Expr)>> {
        let mut terms = Vec::new();
        while let Shape::Join(left, sign, right) = &term.shape
            && signs.contains(sign)
        {
            terms.push((*sign == signs[1], right.as_ref()));
            term = left;
        }
        terms.push(match &term.shape {
            Shape::Negative(inner) if signs[1] == Sign::Subtract => (true, inner),
            _ => (false, term),
        });
        terms.into_iter().rev().map(|(inverts, term)| Ok((inverts, self.expr(term)?))).collect()
    }
}

/// The lines, with spaces in place of rule clauses so that the rest keeps its place.
fn without_rules(text: &str, rules: &mut Rules) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let line = line.split('#').next().unwrap_or(line);
        let mut clauses = Vec::new();
        for clause in line.split(';') {
            let is_rule = rules.take(Token::new(clause.trim(), line, number))?;
            clauses.push(if is_rule { " ".repeat(clause.len()) } else { clause.to_owned() });
        }
        lines.push(clauses.join(";").trim_end_matches([';', ' ', '\t']).to_owned());
    }
    Ok(lines)
}

/// Blanks a first line of prose, where a whole puzzle follows it.
fn drop_title(lines: &mut [String]) {
    let Some(first) = lines.iter().position(|line| !line.trim().is_empty()) else { return };
    let (title, rest) = lines[first..].split_first_mut().expect("the line was just found");
    let long_words = |line: &str| line.split_whitespace().filter(|word| word.len() > 1).count();
    let is_prose = !title.contains(['=', '+', '*', '×', '/', '^']);
    let next = rest.iter().map(|line| line.trim()).find(|line| !line.is_empty()).unwrap_or("");
    let starts_anew = next.starts_with(|c| is_in_word(c) || c == '(');
    let is_column = rest.iter().any(|line| columns::is_rule_line(line));
    let is_title = match is_column {
        true => long_words(title) > 1 || title.ends_with(':'),
        false => next.contains('=') && !title.ends_with('-'),
    };
    if is_prose && starts_anew && is_title {
        title.clear();
    }
}

/// The text with `*` for each lone x that stands between two terms.
fn with_times_signs(text: &str) -> String {
    let times = |(at, c): (usize, char)| {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_times = matches!(c, 'x' | 'X')
            && before.ends_with(' ')
            && after.starts_with(' ')
            && before.trim_end_matches(' ').ends_with(|c| is_in_word(c) || c == ')')
            && after.trim_start_matches(' ').starts_with(|c| is_in_word(c) || c == '(');
        if is_times { '*' } else { c }
    };
    text.char_indices().map(times).collect()
}
