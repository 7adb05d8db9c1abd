//! The text form, and its spreadsheet twin.

use super::{assemble, table};
use crate::kakuro::puzzle::check_base;
use crate::kakuro::{Cell, Puzzle};
use sumsmith_core::text::without_rulings;
use sumsmith_core::words::quoted;
use sumsmith_core::{Result, digit_char, digit_value};

pub(super) fn read(text: &str, usual_base: u8) -> Result<Puzzle> {
    if let Some(puzzle) = read_plain(text, usual_base) {
        return Ok(puzzle);
    }
    let text = &without_rulings(text, '.');
    let table = table::read(text, |token| cell(token, 16).is_ok())?;
    let mut base = usual_base;
    if let Some(token) = table.base {
        base = token.text.parse().unwrap_or(u8::MAX);
        check_base(base).map_err(|_| token.error("the base must be from 3 to 16"))?;
    }
    let mut cells = Vec::with_capacity(table.tokens.len());
    for (index, token) in table.tokens.iter().enumerate() {
        let on_border = index < table.columns || index % table.columns == 0;
        if token.text.is_empty() && on_border {
            return Err(token.error(
                "an empty cell is white, but this one is among the clues of the top row or left \
                 column: write X if it is black, or . if it is white",
            ));
        }
        cells.push(cell(token.text, base).map_err(|cause| token.error(cause))?);
    }
    assemble(table.columns, cells, base)
}

/// The text form as it is written here, in one pass. Anything else takes the careful way.
fn read_plain(text: &str, base: u8) -> Option<Puzzle> {
    let mut cells = Vec::with_capacity(text.len() / 2);
    let mut columns = 0;
    for line in text.lines() {
        let before = cells.len();
        for token in line.split_ascii_whitespace() {
            cells.push(cell(token, base).ok()?);
        }
        if before == 0 {
            columns = cells.len();
        } else if cells.len() - before != columns {
            return None;
        }
    }
    assemble(columns, cells, base).ok()
}

/// A cell from its token, or what is wrong with the token.
#[inline]
pub(super) fn cell(token: &str, base: u8) -> Result<Cell, String> {
    match token {
        "." | "" | "_" | "0" | "·" | "□" | "?" => return Ok(Cell::White(None)),
        "X" | "x" | "#" | "*" | "■" | "█" | "-1" => return Ok(Cell::BLOCK),
        _ => {}
    }
    match token.bytes().position(|byte| byte == b'\\' || byte == b':') {
        Some(at) => Ok(Cell::Black {
            down: sum(&token[..at], token)?,
            across: sum(&token[at + 1..], token)?,
        }),
        None => match token.parse().ok().and_then(digit_value) {
            Some(digit) if digit < base => Ok(Cell::White(Some(digit))),
            _ if token.chars().all(|c| "_.".contains(c)) => Ok(Cell::White(None)),
            _ if token.chars().all(|c| "Xx#*█".contains(c)) => Ok(Cell::BLOCK),
            digit => Err(not_a_cell(token, digit, base)),
        },
    }
}

#[inline]
fn sum(side: &str, token: &str) -> Result<Option<u16>, String> {
    // Nearly every sum is one of these, which are far quicker to read by hand.
    match *side.as_bytes() {
        [units @ b'0'..=b'9'] => return Ok(Some((units - b'0').into())),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
            return Ok(Some((10 * (tens - b'0') + (units - b'0')).into()));
        }
        _ => {}
    }
    match side.trim_ascii() {
        "" | "-" | "X" | "x" => Ok(None),
        side if side.bytes().all(|byte| byte.is_ascii_digit()) => (side.parse().map(Some))
            .map_err(|_| format!("{} is past the limit of 65,535 for a sum", quoted(side))),
        _ => {
            Err(format!("{} is not a clue: write the down sum, \\, the across sum", quoted(token)))
        }
    }
}

#[cold]
fn not_a_cell(token: &str, digit: Option<u8>, base: u8) -> String {
    let shown = quoted(token);
    if digit.is_some_and(|digit| digit < 16) {
        format!("{shown} is not a digit in base {base}, which has 1 to {}", digit_char(base - 1))
    } else if token.contains('/') && token.bytes().all(|byte| byte == b'/' || byte.is_ascii_digit())
    {
        format!("{shown} does not say which sum goes down: write the down sum, \\, the across sum")
    } else {
        format!("{shown} is not a cell: write . for white, X for black, or a clue such as 17\\8")
    }
}

fn push_token(out: &mut String, cell: Cell) {
    let push_sum = |out: &mut String, sum: Option<u16>| match sum {
        None => {}
        Some(sum @ 0..10) => out.push(char::from(b'0' + sum as u8)),
        Some(sum @ 10..100) => out.extend([sum / 10, sum % 10].map(|d| char::from(b'0' + d as u8))),
        Some(sum) => out.push_str(&sum.to_string()),
    };
    match cell {
        Cell::BLOCK => out.push('X'),
        Cell::Black { down, across } => {
            push_sum(out, down);
            out.push('\\');
            push_sum(out, across);
        }
        Cell::White(digit) => out.push(digit.map_or('.', digit_char)),
    }
}

/// The rows, after a line that names an unusual base.
fn write(puzzle: &Puzzle, separator: char, push: impl Fn(&mut String, Cell)) -> String {
    let mut out = String::with_capacity(puzzle.cells.len() * 4);
    if puzzle.base != 10 {
        out = format!("base {}\n", puzzle.base);
    }
    for (row, cells) in puzzle.cells.chunks(puzzle.columns).enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            if row + column > 0 {
                out.push(if column == 0 { '\n' } else { separator });
            }
            push(&mut out, cell);
        }
    }
    out
}

pub(super) fn plain(puzzle: &Puzzle) -> String {
    write(puzzle, ' ', push_token)
}

pub(super) fn aligned(puzzle: &Puzzle) -> String {
    let padded = write(puzzle, ' ', |out, cell| {
        let mut token = String::new();
        push_token(&mut token, cell);
        // Backslashes and digits stand in the middle of their column.
        let (left, right) = token.split_at(token.find('\\').unwrap_or(0));
        out.push_str(&format!("{left:>2}{right:<3}"));
    });
    padded.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

pub(super) fn csv(puzzle: &Puzzle) -> String {
    let may_be_empty = puzzle.has_border();
    write(puzzle, ',', |out, cell| {
        if cell != Cell::White(None) || !may_be_empty {
            push_token(out, cell);
        }
    })
}
