//! A sum, difference, product or long multiplication set out in rows, with its rule lines.

use crate::alphametic::layout::times;
use crate::alphametic::puzzle::{Equation, Expr, Puzzle, Rules, Symbol, Word};
use sumsmith_core::text::{Token, capitals};
use sumsmith_core::words::counted;
use sumsmith_core::{Error, Result};

/// A line of the sum.
struct Row<'a> {
    sign: Option<char>,
    word: Word,
    token: Token<'a>,
}

pub(super) fn is_rule_line(line: &str) -> bool {
    let line = line.trim().trim_matches(['+', '"', ',', ' ']);
    line.chars().count() > 1 && line.chars().all(|c| "-=_~─━═—–−‾¯ ".contains(c))
}

pub(super) fn read(lines: &[String], rules: Rules) -> Result<Puzzle> {
    let mut puzzle = Puzzle::blank(rules)?;
    let mut blocks = vec![Vec::new()];
    for (line, number) in lines.iter().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        match blocks.last_mut() {
            Some(block) if !is_rule_line(line) => {
                let token = Token::new(line.trim(), line, number);
                block.push(row(token, !block.is_empty(), &mut puzzle)?);
            }
            _ => blocks.push(Vec::new()),
        }
    }
    blocks.retain(|block| !block.is_empty());
    let total = |rows: &[Row<'_>]| match rows {
        [_, extra, ..] => Err(extra.token.error("only the total stands under the last rule line")),
        _ => Ok(Expr::Word(rows[0].word.clone())),
    };
    puzzle.equations = match blocks.as_slice() {
        [rows, last] => vec![Equation { left: joined(rows)?, right: total(last)? }],
        [rows, partials, last] => {
            let whole = Equation { left: joined(rows)?, right: total(last)? };
            [vec![whole], partial_products(rows, partials)?].concat()
        }
        [_, _, _, extra, ..] => {
            return Err(extra[0].token.error("a column sum has at most two rule lines"));
        }
        _ => return Err(Error::bad_input("a rule line needs words above it and a total below")),
    };
    puzzle.finished()
}

fn row<'a>(token: Token<'a>, may_multiply: bool, puzzle: &mut Puzzle) -> Result<Row<'a>> {
    let sign_of = |c: char| match c {
        '+' | '=' => Some('+'),
        '-' | '−' | '–' => Some('-'),
        '*' | '×' | '·' => Some('*'),
        '/' | '÷' => Some('/'),
        _ => None,
    };
    let mut sign = token.text.chars().find_map(sign_of);
    let rest = token.text.trim_matches(|c| sign_of(c).is_some() || " \t.,\"".contains(c));
    let mut parts: Vec<_> = rest.split([' ', '\t', ',']).filter(|part| !part.is_empty()).collect();
    let is_spaced = parts.iter().all(|part| capitals(part).len() == 1);
    // Among spaced capitals only a small x is the sign, since a large one may be a letter.
    let is_times = match parts.as_slice() {
        ["x", next, ..] => !is_spaced || !next.chars().any(char::is_lowercase) || parts.len() == 2,
        ["X", _] => !is_spaced,
        _ => false,
    };
    if is_times && may_multiply && sign.is_none() {
        (sign, _) = (Some('*'), parts.remove(0));
    }
    if parts.is_empty() || (parts.len() > 1 && !is_spaced) {
        return Err(token.error("a row of a column sum has one word"));
    }
    let word = puzzle.spell(&parts.concat()).map_err(|error| token.error(error.message()))?;
    Ok(Row { sign, word, token })
}

/// The rows as one expression. A sign after the first row may stand for the second's.
fn joined(rows: &[Row<'_>]) -> Result<Expr> {
    let multiplies = |row: &Row<'_>| matches!(row.sign, Some('*' | '/'));
    let is_product = rows.iter().any(multiplies);
    if let Some(row) = rows.iter().find(|row| row.sign.is_some() && multiplies(row) != is_product) {
        return Err(row
            .token
            .error("a column either adds or multiplies: write this as an equation"));
    }
    let part = |(index, row): (usize, &Row<'_>)| {
        let sign = row.sign.or(rows[0].sign.filter(|_| index == 1));
        (index > 0 && matches!(sign, Some('-' | '/')), Expr::Word(row.word.clone()))
    };
    let mut parts: Vec<_> = rows.iter().enumerate().map(part).collect();
    Ok(match parts.len() {
        1 => parts.remove(0).1,
        _ if is_product => Expr::Product(parts),
        _ => Expr::Sum(parts),
    })
}

/// An equation for each partial product, from the multiplier's last digit up.
fn partial_products(rows: &[Row<'_>], partials: &[Row<'_>]) -> Result<Vec<Equation>> {
    let refuse = |message: String| Err(partials[0].token.error(message));
    let [top, multiplier] = rows else {
        return refuse("partial products stand under two words that are multiplied".into());
    };
    if multiplier.sign.or(top.sign) != Some('*') {
        return refuse("partial products need a × before the second word".into());
    }
    let has_every_row = multiplier.word.len() == partials.len();
    let places = multiplier.word.iter().rev().enumerate();
    let places: Vec<_> = places.filter(|(_, s)| has_every_row || **s != Symbol::Digit(0)).collect();
    if places.len() != partials.len() {
        let needed = counted(places.len(), "partial product");
        return refuse(format!("this multiplier needs {needed}, not {}", partials.len()));
    }
    // Zeros fill out the shifted rows only if every row has them.
    let is_padded = places.iter().zip(partials).all(|((shift, _), row)| {
        row.word.len() > *shift && row.word.ends_with(&vec![Symbol::Digit(0); *shift])
    });
    let equation = |((shift, &symbol), row): ((usize, &Symbol), &Row<'_>)| {
        let kept = row.word.len() - if is_padded { shift } else { 0 };
        Equation { left: times(&top.word, symbol), right: Expr::Word(row.word[..kept].into()) }
    };
    Ok(places.into_iter().zip(partials).map(equation).collect())
}
