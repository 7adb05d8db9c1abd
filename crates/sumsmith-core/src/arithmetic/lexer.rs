//! Text into symbols.

use super::{Dialect, Letters, MAX_SYMBOLS, Place, Sign};
use crate::Result;
use crate::text::is_in_word;
use crate::words::{grouped, quoted};

/// The most characters in a number or a name.
const MAX_LENGTH: usize = 2000;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Number(String),
    /// A fraction in one character.
    Vulgar(String, String),
    Name(String),
    Sign(Sign),
    Root,
    /// LaTeX's `\frac`.
    Fraction,
    Open(char),
    Close(char),
    Equals,
    /// The end of a statement.
    Stop,
    /// The end of a line, which may end a statement.
    LineEnd,
}

pub(super) type Placed = (Symbol, Place);

pub(super) fn symbols(text: &str, dialect: Dialect) -> Result<Vec<Placed>> {
    let mut symbols = Vec::new();
    for (text, line) in text.lines().zip(1..) {
        let (mut rest, mut column) = (text, 1);
        while !rest.is_empty() {
            let (found, length) = next(rest, dialect);
            let (written, after) = rest.split_at(length);
            let place = Place { line, column, width: written.chars().count() };
            let found = found.ok_or_else(|| {
                place.error(format!("{} has no meaning in a sum", quoted(written)))
            })?;
            symbols.extend(found.into_iter().map(|symbol| (symbol, place)));
            if place.width > MAX_LENGTH {
                let most = grouped(MAX_LENGTH);
                return Err(place.error(format!("a number or word has at most {most} characters")));
            }
            if symbols.len() > MAX_SYMBOLS {
                let most = grouped(MAX_SYMBOLS);
                return Err(place.error(format!("a sum has at most {most} numbers and signs")));
            }
            (rest, column) = (after, column + place.width);
        }
        if symbols.last().is_some_and(|(last, _)| *last != Symbol::LineEnd) {
            symbols.push((Symbol::LineEnd, Place { line, column, width: 1 }));
        }
    }
    Ok(symbols)
}

/// The length in bytes of the start of `text` whose characters pass `test`.
fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}

/// The symbols that the start of `text` spells, if any, and its length in bytes.
fn next(text: &str, dialect: Dialect) -> (Option<Vec<Symbol>>, usize) {
    let one = |symbol, length| (Some(vec![symbol]), length);
    let first = text.chars().next().unwrap_or(' ');
    let is_raised = |c| SUPERSCRIPTS.contains(c);
    if dialect.letters == Letters::Words && is_in_word(first) {
        let length = run(text, is_in_word);
        return one(Symbol::Name(text[..length].to_owned()), length);
    }
    if let Some((digits, length)) = number(text, dialect.thousands) {
        return one(Symbol::Number(digits), length);
    }
    if is_raised(first) {
        let length = run(text, is_raised);
        let digit = |c| SUPERSCRIPTS.chars().position(|raised| raised == c).map(|d| d.to_string());
        let digits = text[..length].chars().filter_map(digit).collect();
        return (Some(vec![Symbol::Sign(Sign::Power), Symbol::Number(digits)]), length);
    }
    if let Some(parts) = crate::mixed::vulgar(first) {
        let [above, below] = parts.map(|digit| digit.to_string());
        return one(Symbol::Vulgar(above, below), first.len_utf8());
    }
    if let Some(command) = text.strip_prefix('\\') {
        let length = run(command, |c| c.is_ascii_alphabetic());
        let length = length.max(command.chars().next().map_or(0, char::len_utf8));
        return (latex(&command[..length]), 1 + length);
    }
    match (first.is_alphabetic(), dialect.letters) {
        (true, Letters::Operators) => {
            let length = run(text, char::is_alphabetic);
            return (spoken(&text[..length].to_lowercase()), length);
        }
        (true, _) => return one(Symbol::Name(first.to_string()), first.len_utf8()),
        _ => {}
    }
    match text.as_bytes() {
        [b'*', b'*', ..] => one(Symbol::Sign(Sign::Power), 2),
        [b'=' | b'-', b'>', ..] | [b'=', b'=', ..] => one(Symbol::Equals, 2),
        [b'&', b'&', ..] => one(Symbol::Stop, 2),
        _ => (mark(first), first.len_utf8()),
    }
}

/// The digits of the number that starts `text`, and its length.
fn number(text: &str, thousands: bool) -> Option<(String, usize)> {
    let digits_at = |at: usize| run(&text[at..], |c| c.is_ascii_digit());
    let mut length = digits_at(0);
    if thousands && (1..=3).contains(&length) && !text.starts_with('0') {
        while text[length..].starts_with(',') && digits_at(length + 1) == 3 {
            length += 4;
        }
    }
    if text[length..].starts_with('.') && digits_at(length + 1) > 0 {
        length += 1 + digits_at(length + 1);
    }
    (length > 0).then(|| (text[..length].replace(',', ""), length))
}

fn mark(c: char) -> Option<Vec<Symbol>> {
    Some(vec![match c {
        '+' => Symbol::Sign(Sign::Add),
        '-' | '−' | '–' | '—' | '‐' | '‑' => Symbol::Sign(Sign::Subtract),
        '*' | '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' => {
            Symbol::Sign(Sign::Multiply)
        }
        '/' | '÷' | ':' | '∕' | '⁄' => Symbol::Sign(Sign::Divide),
        '^' => Symbol::Sign(Sign::Power),
        '√' => Symbol::Root,
        '(' | '[' | '{' => Symbol::Open(c),
        ')' | ']' | '}' => Symbol::Close(c),
        '=' | '→' => Symbol::Equals,
        ';' | ',' | '.' | '&' => Symbol::Stop,
        '$' | '"' | '\'' | ' ' | '\t' => return Some(Vec::new()),
        _ => return None,
    }])
}

fn latex(command: &str) -> Option<Vec<Symbol>> {
    match command {
        "times" | "cdot" => mark('*'),
        "div" => mark('/'),
        "sqrt" => mark('√'),
        "\\" => mark(';'),
        "{" => mark('('),
        "}" => mark(')'),
        "frac" | "dfrac" | "tfrac" => Some(vec![Symbol::Fraction]),
        "left" | "right" | "quad" | "," | ";" | "!" | " " | "(" | ")" | "[" | "]" => mark(' '),
        _ => None,
    }
}

fn spoken(word: &str) -> Option<Vec<Symbol>> {
    let power = |n: &str| Some(vec![Symbol::Sign(Sign::Power), Symbol::Number(n.to_owned())]);
    match word {
        "plus" | "add" => mark('+'),
        "minus" | "subtract" => mark('-'),
        "x" | "times" | "multiplied" => mark('*'),
        "over" | "divided" => mark('/'),
        "sqrt" | "root" => mark('√'),
        "is" | "equals" | "makes" | "gives" => mark('='),
        "then" | "and" | "so" => mark(';'),
        "by" => mark(' '),
        "squared" => power("2"),
        "cubed" => power("3"),
        _ => None,
    }
}
