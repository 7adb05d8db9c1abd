//! A puzzle set out as on paper, and in characters.

use super::puzzle::{Equation, Expr, Puzzle, Symbol, Word, digit_char};

/// One word of a column sum.
pub(super) struct Row<'a> {
    pub(super) sign: &'static str,
    pub(super) word: &'a Word,
    /// The columns to its right.
    pub(super) shift: usize,
    pub(super) is_under_rule: bool,
}

fn row<'a>(sign: &'static str, expr: &'a Expr, is_under_rule: bool) -> Option<Row<'a>> {
    let Expr::Word(word) = expr else { return None };
    Some(Row { sign, word, shift: 0, is_under_rule })
}

impl Puzzle {
    /// Its rows, if it is a column sum, product or long multiplication.
    pub(super) fn rows(&self) -> Option<Vec<Row<'_>>> {
        let (Equation { left, right }, partials) = self.equations.split_first()?;
        let (parts, signs) = match left {
            Expr::Sum(terms) if !terms[0].0 => (terms, ["+", "−"]),
            Expr::Product(factors) => (factors, ["×", "÷"]),
            _ => return None,
        };
        let is_mixed = parts.iter().any(|(inverts, _)| *inverts);
        let mut rows = Vec::new();
        for (index, (inverts, part)) in parts.iter().enumerate() {
            let has_sign = index > 0 && (is_mixed || index + 1 == parts.len());
            rows.push(row(if has_sign { signs[usize::from(*inverts)] } else { "" }, part, false)?);
        }
        if !partials.is_empty() {
            let [top, Row { sign: "×", word: multiplier, .. }] = rows.as_slice() else {
                return None;
            };
            let (top, multiplier) = (top.word, *multiplier);
            let mut places = multiplier.iter().rev().enumerate();
            for (index, partial) in partials.iter().enumerate() {
                let (shift, _) = places.find(|&(_, &symbol)| partial.left == times(top, symbol))?;
                rows.push(Row { shift, ..row("", &partial.right, index == 0)? });
            }
        }
        rows.push(row("", right, true)?);
        Some(rows)
    }

    /// The puzzle in characters, and beside or under it the same in these digits.
    pub(super) fn in_characters(&self, digits: Option<&[u8]>) -> String {
        let letters = self.lines(&|word| self.word(word));
        let Some(digits) = digits else { return letters.join("\n") };
        let numbers = self.lines(&|word| number(word, digits));
        let is_column = self.rows().is_some();
        let pair = |(letters, numbers): (&String, &String)| {
            format!("{letters}{}{numbers}", if is_column { "     " } else { "\n" })
                .trim_end()
                .to_owned()
        };
        letters.iter().zip(&numbers).map(pair).collect::<Vec<_>>().join("\n")
    }

    fn lines(&self, write: &impl Fn(&Word) -> String) -> Vec<String> {
        let Some(rows) = self.rows() else {
            return self.equations.iter().map(|it| Self::equation(it, write)).collect();
        };
        let width = width(&rows);
        let lines = |row: &Row<'_>| {
            let [before, after] =
                [width - row.word.len() - row.shift, row.shift].map(|n| " ".repeat(n));
            let line = format!("{:1} {before}{}{after}", row.sign, write(row.word));
            row.is_under_rule.then(|| "-".repeat(width + 2)).into_iter().chain([line])
        };
        rows.iter().flat_map(lines).collect()
    }

    /// The letters with their digits: `S=9 E=5`.
    pub(super) fn key_line(&self, digits: &[u8]) -> String {
        let pairs =
            self.letters.iter().zip(digits).map(|(letter, digit)| format!("{letter}={digit}"));
        pairs.collect::<Vec<_>>().join(" ")
    }
}

/// The product of a word and one digit of a multiplier.
pub(super) fn times(word: &Word, symbol: Symbol) -> Expr {
    Expr::Product([word.clone(), vec![symbol]].map(|word| (false, Expr::Word(word))).into())
}

/// How many columns the rows take.
pub(super) fn width(rows: &[Row<'_>]) -> usize {
    rows.iter().map(|row| row.word.len() + row.shift).max().unwrap_or(0)
}

/// A word in digits.
pub(super) fn number(word: &Word, digits: &[u8]) -> String {
    word.iter().map(|symbol| digit_char(symbol.digit(digits))).collect()
}
