//! A mask as a setter types it.

use super::table::{self, is_blank_or_comment};
use crate::kakuro::{Mask, Puzzle};
use std::fmt;
use std::str::FromStr;
use sumsmith_core::text::tidy;
use sumsmith_core::words::quoted;
use sumsmith_core::{Error, Result};

fn is_white(token: &str) -> Option<bool> {
    match token {
        "." | "" | "_" | "o" | "O" | "·" | "□" => Some(true),
        "X" | "x" | "#" | "*" | "■" | "█" => Some(false),
        _ => None,
    }
}

/// Reads rows of `.` for white and `X` or `#` for black, with or without spaces and a clue border.
/// A puzzle in any format gives its own mask.
impl FromStr for Mask {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = tidy(text);
        let is_puzzle = |line: &str| {
            line.contains(['\\', '{', '[']) || super::link::is_link(line) || super::is_code(line)
        };
        let mut lines = text.lines().filter(|line| !is_blank_or_comment(line));
        if text.len() > super::MAX_TEXT || text.contains("pzprv3") || lines.any(is_puzzle) {
            let Puzzle { columns, cells, .. } = text.parse()?;
            return without_border(columns, cells.iter().map(|cell| cell.is_white()).collect());
        }
        let spaced = text.lines().map(space_out).collect::<Vec<_>>().join("\n");
        let table = table::read(&spaced, |token| is_white(token).is_some())
            .map_err(|error| as_typed(error, &text, &spaced))?;
        let white = table.tokens.iter().map(|token| {
            is_white(token.text).ok_or_else(|| {
                let shown = quoted(token.text);
                let cause =
                    format!("{shown} is not a cell of a mask: write . for white, X for black");
                as_typed(token.error(cause), &text, &spaced)
            })
        });
        without_border(table.columns, white.collect::<Result<_>>()?)
    }
}

/// A row typed without spaces, with them.
fn space_out(line: &str) -> String {
    let row = line.trim();
    let cells = row.matches(|c: char| is_white(c.encode_utf8(&mut [0; 4])).is_some()).count();
    if row.contains([' ', '\t', ',', ';', '|']) || cells * 2 <= row.chars().count() {
        return line.to_owned();
    }
    row.chars().flat_map(|c| [c, ' ']).collect()
}

/// An error's place in the text before it was spaced out.
fn as_typed(error: Error, typed: &str, spaced: &str) -> Error {
    let Some(at) = error.position() else { return error };
    let line = typed.lines().nth(at.line - 1).unwrap_or("");
    if spaced.lines().nth(at.line - 1) == Some(line) {
        return error;
    }
    let indent = line.len() - line.trim_start().len();
    error.at(at.line, indent + at.column.div_ceil(2), 1)
}

fn without_border(columns: usize, white: Vec<bool>) -> Result<Mask> {
    let mut border = white[..columns].iter().chain(white.iter().step_by(columns));
    if border.any(|&white| white) || !white.contains(&true) {
        return Mask::new(columns, white);
    }
    Mask::new(
        columns - 1,
        white.chunks(columns).skip(1).flat_map(|row| &row[1..]).copied().collect(),
    )
}

/// Rows of `.` for white and `X` for black.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row: &[bool]| {
            row.iter().map(|&white| if white { "." } else { "X" }).collect::<Vec<_>>().join(" ")
        };
        f.write_str(&self.white.chunks(self.width).map(row).collect::<Vec<_>>().join("\n"))
    }
}
